// A lock is an exclusive SQLite transaction on an empty file. The system releases it the moment its holder dies.
import { mkdirSync, statSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { NeuroSpecError } from "../errors.js";
import { isBusy, openDatabase } from "./sqlite.js";

export interface Lock {
  release(): void;
}

/** Takes the lock at `path`, or gives `undefined` if another holder, in any process, has it. */
export function tryLock(path: string): Lock | undefined {
  mkdirSync(dirname(path), { recursive: true });
  // Nothing is ever written here, so any content is damage that SQLite would refuse to open.
  if (statSync(path, { throwIfNoEntry: false })?.size) truncateSync(path);
  const database = openDatabase(path);
  try {
    database.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return { release: () => database.close() };
  } catch (error) {
    database.close();
    if (isBusy(error)) return undefined;
    throw error;
  }
}

/**
 * Runs `work` while holding the lock at `path`. It waits without blocking the event loop.
 *
 * @example
 * await withLock(join(folders.data, "locks", stateName(file)), () => writeFileDurably(file, edit(readFileSync(file))));
 */
export async function withLock<Result>(
  path: string,
  work: () => Result | Promise<Result>,
  { signal, timeoutMs = 30_000 }: { signal?: AbortSignal; timeoutMs?: number } = {},
): Promise<Result> {
  const deadline = performance.now() + timeoutMs;
  signal?.throwIfAborted();
  let lock = tryLock(path);
  while (!lock) {
    if (performance.now() > deadline) {
      throw new NeuroSpecError("busy", `Another process has held ${path} for ${timeoutMs / 1000} seconds.`, {
        hint: "Try again, or stop the other NeuroSpec process.",
      });
    }
    // The jitter keeps waiters from colliding in step.
    await sleep(2 + Math.random() * 18, undefined, { signal });
    lock = tryLock(path);
  }
  try {
    return await work();
  } finally {
    lock.release();
  }
}
