import { type Dirent, existsSync } from "node:fs";
import { join, posix } from "node:path";
import { listFolder, relativeToRoot } from "@neurospec/base/paths";
import type { CheckedEntry, Entry } from "./entry.js";
import { globTest, isGlob } from "./file-patterns.js";

/** A glob that is still unmatched after this many names gets the benefit of the doubt, so that recall stays quick. */
const MAX_NAMES = 20_000;
const UNSEARCHED = new Set([".git", "node_modules"]);

/** Looks for each entry's files on disk. A global entry is about any project, so this one need not have its files. */
export function checkFiles(root: string | undefined, entries: readonly Entry[]): CheckedEntry[] {
  const exists = root === undefined ? () => true : existenceCheck(root);
  return entries.map((entry) => ({
    ...entry,
    missingFiles: entry.scope === "global" ? [] : entry.files.filter((pattern) => !exists(pattern)),
  }));
}

function existenceCheck(root: string): (pattern: string) => boolean {
  const known = new Map<string, boolean>();
  const listings = new Map<string, Dirent[]>();

  const matchesAnything = (glob: string): boolean => {
    const test = globTest(glob);
    const names = glob.split("/");
    const maxDepth = names.length === 1 || glob.includes("**") ? Number.POSITIVE_INFINITY : names.length;
    const folders = [names.slice(0, names.findIndex(isGlob)).join("/")];
    let seen = 0;
    for (const folder of folders) {
      const listing = listings.get(folder) ?? listFolder(join(root, folder));
      listings.set(folder, listing);
      for (const child of listing) {
        const path = posix.join(folder, child.name);
        if (test(path) || ++seen > MAX_NAMES) return true;
        if (child.isDirectory() && !UNSEARCHED.has(child.name) && path.split("/").length < maxDepth) folders.push(path);
      }
    }
    return false;
  };

  const exists = (pattern: string): boolean =>
    relativeToRoot(root, pattern) !== undefined &&
    (existsSync(join(root, pattern)) || (isGlob(pattern) && matchesAnything(pattern)));

  return (pattern) => {
    const found = known.get(pattern) ?? exists(pattern);
    known.set(pattern, found);
    return found;
  };
}
