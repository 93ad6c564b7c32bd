// Finds the lines that a query quotes, such as the one that raises a pasted error message.
import { forEachWord, termsOfWord } from "@neurospec/base/tokens";
import { readText, splitLines } from "../files/read-source.js";
import { type FileMatches, scoreLines } from "./matches.js";

/** A line is read from the disk only when it has this much of the query, and only the richest few are. */
const MIN_SHARE_OF_QUERY = 0.45;
const MAX_LINES_READ = 12;
const LINES_PER_FILE = 3;
/** So many word pairs in common are a quotation, whatever else was pasted around them. */
const CONVINCING_PAIRS = 6;
const MIN_SHARE_OF_PAIRS = 0.6;

/** For each file with such lines, how surely each is the query, from 0 to 1. */
export function findPhrases(
  root: string,
  query: string,
  candidates: FileMatches[],
): Map<FileMatches, Map<number, number>> {
  const pairs = wordPairs(query);
  const found = new Map<FileMatches, Map<number, number>>();
  if (pairs.size < 2) return found;
  const least = pairs.size > 2 * CONVINCING_PAIRS ? MIN_SHARE_OF_QUERY / 2 : MIN_SHARE_OF_QUERY;
  const rich = candidates.flatMap((candidate) => {
    const literal = candidate.matches.filter(({ wording }) => wording.origin === "literal");
    return [...scoreLines({ ...candidate, matches: literal }, "lines").scores(least)]
      .sort((a, b) => b[1] - a[1])
      .slice(0, LINES_PER_FILE)
      .map(([line, value]) => ({ candidate, line, value }));
  });

  const texts = new Map<FileMatches, string[]>();
  for (const { candidate, line } of rich.sort((a, b) => b.value - a.value).slice(0, MAX_LINES_READ)) {
    const lines = texts.get(candidate) ?? splitLines(readText(root, candidate.file.path));
    texts.set(candidate, lines);
    const strength = phraseStrength(lines[line - 1]?.slice(0, 2000) ?? "", pairs, candidate.file.role === "source");
    if (strength > 0) found.set(candidate, (found.get(candidate) ?? new Map()).set(line, strength));
  }
  return found;
}

/**
 * Counting pairs allows for the values that a message has filled in. Three words in a row can be chance, and so can
 * more in prose and in the titles of tests, which therefore must have the whole query.
 */
function phraseStrength(line: string, queryPairs: Set<string>, isSource: boolean): number {
  const shared = [...wordPairs(line)].filter((pair) => queryPairs.has(pair)).length;
  const share = Math.min(1, Math.max(shared / queryPairs.size, isSource ? shared / CONVINCING_PAIRS : 0));
  return share < (isSource ? MIN_SHARE_OF_PAIRS : 1) ? 0 : share ** 2 * (shared > 2 ? 1 : 0.15);
}

/** Each two neighbouring words of a text, stop words included. In CJK text each character is a word. */
function wordPairs(text: string): Set<string> {
  const pairs = new Set<string>();
  let previous: string | undefined;
  forEachWord(text, (word) => {
    const units = termsOfWord(word).slice(0, /^[\u3040-\uFAFF]/.test(word) ? word.length : 1);
    for (const unit of units) {
      if (previous !== undefined) pairs.add(`${previous} ${unit}`);
      previous = unit;
    }
  });
  return pairs;
}
