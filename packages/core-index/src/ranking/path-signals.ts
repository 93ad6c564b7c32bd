import { splitIdentifier, stem } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { fileNameTerms } from "../indexing/keys.js";
import { firstIndexAtLeast } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { FoundConcept } from "./query.js";
import { type Signals, WEIGHTS } from "./weights.js";

export function pathSignals({ id, path }: FileRecord, concepts: FoundConcept[]): Pick<Signals, "path" | "fileName"> {
  const inPath = concepts.map(({ wordings }) =>
    wordings.filter(({ inPath }) => inPath[firstIndexAtLeast(inPath, id)] === id),
  );
  const worth = inPath.reduce((sum, wordings) => sum + Math.max(0, ...wordings.map(({ value }) => value)), 0);
  if (worth === 0) return { path: 0, fileName: 0 };

  // `mutex.rs` answers "mutex" better than `mutex_guard_map.rs` does.
  const nameTerms = fileNameTerms(path);
  const named = inPath.flat().filter(({ terms }) => terms.every((term) => nameTerms.includes(term)));
  const sureness = (term: string | undefined) =>
    Math.max(0, ...named.map(({ terms, origin }) => (term && terms.includes(term) ? WEIGHTS.origins[origin] : 0)));
  const parts = splitIdentifier(moduleNameOf(path)).map(stem);
  const ofParts = parts.reduce((sum, part) => sum + sureness(part), 0) / (parts.length || 1);
  return { path: worth, fileName: Math.max(sureness(nameTerms[0]), ofParts) };
}
