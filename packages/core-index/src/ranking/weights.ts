// Every number that ranking can be tuned by. docs/benchmarks/search.md has what each signal gains.
import type { FileRole } from "../files/roles.js";

/** What is measured of a file. Each is about 0 to 1, and the score is their weighted sum times the role's weight. */
export interface Signals {
  /** BM25 of the whole file. */
  file: number;
  /** BM25 of its best chunk. */
  chunk: number;
  /** BM25 of its best chunk, counting each by how much of it is the body of a function. */
  body: number;
  /** How much of the query its best line has. */
  line: number;
  /** How much of the file the query's words are spread over. It is low in a file that mentions everything once. */
  spread: number;
  /** How early the query's words come. A file opens with what it is for. */
  opening: number;
  /** How well its best definition with a body is named after the query. */
  name: number;
  /** BM25 of the lines that stand under names with the query's words. */
  names: number;
  /** How much of it is functions, where answers mostly are. */
  logic: number;
  /** How much of the query its path has. */
  path: number;
  /** The same, counting a word for less the more paths have it. */
  rarePath: number;
  /** How much of the query its folders have and its name has not. */
  folderName: number;
  /** How much of its file name the query has. */
  fileName: number;
  /** How few words its name has. `Parser` is the subject, and `ParserErrorFactory` a detail of it. */
  shortName: number;
  /** Whether it defines a symbol that the query names. */
  symbol: number;
  /** Whether a line of it is the query, as with a pasted error message. */
  phrase: number;
  /** How well the best files of its folder match. */
  folder: number;
  /** How well the best file that imports it matches. */
  importer: number;
  /** How well the best chunk elsewhere that names it matches. */
  mention: number;
}

export interface Weights {
  signals: Signals;
  /** What a match is worth by how its word was reached from the query. */
  origins: Record<"literal" | "translation" | "correction" | "synonym" | "related", number>;
  roles: Record<FileRole, number>;
  /** In place of a role's weight when the query asks for that role. */
  askedRole: number;
  /** The same when it may or may not. */
  mentionedRole: number;
  /** Below 1, so that one rare but incidental word of a question does not outweigh its subject. */
  rarityExponent: number;
  /** BM25's k1 and b. */
  chunkSaturation: { k1: number; b: number };
  fileSaturation: { k1: number; b: number };
  namesSaturation: { k1: number; b: number };
  /** The choice of lines inside a file. The first four are added to a chunk's BM25. */
  passage: {
    line: number;
    name: number;
    symbol: number;
    phrase: number;
    /** A factor for imports and headers, which mention everything and answer nothing. */
    outsideDefinitions: number;
    /** What a long function gains over a type or a one-line wrapper that has the same words. */
    longFunction: number;
    /** The length that BM25 takes as average. */
    usualWords: number;
  };
}

export const WEIGHTS: Weights = {
  signals: {
    file: 3.8,
    chunk: 1.6,
    body: 3.4,
    line: 1.4,
    spread: 2.9,
    opening: 2.3,
    name: 3.4,
    names: 3.6,
    logic: 2.7,
    path: 1.8,
    rarePath: 2.5,
    folderName: 5.8,
    fileName: 1.3,
    shortName: 1,
    symbol: 3,
    phrase: 25,
    folder: 7.5,
    importer: 2,
    mention: 3.6,
  },
  origins: { literal: 1, translation: 1, correction: 0.8, synonym: 0.8, related: 0.3 },
  roles: { source: 1, config: 0.65, docs: 0.6, generated: 0.6, example: 0.55, test: 0.5, changelog: 0.3 },
  askedRole: 1.3,
  mentionedRole: 0.9,
  rarityExponent: 0.7,
  chunkSaturation: { k1: 1, b: 0.5 },
  fileSaturation: { k1: 2, b: 0.6 },
  namesSaturation: { k1: 18, b: 0.5 },
  passage: {
    line: 0.4,
    name: 0.2,
    symbol: 0.6,
    phrase: 5,
    outsideDefinitions: 0.5,
    longFunction: 1.5,
    usualWords: 250,
  },
};

/** BM25's response to a count, from 0 to 1. `length` is relative to the average. */
export function saturate(count: number, length: number, { k1, b }: { k1: number; b: number }): number {
  return count / (count + k1 * (1 - b + b * length));
}

/** BM25's inverse document frequency. */
export function rarity(matching: number, total: number): number {
  return Math.log(1 + (Math.max(total - matching, 0) + 0.5) / (matching + 0.5));
}
