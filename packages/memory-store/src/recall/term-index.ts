import { nearNames } from "@neurospec/base/near-names";
import { tokenize } from "@neurospec/base/tokens";
import { Index } from "flexsearch";
import type { Entry } from "../entries/entry.js";

export interface Indexed {
  entry: Entry;
  /** Roughly its number of words. */
  length: number;
  /** Its place among the current entries. */
  order: number;
}

/** Finds the entries that have certain terms. It follows the store by indexing only what is new. */
export class TermIndex {
  #index = emptyIndex();
  #terms = new Set<string>();
  /** By flexsearch id. Its own removal scans the whole index, so an entry that has gone only leaves a hole here. */
  #slots: (Indexed | undefined)[] = [];
  #entries: readonly Entry[] = [];
  averageLength = 0;

  get size(): number {
    return this.#entries.length;
  }

  follow(entries: readonly Entry[]): void {
    if (entries === this.#entries) return;
    if (this.#slots.length > 2 * entries.length) {
      this.#index = emptyIndex();
      this.#terms = new Set();
      this.#slots = [];
    }
    const unindexed = new Map(entries.map((entry, order) => [entry, order]));
    this.#slots.forEach((slot, id) => {
      if (!slot) return;
      const order = unindexed.get(slot.entry);
      unindexed.delete(slot.entry);
      if (order === undefined) this.#slots[id] = undefined;
      else slot.order = order;
    });
    for (const [entry, order] of unindexed) {
      const terms = tokenize([entry.content, ...entry.files].join(" "));
      for (const term of terms) this.#terms.add(term);
      this.#index.add(this.#slots.length, terms.join(" "));
      this.#slots.push({ entry, length: wordCount(terms), order });
    }
    this.averageLength = this.#slots.reduce((sum, slot) => sum + (slot?.length ?? 0), 0) / entries.length;
    this.#entries = entries;
  }

  /** The entries that have all of these terms. */
  having(terms: readonly string[]): Indexed[] {
    if (!terms.every((term) => this.#terms.has(term))) return [];
    const ids = this.#index.search(terms.join(" "), { limit: this.#slots.length });
    return ids.map((id) => this.#slots[Number(id)]).filter((slot) => slot !== undefined);
  }

  /** The known terms that this one is the start of, as `postgres` is of `postgresql`. */
  completions(term: string): string[] {
    const found: string[] = [];
    for (const known of this.#terms) if (known.length > term.length && known.startsWith(term)) found.push(known);
    return found;
  }

  /** The known terms that this one could be a misspelling of. */
  corrections(term: string): string[] {
    return nearNames(term, this.#terms);
  }
}

// A Chinese word of two characters gives four terms: each character, and the pair that each starts.
function wordCount(terms: readonly string[]): number {
  return terms.reduce((count, term) => count + (term >= "\u3000" ? 0.25 : 1), 0);
}

// The text is already our terms. flexsearch's own encoder would fold `pool` to `pol`.
function emptyIndex(): Index {
  return new Index({ tokenize: "strict", resolution: 1, encode: (text) => text.split(" ") });
}
