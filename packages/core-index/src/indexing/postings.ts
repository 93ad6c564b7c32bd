// One file's lines by key, and its chunks, packed so that ranking reads a candidate without decoding all of it.
//
// 32-bit words: key count, chunk count, the keys' hashes ascending, where each key's lines end, the chunks' first
// lines, the chunks' word counts. Then each key's lines, as variable-length differences.
import { firstIndexAtLeast } from "../sorted.js";
import { Scratch } from "./scratch.js";

/** The keys of a file. The one with `hashes[n]` is on the `lines` from `starts[n]` to before `starts[n + 1]`. */
interface KeyLines {
  hashes: Int32Array;
  starts: Int32Array;
  lines: Int32Array;
}

const HEADER_WORDS = 2;
const NO_LINES: readonly number[] = [];

const packing = new Scratch();
const sorting = new Scratch();

/** FNV-1a, cut to 30 bits so that V8 keeps it a small integer. */
export function hashKey(key: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 2;
}

/** The result holds until the next call. */
export function packPostings(
  { hashes, starts, lines }: KeyLines,
  chunkStarts: number[],
  chunkLengths: Int32Array,
): Uint8Array {
  const count = hashes.length;
  const wordCount = HEADER_WORDS + 2 * count + 2 * chunkStarts.length;
  const { bytes, ints: words } = packing.reserve(4 * wordCount + 4 * (starts[count] ?? 0));
  words.set([count, chunkStarts.length]);
  words.set(chunkStarts, HEADER_WORDS + 2 * count);
  words.set(chunkLengths, HEADER_WORDS + 2 * count + chunkStarts.length);

  // Plain numbers, each a hash and an index, sort several times faster than objects.
  const order = new Float64Array(sorting.reserve(8 * count).bytes.buffer, 0, count);
  for (let index = 0; index < count; index++) order[index] = (hashes[index] ?? 0) * count + index;
  order.sort();

  let written = 4 * wordCount;
  for (let rank = 0; rank < count; rank++) {
    const index = (order[rank] ?? 0) % count;
    let previous = 0;
    for (let at = starts[index] ?? 0, end = starts[index + 1] ?? 0; at < end; at++) {
      let step = (lines[at] ?? 0) - previous;
      previous += step;
      for (; step >= 0x80; step >>>= 7) bytes[written++] = step | 0x80;
      bytes[written++] = step;
    }
    words[HEADER_WORDS + rank] = hashes[index] ?? 0;
    words[HEADER_WORDS + count + rank] = written;
  }
  return bytes.subarray(0, written);
}

export class Postings {
  readonly chunkStarts: Uint32Array;
  readonly chunkLengths: Uint32Array;
  readonly #bytes: Uint8Array;
  readonly #hashes: Uint32Array;
  readonly #ends: Uint32Array;

  constructor(packed: Uint8Array) {
    this.#bytes = packed.byteOffset % 4 === 0 ? packed : new Uint8Array(packed);
    let offset = this.#bytes.byteOffset;
    const take = (length: number) => {
      offset += 4 * length;
      return new Uint32Array(this.#bytes.buffer, offset - 4 * length, length);
    };
    const [keyCount = 0, chunkCount = 0] = take(HEADER_WORDS);
    this.#hashes = take(keyCount);
    this.#ends = take(keyCount);
    this.chunkStarts = take(chunkCount);
    this.chunkLengths = take(chunkCount);
  }

  has(hash: number): boolean {
    return this.#hashes[firstIndexAtLeast(this.#hashes, hash)] === hash;
  }

  /** The lines of the key with this `hashKey`, ascending. */
  linesOf(hash: number): readonly number[] {
    const index = firstIndexAtLeast(this.#hashes, hash);
    if (this.#hashes[index] !== hash) return NO_LINES;
    const firstLineByte = 4 * (HEADER_WORDS + 2 * this.#hashes.length + 2 * this.chunkStarts.length);
    const lines: number[] = [];
    let line = 0;
    let shift = 0;
    const end = this.#ends[index] ?? 0;
    for (let at = index === 0 ? firstLineByte : (this.#ends[index - 1] ?? 0); at < end; at++) {
      const byte = this.#bytes[at] ?? 0;
      line += (byte & 0x7f) << shift;
      shift = byte < 0x80 ? 0 : shift + 7;
      if (shift === 0) lines.push(line);
    }
    return lines;
  }

  /** The index of the chunk that holds a line. */
  chunkAt(line: number): number {
    return firstIndexAtLeast(this.chunkStarts, line + 1) - 1;
  }
}
