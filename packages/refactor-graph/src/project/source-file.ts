import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { decodeText } from "@neurospec/base/decode";

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const STARTS_WORD = /^\p{ID_Continue}/u;
const ENDS_WORD = /\p{ID_Continue}$/u;

/** Where a name starts. The path is relative to the root, or absolute for a library. Offsets are UTF-16 units. */
export interface Place {
  path: string;
  offset: number;
}

export function keyOf({ path, offset }: Place): string {
  return `${path}:${offset}`;
}

export function isOutside({ path }: Place): boolean {
  return isAbsolute(path);
}

/** How many items at the start of a sorted list are `before` some point. */
export function countBefore<Item>(items: readonly Item[], before: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (before(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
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
    return countBefore(this.#lineStarts(), (start) => start <= offset);
  }

  startOf(line: number): number {
    return this.#lineStarts()[line - 1] ?? this.text.length;
  }

  lineText(line: number): string {
    const [start, next] = [this.startOf(line), this.startOf(line + 1)];
    const ending = /\r?\n$|\r$/.exec(this.text.slice(Math.max(start, next - 2), next))?.[0] ?? "";
    return this.text.slice(start, next - ending.length);
  }

  /** Whether `word` stands at an offset as a whole word, in the sense of `grep -w`. */
  hasWordAt(word: string, offset: number): boolean {
    const { text } = this;
    if (!text.startsWith(word, offset)) return false;
    const end = offset + word.length;
    const joinsBefore = STARTS_WORD.test(word) && ENDS_WORD.test(text.slice(Math.max(0, offset - 2), offset));
    return !joinsBefore && !(ENDS_WORD.test(word) && STARTS_WORD.test(text.slice(end, end + 2)));
  }

  offsetsOf(word: string): number[] {
    const offsets: number[] = [];
    for (let at = this.text.indexOf(word); word && at >= 0; at = this.text.indexOf(word, at + word.length)) {
      if (this.hasWordAt(word, at)) offsets.push(at);
    }
    return offsets;
  }

  #lineStarts(): number[] {
    this.#starts ??= [0, ...Array.from(this.text.matchAll(/\r\n?|\n/g), ({ index, 0: end }) => index + end.length)];
    return this.#starts;
  }
}
