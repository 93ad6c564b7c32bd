// Brings the store in step with the disk. One process writes at a time; the others wait and reuse its work.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { tryLock } from "@neurospec/base/lock";
import { roleOf } from "../files/roles.js";
import type { ListedFile, Scanner } from "../files/scanner.js";
import type { Catalogue, FileUpdate } from "../store/records.js";
import type { Store } from "../store/store.js";
import type { FileTask } from "./analyze.js";
import type { Analyzers } from "./analyzers.js";

const BATCH_BYTES = 600_000;
const BATCH_FILES = 200;
const OUTBOX_BYTES = 2_000_000;
/** Starting a worker and warming its compiler costs about as much as parsing a few megabytes. */
const BYTES_PER_WORKER = 8_000_000;
/** Below this, one core is left to the writer and the compiler: a worker on it would slow both and gain little. */
const EVERY_CORE_BYTES = 64_000_000;
const MAX_LOCK_POLL_MS = 500;

export interface UpdateJob {
  root: string;
  scanner: Scanner;
  store: Store;
  analyzers: Analyzers;
  lockFile: string;
  signal: AbortSignal;
  /** `hasSource` says that all source files are done, and that the store has nothing out of date. */
  onProgress(done: number, total: number, hasSource: boolean): void;
}

export async function updateStore(job: UpdateJob): Promise<void> {
  const { scanner, store, signal } = job;
  for (let wait = 10; ; wait = Math.min(2 * wait, MAX_LOCK_POLL_MS)) {
    const listed = await scanner.scan();
    signal.throwIfAborted();
    const { changed, removed } = differences(listed, store);
    if (changed.length === 0 && removed.length === 0) return;
    job.onProgress(listed.length - changed.length, listed.length, false);
    const lock = tryLock(job.lockFile);
    if (lock) {
      try {
        // Another process may have indexed a new file since our scan, and be about to answer from it.
        const isOvertaken = differences(listed, store).removed.some((path) => existsSync(join(job.root, path)));
        return await write(isOvertaken ? await scanner.scan() : listed, job);
      } finally {
        lock.release();
      }
    }
    await sleep(wait, undefined, { signal });
  }
}

function differences(listed: ListedFile[], store: Store): { changed: ListedFile[]; removed: string[] } {
  const { byPath } = store.catalogue();
  const changed = listed.filter(({ path, stamp }) => stamp.value === "" || byPath.get(path)?.stamp !== stamp.value);
  if (changed.length === 0 && listed.length === byPath.size) return { changed, removed: [] };
  const present = new Set(listed.map(({ path }) => path));
  return { changed, removed: [...byPath.keys()].filter((path) => !present.has(path)) };
}

async function write(listed: ListedFile[], { root, store, analyzers, signal, onProgress }: UpdateJob): Promise<void> {
  // The last holder of the lock may have written since the first comparison.
  const { changed, removed } = differences(listed, store);
  const catalogue = store.catalogue();
  // A file that is there but not listed has been excluded, perhaps as a secret, so no version of it is kept.
  const excluded = removed.filter((path) => existsSync(join(root, path)));
  store.erase(excluded.flatMap((path) => catalogue.versionsOf(path)));
  store.write(removed.map((path) => ({ path, stamp: "" })));

  // These come first, so that a partial index is true, and already has what most questions want.
  const isUrgent = ({ path }: ListedFile) => catalogue.byPath.has(path) || roleOf(path) === "source";
  const urgent = new Set(changed.filter(isUrgent).map(({ path }) => path));
  const batches = batchesOf(
    changed.toSorted((a, b) => Number(urgent.has(b.path)) - Number(urgent.has(a.path))),
    catalogue,
  );
  const bytes = changed.reduce((sum, { stamp }) => sum + stamp.size, 1);
  let done = listed.length - changed.length;
  const keep = (updates: FileUpdate[]) => {
    store.write(updates);
    done += updates.length;
    for (const { path } of updates) urgent.delete(path);
    onProgress(done, listed.length, urgent.size === 0);
  };
  const newOutbox = () => new SharedArrayBuffer(Math.min(bytes, OUTBOX_BYTES));
  const work = async () => {
    // One batch is written while the next is analysed.
    const outboxes = [newOutbox(), newOutbox()] as const;
    let turn = 0;
    const analyzeNext = () => {
      const files = batches.shift();
      return files && analyzers.analyze({ root, files, memory: outboxes[turn++ % 2 ? 1 : 0] });
    };
    for (let updates = await analyzeNext(); updates; ) {
      signal.throwIfAborted();
      [updates] = await Promise.all([analyzeNext(), Promise.resolve(updates).then(keep)]);
    }
  };
  const stopOthers = (error: unknown) => {
    batches.length = 0;
    throw error;
  };
  const workers = Math.min(
    Math.max(1, analyzers.size - (bytes < EVERY_CORE_BYTES ? 1 : 0)),
    Math.ceil(bytes / BYTES_PER_WORKER),
  );
  // All must have ended before the lock is released.
  const lanes = await Promise.allSettled(Array.from({ length: workers }, () => work().catch(stopOthers)));
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
  store.erase(store.catalogue().expired());
}

function batchesOf(files: ListedFile[], catalogue: Catalogue): FileTask[][] {
  const batches: FileTask[][] = [];
  let bytes = 0;
  for (const { path, stamp } of files) {
    if (bytes >= BATCH_BYTES || (batches.at(-1)?.length ?? BATCH_FILES) >= BATCH_FILES) {
      batches.push([]);
      bytes = 0;
    }
    batches.at(-1)?.push({ path, stamp: stamp.value, knownHashes: catalogue.versionsOf(path).map(({ hash }) => hash) });
    bytes += stamp.size;
  }
  return batches;
}
