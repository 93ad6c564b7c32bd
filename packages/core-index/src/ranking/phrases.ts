// Finds the lines that a query quotes, such as the one that raises a pasted error message.
import { forEachWord, termsOfWord } from "@neurospec/base/tokens";
import { readText, splitLines } from "../files/read-source.js";
import { hashKey } from "../indexing/postings.js";
import { addTo, bestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import { commonLines, type FileMatches, scoreLines } from "./matches.js";
import type { Searched } from "./searched.js";
import { WEIGHTS } from "./weights.js";

/** A line is read from the disk only when it has this much of the query, and only the richest few are. */
const MIN_SHARE_OF_QUERY = 0.45;
const MAX_LINES_READ = 12;
const LINES_PER_FILE = 3;
const MAX_FILES_WITH_EVERY_WORD = 150;
const MAX_WORDS = 40;
/** So many word pairs in common are a quotation, whatever else was pasted around them. */
const CONVINCING_PAIRS = 6;
const MIN_SHARE_OF_PAIRS = 0.6;
/** What is left of a quotation that may well be chance. */
const CHANCE = 0.1;
/** What a runtime puts before a message, such as `TypeError:`. */
const LABEL = /^(?:\w+ )?[\w.]*(?:error|exception|panic|fatal|warning)\w*:\s+/i;
/** A question is hardly a message, so it is looked for only in the files that match it anyway. */
const QUESTION = /^(?:how|where|what|why|which) (?:is|are|do|does|did|can)\b/i;
/** A line that is a comment in most languages. */
export const COMMENT: RegExp = /^\s*(?:\/[/*]|\*|--|#(?!\[))/;

export class Phrase {
  /** The lines that have every word, stop words too. A message of common words would otherwise never be a candidate. */
  readonly completeLines: Map<FileRecord, readonly number[]> = new Map();
  readonly #root: string;
  readonly #pairs: Set<string>;
  readonly #pairHashes: number[][];

  constructor(searched: Searched, query: string) {
    const words = wordsOf(query.replace(LABEL, ""));
    this.#root = searched.root;
    this.#pairs = pairsOf(words);
    this.#pairHashes = [...this.#pairs].map((pair) => pair.split(" ").map(hashKey));
    const mayBeMessage = this.#pairs.size >= 2 && words.length <= MAX_WORDS && !QUESTION.test(query);
    if (mayBeMessage) this.#findCompleteLines(searched, words);
  }

  /** For each file with such lines, how surely each is the query, from 0 to 1. */
  findIn(candidates: FileMatches[]): Map<FileRecord, Map<number, number>> {
    const found = new Map<FileRecord, Map<number, number>>();
    if (this.#pairs.size < 2) return found;
    const least = this.#pairs.size > 2 * CONVINCING_PAIRS ? MIN_SHARE_OF_QUERY / 2 : MIN_SHARE_OF_QUERY;
    const rich = candidates.flatMap((candidate) => {
      const { file, matches } = candidate;
      const literal = matches.filter(({ wording }) => wording.origin === "literal");
      const scores = scoreLines({ ...candidate, matches: literal }, "lines").scores(least);
      for (const line of this.completeLines.get(file) ?? []) scores.set(line, 1 + WEIGHTS.roles[file.role]);
      const pairsAt = scores.size > 0 ? this.#possiblePairs(candidate) : undefined;
      const best = [...scores]
        .filter(([line]) => this.#strength(pairsAt?.get(line) ?? 0, file) > 0)
        .sort((a, b) => b[1] - a[1])
        .slice(0, LINES_PER_FILE);
      return best.map(([line, value]) => ({ file, line, value }));
    });

    const texts = new Map<FileRecord, string[]>();
    for (const { file, line } of rich.sort((a, b) => b.value - a.value).slice(0, MAX_LINES_READ)) {
      const lines = texts.get(file) ?? splitLines(readText(this.#root, file.path));
      texts.set(file, lines);
      const text = lines[line - 1]?.slice(0, 2000) ?? "";
      const shared = [...pairsOf(wordsOf(text))].filter((pair) => this.#pairs.has(pair)).length;
      // A comment describes code in the same few words as a question does, and no program prints it.
      const isChance = shared < CONVINCING_PAIRS - 1 && file.role === "source" && COMMENT.test(text);
      const strength = this.#strength(shared, file) * (isChance ? CHANCE : 1);
      if (strength > 0) found.set(file, (found.get(file) ?? new Map()).set(line, strength));
    }
    return found;
  }

  #findCompleteLines({ store, catalogue, scope }: Searched, words: string[]): void {
    // A word that no file has is a value that was filled in.
    const terms = [...new Set(words)].filter((term) => store.has(term));
    const files = (terms.length < 3 ? [] : store.idsWith(terms)).flatMap((id) => catalogue.byId.get(id) ?? []);
    const hashes = terms.map(hashKey);
    const likeliest = bestFirst(
      files.filter(scope.includes),
      ({ role }) => WEIGHTS.roles[role],
      ({ path }) => path,
    );
    for (const file of likeliest.slice(0, MAX_FILES_WITH_EVERY_WORD)) {
      const lines = commonLines(store.postings(file), hashes, scope.lineFilter?.(file));
      if (lines.length > 0) this.completeLines.set(file, lines);
      if (this.completeLines.size === MAX_LINES_READ) return;
    }
  }

  /** By line, the most pairs that it can share with the query. The postings tell that, which spares most reading. */
  #possiblePairs({ postings }: FileMatches): Map<number, number> {
    const counts = new Map<number, number>();
    for (const hashes of this.#pairHashes) for (const line of commonLines(postings, hashes)) addTo(counts, line);
    return counts;
  }

  /**
   * Counting pairs allows for the values that a message has filled in. Three words in a row can be chance, and so can
   * more in prose and in the titles of tests, which therefore must have the whole query.
   */
  #strength(shared: number, { role }: FileRecord): number {
    const isSource = role === "source";
    const share = Math.min(1, Math.max(shared / this.#pairs.size, isSource ? shared / CONVINCING_PAIRS : 0));
    return share < (isSource ? MIN_SHARE_OF_PAIRS : 1) ? 0 : share ** 3 * (shared > 2 ? 1 : CHANCE);
  }
}

/** A term for each word, stop words included. In CJK text each character is a word. */
function wordsOf(text: string): string[] {
  const words: string[] = [];
  forEachWord(text, (word) => {
    words.push(...termsOfWord(word).slice(0, /^[\u3040-\uFAFF]/.test(word) ? word.length : 1));
  });
  return words;
}

function pairsOf(words: string[]): Set<string> {
  return new Set(words.slice(1).map((word, index) => `${words[index]} ${word}`));
}
