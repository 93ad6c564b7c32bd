import { Scratch } from "./scratch.js";

/** Only the pages that are written take memory. */
const FIRST_BYTES = 1 << 25;
const FIRST_SLOTS = 1 << 18;

/**
 * A hash table from words, each of some kind, to lists of numbers. Unlike a `Map` it is asked with a span of code units,
 * so a look-up needs no string, and it gives the garbage collector nothing to trace.
 */
export class WordTable {
  /** For each word: its code units, their count, its hash, the length of its list, and the list. */
  readonly records: Scratch = new Scratch(FIRST_BYTES);
  /** Of `records.ints`. */
  used = 0;
  /** Entries, or 0. At most half are taken. */
  #slots = new Int32Array(FIRST_SLOTS);
  #size = 0;

  /** A word's entry, which is where `records.ints` has the length of its list; or 0. There are four kinds. */
  find(kind: number, word: Uint16Array, start: number, end: number): number {
    const hash = hashOf(kind, word, start, end);
    const slots = this.#slots;
    const { ints, codes } = this.records;
    for (let probe = hash >> 2; ; probe++) {
      const entry = slots[probe & (slots.length - 1)] ?? 0;
      if (entry === 0) return 0;
      if (ints[entry - 1] !== hash || ints[entry - 2] !== end - start) continue;
      let at = start;
      while (at < end && codes[2 * (entry - 2) - end + at] === word[at]) at++;
      if (at === end) return entry;
    }
  }

  /** Adds a word that `find` has missed, and gives its entry. */
  add(kind: number, word: string, list: number[]): number {
    const entry = this.used + ((word.length + 1) >> 1) + 2;
    this.used = entry + 1 + list.length;
    const { ints, codes } = this.records.reserve(4 * this.used);
    const end = 2 * (entry - 2);
    for (let at = 0; at < word.length; at++) codes[end - word.length + at] = word.charCodeAt(at);
    ints[entry - 2] = word.length;
    ints[entry - 1] = hashOf(kind, codes, end - word.length, end);
    ints[entry] = list.length;
    for (let at = 0; at < list.length; at++) ints[entry + 1 + at] = list[at] ?? 0;
    if (2 * ++this.#size > this.#slots.length) this.#grow();
    this.#place(entry);
    return entry;
  }

  /** Writes an entry's word into `target` from code unit `start` on, and gives where it ends. */
  spell(entry: number, target: Scratch, start: number): number {
    const { ints, codes } = this.records;
    const end = start + (ints[entry - 2] ?? 0);
    const written = target.reserve(2 * end).codes;
    for (let at = start; at < end; at++) written[at] = codes[2 * (entry - 2) - end + at] ?? 0;
    return end;
  }

  clear(): void {
    this.#slots.fill(0);
    this.#size = 0;
    this.used = 0;
  }

  #grow(): void {
    const taken = this.#slots;
    this.#slots = new Int32Array(2 * taken.length);
    for (let at = 0; at < taken.length; at++) if (taken[at]) this.#place(taken[at] ?? 0);
  }

  #place(entry: number): void {
    const mask = this.#slots.length - 1;
    let probe = (this.records.ints[entry - 1] ?? 0) >> 2;
    while (this.#slots[probe & mask] !== 0) probe++;
    this.#slots[probe & mask] = entry;
  }
}

/** FNV-1a, with the kind in the two lowest bits. */
function hashOf(kind: number, codes: Uint16Array, start: number, end: number): number {
  let hash = 0x811c9dc5 ^ kind;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (codes[at] ?? 0), 0x01000193);
  return ((hash ^ (hash >>> 15)) << 2) | kind;
}
