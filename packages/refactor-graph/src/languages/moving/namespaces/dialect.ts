// What the languages whose files declare a package or a namespace differ in. Names are lists of segments throughout.
import type { Tree } from "../../mover.js";

export interface Dialect {
  files: RegExp;
  separator: string;
  /** A global pattern with the flag `d`, whose group `name` is the namespace. */
  declaration: RegExp;
  declare(namespace: string): string;
  /** `code` has no comments and no strings. */
  importsIn(code: string): Import[];
  write(item: Imported): string;
  /** How a file sees what it does not import by name: in its own namespace, or in those around that too. */
  sees: "its own" | "those around";
  /** An import makes a whole namespace available, and cannot name one type. */
  importsNamespaces?: boolean;
  /** A qualified name starts at the file's namespace, unless a separator precedes it. */
  hasRelativeNames?: boolean;
  /** A file must lie at the path of its namespace and its type, or the build does not find it. */
  isLoadedByPath?: boolean;
  /** A global pattern for the parts of comments that name types. */
  docLinks: RegExp;
  /** What may be left off the end of a type's name. */
  optionalSuffix?: string;
  /** Names that libraries have too, so that an imported namespace would make them ambiguous. */
  crowded?: RegExp;
  /** Matches the signature of a function that is called after a dot, though no type declares it. */
  extension?: RegExp;
  /** The names that a file has besides those that it declares. */
  impliedNames?(path: string): string[];
  /** The imports that the build gives every file. */
  impliedImports?(path: string, tree: Tree): Imported[];
}

/** Dialects whose files name each other's symbols. */
export interface Family {
  dialects: Dialect[];
  manifest: RegExp;
  /** The folders whose namespace the build sets. */
  anchors?(tree: Tree): [folder: string, namespace: string[]][];
  /** Code that can use a type by its bare name, and is not parsed. */
  unparsed?: RegExp;
}

export interface Imported {
  path: string[];
  alias?: string;
  isWildcard?: boolean;
  /** What stands before the path, such as `static`. */
  modifier?: string;
}

export interface Import extends Imported {
  /** Of the statement, which may hold other imports too. */
  start: number;
  end: number;
  /** Of the path, or absent if that is written in two places. */
  written?: { offset: number; length: number };
}

/** For a global pattern with the flag `d` and the groups `path`, `alias`, `wildcard` and `modifier`. */
export function importsMatching(code: string, pattern: RegExp): Import[] {
  return Array.from(code.matchAll(pattern), ({ index, 0: all, groups = {}, indices }) => ({
    start: index,
    end: index + all.length,
    written: { offset: indices?.groups?.path?.[0] ?? index, length: groups.path?.length ?? 0 },
    path: segmentsOf(groups.path ?? ""),
    alias: groups.alias,
    isWildcard: groups.wildcard !== undefined,
    modifier: groups.modifier?.trim().replace(/\s+/g, " ") || undefined,
  }));
}

export function segmentsOf(name: string): string[] {
  return name.split(/[.\\\s`]+/).filter(Boolean);
}

export function isSame(a: Imported, b: Imported): boolean {
  return a.path.join() === b.path.join() && !a.isWildcard === !b.isWildcard && a.alias === b.alias;
}
