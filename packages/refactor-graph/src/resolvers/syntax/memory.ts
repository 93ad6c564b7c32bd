// Remembers the results of inferences that may depend on each other in a circle.

/** A longer chain of inferences is taken for unknown, long before the stack ends. */
const MAX_DEPTH = 150;
const NOTHING = Number.POSITIVE_INFINITY;

export class Memory {
  #depth = 0;
  /** The depth of the outermost unfinished computation whose result the running one has needed. */
  #reliesOn = NOTHING;
  /** Each forgets a result that was worked out from an unfinished one. */
  readonly #provisional: (() => void)[] = [];

  /**
   * Remembers what `compute` gives for each key. A computation that needs its own result gets `circular`. What was
   * worked out from that is forgotten when the circle closes, or an answer would depend on the order of the questions.
   */
  memoize<Key, Result>(circular: Result, compute: (key: Key) => Result): (key: Key) => Result {
    const results = new Map<Key, { result: Result; reliesOn: number }>();
    return (key) => {
      const known = results.get(key);
      if (known) this.#reliesOn = Math.min(this.#reliesOn, known.reliesOn);
      if (known || this.#depth >= MAX_DEPTH) return known ? known.result : circular;

      const [depth, outer, first] = [this.#depth++, this.#reliesOn, this.#provisional.length];
      let reliesOn = NOTHING;
      this.#reliesOn = NOTHING;
      results.set(key, { result: circular, reliesOn: depth });
      try {
        const result = compute(key);
        if (this.#reliesOn < depth) reliesOn = this.#reliesOn;
        results.set(key, { result, reliesOn });
        return result;
      } catch (thrown) {
        results.delete(key);
        throw thrown;
      } finally {
        if (reliesOn < depth) this.#provisional.push(() => results.delete(key));
        else if (this.#provisional.length > first) for (const forget of this.#provisional.splice(first)) forget();
        this.#reliesOn = Math.min(outer, reliesOn);
        this.#depth--;
      }
    };
  }
}
