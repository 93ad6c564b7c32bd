import { type BigIntStats, readFileSync, statSync } from "node:fs";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError, systemCode } from "@neurospec/base/errors";
import type { SyncAdapter } from "lowdb";
import type { Scope } from "../entries/entry.js";
import { decodeLines, encodeLines, withEndings, withEscapes } from "./encoding.js";
import { type Line, parseLine } from "./line.js";

/** The coarsest clock of a file system. Within it, a second change may leave a file's times as they were. */
const CLOCK_STEP_MS = 2000;
const NOTHING: Buffer = Buffer.alloc(0);

/** lowdb's adapter for a memory file. It gives the same array for as long as the file is the same. */
export class JsonlAdapter implements SyncAdapter<readonly Line[]> {
  readonly #path: string;
  readonly #scope: Scope;
  readonly #mode: number | undefined;
  #lines: readonly Line[] = [];
  #bytes = NOTHING;
  #signature: string | undefined;
  #settled = false;

  constructor(path: string, scope: Scope, mode?: number) {
    this.#path = path;
    this.#scope = scope;
    this.#mode = mode;
  }

  read(): readonly Line[] {
    const now = Date.now();
    const stats = this.#stat();
    if (this.#settled && signatureOf(stats) === this.#signature) return this.#lines;
    const bytes = stats ? this.#readBytes() : NOTHING;
    if (!bytes.equals(this.#bytes)) {
      // Unchanged lines keep their objects, and with them their place in the recall index.
      const reusable = this.#lines.filter((line) => line.revision && !line.bytes);
      const known = new Map(reusable.map((line) => [line.text, line]));
      // A new line is copied, since a slice would keep alive the whole of each version that brought one.
      this.#lines = decodeLines(bytes, (text) => known.get(text) ?? parseLine(structuredClone(text), this.#scope));
      this.#bytes = bytes;
    }
    this.#signature = signatureOf(stats);
    this.#settled = !stats || now - Number(stats.ctimeMs) > CLOCK_STEP_MS;
    return this.#lines;
  }

  /** Fails with `changed_meanwhile` if the file is no longer what was last read: editors and git take no lock. */
  write(lines: readonly Line[]): void {
    const beforeReplace = () => {
      // The quick check comes last, to leave the least time in which a change could go unseen.
      if (this.#readBytes().equals(this.#bytes) && signatureOf(this.#stat()) === this.#signature) return;
      throw new NeuroSpecError("changed_meanwhile", `Another program keeps changing ${this.#path}.`, {
        hint: "Nothing was written. Try again when it has finished.",
      });
    };
    const ended = withEndings(withEscapes(lines, this.#lines), this.#lines);
    const bytes = encodeLines(ended);
    writeFileDurably(this.#path, bytes, { mode: this.#mode, beforeReplace });
    this.#lines = ended;
    this.#bytes = bytes;
    this.#settled = false;
  }

  #stat(): BigIntStats | undefined {
    const stats = statSync(this.#path, { bigint: true, throwIfNoEntry: false });
    if (!stats || stats.isFile()) return stats;
    throw new NeuroSpecError("invalid_store", `${this.#path} is not a file.`, { hint: "Move it out of the way." });
  }

  #readBytes(): Buffer {
    try {
      return readFileSync(this.#path);
    } catch (error) {
      // Only a missing file is an empty store. After any other failure a write would wipe the entries.
      if (systemCode(error) === "ENOENT") return NOTHING;
      throw error;
    }
  }
}

function signatureOf(stats: BigIntStats | undefined): string | undefined {
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeNs} ${stats.ctimeNs}`;
}
