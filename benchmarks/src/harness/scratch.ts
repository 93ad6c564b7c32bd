import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

/** A file younger than this is read again by the next search, which a project at rest never needs. */
export const SETTLE_MS = 2100;

const base = realpathSync.native(mkdtempSync(join(tmpdir(), "neurospec-bench-")));
process.once("exit", () => rmSync(base, { recursive: true, force: true, maxRetries: 5 }));

/** An empty folder that is removed when the benchmark ends. */
export function scratchFolder(): string {
  return mkdtempSync(join(base, "run-"));
}

/** A copy of a project that a benchmark may change, without its git history. */
export function scratchCopy(project: string): string {
  const copy = join(scratchFolder(), basename(project));
  cpSync(realpathSync(project), copy, {
    recursive: true,
    verbatimSymlinks: true,
    filter: (path) => basename(path) !== ".git",
  });
  return copy;
}
