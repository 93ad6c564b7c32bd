import { join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { findGitRoot } from "@neurospec/base/project-root";
import type { Scope } from "../entries/entry.js";
import type { Line } from "./line.js";
import { isMemoryTracked, MEMORY_FILE, mainWorktreeOf } from "./location.js";
import { type Edited, MemoryFile } from "./memory-file.js";
import { Snapshot, type Source } from "./snapshot.js";

const OWNER_ONLY = 0o600;

/** The files that one project reads and writes: its own, its main worktree's and the user's. */
export class Shelf {
  readonly root: string | undefined;
  /** The same for all worktrees of a project. */
  readonly mainRoot: string | undefined;
  readonly #dataFolder: string;
  readonly #own: MemoryFile | undefined;
  readonly #main: MemoryFile | undefined;
  readonly #global: MemoryFile;
  #cached: { sources: Source[]; snapshot: Snapshot } | undefined;
  #lastTime = 0;

  constructor(root: string | undefined, dataFolder: string) {
    const main = root && mainWorktreeOf(root);
    this.root = root;
    this.mainRoot = main ?? root;
    this.#own = root ? new MemoryFile(join(root, MEMORY_FILE), "project") : undefined;
    this.#main = main ? new MemoryFile(join(main, MEMORY_FILE), "project") : undefined;
    this.#global = new MemoryFile(join(dataFolder, "memory", "global.jsonl"), "global", OWNER_ONLY);
    this.#dataFolder = dataFolder;
  }

  // These two files only grow and are seldom needed, so their lines are not kept in memory.
  get trash(): MemoryFile {
    return new MemoryFile(join(this.#dataFolder, "memory", "deleted.jsonl"), "project", OWNER_ONLY);
  }

  get replaced(): MemoryFile {
    return new MemoryFile(join(this.#dataFolder, "memory", "replaced.jsonl"), "project", OWNER_ONLY);
  }

  get files(): MemoryFile[] {
    return [this.#own, this.#main, this.#global].filter((file) => file !== undefined);
  }

  /** The entries as they are on disk now. When nothing has changed, this costs one `stat` a file. */
  read(fixed?: Source): Snapshot {
    const sources = this.files.map((file) => (file === fixed?.file ? fixed : { file, lines: file.read() }));
    if (!this.#cached?.sources.every(({ lines }, index) => lines === sources[index]?.lines)) {
      this.#cached = { sources, snapshot: new Snapshot(sources) };
    }
    return this.#cached.snapshot;
  }

  /** Edits one file. The edit is shown all entries, with that file as it is about to be replaced. */
  change<Result>(
    file: MemoryFile,
    edit: (lines: readonly Line[], snapshot: Snapshot) => Edited<Result>,
    signal?: AbortSignal,
  ): Promise<Result> {
    return file.change((lines) => edit(lines, this.read({ file, lines })), signal);
  }

  /** The files of a scope that may be changed from here. New entries go to the first. */
  async writable(scope: Scope): Promise<[MemoryFile, ...MemoryFile[]]> {
    if (scope === "global") return [this.#global];
    if (!this.root || !this.#own) {
      throw new NeuroSpecError("no_project_root", "A project entry needs a project.", { hint: "Pass its root." });
    }
    return !this.#main || (await isMemoryTracked(this.root)) ? [this.#own] : [this.#main, this.#own];
  }

  /** Whether a merge or another worktree can bring back the earlier lines of an entry. */
  hasBranches(scope: Scope): boolean {
    return scope === "project" && this.root !== undefined && findGitRoot(this.root) !== undefined;
  }

  /** The time for a change: later than our last one, and than the revision it replaces, whatever clock wrote that. */
  timestamp(after = 0): string {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return new Date(Math.max(this.#lastTime, after + 1)).toISOString();
  }
}
