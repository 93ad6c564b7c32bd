/**
 * Where a worker leaves a batch's bytes for the thread that stores them. It is shared memory that the next batches use
 * again: copies would stay in that thread as garbage, which it hardly ever collects.
 */
export class Outbox {
  readonly #bytes: Buffer;
  #used = 0;

  constructor(memory: SharedArrayBuffer) {
    this.#bytes = Buffer.from(memory);
  }

  /** Gives a view of the data, with a text in UTF-8. What does not fit gets memory of its own. */
  put(data: Uint8Array | string): Uint8Array {
    const [start, end] = [this.#used, this.#used + Buffer.byteLength(data)];
    if (end > this.#bytes.length)
      return typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data);
    if (typeof data === "string") this.#bytes.write(data, start);
    else this.#bytes.set(data, start);
    this.#used = end;
    return this.#bytes.subarray(start, end);
  }
}
