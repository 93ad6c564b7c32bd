// What the store is asked, and what it answers.
import { z } from "zod";
import {
  CATEGORIES,
  type Category,
  type CheckedEntry,
  type Entry,
  type LegacyFile,
  type Problem,
} from "./entries/entry.js";
import { filesSchema } from "./entries/input.js";

const MAX_CONTEXT = 4000;

export interface Remembered {
  entry: Entry;
  /** Whether the scope already had this content. If so, `entry` is that one, unchanged. */
  repeat: boolean;
  similar: Entry[];
  /** Those of its paths and globs that match no file. */
  missingFiles: string[];
}

export interface RecallQuery {
  /** The task or topic, in English or Chinese. */
  context?: string;
  category?: Category;
  /** Entries about these paths come first. */
  files?: readonly string[];
  /** The most entries in each of `matches` and `others`. Default: 100. */
  limit?: number;
}

export interface Recalled {
  /** By relevance. Empty when the query has neither `context` nor `files`. */
  matches: CheckedEntry[];
  /** The rules that did not match. With nothing to match, all entries: rules first, newest first. */
  others: CheckedEntry[];
  /** How many of each there were before `limit`. */
  totals: { matches: number; others: number };
}

export interface ListQuery {
  category?: Category;
  /** Default: 1. */
  page?: number;
  /** Default: 20. */
  pageSize?: number;
}

export interface Page {
  /** Rules first, newest first. */
  entries: CheckedEntry[];
  page: number;
  pages: number;
  total: number;
}

/** Everything in the store. */
export interface Contents {
  entries: Entry[];
  problems: Problem[];
  /** Files that are not UTF-8. Their entries are served, but may be misread. */
  legacyFiles: LegacyFile[];
}

const category = z.enum(CATEGORIES).optional();
const count = z.int().min(1, "must be 1 or more").optional();

export const recallQuerySchema: z.ZodType<RecallQuery> = z.object({
  context: z.string().trim().max(MAX_CONTEXT, "is over 4,000 characters").optional(),
  category,
  files: filesSchema().optional(),
  limit: count,
});

export const listQuerySchema: z.ZodType<ListQuery> = z.object({ category, page: count, pageSize: count });
