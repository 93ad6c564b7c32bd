import type { Encoding } from "@neurospec/base/decode";
import type { SkipReason } from "../files/read-source.js";
import type { FileRole } from "../files/roles.js";

const MAX_RETIRED_VERSIONS = 3;
/** The room for retired versions, as a share of the project's words. */
const RETIRED_SHARE = 0.3;
const MIN_RETIRED_WORDS = 200_000;
/** What even an empty file takes. */
const WORDS_PER_ROW = 30;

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
  /** 0 for what is on the disk. An earlier version has a number, which is higher the later it was replaced. */
  retired: number;
}

export interface FileUpdate {
  path: string;
  stamp: string;
  /** Set when the store has this content under this path already. With neither this nor facts, the file is gone. */
  knownHash?: string;
  facts?: FileFacts;
  /** Absent for a skipped file. The keys and the definitions are UTF-8. */
  content?: { keys: Uint8Array; postings: Uint8Array; definitions: Uint8Array; imports: string };
}

/** The `files` table, held in memory because every answer compares all of it with the disk. */
export class Catalogue {
  readonly byPath: Map<string, FileRecord> = new Map();
  readonly byId: Map<number, FileRecord> = new Map();
  /** Earlier versions of files, by path. No answer sees them. They spare parsing when a branch or an edit comes back. */
  readonly retired: Map<string, FileRecord[]> = new Map();
  /** Sums over the files that are searched. */
  readonly totals: { files: number; words: number; chunks: number } = { files: 0, words: 0, chunks: 0 };
  /** Grows with each change of content, so that what is derived from the files can be cached. */
  revision = 0;
  lastId = 0;
  lastRetired = 0;

  add(file: FileRecord): void {
    if (file.retired) {
      this.retired.set(file.path, [...(this.retired.get(file.path) ?? []), file]);
      this.lastRetired = Math.max(this.lastRetired, file.retired);
      return;
    }
    this.byPath.set(file.path, file);
    this.byId.set(file.id, file);
    this.lastId = Math.max(this.lastId, file.id);
    this.#count(file, 1);
  }

  remove(file: FileRecord): void {
    if (file.retired) {
      const others = this.retired.get(file.path)?.filter((other) => other !== file) ?? [];
      if (others.length > 0) this.retired.set(file.path, others);
      else this.retired.delete(file.path);
      return;
    }
    this.byPath.delete(file.path);
    this.byId.delete(file.id);
    this.#count(file, -1);
  }

  /** The current version of a file, and the retired ones. */
  versionsOf(path: string): FileRecord[] {
    const current = this.byPath.get(path);
    return [...(current ? [current] : []), ...(this.retired.get(path) ?? [])];
  }

  /** The retired versions that are not worth their room: all but the latest. */
  expired(): FileRecord[] {
    let room = Math.max(MIN_RETIRED_WORDS, RETIRED_SHARE * this.totals.words);
    const latestFirst = (files: FileRecord[]) => files.toSorted((a, b) => b.retired - a.retired);
    const versions = [...this.retired.values()].map(latestFirst);
    const overflowing = latestFirst(versions.flatMap((files) => files.slice(0, MAX_RETIRED_VERSIONS))).filter(
      (file) => {
        room -= file.words + WORDS_PER_ROW;
        return room < 0;
      },
    );
    return [...versions.flatMap((files) => files.slice(MAX_RETIRED_VERSIONS)), ...overflowing];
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
