// A server also reads what the index leaves out, such as generated code, and is told nothing when that changes.
import { join, posix } from "node:path";
import { listFolder } from "@neurospec/base/paths";
import type { Snapshot } from "../../project/snapshot.js";

/** Dependencies have a stamp of their own, and a build changes its output far too often. */
const NOT_INPUTS =
  /^(?:\.git|node_modules|\.?venv|site-packages|__pycache__|target|dist|build|out|coverage|\..*cache|\.next)$/;
const MAX_IGNORED_FOLDERS = 500;

/** The files that `isRead` accepts and an ignore rule excludes. */
export function ignoredFiles({ root, files }: Snapshot, isRead: (path: string) => unknown): string[] {
  const indexed = new Set(files.map(({ path }) => path));
  const folders = new Set(["."]);
  for (const path of indexed) {
    for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder)) folders.add(folder);
  }
  const limit = folders.size + MAX_IGNORED_FOLDERS;
  const found: string[] = [];
  // A set also visits what is added while it is walked.
  for (const folder of folders) {
    for (const entry of listFolder(join(root, folder))) {
      const path = folder === "." ? entry.name : `${folder}/${entry.name}`;
      if (!entry.isDirectory() && !indexed.has(path) && isRead(path)) found.push(path);
      if (entry.isDirectory() && !NOT_INPUTS.test(entry.name) && folders.size < limit) folders.add(path);
    }
  }
  return found;
}
