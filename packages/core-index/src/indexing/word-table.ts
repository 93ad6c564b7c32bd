import { IntList } from "./int-list.js";

const FIRST_SLOTS = 1 << 12;

/**
 * A hash table from words to lists of numbers. Unlike a `Map` it is asked with a span of a text, so a word that it
 * knows costs no string, and it gives the garbage collector nothing to trace.
 */
export class WordTable {
  /** For each word: its hash, its length, its characters, the length of its list, and the list. */
  readonly records: IntList = new IntList();
  /** Offsets into `records`, plus one. At most half are taken. */
  #slots = new Int32Array(FIRST_SLOTS);
  #size = 0;
  readonly #listOf: (word: string) => number[];

  constructor(listOf: (word: string) => number[]) {
    this.#listOf = listOf;
  }

  /** The offset in `records` of the length of a word's list. */
  find(text: string, start: number, end: number): number {
    let hash = 0x811c9dc5 | 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
    const slots = this.#slots;
    const records = this.records.items;
    const length = end - start;
    for (let probe = hash ^ (hash >>> 15); ; probe++) {
      const record = (slots[probe & (slots.length - 1)] ?? 0) - 1;
      if (record < 0) return this.#add(text.slice(start, end), hash);
      if (records[record] !== hash || records[record + 1] !== length) continue;
      let same = 0;
      while (same < length && records[record + 2 + same] === text.charCodeAt(start + same)) same++;
      if (same === length) return record + 2 + length;
    }
  }

  #add(word: string, hash: number): number {
    // A slice of a file's text would keep the whole text alive.
    const list = this.#listOf(Buffer.from(word).toString());
    const { records } = this;
    const record = records.length;
    records.push(hash);
    records.push(word.length);
    for (let at = 0; at < word.length; at++) records.push(word.charCodeAt(at));
    records.push(list.length);
    for (const item of list) records.push(item);
    if (2 * ++this.#size > this.#slots.length) {
      const taken = this.#slots;
      this.#slots = new Int32Array(4 * taken.length);
      for (const slot of taken) if (slot > 0) this.#place(slot - 1);
    }
    this.#place(record);
    return record + 2 + word.length;
  }

  #place(record: number): void {
    const hash = this.records.items[record] ?? 0;
    const mask = this.#slots.length - 1;
    let probe = hash ^ (hash >>> 15);
    while (this.#slots[probe & mask] !== 0) probe++;
    this.#slots[probe & mask] = record + 1;
  }
}
