// The hot loop of indexing. It allocates nothing for a word that it has seen before, and keeps no strings.
import { transcode } from "node:buffer";
import { forEachWordSpan, termsOfWord, tokenize } from "@neurospec/base/tokens";
import { MARK, symbolKey } from "./keys.js";
import { hashKey, packPostings } from "./postings.js";
import { Scratch } from "./scratch.js";
import { WordTable } from "./word-table.js";

/** Bounds the memory of what is remembered from file to file, in 32-bit words. */
const MAX_REMEMBERED = 4_000_000;
const FREQUENT_LINES = 4;
const FREQUENT_MARK = MARK.frequent.charCodeAt(0);
const DEFINED_MARK = MARK.defined.charCodeAt(0);
const SYMBOL_MARK = MARK.symbol.charCodeAt(0);
const SPACE = 32;

// The kinds of word in the table. A word of a text and a defined name list the entries of their keys.
const WORD = 0;
const NAME = 1;
const KEY = 2;
// A key lists its `hashKey`, its last line in this file, and its place among the keys of this file.
const HASH = 1;
const LAST_LINE = 2;
const PLACE = 3;

/** Gathers the lines of each key in one file after another. For each key, lines must come in ascending order. */
export class TermCollector {
  readonly #table = new WordTable();
  readonly #text = new Scratch();
  readonly #word = new Scratch();
  /** The entries of this file's keys. */
  readonly #found = new Scratch();
  #keyCount = 0;
  /** Pairs of a place in `#found` and a line. */
  readonly #occurrences = new Scratch();
  #occurrenceCount = 0;
  readonly #starts = new Scratch();
  readonly #lines = new Scratch();

  /** Begins a file with the words of its text, and gives how many each chunk has. */
  addText(text: string, chunkStarts: number[]): Int32Array {
    const table = this.#table;
    if (table.used > MAX_REMEMBERED) table.clear();
    const codes = this.#text.codesOf(text);
    const chunkLengths = new Int32Array(chunkStarts.length);
    let chunk = 0;
    forEachWordSpan(text, (start, end, line) => {
      while (chunk + 1 < chunkStarts.length && line >= (chunkStarts[chunk + 1] ?? 0)) chunk++;
      chunkLengths[chunk] = (chunkLengths[chunk] ?? 0) + 1;
      const entry = table.find(WORD, codes, start, end) || this.#learn(WORD, text.slice(start, end));
      this.#add(entry + 1, entry + (table.records.ints[entry] ?? 0), line);
    });
    return chunkLengths;
  }

  /** A defined name goes under its terms, under its whole self, or both. */
  addName(name: string, line: number, { whole, terms }: { whole: boolean; terms: boolean }): void {
    const entry = this.#find(NAME, name) || this.#learn(NAME, name);
    this.#add(entry + (whole ? 1 : 2), entry + (terms ? (this.#table.records.ints[entry] ?? 0) : 1), line);
  }

  /** Ends the file. It gives the packed postings, and for FTS5 the keys in UTF-8, with those that have no lines. */
  finish(
    chunkStarts: number[],
    chunkLengths: Int32Array,
    otherKeys: string[],
  ): { postings: Uint8Array; keys: Uint8Array } {
    this.#sortLines();
    const keys = this.#spellKeys(otherKeys.join(" "));
    const lines = { hashes: this.#takeHashes(), starts: this.#starts.ints, lines: this.#lines.ints };
    return { postings: packPostings(lines, chunkStarts, chunkLengths), keys };
  }

  #find(kind: number, word: string): number {
    return this.#table.find(kind, this.#word.codesOf(word), 0, word.length);
  }

  #learn(kind: number, word: string): number {
    const keys = kind === WORD ? termsOfWord(word) : nameKeys(word);
    const entries: number[] = [];
    for (const key of keys) entries.push(this.#find(KEY, key) || this.#table.add(KEY, key, [hashKey(key), 0, 0]));
    return this.#table.add(kind, word, entries);
  }

  /** Adds a line to the keys that the table lists from `first` to `last`. */
  #add(first: number, last: number, line: number): void {
    const records = this.#table.records.ints;
    const pairs = this.#occurrences.reserve(8 * (this.#occurrenceCount + last - first + 1)).ints;
    for (let at = first; at <= last; at++) {
      const key = records[at] ?? 0;
      const lastLine = records[key + LAST_LINE];
      if (lastLine === line) continue;
      records[key + LAST_LINE] = line;
      if (lastLine === 0) {
        const place = this.#keyCount++;
        records[key + PLACE] = place;
        this.#found.reserve(4 * place + 4).ints[place] = key;
      }
      const pair = 2 * this.#occurrenceCount++;
      pairs[pair] = records[key + PLACE] ?? 0;
      pairs[pair + 1] = line;
    }
  }

  /** A counting sort of the occurrences into `#lines`, where `#starts` says each key's begin. */
  #sortLines(): void {
    const [keyCount, count] = [this.#keyCount, this.#occurrenceCount];
    const pairs = this.#occurrences.ints;
    const starts = this.#starts.reserve(4 * keyCount + 4).ints.fill(0, 0, keyCount + 1);
    const lines = this.#lines.reserve(4 * count).ints;
    for (let at = 0; at < 2 * count; at += 2) starts[pairs[at] ?? 0] = (starts[pairs[at] ?? 0] ?? 0) + 1;
    for (let place = 1; place <= keyCount; place++) starts[place] = (starts[place] ?? 0) + (starts[place - 1] ?? 0);
    for (let at = 2 * count - 2; at >= 0; at -= 2) {
      const place = pairs[at] ?? 0;
      starts[place] = (starts[place] ?? 0) - 1;
      lines[starts[place]] = pairs[at + 1] ?? 0;
    }
  }

  #spellKeys(otherKeys: string): Uint8Array {
    const [found, starts, spelt] = [this.#found.ints, this.#starts.ints, this.#text];
    spelt.codesOf(otherKeys);
    let end = otherKeys.length;
    for (let place = 0; place < this.#keyCount; place++) {
      const start = end + 1;
      end = this.#table.spell(found[place] ?? 0, spelt, start);
      spelt.codes[start - 1] = SPACE;
      const mark = spelt.codes[start];
      const isFrequent = (starts[place + 1] ?? 0) - (starts[place] ?? 0) >= FREQUENT_LINES;
      if (!isFrequent || mark === DEFINED_MARK || mark === SYMBOL_MARK) continue;
      const again = end + 2;
      end = this.#table.spell(found[place] ?? 0, spelt, again);
      spelt.codes[again - 2] = SPACE;
      spelt.codes[again - 1] = FREQUENT_MARK;
    }
    return transcode(spelt.bytes.subarray(0, 2 * end), "utf16le", "utf8");
  }

  /** The hashes of this file's keys, which are then ready for the next file. */
  #takeHashes(): Int32Array {
    const records = this.#table.records.ints;
    const found = this.#found.ints.subarray(0, this.#keyCount);
    for (let place = 0; place < found.length; place++) {
      const key = found[place] ?? 0;
      found[place] = records[key + HASH] ?? 0;
      records[key + LAST_LINE] = 0;
    }
    this.#keyCount = 0;
    this.#occurrenceCount = 0;
    return found;
  }
}

/** The key of the whole name comes first. */
function nameKeys(name: string): string[] {
  return [symbolKey(name), ...tokenize(name).map((term) => MARK.defined + term)];
}
