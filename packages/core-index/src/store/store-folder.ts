// A damaged or unwanted index is replaced by a file with the next number. Other processes may still have the old one
// open, and writing a new database under its name would corrupt both.
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { sqliteCode } from "@neurospec/base/sqlite";
import { stateName } from "@neurospec/base/state-folders";
import { Store } from "./store.js";

/** Raise this with any change to what is stored for a file: tables, keys, terms, outlines or roles. */
const FORMAT_VERSION = 9;

/** SQLITE_ERROR (a missing table), READONLY (a moved file), IOERR, CORRUPT, CONSTRAINT and NOTADB. */
const DAMAGE_CODES = [1, 8, 10, 11, 19, 26];

/** Whether an error means that the index, and not the project or the machine, is at fault. */
export function isDamage(error: unknown): boolean {
  return DAMAGE_CODES.includes(sqliteCode(error) ?? 0) || error instanceof SyntaxError || error instanceof RangeError;
}

export class StoreFolder {
  readonly path: string;
  readonly lockFile: string;
  #open: { store: Store; inode: number; size: number } | undefined;

  constructor(cache: string, root: string) {
    this.path = join(cache, "search_index", stateName(root), `v${FORMAT_VERSION}`);
    this.lockFile = join(this.path, "writer.lock");
  }

  /** The newest store. It is opened anew when another process replaced it or someone cleared the cache. */
  current(): Store {
    const file = this.#fileOf(this.#newestGeneration());
    const stats = statSync(file, { throwIfNoEntry: false });
    if (this.#open?.store.file === file) {
      // SQLite never shrinks this file, and would go on answering from the pages that it has cached.
      if (stats?.ino !== this.#open.inode || stats.size < this.#open.size) return this.replace();
      this.#open.size = stats.size;
      return this.#open.store;
    }
    // An empty file with a log beside it was truncated, and whoever still has it open would block its repair.
    if (stats?.size === 0 && existsSync(`${file}-wal`) && statSync(file).size === 0) return this.replace();
    this.close();
    const store = new Store(file);
    const { ino, size } = statSync(file);
    this.#open = { store, inode: ino, size };
    return store;
  }

  /** Starts an empty store, for every process. */
  replace(): Store {
    this.close();
    const generation = this.#newestGeneration() + 1;
    closeSync(openSync(this.#fileOf(generation), "a"));
    for (const name of readdirSync(this.path).filter((name) => generationOf(name) < generation)) {
      try {
        rmSync(join(this.path, name), { force: true });
      } catch {
        // Windows keeps a file that another process has open. The next replacement removes it.
      }
    }
    return this.current();
  }

  bytes(): number {
    const sizeOf = (name: string) => statSync(join(this.path, name), { throwIfNoEntry: false })?.size ?? 0;
    return readdirSync(this.path).reduce((sum, name) => sum + sizeOf(name), 0);
  }

  close(): void {
    const open = this.#open;
    this.#open = undefined;
    open?.store.close();
  }

  #newestGeneration(): number {
    // The index quotes the project's code, so it is the user's alone.
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    return Math.max(1, ...readdirSync(this.path).map(generationOf).filter(Number.isInteger));
  }

  #fileOf(generation: number): string {
    return join(this.path, `index-${generation}.db`);
  }
}

function generationOf(name: string): number {
  return Number(/^index-(\d+)\.db/.exec(name)?.[1]);
}
