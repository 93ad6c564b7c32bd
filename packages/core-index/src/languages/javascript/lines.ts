const INDENT = /[^\S\n]*/y;

export function countIn(text: string, mark: string): number {
  let count = 0;
  for (let at = text.indexOf(mark); at >= 0; at = text.indexOf(mark, at + mark.length)) count++;
  return count;
}

/** The layout of a text, as offsets. Most lines are never looked at, and so need no string. */
export class Lines {
  readonly text: string;
  readonly count: number;
  /** Both go on past the last line, with an empty one. */
  readonly #starts: Int32Array;
  readonly #codeStarts: Int32Array;

  constructor(text: string) {
    this.text = text;
    this.count = countIn(text, "\n") + 1;
    this.#starts = new Int32Array(this.count + 2).fill(text.length + 1);
    this.#codeStarts = new Int32Array(this.count + 1).fill(text.length + 1);
    for (let row = 0, start = 0; row < this.count; row++) {
      INDENT.lastIndex = start;
      INDENT.test(text);
      this.#starts[row] = start;
      this.#codeStarts[row] = INDENT.lastIndex;
      start = text.indexOf("\n", INDENT.lastIndex) + 1;
    }
  }

  start(row: number): number {
    return this.#starts[row] ?? 0;
  }

  indent(row: number): number {
    return (this.#codeStarts[row] ?? 0) - this.start(row);
  }

  /** The first character after the indent, or "" for a blank line. */
  first(row: number): string {
    const at = this.#codeStarts[row] ?? 0;
    return at < this.start(row + 1) - 1 ? this.text.charAt(at) : "";
  }

  between(from: number, to: number): string {
    return this.text.slice(this.start(from), this.start(to) - 1);
  }

  /** A line without its indent. */
  code(row: number): string {
    return this.text.slice(this.#codeStarts[row], this.start(row + 1) - 1);
  }
}
