import type { Category, Entry } from "../entries/entry.js";
import { rankEntries } from "./rank.js";
import { similarEntries } from "./similar.js";
import { TermIndex } from "./term-index.js";

/** Everything that needs flexsearch and the word lists, which the store loads only when a call needs them. */
export class Recaller {
  readonly #index = new TermIndex();

  matches(entries: readonly Entry[], context: string, only?: Category): Entry[] {
    this.#index.follow(entries);
    return rankEntries(this.#index, entries, context, only);
  }

  similar(entries: readonly Entry[], content: string): Entry[] {
    this.#index.follow(entries);
    return similarEntries(this.#index, content);
  }
}
