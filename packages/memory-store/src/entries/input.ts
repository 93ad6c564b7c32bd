// What callers may pass, and the one form in which it is stored.
import { createHash, randomUUID } from "node:crypto";
import { z } from "zod";
import { CATEGORIES, type Category, SCOPES, type Scope } from "./entry.js";

export const MAX_CONTENT = 10_000;
const MAX_FILES = 100;
const MAX_PATH = 1000;
/** Each one multiplies the time that a match can take, and the file may come from anyone's commit. */
const MAX_WILDCARDS = 6;
const ID_LENGTH = 8;

export interface NewEntry {
  content: string;
  category: Category;
  /** Paths, folders or globs, absolute or relative to the project root. */
  files?: readonly string[];
  /** Default: `project`. */
  scope?: Scope;
}

/** What to change in an entry. An empty `files` clears them. */
export type Changes = Partial<Omit<NewEntry, "scope">>;

/** An entry to import. It keeps its id and times if it has them. */
export interface ImportedEntry extends NewEntry {
  id?: string;
  created?: string;
  updated?: string;
}

export const idSchema: z.ZodString = z
  .string()
  .regex(/^mem_[a-z0-9]+$/, "must be mem_ and lower-case letters or digits");

const fields = {
  content: z
    .string()
    .overwrite(tidyContent)
    .min(1, "must not be empty")
    .refine((text) => text.length <= MAX_CONTENT || [...text].length <= MAX_CONTENT, "is over 10,000 characters"),
  category: z.enum(CATEGORIES, `must be one of ${CATEGORIES.join(", ")}`),
  files: filesSchema().optional(),
};
const scope = z.enum(SCOPES).optional();

export const newEntrySchema: z.ZodType<NewEntry> = z.object({ ...fields, scope });

export const changesSchema: z.ZodType<Changes> = z
  .object(fields)
  .partial()
  .refine((changes) => Object.values(changes).some(Boolean), "Give content, category or files to change.");

export const importedEntrySchema: z.ZodType<ImportedEntry> = z.object({
  ...fields,
  scope,
  id: idSchema.optional(),
  created: z.string().optional(),
  updated: z.string().optional(),
});

export function filesSchema(): z.ZodArray<z.ZodString> {
  const path = z
    .string()
    .max(MAX_PATH)
    .regex(/^\P{Cc}*$/u, "must not contain control characters")
    .refine((text) => (text.match(/\*+|[{+]/g) ?? []).length <= MAX_WILDCARDS, `has over ${MAX_WILDCARDS} wildcards`);
  return z.array(path).max(MAX_FILES);
}

export function tidyContent(content: string): string {
  return content.replace(/\r\n?/g, "\n").trim();
}

/** Ids are evenly spread, so that a file in their order has the additions of two branches in different places. */
export function newId(seed: string = randomUUID()): string {
  const digits = createHash("sha256").update(seed).digest().readBigUInt64BE().toString(36);
  return `mem_${digits.slice(-ID_LENGTH)}`;
}
