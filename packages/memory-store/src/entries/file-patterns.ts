// What the `files` of an entry mean: a path, a folder with all that is in it, or a glob.
import { posix } from "node:path";
import { projectPath } from "@neurospec/base/paths";
import picomatch from "picomatch";
import type { Entry } from "./entry.js";

type PathTest = (path: string) => boolean;

const entryTests = new WeakMap<Entry, PathTest[]>();

/** The stored form of what a caller wrote. Without a project there is nothing to make it relative to. */
export function storedPatterns(root: string | undefined, files: readonly string[]): string[] {
  const given = files.map((file) => file.trim()).filter(Boolean);
  return [...new Set(given.map((file) => tidyPattern(root === undefined ? file : projectPath(root, file))))];
}

export function tidyPattern(pattern: string): string {
  return posix.normalize(pattern.replaceAll("\\", "/")).replace(/(?<=.)\/$/, "");
}

export function isGlob(pattern: string): boolean {
  return /[*?[{]/.test(pattern);
}

/** As in `.gitignore`, a glob without a slash holds in every folder. */
export function globTest(glob: string): PathTest {
  // Brackets in a path are more often a route group, as in `app/(shop)`, than a regular expression.
  const escaped = glob.replace(/[()|]/g, "\\$&");
  const options = { dot: true, nonegate: true, windows: false };
  const isMatch = picomatch(glob.includes("/") ? escaped : `**/${escaped}`, options);
  // Given a second argument, as by `some`, picomatch returns an object.
  return (path) => isMatch(path);
}

/** The entries whose files cover one of these root-relative paths. */
export function entriesAbout(entries: readonly Entry[], paths: readonly string[]): Entry[] {
  const places = new Set(paths.flatMap(withFolders));
  const candidates = [...places];
  return entries.filter(
    (entry) =>
      entry.files.length > 0 &&
      (entry.files.some((file) => places.has(file)) || globTests(entry).some((test) => candidates.some(test))),
  );
}

function globTests(entry: Entry): PathTest[] {
  const tests = entryTests.get(entry) ?? entry.files.filter(isGlob).map(globTest);
  entryTests.set(entry, tests);
  return tests;
}

function withFolders(path: string): string[] {
  const names = path.split("/");
  return [".", ...names.map((_, index) => names.slice(0, index + 1).join("/"))];
}
