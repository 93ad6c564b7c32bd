import { MARK } from "../indexing/keys.js";
import type { Postings } from "../indexing/postings.js";
import type { FileRecord } from "../store/records.js";
import type { FoundConcept, FoundWording } from "./query.js";

/** Where one wording of a concept is in a file. */
export interface Match {
  concept: FoundConcept;
  wording: FoundWording;
  lines: readonly number[];
  /** The lines that define a name with this wording in it. */
  definedAt: readonly number[];
}

export interface FileMatches {
  file: FileRecord;
  postings: Postings;
  matches: Match[];
}

export function matchesIn(postings: Postings, concepts: FoundConcept[], keepLine?: (line: number) => boolean): Match[] {
  const matches: Match[] = [];
  for (const concept of concepts) {
    for (const wording of concept.wordings) {
      const linesIn = (mark: string) => {
        const lines = wording.terms.map((term) => postings.linesOf(mark + term)).reduce(common);
        return keepLine ? lines.filter(keepLine) : lines;
      };
      const lines = linesIn("");
      if (lines.length > 0) matches.push({ concept, wording, lines, definedAt: linesIn(MARK.defined) });
    }
  }
  return matches;
}

/**
 * A score for each place, such as a chunk or a line: the sum over the concepts of their best wording there. So saying
 * one thing in five ways is worth less than saying five things. `matches` must be grouped by concept.
 */
export function scorePlaces<Place>(
  matches: Match[],
  strengths: (match: Match) => Iterable<[Place, number]>,
): Map<Place, number> {
  const totals = new Map<Place, number>();
  let best = new Map<Place, number>();
  matches.forEach((match, index) => {
    if (match.concept !== matches[index - 1]?.concept) best = new Map();
    for (const [place, strength] of strengths(match)) {
      const gain = strength * match.wording.value - (best.get(place) ?? 0);
      if (gain <= 0) continue;
      best.set(place, strength * match.wording.value);
      totals.set(place, (totals.get(place) ?? 0) + gain);
    }
  });
  return totals;
}

/** `scorePlaces` for the file as a whole. */
export function scoreFile(matches: Match[], strength: (match: Match) => number): number {
  return scorePlaces(matches, (match) => [[0, strength(match)]]).get(0) ?? 0;
}

/** `scorePlaces` for single lines. */
export function scoreLines(matches: Match[], linesOf: (match: Match) => readonly number[]): Map<number, number> {
  return scorePlaces(matches, (match) => linesOf(match).map((line): [number, number] => [line, 1]));
}

function common(a: readonly number[], b: readonly number[]): readonly number[] {
  const inB = new Set(b);
  return a.filter((line) => inB.has(line));
}
