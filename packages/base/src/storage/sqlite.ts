import { createRequire } from "node:module";

export type SqlValue = string | number | bigint | Uint8Array | null;

export interface Statement<Row> {
  run(...values: SqlValue[]): { lastInsertRowid: number | bigint };
  get(...values: SqlValue[]): Row | undefined;
  all(...values: SqlValue[]): Row[];
}

/** The part of `node:sqlite` that both drivers have. */
export interface Database {
  exec(sql: string): void;
  prepare<Row = unknown>(sql: string): Statement<Row>;
  close(): void;
}

type Driver = new (path: string) => Database;

const SQLITE_ERROR = 1;
const SQLITE_BUSY = 5;

let driver: Driver | undefined;

/** Opens a database with FTS5, through Node's own SQLite where that has it and a prebuilt one elsewhere. */
export function openDatabase(path: string): Database {
  driver ??= builtInDriver() ?? (createRequire(import.meta.url)("@photostructure/sqlite").DatabaseSync as Driver);
  return new driver(path);
}

/** SQLite's primary result code, or `undefined` for an error from elsewhere. */
export function sqliteCode(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;
  if ("errcode" in error) return Number(error.errcode) & 0xff;
  // The prebuilt driver leaves the code out of an error from `all`.
  return "code" in error && error.code === "ERR_SQLITE_ERROR" ? SQLITE_ERROR : undefined;
}

export function isBusy(error: unknown): boolean {
  return sqliteCode(error) === SQLITE_BUSY;
}

function builtInDriver(): Driver | undefined {
  // Some Node versions announce on stderr that the module is experimental, which a user can do nothing about.
  const { emitWarning } = process;
  process.emitWarning = () => {};
  try {
    const { DatabaseSync } = createRequire(import.meta.url)("node:sqlite") as { DatabaseSync: Driver };
    const probe = new DatabaseSync(":memory:");
    probe.exec("CREATE VIRTUAL TABLE probe USING fts5(text, content='', contentless_delete=1)");
    probe.close();
    return DatabaseSync;
  } catch {
    return undefined;
  } finally {
    process.emitWarning = emitWarning;
  }
}
