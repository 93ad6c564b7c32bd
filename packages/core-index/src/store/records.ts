import type { Encoding } from "@neurospec/base/decode";
import type { SkipReason } from "../files/read-source.js";
import type { FileRole } from "../files/roles.js";

/** What is known of a file without reading its postings or its outline. */
export interface FileFacts {
  hash: string;
  encoding: Encoding;
  role: FileRole;
  lines: number;
  words: number;
  chunks: number;
  functionLines: number;
  skipped: SkipReason | null;
  /** 1 when parsing took too long, and the file is indexed as plain text. */
  unparsed: 0 | 1;
}

export interface FileRecord extends FileFacts {
  id: number;
  path: string;
  stamp: string;
}

export interface FileUpdate {
  path: string;
  stamp: string;
  /** It was deleted between being listed and being read. */
  gone?: true;
  /** Absent when only the stamp has changed. */
  facts?: FileFacts;
  /** Absent for a skipped file. */
  content?: { keys: string; postings: Uint8Array; definitions: string; imports: string };
}

/** The `files` table, held in memory because every answer compares all of it with the disk. */
export class Catalogue {
  readonly byPath: Map<string, FileRecord> = new Map();
  readonly byId: Map<number, FileRecord> = new Map();
  /** Sums over the files that are searched. */
  readonly totals: { files: number; words: number; chunks: number } = { files: 0, words: 0, chunks: 0 };
  /** Grows with each change of content, so that what is derived from the files can be cached. */
  revision = 0;
  lastId = 0;

  add(file: FileRecord): void {
    this.byPath.set(file.path, file);
    this.byId.set(file.id, file);
    this.lastId = Math.max(this.lastId, file.id);
    this.#count(file, 1);
  }

  remove(file: FileRecord): void {
    this.byPath.delete(file.path);
    this.byId.delete(file.id);
    this.#count(file, -1);
  }

  /** The files that are searched, in the order of their paths. */
  searchable(): FileRecord[] {
    return [...this.byId.values()].filter(({ skipped }) => !skipped).sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  #count({ skipped, words, chunks }: FileRecord, sign: number): void {
    this.revision++;
    if (skipped) return;
    this.totals.files += sign;
    this.totals.words += sign * words;
    this.totals.chunks += sign * chunks;
  }
}
