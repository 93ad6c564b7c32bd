// The hot loop of indexing: it allocates nothing for a word that it has seen before.
import { forEachWordSpan, termsOfWord } from "@neurospec/base/tokens";
import { IntList } from "./int-list.js";
import { MARK, symbolKey } from "./keys.js";
import { hashKey, packPostings } from "./postings.js";
import { WordTable } from "./word-table.js";

/** Bounds the memory of what is remembered from file to file, in 32-bit words. */
const MAX_REMEMBERED = 1 << 21;
const FREQUENT_LINES = 4;

/** A key has this many numbers in `#states`: its hash, its last line in this file, and its place among the file's keys. */
const STATE_SIZE = 3;
const LAST_LINE = 1;
const PLACE = 2;

/** Gathers the lines of each key in one file after another. For each key, lines must come in ascending order. */
export class TermCollector {
  /** A key's id is its index in `#keys`. */
  readonly #ids = new Map<string, number>();
  readonly #keys: string[] = [];
  readonly #states = new IntList();
  readonly #ofWord = new WordTable((word) => termsOfWord(word).map((term) => this.#idOf(term)));
  /** The key of the whole name comes first. */
  readonly #ofName = new WordTable((name) => this.#nameKeys(name).map((key) => this.#idOf(key)));
  /** The ids of the current file's keys. */
  readonly #found = new IntList();
  /** Pairs of a place in `#found` and a line. */
  readonly #occurrences = new IntList();

  /** Whether it remembers so much that a new one should take over. */
  get isFull(): boolean {
    return this.#ofWord.records.length + this.#ofName.records.length > MAX_REMEMBERED;
  }

  /** Adds the words of a text, and gives how many each chunk has. */
  addText(text: string, chunkStarts: number[]): Int32Array {
    const chunkLengths = new Int32Array(chunkStarts.length);
    const words = this.#ofWord;
    let chunk = 0;
    forEachWordSpan(text, (start, end, line) => {
      while (chunk + 1 < chunkStarts.length && line >= (chunkStarts[chunk + 1] ?? 0)) chunk++;
      chunkLengths[chunk] = (chunkLengths[chunk] ?? 0) + 1;
      const list = words.find(text, start, end);
      const { items } = words.records;
      for (let at = list + 1, last = list + (items[list] ?? 0); at <= last; at++) this.#add(items[at] ?? 0, line);
    });
    return chunkLengths;
  }

  /** A defined name goes under its terms, under its whole self, or both. */
  addName(name: string, line: number, { whole, terms }: { whole: boolean; terms: boolean }): void {
    const list = this.#ofName.find(name, 0, name.length);
    const { items } = this.#ofName.records;
    const last = list + (terms ? (items[list] ?? 0) : 1);
    for (let at = list + (whole ? 1 : 2); at <= last; at++) this.#add(items[at] ?? 0, line);
  }

  /** Ends the file, and gives its packed postings and its keys for FTS5. */
  finish(chunkStarts: number[], chunkLengths: Int32Array): { postings: Uint8Array; keys: string[] } {
    const { starts, lines } = this.#linesByKey();
    const states = this.#states.items;
    const hashes = new Int32Array(this.#found.length);
    const keys: string[] = [];
    for (let place = 0; place < hashes.length; place++) {
      const id = this.#found.items[place] ?? 0;
      hashes[place] = states[STATE_SIZE * id] ?? 0;
      states[STATE_SIZE * id + LAST_LINE] = 0;
      const key = this.#keys[id] ?? "";
      keys.push(key);
      const isFrequent = (starts[place + 1] ?? 0) - (starts[place] ?? 0) >= FREQUENT_LINES;
      if (isFrequent && key[0] !== MARK.defined && key[0] !== MARK.symbol) keys.push(MARK.frequent + key);
    }
    this.#found.length = 0;
    this.#occurrences.length = 0;
    return { postings: packPostings({ hashes, starts, lines }, chunkStarts, chunkLengths), keys };
  }

  /** A counting sort of the occurrences. */
  #linesByKey(): { starts: Int32Array; lines: Int32Array } {
    const { items: pairs, length } = this.#occurrences;
    const starts = new Int32Array(this.#found.length + 1);
    for (let at = 0; at < length; at += 2) starts[pairs[at] ?? 0] = (starts[pairs[at] ?? 0] ?? 0) + 1;
    for (let place = 1; place < starts.length; place++) starts[place] = (starts[place] ?? 0) + (starts[place - 1] ?? 0);
    const lines = new Int32Array(length / 2);
    for (let at = length - 2; at >= 0; at -= 2) {
      const place = pairs[at] ?? 0;
      starts[place] = (starts[place] ?? 0) - 1;
      lines[starts[place]] = pairs[at + 1] ?? 0;
    }
    return { starts, lines };
  }

  #nameKeys(name: string): string[] {
    const keys = [symbolKey(name)];
    forEachWordSpan(name, (start, end) => {
      const list = this.#ofWord.find(name, start, end);
      const { items } = this.#ofWord.records;
      for (const id of items.subarray(list + 1, list + 1 + (items[list] ?? 0)))
        keys.push(MARK.defined + this.#keys[id]);
    });
    return keys;
  }

  #idOf(key: string): number {
    const known = this.#ids.get(key);
    if (known !== undefined) return known;
    this.#ids.set(key, this.#keys.length);
    for (const state of [hashKey(key), 0, 0]) this.#states.push(state);
    return this.#keys.push(key) - 1;
  }

  #add(id: number, line: number): void {
    const states = this.#states.items;
    const state = STATE_SIZE * id;
    const lastLine = states[state + LAST_LINE];
    if (lastLine === line) return;
    states[state + LAST_LINE] = line;
    if (lastLine === 0) {
      states[state + PLACE] = this.#found.length;
      this.#found.push(id);
    }
    this.#occurrences.push(states[state + PLACE] ?? 0);
    this.#occurrences.push(line);
  }
}
