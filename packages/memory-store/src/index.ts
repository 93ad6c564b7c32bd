export type { Addition } from "./changes/add.js";
export type { Category, CheckedEntry, Entry, LegacyFile, Problem, ReplacedEntry, Scope } from "./entries/entry.js";
export type { Changes, ImportedEntry, NewEntry } from "./entries/input.js";
export type { Contents, ListQuery, Page, Recalled, RecallQuery, Remembered } from "./queries.js";
export { MemoryStore, type MemoryStoreOptions, type WriteOptions } from "./store.js";
