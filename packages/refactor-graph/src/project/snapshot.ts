// The lowest layer: the project's files as one call sees them. Each is read from the disk once, and the index only says
// where to look. A plan is tried on a second snapshot that has its texts laid over the first.
import { setImmediate } from "node:timers/promises";
import type { CodeIndex, Definition, Import, IndexedFile, IndexView, UpdateOptions } from "@neurospec/core-index";
import { SourceFile } from "./source-file.js";

/** How long one call may keep the thread before others get a turn. */
const SLICE_MS = 15;
/** Enough to keep a server or the parsers busy, and few enough that another call never waits long for them. */
const BATCH = 48;

export type ResolvedImport = Import & { files: string[] };

export class Snapshot {
  readonly root: string;
  readonly files: IndexedFile[];
  readonly signal: AbortSignal | undefined;
  /** The texts that are only planned, and which the index therefore does not know. `undefined` is a file that is gone. */
  readonly overlay: ReadonlyMap<string, SourceFile | undefined>;
  readonly #index: CodeIndex;
  #sources = new Map<string, SourceFile | undefined>();
  #imports = new Map<string, ResolvedImport[]>();
  #answers = new Map<string, Promise<unknown>>();
  /** The new path of each file that is planned to move, by the one that the index knows. */
  #moved: ReadonlyMap<string, string> = new Map();
  #sliceEnd = 0;

  private constructor(
    index: CodeIndex,
    files: IndexedFile[],
    signal?: AbortSignal,
    overlay?: Snapshot["overlay"],
    root = index.root,
  ) {
    this.root = root;
    this.files = files;
    this.signal = signal;
    this.overlay = overlay ?? new Map();
    this.#index = index;
  }

  static async take(index: CodeIndex, options: UpdateOptions): Promise<Snapshot> {
    return new Snapshot(index, await index.read((view) => view.files(), options), options.signal);
  }

  /** The project as it would be with these texts, and without the files at `removed`. */
  with(texts: SourceFile[], removed: string[] = [], moved: ReadonlyMap<string, string> = this.#moved): Snapshot {
    const overlay = new Map(this.overlay);
    for (const path of removed) overlay.set(path, undefined);
    for (const file of texts) overlay.set(file.path, file);
    const next = new Snapshot(this.#index, this.files, this.signal, overlay, this.root);
    next.#moved = moved;
    [next.#sources, next.#imports, next.#answers] = [this.#sources, this.#imports, this.#answers];
    return next;
  }

  /** The same project, read from a copy that has these files. */
  copiedTo(root: string, files: IndexedFile[]): Snapshot {
    return new Snapshot(this.#index, files, this.signal, undefined, root);
  }

  file(path: string): SourceFile | undefined {
    if (this.overlay.has(path)) return this.overlay.get(path);
    if (!this.#sources.has(path)) this.#sources.set(path, SourceFile.read(this.root, path));
    return this.#sources.get(path);
  }

  text(path: string): string {
    return this.file(path)?.text ?? "";
  }

  /** The indexed files that hold a whole word. */
  async filesWith(word: string): Promise<string[]> {
    const indexed = await this.#once(["files", word], (view) => view.filesMentioning(word));
    const candidates = [...new Set([...indexed, ...this.overlay.keys()])];
    const holds = await this.map(candidates, (path) => this.file(path)?.offsetsOf(word).length);
    return candidates.filter((_, index) => holds[index]);
  }

  definitions(symbol: string): Promise<(Definition & { path: string })[]> {
    return this.#once(["definitions", symbol], (view) => view.definitions(symbol));
  }

  outline(path: string): Promise<Definition[]> {
    return this.#once(["outline", path], (view) => view.outline(path)?.definitions ?? []);
  }

  /** Walks the imports of many files in one read of the index. */
  withImports<Answer>(walk: (importsOf: (path: string) => ResolvedImport[]) => Answer): Promise<Answer> {
    const origins = new Map(Array.from(this.#moved, ([from, to]) => [to, from]));
    const follow = (found: ResolvedImport) => ({
      ...found,
      files: found.files.map((each) => this.#moved.get(each) ?? each),
    });
    return this.ask((view) =>
      walk((asked) => {
        const path = origins.get(asked) ?? asked;
        const resolve = (found: Import) => ({ ...found, files: view.resolveImport(path, found) });
        const imports = this.#imports.get(path) ?? (view.outline(path)?.imports ?? []).map(resolve);
        this.#imports.set(path, imports);
        return origins.size > 0 ? imports.map(follow) : imports;
      }),
    );
  }

  resolveImport(path: string, specifier: string): Promise<string[]> {
    return this.#once(["import", path, specifier], (view) => view.resolveImport(path, { specifier, names: ["*"] }));
  }

  /** The index was compared with the disk when the snapshot was taken. */
  async ask<Answer>(question: (view: IndexView) => Answer): Promise<Answer> {
    await this.#takeTurns();
    return this.#index.read(question, { signal: this.signal, refresh: false });
  }

  /** Like `Promise.all` over a list, in batches between which other calls and a cancellation get in. */
  async map<Item, Result>(items: readonly Item[], work: (item: Item) => Result | Promise<Result>): Promise<Result[]> {
    const results: Result[] = [];
    for (let start = 0; start < items.length; start += BATCH) {
      await this.#takeTurns();
      results.push(...(await Promise.all(items.slice(start, start + BATCH).map((item) => work(item)))));
    }
    return results;
  }

  async #takeTurns(): Promise<void> {
    if (performance.now() < this.#sliceEnd) return;
    await setImmediate();
    this.signal?.throwIfAborted();
    this.#sliceEnd = performance.now() + SLICE_MS;
  }

  #once<Answer>(key: string[], question: (view: IndexView) => Answer): Promise<Answer> {
    const answer = this.#answers.get(key.join("\0")) ?? this.ask(question);
    this.#answers.set(key.join("\0"), answer);
    return answer as Promise<Answer>;
  }
}
