// Some code is plain text to its grammar: the body of a C macro, the arguments of a Rust macro, an example in a comment.
// It is parsed again as an excerpt, in a text that is otherwise blank, so that every offset stays the same.
import type { Node } from "./syntax-tree.js";

/** One statement, to be parsed as if it stood at `start`. */
export interface Excerpt {
  start: number;
  text: string;
}

/** Of two excerpts that overlap, the later one is left out. */
export function layOut(excerpts: Excerpt[]): string {
  let text = "";
  for (const excerpt of excerpts.toSorted((a, b) => a.start - b.start)) {
    if (excerpt.start >= text.length) text = text.padEnd(excerpt.start) + excerpt.text;
  }
  return text;
}

/** Whether the parser had to skip or invent nothing. */
export function isSound(statement: Node): boolean {
  // An array also visits what is added while it is walked.
  const nodes = [statement];
  for (const { type, start, end, children } of nodes) {
    if (type === "ERROR" || (start === end && !type.endsWith("content"))) return false;
    for (const child of children) nodes.push(child);
  }
  return true;
}
