import type { Postings } from "../indexing/postings.js";
import { firstIndexAtLeast } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { FoundConcept, FoundWording } from "./query.js";
import type { Shape } from "./shape.js";
import { Tally } from "./tally.js";
import { saturate, WEIGHTS } from "./weights.js";

/** Where one wording of a concept is in a file. */
export interface Match {
  concept: FoundConcept;
  wording: FoundWording;
  lines: readonly number[];
  /** The lines that define a name with this wording in it. */
  definedAt: readonly number[];
  /** Each chunk that has it, with the number of its lines that do. */
  chunks: { index: number; count: number }[];
}

export interface FileMatches {
  file: FileRecord;
  postings: Postings;
  /** Grouped by concept. */
  matches: Match[];
}

/** A file with all that its signals are measured from. */
export interface Candidate extends FileMatches {
  shape: Shape;
  /** By index, for each chunk that matches. */
  chunkScores: Map<number, number>;
  bestChunk: number;
}

const tally = new Tally();

export function matchesIn(postings: Postings, concepts: FoundConcept[], keepLine?: (line: number) => boolean): Match[] {
  const linesOf = (hashes: number[]) => commonLines(postings, hashes, keepLine);
  const matches: Match[] = [];
  for (const concept of concepts) {
    for (const wording of concept.wordings) {
      const lines = linesOf(wording.hashes.text);
      if (lines.length === 0) continue;
      matches.push({
        concept,
        wording,
        lines,
        definedAt: linesOf(wording.hashes.defined),
        chunks: chunksOf(postings, lines),
      });
    }
  }
  return matches;
}

/** How much of the query a file has, when each match counts for the share that `shareOf` gives it. */
export function coverage({ matches }: FileMatches, shareOf: (match: Match) => number): number {
  return tallied(matches, 0, (match) => tally.offer(0, match.wording.value * shareOf(match))).highest();
}

/** BM25 of each chunk. Like the result of `scoreLines`, it holds until the next scoring. */
export function scoreChunks({ matches, postings }: FileMatches, averageLength: number): Tally {
  return tallied(matches, postings.chunkStarts.length, ({ chunks, wording }) => {
    for (const { index, count } of chunks) {
      const length = (postings.chunkLengths[index] ?? 0) / averageLength;
      tally.offer(index, wording.value * saturate(count, length, WEIGHTS.chunkSaturation));
    }
  });
}

/** How much of the query each line has, in its text or in the name that it defines. */
export function scoreLines({ matches, file }: FileMatches, where: "lines" | "definedAt"): Tally {
  return tallied(matches, file.lines + 1, (match) => {
    for (const line of match[where]) tally.offer(line, match.wording.value);
  });
}

function tallied(matches: Match[], lastPlace: number, offer: (match: Match) => void): Tally {
  tally.reset(lastPlace);
  let concept: FoundConcept | undefined;
  for (const match of matches) {
    if (match.concept !== concept) tally.nextConcept();
    concept = match.concept;
    offer(match);
  }
  return tally;
}

function chunksOf(postings: Postings, lines: readonly number[]): Match["chunks"] {
  const chunks: Match["chunks"] = [];
  let current = { index: -1, count: 0 };
  let nextStart = 0;
  for (const line of lines) {
    if (line >= nextStart) {
      current = { index: postings.chunkAt(line), count: 0 };
      chunks.push(current);
      nextStart = postings.chunkStarts[current.index + 1] ?? Number.POSITIVE_INFINITY;
    }
    current.count++;
  }
  return chunks;
}

/** The lines that have all of these keys. */
export function commonLines(
  postings: Postings,
  hashes: number[],
  keepLine?: (line: number) => boolean,
): readonly number[] {
  let lines = postings.linesOf(hashes[0] ?? 0);
  for (let next = 1; next < hashes.length && lines.length > 0; next++) {
    const others = postings.linesOf(hashes[next] ?? 0);
    lines = lines.filter((line) => others[firstIndexAtLeast(others, line)] === line);
  }
  return keepLine ? lines.filter(keepLine) : lines;
}
