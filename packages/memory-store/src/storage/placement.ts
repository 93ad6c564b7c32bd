import type { Line } from "./line.js";

/**
 * Adds lines in the order of their ids and moves no other. Appending would make any two branches conflict, and a line
 * inside an unresolved conflict would be lost with the side that is dropped.
 */
export function withLines(lines: readonly Line[], added: readonly Line[]): Line[] {
  const waiting = added.toSorted((a, b) => (idOf(a) < idOf(b) ? 1 : -1));
  const placed: Line[] = [];
  let inConflict = false;
  for (const line of lines) {
    for (let next = waiting.at(-1); next && !inConflict && idOf(next) < idOf(line); next = waiting.at(-1)) {
      placed.push(next);
      waiting.pop();
    }
    placed.push(line);
    if (line.problem) inConflict = line.text.startsWith("<<<<<<<") || (inConflict && !line.text.startsWith(">>>>>>>"));
  }
  return placed.concat(waiting.reverse());
}

/** Puts `line` where `old` is, or in its own place if `old` is in another file. */
export function withReplacement(lines: readonly Line[], old: Line | undefined, line: Line): Line[] {
  return old && lines.includes(old) ? lines.map((each) => (each === old ? line : each)) : withLines(lines, [line]);
}

export function idOf(line: Line): string {
  return line.revision?.id ?? "";
}
