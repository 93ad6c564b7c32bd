// The hot loop of indexing: it allocates nothing for a word that it has seen before.
import { forEachWord, termsOfWord } from "@neurospec/base/tokens";
import { MARK, symbolKey } from "./keys.js";
import { hashKey, type Posting, packPostings } from "./postings.js";

/** Bounds the memory of what is remembered from file to file. */
const MAX_REMEMBERED_WORDS = 60_000;
const FREQUENT_LINES = 4;

interface Entry extends Posting {
  key: string;
  /** Its place among the keys of the current file. */
  index: number;
  lastLine: number;
}

/** Gathers the lines of each key in one file after another. For each key, lines must come in ascending order. */
export class TermCollector {
  readonly #entries = new Map<string, Entry>();
  readonly #ofWord = new Map<string, Entry[]>();
  readonly #ofName = new Map<string, Entry[]>();
  #found: Entry[] = [];
  /** Pairs of an entry's index and a line. */
  #occurrences = new Int32Array(1 << 16);
  #used = 0;

  addWord(word: string, line: number): void {
    const entries = this.#ofWord.get(word) ?? this.#learn(this.#ofWord, word, termsOfWord);
    for (const entry of entries) this.#add(entry, line);
  }

  /** A defined name goes under its terms, under its whole self, or both. */
  addName(name: string, line: number, { whole, terms }: { whole: boolean; terms: boolean }): void {
    const entries = this.#ofName.get(name) ?? this.#learn(this.#ofName, name, (copy) => this.#nameKeys(copy));
    for (const entry of entries) if (entry.key[0] === MARK.symbol ? whole : terms) this.#add(entry, line);
  }

  /** Ends the file, and gives its packed postings and its keys for FTS5. */
  finish(chunkStarts: number[], chunkLengths: number[]): { postings: Uint8Array; keys: string[] } {
    const found = this.#found;
    let end = 0;
    for (const entry of found) {
      entry.end = end;
      end += entry.count;
    }
    const lines = new Int32Array(end);
    for (let at = 0; at < this.#used; at += 2) {
      const entry = found[this.#occurrences[at] ?? 0];
      if (entry) lines[entry.end++] = this.#occurrences[at + 1] ?? 0;
    }
    const postings = packPostings(found, lines, chunkStarts, chunkLengths);

    const keys: string[] = [];
    for (const entry of found) {
      const { key, count } = entry;
      keys.push(key);
      if (count >= FREQUENT_LINES && key[0] !== MARK.defined && key[0] !== MARK.symbol) keys.push(MARK.frequent + key);
      entry.count = 0;
      entry.lastLine = 0;
    }
    this.#found = [];
    this.#used = 0;
    if (this.#ofWord.size > MAX_REMEMBERED_WORDS)
      for (const map of [this.#entries, this.#ofWord, this.#ofName]) map.clear();
    return { postings, keys };
  }

  #nameKeys(name: string): string[] {
    const keys = [symbolKey(name)];
    forEachWord(name, (word) => {
      for (const term of this.#ofWord.get(word)?.map(({ key }) => key) ?? termsOfWord(word))
        keys.push(MARK.defined + term);
    });
    return keys;
  }

  #learn(known: Map<string, Entry[]>, text: string, keysOf: (text: string) => string[]): Entry[] {
    // A slice of a file's text would keep the whole text alive.
    const copy = Buffer.from(text).toString();
    const entries = keysOf(copy).map((key) => {
      const entry = this.#entries.get(key) ?? { key, hash: hashKey(key), count: 0, end: 0, index: 0, lastLine: 0 };
      this.#entries.set(key, entry);
      return entry;
    });
    known.set(copy, entries);
    return entries;
  }

  #add(entry: Entry, line: number): void {
    if (entry.lastLine === line) return;
    entry.lastLine = line;
    if (entry.count++ === 0) entry.index = this.#found.push(entry) - 1;
    if (this.#used === this.#occurrences.length) {
      const larger = new Int32Array(2 * this.#used);
      larger.set(this.#occurrences);
      this.#occurrences = larger;
    }
    this.#occurrences[this.#used++] = entry.index;
    this.#occurrences[this.#used++] = line;
  }
}
