import { firstIndexAtLeast } from "../sorted.js";
import type { Candidate } from "./matches.js";
import type { FoundConcept, FoundWording } from "./query.js";
import { type Signals, WEIGHTS } from "./weights.js";

type PathSignal = "path" | "rarePath" | "folderName" | "fileName" | "shortName";

export function pathSignals({ file: { id }, shape }: Candidate, concepts: FoundConcept[]): Pick<Signals, PathSignal> {
  const inPath = concepts.map(({ wordings }) =>
    wordings.filter(({ inPath }) => inPath[firstIndexAtLeast(inPath, id)] === id),
  );
  const { nameTerms, nameParts: parts } = shape;
  const isInName = ({ terms }: FoundWording) => terms.every((term) => nameTerms.includes(term));
  const worth = (shareOf: (wording: FoundWording) => number) =>
    inPath.reduce((sum, wordings) => sum + Math.max(0, ...wordings.map((each) => each.value * shareOf(each))), 0);

  // `mutex.rs` answers "mutex" better than `mutex_guard_map.rs` does.
  const named = inPath.flat().filter(isInName);
  const sureness = (term: string | undefined) =>
    Math.max(0, ...named.map(({ terms, origin }) => (term && terms.includes(term) ? WEIGHTS.origins[origin] : 0)));
  const shareOfPart = 1 / (parts.length || 1);
  return {
    path: worth(() => 1),
    rarePath: worth(({ inPath }) => 1 / Math.sqrt(inPath.length)),
    folderName: worth((wording) => Number(!isInName(wording))),
    fileName: Math.max(sureness(nameTerms[0]), shareOfPart * parts.reduce((sum, part) => sum + sureness(part), 0)),
    shortName: shareOfPart,
  };
}
