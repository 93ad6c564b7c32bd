// Keeps the index in step with the disk. updater.ts compares the scanner's list with the store and sends changed files
// to worker threads (analyzers.ts). There analyze.ts outlines each file, cuts it into chunks (chunks.ts) and gathers the
// lines of each term (term-collector.ts, postings.ts). They come back in shared memory (outbox.ts), and the store files
// them under the keys of keys.ts.
import type { Progress } from "@neurospec/base/operation";
import { Scanner } from "../files/scanner.js";
import type { Store } from "../store/store.js";
import { isDamage, StoreFolder } from "../store/store-folder.js";
import { Analyzers } from "./analyzers.js";
import { updateStore } from "./updater.js";

const MAX_ATTEMPTS = 3;

export interface UpdateOptions {
  /** Ends the wait. The index is still built, for the next call. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/**
 * Keeps one project's index fresh: before every answer it is compared with the disk, and changed files are read again.
 * That holds through concurrent callers, damage and other processes.
 */
export class LiveIndex {
  readonly folder: StoreFolder;
  readonly analyzers: Analyzers = new Analyzers();
  readonly #root: string;
  readonly #scanner: Scanner;
  readonly #closing = new AbortController();
  readonly #listeners = new Set<(progress: Progress, hasSource: boolean) => void>();
  readonly #filled = new WeakSet<Store>();
  #last: Promise<unknown> = Promise.resolve();
  #queued: Promise<void> | undefined;
  #progress = 0;

  constructor(root: string, cache: string, config?: string) {
    this.#root = root;
    this.#scanner = new Scanner(root, config);
    this.folder = new StoreFolder(cache, root);
  }

  /**
   * Waits until the store has what the disk has now, but only for `waitMs`, or for `sourceWaitMs` once it has all source
   * files. If the time runs out, gives how far it is, from 0 to 1.
   */
  async update(
    { signal, onProgress }: UpdateOptions,
    waitMs: number = Number.POSITIVE_INFINITY,
    sourceWaitMs: number = waitMs,
  ): Promise<number | undefined> {
    signal?.throwIfAborted();
    this.#closing.signal.throwIfAborted();
    const start = performance.now();
    const settled = new AbortController();
    try {
      return await new Promise<number | undefined>((resolve, reject) => {
        const listener = (progress: Progress, hasSource: boolean) => {
          onProgress?.(progress);
          if (hasSource && this.#progress < 1 && performance.now() - start >= sourceWaitMs) resolve(this.#progress);
        };
        this.#listeners.add(listener);
        settled.signal.addEventListener("abort", () => this.#listeners.delete(listener));
        this.#nextRun().then(() => resolve(undefined), reject);
        signal?.addEventListener("abort", () => reject(signal.reason), { signal: settled.signal });
        if (!Number.isFinite(waitMs)) return;
        const timer = setTimeout(() => resolve(this.#progress), waitMs);
        settled.signal.addEventListener("abort", () => clearTimeout(timer));
      });
    } finally {
      settled.abort();
    }
  }

  /** Whether an update of this store has run to its end. */
  isFilled(store: Store): boolean {
    return this.#filled.has(store);
  }

  /** Runs `work` on the store. If that turns out to be damaged, or is replaced meanwhile, it runs on the new one. */
  async withStore<Result>(work: (store: Store) => Result | Promise<Result>): Promise<Result> {
    try {
      return await this.#withSoundStore(work);
    } catch (error) {
      throw this.folder.explain(error);
    }
  }

  async #withSoundStore<Result>(work: (store: Store) => Result | Promise<Result>): Promise<Result> {
    for (let attempt = 1; ; attempt++) {
      let store: Store | undefined;
      try {
        this.#closing.signal.throwIfAborted();
        store = this.folder.current();
        const result = await work(store);
        if (attempt === MAX_ATTEMPTS || store === this.folder.current()) return result;
      } catch (error) {
        if (attempt === MAX_ATTEMPTS || this.#closing.signal.aborted) throw error;
        const replaced = store !== undefined && store !== this.folder.current();
        if (!replaced && !isDamage(error)) throw error;
        if (!replaced) this.folder.replace();
      }
    }
  }

  async close(): Promise<void> {
    this.#closing.abort();
    this.analyzers.close();
    await this.#last;
    this.folder.close();
  }

  // A run that has begun may have passed a file that has changed since, so callers share only one that has not.
  #nextRun(): Promise<void> {
    if (this.#queued) return this.#queued;
    const run = this.#last.then(() => {
      this.#queued = undefined;
      return this.withStore((store) => this.#run(store));
    });
    this.#queued = run;
    this.#last = run.catch(() => {});
    return run;
  }

  async #run(store: Store): Promise<void> {
    await updateStore({
      root: this.#root,
      scanner: this.#scanner,
      store,
      analyzers: this.analyzers,
      lockFile: this.folder.lockFile,
      signal: this.#closing.signal,
      onProgress: (done, total, hasSource) => {
        this.#progress = done / (total || 1);
        for (const listener of this.#listeners) listener({ message: "Indexing", done, total }, hasSource);
      },
    });
    this.#filled.add(store);
  }
}
