// What the movers of several languages share: finding paths in a text, and following the plainest kind.
import { dottedPath, folderOf, foldersAbove, joinPath, relativePath } from "../../project/paths.js";
import type { Lookup, MovePlan, PathReference, Tree } from "../mover.js";

/** A file or a folder, from the folder of the file that names it. */
export const RELATIVE: Lookup = {
  resolve: (text, from) => joinPath(folderOf(from), text),
  spellings: (target, from, _tree, { text }) => [pathLike(text, folderOf(from), target)],
};

/** The path from a folder to a target, with a `./` at its start and a slash at its end if `model` has them. */
export function pathLike(model: string, folder: string, target: string): string {
  const path = /^\.\.?(?:\/|$)/.test(model) ? dottedPath(folder, target) : relativePath(folder, target) || ".";
  return model.endsWith("/") ? `${path}/` : path;
}

/** The group `path` of each match of a pattern with the flags `dg`. Unless `anywhere`, a match must start in code. */
export function referencesIn(text: string, pattern: RegExp, lookup: Lookup, anywhere = false): PathReference[] {
  return Array.from(text.matchAll(pattern), ({ index, groups, indices }) => ({
    offset: indices?.groups?.path?.[0] ?? index,
    text: groups?.path ?? "",
    keyword: anywhere ? undefined : index,
    lookup,
  }));
}

/** The nearest folder above a path that has a file of such a name. */
export function folderWith(name: RegExp, path: string, tree: Tree): string | undefined {
  return foldersAbove(path).find((folder) => tree.list(folder).some((each) => name.test(each)));
}

/** Whether a file ends up under another manifest than the one that it is under now. */
export function changesManifest(name: RegExp, path: string, plan: MovePlan): boolean {
  const home = folderWith(name, path, plan.before);
  return (home && plan.pathAfter(home)) !== folderWith(name, plan.pathAfter(path), plan.after);
}

export function lineStart(text: string, offset: number): number {
  return offset === 0 ? 0 : text.lastIndexOf("\n", offset - 1) + 1;
}

/** Where the next line starts. */
export function lineEnd(text: string, offset: number): number {
  return text.indexOf("\n", offset) + 1 || text.length;
}

export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

/** The removal of a statement, with its line if it has that to itself, and a blank line if two would meet. */
export function removal(text: string, start: number, end: number): { offset: number; length: number; text: "" } {
  const [first, last] = [lineStart(text, start), lineEnd(text, end)];
  if (text.slice(first, start).trim() || text.slice(end, last).trim())
    return { offset: start, length: end - start, text: "" };
  const isAfterBlank = first === 0 || /\n\s*\n$/.test(text.slice(Math.max(0, first - 4), first));
  const blank = isAfterBlank ? (/^\r?\n/.exec(text.slice(last, last + 2))?.[0].length ?? 0) : 0;
  return { offset: first, length: last - first + blank, text: "" };
}

/** The offset of the bracket that closes the one at `open`, in a text without comments and strings. */
export function closingOf(code: string, open: number): number {
  let depth = 0;
  for (let at = open; at < code.length; at++) {
    if ("([{".includes(code.charAt(at))) depth++;
    else if (")]}".includes(code.charAt(at)) && --depth === 0) return at;
  }
  return code.length;
}

export function startsWith<Item>(list: readonly Item[], prefix: readonly Item[]): boolean {
  return prefix.length <= list.length && prefix.every((item, index) => list[index] === item);
}
