/**
 * Memory that is used again and again. Arrays made for each file would pile up until the next garbage collection, and
 * the C allocator seldom gives such a pile back to the system.
 */
export class Scratch {
  /** Three views of the same memory, which `reserve` may replace. */
  bytes: Buffer;
  codes: Uint16Array;
  ints: Int32Array;

  constructor(size: number = 1 << 16) {
    this.bytes = Buffer.from(new ArrayBuffer(size));
    this.codes = new Uint16Array(this.bytes.buffer);
    this.ints = new Int32Array(this.bytes.buffer);
  }

  /** Makes room for `size` bytes, and keeps the content. */
  reserve(size: number): this {
    if (size > this.bytes.length) this.#grow(size);
    return this;
  }

  /** Fills it with the UTF-16 code units of a text. */
  codesOf(text: string): Uint16Array {
    const { bytes, codes } = this.reserve(2 * text.length);
    // A call into Node costs as much as copying some dozens of characters.
    if (text.length > 64) bytes.write(text, "utf16le");
    else for (let at = 0; at < text.length; at++) codes[at] = text.charCodeAt(at);
    return codes;
  }

  #grow(size: number): void {
    const larger = new Scratch(2 ** Math.ceil(Math.log2(size)));
    larger.bytes.set(this.bytes);
    Object.assign(this, larger);
  }
}
