// The lock lies beside the file, because that is the one place on which all writers agree: MCP hosts strip the
// environment, so their state folders may differ. It exists only during a write, to keep the repository clean.
import { closeSync, fstatSync, lstatSync, mkdirSync, openSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { withLock } from "./lock.js";

/** Runs `work` while no other NeuroSpec process writes `file`. It must be synchronous. */
export function withSiblingLock<Result>(file: string, work: () => Result, signal?: AbortSignal): Promise<Result> {
  signal?.throwIfAborted();
  const path = join(dirname(file), `.${basename(file)}.neurospec-lock`);
  mkdirSync(dirname(path), { recursive: true });
  // Locking empties the file, which must not happen to whatever a cloned repository has linked this name to.
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) rmSync(path, { force: true });
  return (process.platform === "win32" ? lockOnWindows : lockOnPosix)(path, work, signal);
}

// A holder deletes the file, so a waiter may end up locking one that no longer has the name. The lock counts only if
// the name has led to one file throughout. Keeping that file open stops another from reusing its inode.
async function lockOnPosix<Result>(path: string, work: () => Result, signal?: AbortSignal): Promise<Result> {
  for (;;) {
    const pinned = openSync(path, "a");
    const workIfCurrent = () => {
      const named = lstatSync(path, { bigint: true, throwIfNoEntry: false });
      if (named?.ino !== fstatSync(pinned, { bigint: true }).ino) return undefined;
      try {
        return { result: work() };
      } finally {
        rmSync(path, { force: true });
      }
    };
    try {
      const done = await withLock(path, workIfCurrent, { signal });
      if (done) return done.result;
    } finally {
      closeSync(pinned);
    }
  }
}

async function lockOnWindows<Result>(path: string, work: () => Result, signal?: AbortSignal): Promise<Result> {
  try {
    return await withLock(path, work, { signal });
  } finally {
    try {
      rmSync(path, { force: true });
    } catch {
      // Windows refuses while another writer has the file open, and that one deletes it in its turn.
    }
  }
}
