// Which project a folder belongs to, and where its entries are.
import { execFile } from "node:child_process";
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { findGitRoot, realFolder } from "@neurospec/base/project-root";

export const MEMORY_FILE = ".neurospec/memory.jsonl";

/** The repository around a folder; outside git, the nearest folder above that has entries; else the folder itself. */
export function projectOf(folder: string): string {
  const start = realFolder(resolve(folder));
  const repository = findGitRoot(start);
  if (repository && !isTooBroad(repository)) return repository;
  for (let current = start; !isTooBroad(current); current = dirname(current)) {
    if (existsSync(join(current, MEMORY_FILE))) return current;
  }
  return start;
}

/** The main worktree, if `root` is a linked one. Reading git's two pointer files spares a process on every call. */
export function mainWorktreeOf(root: string): string | undefined {
  try {
    const pointer = readFileSync(join(root, ".git"), "utf8");
    const gitFolder = resolve(root, pointer.replace(/^gitdir:/, "").trim());
    const common = resolve(gitFolder, readFileSync(join(gitFolder, "commondir"), "utf8").trim());
    // A bare repository has no main worktree, even when it is named .git.
    const isBare = /^\s*bare\s*=\s*true/m.test(readFileSync(join(common, "config"), "utf8"));
    return basename(common) === ".git" && !isBare ? realpathSync.native(dirname(common)) : undefined;
  } catch {
    // An ordinary repository, a submodule and a plain folder each lack one of these files.
    return undefined;
  }
}

/** Whether git tracks the memory file. Without a working git the answer is no, which keeps entries the longest. */
export function isMemoryTracked(root: string): Promise<boolean> {
  // A repository's settings can name a program as its file monitor.
  const args = ["-c", "core.fsmonitor=false", "ls-files", "--error-unmatch", "--", MEMORY_FILE];
  return new Promise((done) => execFile("git", args, { cwd: root, windowsHide: true }, (error) => done(!error)));
}

// A home folder that is a repository of dotfiles is not the project of everything under it.
function isTooBroad(folder: string): boolean {
  return dirname(folder) === folder || (existsSync(homedir()) && folder === realpathSync.native(homedir()));
}
