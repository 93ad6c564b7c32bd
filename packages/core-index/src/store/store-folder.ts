// A damaged or unwanted index is replaced by a file with the next number. Other processes may still have the old one
// open, and writing a new database under its name would corrupt both.
import {
  closeSync,
  constants,
  copyFileSync,
  linkSync,
  mkdirSync,
  openSync,
  readdirSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { messageOf, NeuroSpecError, systemCode } from "@neurospec/base/errors";
import { listFolder } from "@neurospec/base/paths";
import { openDatabase, sqliteCode } from "@neurospec/base/sqlite";
import { stateName } from "@neurospec/base/state-folders";
import { inOtherWorktrees } from "../files/git-repository.js";
import { Store } from "./store.js";

/** Raise this with any change to what is stored for a file: tables, keys, terms, outlines or roles. */
const FORMAT_VERSION = 14;

/**
 * SQLITE_ERROR (a missing table), BUSY (a frozen process has it locked), READONLY (a moved file), IOERR, CORRUPT,
 * CANTOPEN, CONSTRAINT and NOTADB.
 */
const DAMAGE_CODES = [1, 5, 8, 10, 11, 14, 19, 26];
const MAX_OPENS = 3;

/** Whether an error means that the index, and not the project or the machine, is at fault. */
export function isDamage(error: unknown): boolean {
  return DAMAGE_CODES.includes(sqliteCode(error) ?? 0) || error instanceof SyntaxError || error instanceof RangeError;
}

export class StoreFolder {
  readonly path: string;
  readonly lockFile: string;
  readonly #cache: string;
  readonly #root: string;
  #open: { store: Store; inode: number; size: number } | undefined;

  constructor(cache: string, root: string) {
    this.#cache = cache;
    this.#root = root;
    this.path = folderFor(cache, root);
    this.lockFile = join(this.path, "writer.lock");
  }

  /** The newest store. It is opened anew when another process replaced it or someone cleared the cache. */
  current(): Store {
    for (let attempt = 1; ; attempt++) {
      const generation = this.#newestGeneration();
      try {
        const store = this.#storeIn(this.#fileOf(generation));
        if (store) return store;
      } catch (error) {
        if (attempt >= MAX_OPENS || !isDamage(error)) throw error;
      }
      this.#retire(generation);
    }
  }

  /** Starts an empty store, for every process. */
  replace(): Store {
    try {
      this.#retire(this.#newestGeneration());
      return this.current();
    } catch (error) {
      throw this.explain(error);
    }
  }

  /** Names this folder in an error that comes from keeping the index. SQLite's own messages name no file. */
  explain(error: unknown): unknown {
    if (sqliteCode(error) === undefined && !["ENOSPC", "EDQUOT"].includes(systemCode(error) ?? "")) return error;
    return new NeuroSpecError("io_error", `The index in ${this.path} cannot be kept: ${messageOf(error)}.`, {
      hint: "Check that folder's free disk space and permissions, or set NEUROSPEC_HOME to another folder.",
      cause: error,
    });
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

  /** Gives `undefined` if the file has been cut short, swapped or removed. */
  #storeIn(file: string): Store | undefined {
    const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
    if (this.#open?.store.file === file) {
      const stats = statOf(file);
      // No commit shrinks this file, and SQLite would go on answering from the pages that it has cached.
      if (stats?.ino !== this.#open.inode || stats.size < this.#open.size) return undefined;
      this.#open.size = stats.size;
      return this.#open.store;
    }
    // An empty file beside a finished journal was truncated, and whoever still has it open would spoil its repair.
    if (statOf(`${file}-journal`)?.size === 0 && statOf(file)?.size === 0) return undefined;
    this.close();
    if (!statOf(file)) this.#copyFromWorktree(file);
    const store = new Store(file);
    const stats = statOf(file);
    if (stats) this.#open = { store, inode: stats.ino, size: stats.size };
    else store.close();
    return this.#open?.store;
  }

  /** Starts from the fullest index of the repository's other worktrees, so that an update parses only what differs. */
  #copyFromWorktree(file: string): void {
    const copy = `${file}-copy-${process.pid}`;
    try {
      const [fullest] = inOtherWorktrees(this.#root)
        .map((root) => folderFor(this.#cache, root))
        .flatMap((folder) => listFolder(folder).map(({ name }) => join(folder, name)))
        .filter((path) => path.endsWith(".db"))
        .sort((a, b) => statSync(b).size - statSync(a).size);
      if (!fullest) return;
      copyStore(fullest, copy);
      // Unlike a rename, this cannot replace a file that another process has just opened.
      linkSync(copy, file);
    } catch {
      // The index is then built from nothing.
    } finally {
      rmSync(copy, { force: true });
    }
  }

  /** Makes the next generation the newest, unless another process has done so already. */
  #retire(generation: number): void {
    this.close();
    if (this.#newestGeneration() > generation) return;
    closeSync(openSync(this.#fileOf(generation + 1), "a"));
    for (const name of readdirSync(this.path).filter((name) => generationOf(name) <= generation)) {
      try {
        rmSync(join(this.path, name), { force: true });
      } catch {
        // Windows keeps a file that another process has open. The next replacement removes it.
      }
    }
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

function folderFor(cache: string, root: string): string {
  return join(cache, "search_index", stateName(root), `v${FORMAT_VERSION}`);
}

function copyStore(from: string, to: string): void {
  const database = openDatabase(from);
  try {
    // Reading rolls back what a killed writer left, and keeps other writers from committing during the copy.
    database.exec("PRAGMA busy_timeout = 2000; BEGIN; SELECT count(*) FROM files");
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
    database.exec("COMMIT");
  } finally {
    database.close();
  }
}

function generationOf(name: string): number {
  return Number(/^index-(\d+)\.db/.exec(name)?.[1]);
}
