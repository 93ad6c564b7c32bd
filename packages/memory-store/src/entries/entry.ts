export const CATEGORIES = ["rule", "preference", "pattern", "context"] as const;
export const SCOPES = ["project", "global"] as const;

export type Category = (typeof CATEGORIES)[number];
export type Scope = (typeof SCOPES)[number];

/** One thing that is remembered. */
export interface Entry {
  readonly id: string;
  readonly category: Category;
  readonly content: string;
  /** The paths, folders or globs that it is about, relative to the project root. */
  readonly files: readonly string[];
  readonly scope: Scope;
  /** An ISO 8601 time. An entry that was written by hand may have none. */
  readonly created?: string;
  readonly updated?: string;
}

/** An entry, with those of its `files` that match nothing in the project now. */
export interface CheckedEntry extends Entry {
  readonly missingFiles: readonly string[];
}

/** An entry as it was before an update. */
export interface ReplacedEntry extends Entry {
  /** Counts the earlier versions of one entry, from 1. */
  readonly revision: number;
}

/** A memory file that is not UTF-8, and the encoding that it seems to have. */
export interface LegacyFile {
  file: string;
  encoding: string;
}

/** A line of a memory file that is kept, but not served. */
export interface Problem {
  file: string;
  line: number;
  reason: string;
}

/** When an entry last changed, in milliseconds, or 0 if it does not say. */
export function changedAt({ created, updated }: Pick<Entry, "created" | "updated">): number {
  return Date.parse(updated ?? created ?? "") || 0;
}
