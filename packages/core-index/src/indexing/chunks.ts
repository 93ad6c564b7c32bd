import { type Definition, isDetail } from "../parsing/definition.js";

const MIN_CHUNK_LINES = 3;
const MAX_CHUNK_LINES = 60;

/** The first line of each chunk. Chunks follow definitions; a tiny one joins the next, and a long one is cut evenly. */
export function chunkStartsOf(definitions: Definition[], lineCount: number): number[] {
  const borders = definitions
    .filter((definition) => !isDetail(definition) && !(definition.local && lengthOf(definition) < 10))
    .map(({ startLine }) => startLine)
    .sort((a, b) => a - b);
  const starts: number[] = [];
  let start = 1;
  for (const end of [...borders, lineCount + 1]) {
    if (end - start < MIN_CHUNK_LINES && end <= lineCount) continue;
    const pieces = Math.max(1, Math.ceil((end - start) / MAX_CHUNK_LINES));
    for (let piece = 0; piece < pieces; piece++) starts.push(start + Math.floor((piece * (end - start)) / pieces));
    start = end;
  }
  return starts;
}

function lengthOf({ startLine, endLine }: Definition): number {
  return endLine - startLine + 1;
}
