/** A growing list of 32-bit integers, outside the garbage-collected heap. */
export class IntList {
  /** Replaced by a longer array when it is full. */
  items: Int32Array = new Int32Array(1 << 12);
  length = 0;

  push(item: number): void {
    if (this.length === this.items.length) this.#grow();
    this.items[this.length++] = item;
  }

  #grow(): void {
    const larger = new Int32Array(2 * this.length);
    larger.set(this.items);
    this.items = larger;
  }
}
