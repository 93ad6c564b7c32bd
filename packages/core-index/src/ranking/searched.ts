import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";

export interface Scope {
  includes(file: FileRecord): boolean;
  /** Present when only some lines of a file are in the scope. */
  lineFilter?(file: FileRecord): (line: number) => boolean;
  /** Whether one file may give several hits. */
  narrow: boolean;
}

/** One state of a project's index, and the part of it that a search covers. */
export interface Searched {
  root: string;
  store: Store;
  catalogue: Catalogue;
  scope: Scope;
}
