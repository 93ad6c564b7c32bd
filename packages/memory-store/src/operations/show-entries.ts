import { clip, countOf } from "@neurospec/base/budget";
import type { CheckedEntry, Entry } from "../entries/entry.js";

const MAX_FILES_LENGTH = 200;

export type Shown = Entry & Partial<CheckedEntry>;
export type Layout = (entry: Shown, contentLimit: number) => string;

/** An entry as a list item. Further lines are indented, so that content never passes for another entry. */
export function asItem(entry: Shown, contentLimit: number = Number.POSITIVE_INFINITY): string {
  const kind = entry.scope === "global" ? `${entry.category}, global` : entry.category;
  return `- ${entry.id} [${kind}] ${describe(entry, contentLimit).replaceAll("\n", "\n  ")}`;
}

/** An entry as a row. Content comes last, where neither its length nor wide characters can upset the columns. */
export function asRow(entry: Shown, contentLimit: number = Number.POSITIVE_INFINITY): string {
  const day = /^\d{4}-\d\d-\d\d/.exec(entry.updated ?? entry.created ?? "")?.[0] ?? "";
  return row([entry.id, entry.category, entry.scope, day], describe(entry, contentLimit).replace(/\s*\n\s*/g, " "));
}

export const TABLE_HEADER: string = row(["ID", "CATEGORY", "SCOPE", "CHANGED"], "CONTENT");

/**
 * As many entries as fit in `room`, in order. Long ones are shortened first, though not below `shortest` characters,
 * except that the first is always shown.
 */
export function fitEntries(
  entries: readonly Shown[],
  room: number,
  shortest: number,
  layout: Layout = asItem,
): string[] {
  const sizeAt = (limit: number) => entries.reduce((size, entry) => size + layout(entry, limit).length + 1, 0);
  let limit = entries.reduce((longest, { content }) => Math.max(longest, content.length), 1);
  while (limit > shortest && sizeAt(limit) > room) limit = Math.max(shortest, Math.floor(limit * 0.85));
  const [first] = entries;
  while (first && limit > 1 && layout(first, limit).length >= room) limit = Math.floor(limit * 0.85);

  const shown: string[] = [];
  let left = room;
  for (const entry of entries) {
    const text = layout(entry, limit);
    left -= text.length + 1;
    if (left < 0 && shown.length > 0) break;
    shown.push(text);
  }
  return shown;
}

function describe({ content, files, missingFiles = [] }: Shown, contentLimit: number): string {
  const parts = [shorten(content, contentLimit)];
  const present = files.filter((file) => !missingFiles.includes(file));
  if (present.length > 0) parts.push(`(files: ${clip(present.join(", "), MAX_FILES_LENGTH)})`);
  if (missingFiles.length > 0) {
    parts.push(`(⚠ may be stale, files missing: ${clip(missingFiles.join(", "), MAX_FILES_LENGTH)})`);
  }
  // The file may come from anyone's commit, and a terminal obeys control characters.
  return parts.join(" ").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

function shorten(content: string, limit: number): string {
  if (content.length <= limit) return content;
  const cut = `${clip(content, limit)} (cut from ${countOf(content.length, "character")}; raise max_chars)`;
  return cut.length < content.length ? cut : content;
}

function row(cells: string[], content: string): string {
  const widths = [12, 10, 7, 10];
  return [...cells.map((cell, index) => cell.padEnd(widths[index] ?? 0)), content].join("  ");
}
