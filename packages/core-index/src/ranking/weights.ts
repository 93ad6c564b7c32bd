// Every number that ranking can be tuned by. docs/benchmarks.md has what each signal gains.
import type { FileRole } from "../files/roles.js";

export interface Weights {
  signals: Record<"chunk" | "file" | "fileName" | "folder" | "definedNames" | "bestName" | "symbol" | "phrase", number>;
  /** What a match is worth by how its word was reached from the query. */
  origins: Record<"literal" | "translation" | "correction" | "synonym" | "related", number>;
  roles: Record<FileRole, number>;
  /** In place of a role's weight when the query asks for that role. */
  askedRole: number;
  /** The share of each further chunk of a file, relative to the one before. */
  furtherChunk: number;
  /** What `rateLimit` is worth on top of `rate` and `limit`. */
  compound: number;
  /** BM25's k1 and b. */
  chunkSaturation: { k1: number; b: number };
  fileSaturation: { k1: number; b: number };
  nameSaturation: { k1: number; b: number };
  /** How much of the file name signal needs the query to cover the whole name. */
  fileNameCoverage: number;
  /** How far a word's rarity is taken among chunks and not among files. */
  chunkRarity: number;
}

export const WEIGHTS: Weights = {
  signals: { chunk: 1, file: 1, fileName: 0.8, folder: 0.3, definedNames: 0.4, bestName: 0.3, symbol: 0.8, phrase: 2 },
  origins: { literal: 1, translation: 1, correction: 0.8, synonym: 0.6, related: 0.25 },
  roles: { source: 1, config: 0.65, docs: 0.6, generated: 0.65, example: 0.55, test: 0.5, changelog: 0.35 },
  askedRole: 1.25,
  furtherChunk: 0.3,
  compound: 0.6,
  chunkSaturation: { k1: 1, b: 0.5 },
  fileSaturation: { k1: 2, b: 0.6 },
  nameSaturation: { k1: 1, b: 0.3 },
  fileNameCoverage: 0.5,
  chunkRarity: 0.5,
};

/** BM25's response to a count, from 0 to 1. `length` is relative to the average. */
export function saturate(count: number, length: number, { k1, b }: { k1: number; b: number }): number {
  return count / (count + k1 * (1 - b + b * length));
}

/** BM25's inverse document frequency. */
export function rarity(matching: number, total: number): number {
  return Math.log(1 + (Math.max(total - matching, 0) + 0.5) / (matching + 0.5));
}
