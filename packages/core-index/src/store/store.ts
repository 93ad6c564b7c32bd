// The index on disk: one SQLite file, which store-folder.ts opens and replaces. It has a row for each file (records.ts),
// with its postings and its outline (outline-format.ts). FTS5 says which files have a key. It keeps no text and gives no
// scores: those would drift as files are replaced. A replaced file is first only retired, so that it can come back.
import { type Database, openDatabase, type Statement } from "@neurospec/base/sqlite";
import { MARK } from "../indexing/keys.js";
import { Postings } from "../indexing/postings.js";
import type { Definition, Import } from "../parsing/definition.js";
import { unpackDefinitions } from "./outline-format.js";
import { Catalogue, type FileRecord, type FileUpdate } from "./records.js";

// A write-ahead log would map a file into memory, and touching that after it was cut short kills the process with SIGBUS.
// With a rollback journal readers wait for a writer, but without cache spills only while it commits.
const SETTINGS = `
  PRAGMA busy_timeout = 10000; PRAGMA journal_mode = TRUNCATE; PRAGMA synchronous = NORMAL;
  PRAGMA cache_spill = OFF; PRAGMA mmap_size = 0`;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY AUTOINCREMENT, path TEXT NOT NULL, stamp TEXT, hash TEXT, encoding TEXT, role TEXT,
    lines INTEGER, words INTEGER, chunks INTEGER, functionLines INTEGER, skipped TEXT, unparsed INTEGER, retired INTEGER
  );
  CREATE TABLE IF NOT EXISTS postings (id INTEGER PRIMARY KEY, postings BLOB);
  CREATE TABLE IF NOT EXISTS outlines (id INTEGER PRIMARY KEY, imports TEXT, definitions TEXT);
  CREATE VIRTUAL TABLE IF NOT EXISTS keys USING fts5(
    list, content='', contentless_delete=1, detail=none, tokenize="ascii tokenchars '${Object.values(MARK).join("")}'"
  );
  CREATE VIRTUAL TABLE IF NOT EXISTS vocabulary USING fts5vocab(keys, instance);`;

export class Store {
  readonly file: string;
  readonly #database: Database;
  readonly #statements = new Map<string, Statement<unknown>>();
  #catalogue = new Catalogue();
  #dataVersion: number | undefined;

  constructor(file: string) {
    this.file = file;
    this.#database = openDatabase(file);
    try {
      this.#database.exec(SETTINGS);
      if (!this.#sql("SELECT 1 FROM sqlite_schema WHERE name = 'vocabulary'").get()) {
        this.#transaction("IMMEDIATE", () => this.#database.exec(SCHEMA));
      }
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** The files as they are now, whichever process wrote them. */
  catalogue(): Catalogue {
    const version = this.#sql<{ data_version: number }>("PRAGMA data_version").get()?.data_version;
    if (version !== this.#dataVersion) {
      this.#catalogue = new Catalogue();
      for (const file of this.#sql<FileRecord>("SELECT * FROM files").all()) this.#catalogue.add(file);
      this.#dataVersion = version;
    }
    return this.#catalogue;
  }

  /** Runs `read` on one state of the index, however other processes change it meanwhile. */
  snapshot<Result>(read: (catalogue: Catalogue) => Result): Result {
    return this.#transaction("DEFERRED", () => read(this.catalogue()));
  }

  write(updates: FileUpdate[]): void {
    this.#change(updates, (update) => this.#put(update));
  }

  /** Deletes these versions of files for good. */
  erase(files: FileRecord[]): void {
    this.#change(files, (file) => this.#erase(file));
  }

  /** The ids of the files that have all of the keys, ascending. */
  idsWith(keys: string[]): number[] {
    if (keys.length === 0) return [];
    const query = keys.map((key) => `"${key}"`).join(" ");
    // One JSON array crosses into JavaScript far faster than thousands of rows.
    const row = this.#sql<{ ids: string }>("SELECT json_group_array(rowid) AS ids FROM keys WHERE keys MATCH ?").get(
      query,
    );
    const ids: number[] = JSON.parse(row?.ids ?? "[]");
    const { retired, byId } = this.#catalogue;
    return retired.size > 0 ? ids.filter((id) => byId.has(id)) : ids;
  }

  has(key: string): boolean {
    const sql = "SELECT 1 FROM keys CROSS JOIN files ON id = keys.rowid WHERE keys MATCH ? AND NOT retired LIMIT 1";
    return this.#sql(sql).get(`"${key}"`) !== undefined;
  }

  /** The keys that start with `prefix` and whose length is in the range. */
  keysLike(prefix: string, shortest: number, longest: number): string[] {
    const sql = `SELECT json_group_array(DISTINCT term) AS terms FROM vocabulary
      WHERE term >= ? AND term < ? AND length(term) BETWEEN ? AND ? AND doc NOT IN (SELECT id FROM files WHERE retired)`;
    return JSON.parse(
      this.#sql<{ terms: string }>(sql).get(prefix, `${prefix}\uFFFF`, shortest, longest)?.terms ?? "[]",
    );
  }

  postings({ id }: FileRecord): Postings {
    const row = this.#sql<{ postings: Uint8Array }>("SELECT postings FROM postings WHERE id = ?").get(id);
    return new Postings(row?.postings ?? new Uint8Array(8));
  }

  definitions({ id }: FileRecord): Definition[] {
    const row = this.#sql<{ definitions: string }>("SELECT definitions FROM outlines WHERE id = ?").get(id);
    return unpackDefinitions(row?.definitions ?? "[]");
  }

  imports({ id }: FileRecord): Import[] {
    return JSON.parse(
      this.#sql<{ imports: string }>("SELECT imports FROM outlines WHERE id = ?").get(id)?.imports ?? "[]",
    );
  }

  close(): void {
    this.#statements.clear();
    this.#database.close();
  }

  #change<Item>(items: Item[], apply: (item: Item) => void): void {
    if (items.length === 0) return;
    try {
      this.#transaction("IMMEDIATE", () => {
        this.catalogue();
        for (const item of items) apply(item);
      });
    } catch (error) {
      // The catalogue has changes that the database rolled back.
      this.#dataVersion = undefined;
      throw error;
    }
  }

  #put({ path, stamp, knownHash, facts, content }: FileUpdate): void {
    const current = this.#catalogue.byPath.get(path);
    const known = this.#catalogue.versionsOf(path).find(({ hash }) => hash === knownHash);
    if (current && current !== known) {
      // Nothing of a skipped file can be reused, and a parse that ran out of time deserves another try.
      if (current.skipped || current.unparsed) this.#erase(current);
      else this.#restate(current, "", this.#catalogue.lastRetired + 1);
    }
    if (known) this.#restate(known, stamp, 0);
    if (!facts) return;
    const { hash, encoding, role, lines, words, chunks, functionLines, skipped, unparsed } = facts;
    const insert = this.#sql("INSERT INTO files VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0)");
    const id = Number(
      insert.run(path, stamp, hash, encoding, role, lines, words, chunks, functionLines, skipped, unparsed)
        .lastInsertRowid,
    );
    this.#catalogue.add({ id, path, stamp, ...facts, retired: 0 });
    if (!content) return;
    this.#sql("INSERT INTO postings VALUES (?, ?)").run(id, content.postings);
    this.#sql("INSERT INTO outlines VALUES (?, ?, CAST(? AS TEXT))").run(id, content.imports, content.definitions);
    this.#sql("INSERT INTO keys (rowid, list) VALUES (CAST(? AS INTEGER), ?)").run(id, content.keys);
  }

  #restate(file: FileRecord, stamp: string, retired: number): void {
    this.#sql("UPDATE files SET stamp = ?, retired = ? WHERE id = ?").run(stamp, retired, file.id);
    if (retired === file.retired) file.stamp = stamp;
    else {
      this.#catalogue.remove(file);
      this.#catalogue.add({ ...file, stamp, retired });
    }
  }

  #erase(file: FileRecord): void {
    for (const table of file.skipped ? ["files"] : ["files", "postings", "outlines", "keys"]) {
      this.#sql(`DELETE FROM ${table} WHERE rowid = CAST(? AS INTEGER)`).run(file.id);
    }
    this.#catalogue.remove(file);
  }

  #transaction<Result>(mode: "DEFERRED" | "IMMEDIATE", work: () => Result): Result {
    this.#database.exec(`BEGIN ${mode}`);
    try {
      const result = work();
      this.#database.exec("COMMIT");
      return result;
    } catch (error) {
      try {
        this.#database.exec("ROLLBACK");
      } catch {
        // Some errors end the transaction themselves.
      }
      throw error;
    }
  }

  #sql<Row>(sql: string): Statement<Row> {
    const statement = this.#statements.get(sql) ?? this.#database.prepare(sql);
    this.#statements.set(sql, statement);
    return statement as Statement<Row>;
  }
}
