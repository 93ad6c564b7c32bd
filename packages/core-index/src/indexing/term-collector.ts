import { termsOfWord } from "@neurospec/base/tokens";
import { MARK } from "./keys.js";
import { hashKey, type Posting } from "./postings.js";

/** Words repeat so much that remembering their terms makes indexing several times faster. This bounds the memory. */
const MAX_REMEMBERED_WORDS = 60_000;
const FREQUENT_LINES = 4;

interface Entry extends Posting {
  key: string;
}

/** Gathers the lines of each key in one file after another. */
export class TermCollector {
  readonly #entries = new Map<string, Entry>();
  readonly #entriesOfWord = new Map<string, Entry[]>();
  #found: Entry[] = [];

  /** Lines must come in ascending order for each key. */
  addWord(word: string, line: number): void {
    let entries = this.#entriesOfWord.get(word);
    if (!entries) {
      // A slice of a file's text would keep the whole text alive.
      const copy = Buffer.from(word).toString();
      entries = termsOfWord(copy).map((term) => this.#entry(term));
      this.#entriesOfWord.set(copy, entries);
    }
    for (const entry of entries) this.#add(entry, line);
  }

  addKey(key: string, line: number): void {
    this.#add(this.#entry(key), line);
  }

  /** Ends the file, and gives its postings and its keys for FTS5. */
  finish(): { postings: Posting[]; keys: string[] } {
    const postings: Posting[] = [];
    const keys: string[] = [];
    for (const entry of this.#found) {
      const { key, hash, lines } = entry;
      postings.push({ hash, lines });
      keys.push(key);
      if (lines.length >= FREQUENT_LINES && key[0] !== MARK.defined && key[0] !== MARK.symbol)
        keys.push(MARK.frequent + key);
      entry.lines = [];
    }
    this.#found = [];
    if (this.#entriesOfWord.size > MAX_REMEMBERED_WORDS) {
      this.#entriesOfWord.clear();
      this.#entries.clear();
    }
    return { postings, keys };
  }

  #entry(key: string): Entry {
    let entry = this.#entries.get(key);
    if (!entry) {
      entry = { key, hash: hashKey(key), lines: [] };
      this.#entries.set(key, entry);
    }
    return entry;
  }

  #add(entry: Entry, line: number): void {
    const { lines } = entry;
    if (lines.length === 0) this.#found.push(entry);
    else if (lines[lines.length - 1] === line) return;
    lines.push(line);
  }
}
