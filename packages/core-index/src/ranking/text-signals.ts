// What a file's own text says for it.
import { addTo } from "../sorted.js";
import { type Candidate, coverage, type FileMatches, scoreLines } from "./matches.js";
import { substance } from "./shape.js";
import { type Signals, saturate, WEIGHTS } from "./weights.js";

/** A word that first occurs so many lines into a file counts half as much for `opening`. */
const OPENING_LINES = 40;

type TextSignal = "file" | "chunk" | "body" | "line" | "spread" | "opening" | "name" | "names" | "logic";

/** `length` is the file's, relative to the average. */
export function textSignals(matched: Candidate, length: number): Pick<Signals, TextSignal> {
  const { file, shape, chunkScores, bestChunk } = matched;
  let body = 0;
  for (const [chunk, score] of chunkScores) body = Math.max(body, score * substance(shape.functionLines[chunk] ?? 0));
  return {
    file: coverage(matched, ({ lines }) => saturate(lines.length, length, WEIGHTS.fileSaturation)),
    chunk: bestChunk,
    body,
    line: scoreLines(matched, "lines").highest(),
    // The two further chunks keep a tiny file from being all about each of its words.
    spread: coverage(matched, ({ chunks }) => Math.sqrt(chunks.length / (file.chunks + 2))),
    opening: coverage(matched, ({ lines: [first = 0] }) => 1 / (1 + first / OPENING_LINES)),
    name: bestName(matched),
    names: coverage(matched, ({ definedAt }) =>
      saturate(linesUnder(matched, definedAt), length, WEIGHTS.namesSaturation),
    ),
    logic: Math.log(1 + file.functionLines) / 10,
  };
}

/** The best definition: its name has much of the query and little else, and it has a body. */
function bestName(matched: Candidate): number {
  const { shape } = matched;
  const wordsMatched = new Map<number, number>();
  for (const { wording, definedAt } of matched.matches) {
    if (wording.origin !== "related") for (const line of definedAt) addTo(wordsMatched, line, wording.terms.length);
  }
  let best = 0;
  for (const [line, score] of scoreLines(matched, "definedAt").scores()) {
    if (score <= best) continue;
    const share = Math.min(1, (wordsMatched.get(line) ?? 0) / shape.wordsAt(line));
    best = Math.max(best, score * share * substance(shape.lengthAt(line)));
  }
  return best;
}

/** How many lines follow these names up to the ends of their chunks. A class so leaves its methods to their own names. */
function linesUnder({ file, postings }: FileMatches, names: readonly number[]): number {
  return names.reduce(
    (sum, line) => sum + (postings.chunkStarts[postings.chunkAt(line) + 1] ?? file.lines + 1) - line,
    0,
  );
}
