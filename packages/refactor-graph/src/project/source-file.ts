import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { decodeText } from "@neurospec/base/decode";

const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** The languages in which `$` is no part of a name. */
const WITHOUT_DOLLAR = /\.(?:rs|pyi?|go|cs)$/;

/** Where a name starts. The path is relative to the root, or absolute for a library. Offsets are UTF-16 units. */
export interface Place {
  path: string;
  offset: number;
}

export function keyOf({ path, offset }: Place): string {
  return `${path}:${offset}`;
}

/** A text with its lines, which count from 1. */
export class SourceFile {
  readonly path: string;
  readonly text: string;
  /** What the disk held. A text that exists only in a plan has none. */
  readonly bytes: Buffer | undefined;
  #starts: number[] | undefined;

  constructor(path: string, text: string, bytes?: Buffer) {
    this.path = path;
    this.text = text;
    this.bytes = bytes;
  }

  /** Gives `undefined` for a file that is missing, unreadable, binary or huge. */
  static read(root: string, path: string): SourceFile | undefined {
    try {
      const stats = statSync(join(root, path));
      if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return undefined;
      const bytes = readFileSync(join(root, path));
      const decoded = decodeText(bytes);
      return decoded && new SourceFile(path, decoded.text, bytes);
    } catch {
      return undefined;
    }
  }

  lineOf(offset: number): number {
    const starts = this.#lineStarts();
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  startOf(line: number): number {
    return this.#lineStarts()[line - 1] ?? this.text.length;
  }

  lineText(line: number): string {
    return this.text.slice(this.startOf(line), this.startOf(line + 1)).replace(/[\r\n]+$/, "");
  }

  /** The identifier that starts at an offset, or `""`. */
  wordAt(offset: number): string {
    const word = WITHOUT_DOLLAR.test(this.path) ? /^#?\p{ID_Continue}+/u : /^#?[\p{ID_Continue}$]+/u;
    return word.exec(this.text.slice(offset, offset + 200))?.[0] ?? "";
  }

  /** Where `word` stands as a whole word. In a Svelte file, a `$` that opens a word is no part of it. */
  offsetsOf(word: string): number[] {
    const isPlain = WITHOUT_DOLLAR.test(this.path);
    const joinsAfter = isPlain ? /^\p{ID_Continue}/u : /^[\p{ID_Continue}$]/u;
    const joinsBefore = isPlain || this.path.endsWith(".svelte") ? /\p{ID_Continue}$/u : /[\p{ID_Continue}$]$/u;
    const offsets: number[] = [];
    for (let at = this.text.indexOf(word); word && at >= 0; at = this.text.indexOf(word, at + word.length)) {
      const before = this.text.slice(Math.max(0, at - 2), at);
      const after = this.text.slice(at + word.length, at + word.length + 2);
      // The zero in Rust's `{:0width$}` is a flag.
      const isPadded = isPlain && after.startsWith("$") && /^\W0$/.test(before);
      if ((isPadded || !joinsBefore.test(before)) && !joinsAfter.test(after)) offsets.push(at);
    }
    return offsets;
  }

  #lineStarts(): number[] {
    this.#starts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), ({ index, 0: end }) => index + end.length)];
    return this.#starts;
  }
}
