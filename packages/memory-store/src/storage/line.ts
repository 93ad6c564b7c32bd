// The stored format: one JSON object a line, each with its own version, so that any line can be merged or moved alone.
import { isRecord, validate } from "@neurospec/base/arguments";
import type { Encoding } from "@neurospec/base/decode";
import { messageOf } from "@neurospec/base/errors";
import { z } from "zod";
import { CATEGORIES, changedAt, type Entry, type Scope } from "../entries/entry.js";
import { tidyPattern } from "../entries/file-patterns.js";
import { filesSchema, idSchema, newId, tidyContent } from "../entries/input.js";

const VERSION = 1;

export type Fields = Record<string, unknown>;

/** A line that says what became of an id. Without `entry` it is a removal, which hides the earlier lines of that id. */
export interface Revision {
  id: string;
  time: number;
  entry?: Entry;
}

export interface Line {
  /** With its line ending, if it has one. */
  text: string;
  /** What to write back instead of `text`, for a line that is not valid UTF-8. */
  bytes?: Uint8Array;
  /** What those bytes were read as, if that gave a revision. */
  legacyEncoding?: Encoding;
  revision?: Revision;
  problem?: string;
}

const removalSchema = z.object({ id: idSchema, removed: z.string() });
const entrySchema = z.object({
  id: idSchema.optional(),
  category: z.string().toLowerCase().pipe(z.enum(CATEGORIES)),
  content: z.string().overwrite(tidyContent).min(1, "must not be empty"),
  files: filesSchema().nullish(),
  created: z.string().optional(),
  updated: z.string().optional(),
});

export function parseLine(text: string, scope: Scope): Line {
  if (text.trim() === "") return { text };
  if (/^([<=>|])\1{6}/.test(text)) return { text, problem: "a merge conflict marker" };
  try {
    return { text, revision: revisionOf(fieldsOf({ text }), scope) };
  } catch (error) {
    // The parser's own message quotes the line, which may be anything that the file links to.
    return { text, problem: error instanceof SyntaxError ? "not valid JSON" : messageOf(error) };
  }
}

/** Everything on a line, including the fields that this version does not know. */
export function fieldsOf({ text }: Line): Fields {
  // Trimming also drops a byte order mark. A last comma, inside the braces or after them, is a slip of the hand.
  const fields: unknown = JSON.parse(text.trim().replace(/(?:,\s*)?\},?$/, "}"));
  if (!isRecord(fields)) throw new Error("not a JSON object");
  return fields;
}

/** A new line, still without a line ending. */
export function formatLine({ id, category, content, files, ...rest }: Fields, scope: Scope): Line {
  const listed = Array.isArray(files) && files.length > 0 ? files : undefined;
  return parseLine(JSON.stringify({ v: VERSION, id, category, content, files: listed, ...rest }), scope);
}

/** The entry on a line that was made from one. */
export function entryOn({ revision, problem }: Line): Entry {
  if (!revision?.entry) throw new Error(`The entry cannot be stored: ${problem}.`);
  return revision.entry;
}

function revisionOf(fields: Fields, scope: Scope): Revision {
  const version = Number(fields.v ?? VERSION);
  if (version !== VERSION) {
    throw new Error(version > VERSION ? `format ${version} needs a newer NeuroSpec` : `v: must be ${VERSION}`);
  }
  if (fields.content === undefined && fields.removed !== undefined) {
    const { id, removed } = validate(removalSchema, fields);
    return { id, time: changedAt({ updated: removed }) };
  }
  // zod compiles a fast path only for a parse without options, and nearly every line is good.
  const { category, content, files, ...rest } = entrySchema.safeParse(fields).data ?? validate(entrySchema, fields);
  const id = rest.id ?? newId(`${scope} ${content}`);
  const patterns = Object.freeze((files ?? []).map(tidyPattern));
  return {
    id,
    time: changedAt(rest),
    entry: Object.freeze({ id, category, content, files: patterns, scope, ...rest }),
  };
}
