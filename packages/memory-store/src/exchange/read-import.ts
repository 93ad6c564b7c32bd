import { readFileSync, statSync } from "node:fs";
import { isRecord, validate } from "@neurospec/base/arguments";
import { decodeText } from "@neurospec/base/decode";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { z } from "zod";
import type { Category } from "../entries/entry.js";
import { type ImportedEntry, importedEntrySchema } from "../entries/input.js";
import { parseLine } from "../storage/line.js";
import { bulletPoints } from "./bullets.js";
import { EXPORT_VERSION, fromMarkdown } from "./markdown-export.js";

const MAX_BYTES = 50 * 1024 * 1024;
const exportSchema = z.object({ version: z.int(), entries: z.array(importedEntrySchema) });

/** The entries in an export or a memory file, or the bullet points of any other text file as entries of `category`. */
export function readImport(path: string, category: Category): ImportedEntry[] {
  try {
    const document = parse(readText(path), category);
    if (isRecord(document) && Number(document.version) > EXPORT_VERSION) {
      throw new Error(`format ${document.version} needs a newer NeuroSpec`);
    }
    return validate(exportSchema, document).entries;
  } catch (cause) {
    throw new NeuroSpecError("invalid_import", `Cannot import ${path}: ${messageOf(cause)}.`, {
      hint: "Nothing was imported. Give a file that export wrote, a memory.jsonl, or Markdown with bullet points.",
      cause,
    });
  }
}

function readText(path: string): string {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new Error("it does not exist");
  if (stats.isDirectory()) throw new Error("it is a folder");
  if (stats.size > MAX_BYTES) throw new Error("it is over 50 MB");
  const decoded = decodeText(readFileSync(path));
  if (!decoded) throw new Error("it is not text");
  return decoded.text.replace(/\r\n?/g, "\n").replace(/^\s*\n/, "");
}

function parse(text: string, category: Category): unknown {
  if (text.trimStart().startsWith("{")) return fromMemoryFile(text) ?? JSON.parse(text);
  const exported = fromMarkdown(text);
  if (exported) return exported;
  const entries = bulletPoints(text).map((content) => ({ content, category }));
  if (entries.length === 0) throw new Error("it has no bullet points");
  return { version: EXPORT_VERSION, entries };
}

/** Gives `undefined` for JSON whose first line is no entry. */
function fromMemoryFile(text: string): unknown {
  const lines = text.split("\n").map((line) => parseLine(line, "project"));
  if (!lines.find((line) => line.text.trim() !== "")?.revision) return undefined;
  const bad = lines.findIndex(({ problem }) => problem);
  if (bad >= 0) throw new Error(`line ${bad + 1}: ${lines[bad]?.problem}`);
  const revisions = lines.flatMap(({ revision }) => revision ?? []).sort((a, b) => a.time - b.time);
  const latest = new Map(revisions.map(({ id, entry }) => [id, entry]));
  return { version: EXPORT_VERSION, entries: [...latest.values()].filter(Boolean) };
}
