import type { Encoding } from "@neurospec/base/decode";
import { realFolder } from "@neurospec/base/project-root";
import type { StateFolders } from "@neurospec/base/state-folders";
import { tokenize } from "@neurospec/base/tokens";
import type { SkipReason } from "./files/read-source.js";
import type { FileRole } from "./files/roles.js";
import { ImportGraph } from "./imports/import-graph.js";
import { LiveIndex, type UpdateOptions } from "./indexing/live-index.js";
import { countFiles, type Explanation, explain, type IndexStatus } from "./indexing/status.js";
import type { Definition, Import, Outline } from "./parsing/definition.js";
import { nearSymbols } from "./ranking/spelling.js";
import { CodeReader } from "./reading/code-reader.js";
import type { ReadCodeResult } from "./reading/result.js";
import { findDefinitions } from "./search/definitions.js";
import { isAnswered, isOpenQuestion } from "./search/early-answers.js";
import type { SearchRequest, SearchResult } from "./search/result.js";
import { checkRequest, search } from "./search/search.js";
import type { Catalogue } from "./store/records.js";
import type { Store } from "./store/store.js";

export interface SearchOptions extends UpdateOptions {
  /** How long to wait for the index before answering from what is there. Default: until it is complete. */
  waitMs?: number;
  /**
   * A shorter wait for a question about the whole project. After it, an index that has all source files, but not yet the
   * tests and docs, gives its answer if it has one.
   */
  sourceWaitMs?: number;
}

export interface ReadOptions extends UpdateOptions {
  /** `false` skips the comparison with the disk, for a look-up that follows another. A missing index is still built. */
  refresh?: boolean;
}

export interface IndexedFile {
  path: string;
  role: FileRole;
  encoding: Encoding;
  /** Set for a file whose content is not indexed. */
  skipped: SkipReason | null;
}

/** Look-ups in one state of the index. Paths are relative to the root. It is valid only inside `CodeIndex.read`. */
export interface IndexView {
  /** Every file that no ignore rule excludes, by path. */
  files(): IndexedFile[];
  /** By path, the files that may contain an identifier. None that does is missing, unless it is skipped. */
  filesMentioning(identifier: string): string[];
  /** The definitions of `name`, `Type.method`, `Type::method` or `path::name`, likeliest first. */
  definitions(symbol: string): (Definition & { path: string })[];
  /** Defined names that this could be a misspelling of. */
  nearNames(name: string): string[];
  outline(path: string): Outline | undefined;
  /** The files that an import loads: one, several for a Go package, or none for a third-party module. */
  resolveImport(from: string, found: Pick<Import, "specifier" | "names">): string[];
}

/**
 * The index of one project. It is built on first use and compared with the disk before every answer.
 *
 * @example
 * const index = new CodeIndex({ root: ".", folders: stateFolders(process.env) });
 * const { hits } = await index.search({ query: "where are retries scheduled" });
 * await index.close();
 */
export class CodeIndex {
  /** The real path of the project. */
  readonly root: string;
  readonly #live: LiveIndex;
  readonly #config: string | undefined;
  #reader: CodeReader | undefined;

  constructor({ root, folders }: { root: string; folders: Pick<StateFolders, "cache" | "config"> }) {
    this.root = realFolder(root);
    this.#config = folders.config;
    this.#live = new LiveIndex(this.root, folders.cache, folders.config);
  }

  async search(request: SearchRequest, options: SearchOptions = {}): Promise<SearchResult> {
    checkRequest(request);
    const { waitMs = Number.POSITIVE_INFINITY, sourceWaitMs = waitMs } = options;
    const deadline = performance.now() + waitMs;
    const result = await this.#search(request, options, waitMs, isOpenQuestion(request) ? sourceWaitMs : waitMs);
    const remainingMs = deadline - performance.now();
    const isPremature = result.index.progress !== undefined && !isAnswered(request, result) && remainingMs > 0;
    return isPremature ? this.#search(request, options, remainingMs, remainingMs) : result;
  }

  /**
   * Reads 1 to 20 targets from the disk: files, folders, `file:10-40`, `file:12`, names and `file::name`. A bad target
   * gives an error part and spoils no other. Only a name that is not found without the index waits for it.
   *
   * @example
   * const { parts } = await index.readCode(["src/cart.ts", "Cart.total"]);
   */
  readCode(targets: readonly string[], options: SearchOptions = {}): Promise<ReadCodeResult> {
    this.#reader ??= new CodeReader(this.root, this.#live, this.#config);
    return this.#reader.read(targets, options);
  }

  /** Updates the index and runs synchronous look-ups on it. `read` runs again if the index has to be rebuilt. */
  read<Result>(read: (view: IndexView) => Result, options: ReadOptions = {}): Promise<Result> {
    return this.#live.withStore(async (store) => {
      options.signal?.throwIfAborted();
      if (options.refresh !== false || !this.#live.isFilled(store)) await this.#live.update(options);
      return store.snapshot((catalogue) => read(viewOf(this.root, store, catalogue)));
    });
  }

  /** Builds or updates the index. With `rebuild` it starts from nothing. */
  async update(options: UpdateOptions & { rebuild?: boolean } = {}): Promise<IndexStatus> {
    if (options.rebuild) this.#live.folder.replace();
    await this.#live.update(options);
    return this.status();
  }

  /** What the index holds, without updating it. */
  status(): Promise<IndexStatus> {
    const { folder } = this.#live;
    return this.#live.withStore((store) => {
      return { root: this.root, location: folder.path, bytes: folder.bytes(), ...countFiles(store.catalogue()) };
    });
  }

  /** Whether a file or folder is indexed, and if not, why. */
  explain(path: string): Promise<Explanation> {
    return explain(this.root, path, this.#config);
  }

  /** Stops the workers. An unfinished index is kept, and the next use goes on from there. */
  close(): Promise<void> {
    return this.#live.close();
  }

  #search(request: SearchRequest, options: UpdateOptions, waitMs: number, sourceWaitMs: number): Promise<SearchResult> {
    return this.#live.withStore(async (store) => {
      const progress = await this.#live.update(options, waitMs, sourceWaitMs);
      const findings = await search(this.root, store, request, {
        signal: options.signal,
        partial: progress !== undefined,
      });
      const { totals, byId } = store.catalogue();
      return {
        root: this.root,
        index: { files: totals.files, skipped: byId.size - totals.files, progress },
        ...findings,
      };
    });
  }
}

function viewOf(root: string, store: Store, catalogue: Catalogue): IndexView {
  return {
    files: () =>
      [...catalogue.byId.values()]
        .map(({ path, role, encoding, skipped }) => ({ path, role, encoding, skipped }))
        .sort((a, b) => (a.path < b.path ? -1 : 1)),
    filesMentioning(identifier) {
      const terms = tokenize(identifier);
      const files =
        terms.length > 0 ? store.idsWith(terms).flatMap((id) => catalogue.byId.get(id) ?? []) : catalogue.searchable();
      return files.map(({ path }) => path).sort();
    },
    definitions: (symbol) =>
      findDefinitions(store, catalogue, symbol).map(({ file, definition }) => ({ ...definition, path: file.path })),
    nearNames: (name) => nearSymbols(store, catalogue, name),
    outline(path) {
      const file = catalogue.byPath.get(path);
      return file && !file.skipped ? { definitions: store.definitions(file), imports: store.imports(file) } : undefined;
    },
    resolveImport: (from, found) => ImportGraph.of(root, store, catalogue).resolve(from, found),
  };
}
