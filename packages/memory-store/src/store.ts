import { resolve } from "node:path";
import { validate } from "@neurospec/base/arguments";
import { relativeToRoot } from "@neurospec/base/paths";
import type { StateFolders } from "@neurospec/base/state-folders";
import { z } from "zod";
import { type Addition, addEntries, importEntries } from "./changes/add.js";
import { deletedEntries, deleteEntry, restoreEntry } from "./changes/delete.js";
import { findRevision, replacedEntries, updateEntry } from "./changes/update.js";
import type { Category, Entry, ReplacedEntry } from "./entries/entry.js";
import { entriesAbout, storedPatterns } from "./entries/file-patterns.js";
import * as input from "./entries/input.js";
import { checkFiles } from "./entries/missing-files.js";
import * as queries from "./queries.js";
import type { Recaller } from "./recall/recaller.js";
import { projectOf } from "./storage/location.js";
import { Shelf } from "./storage/shelf.js";

export interface MemoryStoreOptions {
  /** Any folder of the project. Without it the store has only global entries. */
  root?: string;
  /** Global, deleted and replaced entries are kept under `data`. */
  folders: Pick<StateFolders, "data">;
}

export interface WriteOptions {
  /** Stops the wait for another writer. */
  signal?: AbortSignal;
}

/**
 * The memory of one project and of the user. Every call sees the files as they are on disk, and every write resolves
 * only once it is there. The store holds nothing open, so there is nothing to close.
 *
 * @example
 * const memory = new MemoryStore({ root: ".", folders: stateFolders(process.env) });
 * await memory.remember({ content: "Indent with two spaces", category: "rule" });
 * const { matches } = await memory.recall({ context: "code style" });
 */
export class MemoryStore {
  /** The project that the given folder belongs to. */
  readonly root: string | undefined;
  readonly #shelf: Shelf;
  #recaller: Promise<Recaller> | undefined;

  constructor({ root, folders }: MemoryStoreOptions) {
    this.root = root === undefined ? undefined : projectOf(root);
    this.#shelf = new Shelf(this.root, resolve(folders.data));
  }

  /** Stores an entry unless its scope already has that content, and names similar ones. It never merges. */
  async remember(newEntry: input.NewEntry, { signal }: WriteOptions = {}): Promise<queries.Remembered> {
    const { scope = "project", files = [], ...fields } = validate(input.newEntrySchema, newEntry);
    const checked = { ...fields, files: storedPatterns(this.root, files) };
    const similar = (await this.#loadRecaller()).similar(this.#shelf.read().entries, fields.content);
    const [addition] = await addEntries(this.#shelf, scope, [checked], signal);
    // A random id was already taken.
    if (!addition || addition.status === "conflict") return this.remember(newEntry, { signal });
    const { entry, status } = addition;
    const missingFiles = checkFiles(this.root, [entry]).flatMap((each) => each.missingFiles);
    return { entry, repeat: status === "repeat", missingFiles, similar: similar.filter(({ id }) => id !== entry.id) };
  }

  /** The entries that bear on a context, and then the other rules, so that none is missed for want of a keyword. */
  async recall(query: queries.RecallQuery = {}): Promise<queries.Recalled> {
    const { context, category, files = [], limit = 100 } = validate(queries.recallQuerySchema, query);
    const paths = storedPatterns(this.root, files);
    const recaller = context ? await this.#loadRecaller() : undefined;
    const all = this.#shelf.read().entries;
    const entries = inCategory(all, category);
    const byTopic = context && recaller ? recaller.matches(all, context, category) : [];
    const matches = new Set([...entriesAbout(entries, paths), ...byTopic]);
    const isBare = !context && paths.length === 0;
    const others = isBare ? entries : entries.filter((entry) => entry.category === "rule" && !matches.has(entry));
    return {
      matches: checkFiles(this.root, [...matches].slice(0, limit)),
      others: checkFiles(this.root, others.slice(0, limit)),
      totals: { matches: matches.size, others: others.length },
    };
  }

  /** One page of entries. */
  list(query: queries.ListQuery = {}): queries.Page {
    const { category, page = 1, pageSize = 20 } = validate(queries.listQuerySchema, query);
    const all = inCategory(this.#shelf.read().entries, category);
    const entries = checkFiles(this.root, all.slice((page - 1) * pageSize, page * pageSize));
    return { entries, page, pages: Math.max(1, Math.ceil(all.length / pageSize)), total: all.length };
  }

  /** Every entry, and the lines that could not be served. */
  read(): queries.Contents {
    const { entries, problems, legacyFiles } = this.#shelf.read();
    return { entries: [...entries], problems: [...problems], legacyFiles: [...legacyFiles] };
  }

  /**
   * The entries whose `files` cover any of these paths, which are absolute or relative to `root`; rules first. It
   * writes nothing, loads no index, and reads a file again only after a change.
   */
  entriesFor(paths: readonly string[]): Entry[] {
    const { root } = this;
    const inside =
      root === undefined ? [] : paths.flatMap((path) => relativeToRoot(root, path.replaceAll("\\", "/")) ?? []);
    return entriesAbout(this.#shelf.read().entries, inside);
  }

  /** Changes an entry, which keeps its id. What it was before stays in the user's data folder, as a revision. */
  async update(id: string, changes: input.Changes, { signal }: WriteOptions = {}): Promise<Entry> {
    return updateEntry(this.#shelf, id, validate(input.changesSchema, changes), signal);
  }

  /** The revisions that updates replaced, the latest first. */
  replaced(): ReplacedEntry[] {
    return replacedEntries(this.#shelf);
  }

  /** Updates an entry to one of its revisions, so this can be taken back too. A deleted entry is restored first. */
  async revert(id: string, revision: number, options: WriteOptions = {}): Promise<Entry> {
    const { content, category, files } = findRevision(this.#shelf, id, revision);
    if (!this.#shelf.read().latest.get(id)?.entry) await this.restore(id, options);
    return updateEntry(this.#shelf, id, { content, category, files }, options.signal);
  }

  /** Removes an entry and returns it. A copy stays in the user's data folder. */
  delete(id: string, { signal }: WriteOptions = {}): Promise<Entry> {
    return deleteEntry(this.#shelf, id, signal);
  }

  /** The entries that can be restored, the latest deletion first. */
  deleted(): Entry[] {
    return deletedEntries(this.#shelf);
  }

  /** Brings a deleted entry back under its id. */
  restore(id: string, { signal }: WriteOptions = {}): Promise<Entry> {
    return restoreEntry(this.#shelf, id, signal);
  }

  /** Adds many entries, in one write for each scope. If any is invalid, none is added. */
  async import(
    entries: readonly input.ImportedEntry[],
    options: WriteOptions & { dryRun?: boolean } = {},
  ): Promise<Addition[]> {
    const checked = validate(z.object({ entries: z.array(input.importedEntrySchema) }), { entries });
    return importEntries(this.#shelf, checked.entries, options);
  }

  #loadRecaller(): Promise<Recaller> {
    this.#recaller ??= import("./recall/recaller.js").then(({ Recaller }) => new Recaller());
    return this.#recaller;
  }
}

function inCategory(entries: readonly Entry[], category: Category | undefined): readonly Entry[] {
  return category ? entries.filter((entry) => entry.category === category) : entries;
}
