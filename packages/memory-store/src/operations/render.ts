import { clip, countOf } from "@neurospec/base/budget";
import { relativeToRoot } from "@neurospec/base/paths";
import type { Entry, LegacyFile, Problem } from "../entries/entry.js";
import type { Page, Recalled, Remembered } from "../queries.js";
import { asItem, asRow, fitEntries, TABLE_HEADER } from "./show-entries.js";

const MAX_PROBLEMS = 5;
/** Room for the headings and for the lines that say what was left out. */
const NOTES_LENGTH = 260;
/** What matches may take of the budget when that leaves rules out. */
const MATCH_SHARE = 0.6;
const SHORTEST = { recalled: 1000, listed: 100 };

export type ActionResult =
  | ({ action: "remember" } & Remembered)
  | ({ action: "recall"; searched: boolean } & Recalled)
  | { action: "update"; entry: Entry; replacedRevision: number | undefined }
  | { action: "delete"; entry: Entry }
  | ({ action: "list" } & Page);

export type MemoryResult = ActionResult & { root: string | undefined; problems: Problem[]; legacyFiles: LegacyFile[] };

export function renderResult(result: MemoryResult, maxChars: number, style: "items" | "table" = "items"): string {
  const footer = [...renderProblems(result, maxChars / 4), ...renderLegacyFiles(result), projectLine(result.root)];
  const room = maxChars - footer.join("\n").length - NOTES_LENGTH;
  return [...renderAction(result, room, style), ...footer].join("\n");
}

export function projectLine(root: string | undefined): string {
  return root === undefined ? "No project: global entries only." : `Project: ${root}`;
}

function renderAction(result: ActionResult, room: number, style: "items" | "table"): string[] {
  switch (result.action) {
    case "remember":
      return renderRemembered(result, room);
    case "recall":
      return result.searched ? renderMatches(result, room) : renderAll(result, room);
    case "update": {
      const { entry, replacedRevision: revision } = result;
      const undo = revision ? [`Undo: neurospec memory restore ${entry.id} --revision ${revision}`] : [];
      return ["Updated:", ...fitEntries([entry], room, 0), ...undo];
    }
    case "delete":
      return ["Deleted:", ...fitEntries([result.entry], room, 0), `Undo: neurospec memory restore ${result.entry.id}`];
    case "list":
      return renderPage(result, room, style);
  }
}

function renderRemembered({ entry, repeat, similar, missingFiles }: Remembered, room: number): string[] {
  const lines = repeat
    ? ["Already remembered, and left as it is:", ...fitEntries([entry], Math.min(room, 500), 0)]
    : [`Remembered as ${entry.id} (${entry.category}, ${entry.scope}).`];
  if (missingFiles.length > 0) lines.push(`⚠ No file matches ${clip(missingFiles.join(", "), 200)} yet.`);
  if (similar.length === 0) return lines;
  const advice = "Similar entries. If one is now wrong or redundant, update or delete it:";
  return [...lines, advice, ...fitEntries(similar, room - lines.join("\n").length, SHORTEST.listed)];
}

function renderAll({ others, totals }: Recalled, room: number): string[] {
  if (totals.others === 0) return ["No entries."];
  const shown = fitEntries(others, room, SHORTEST.recalled);
  return [
    `${countOf(totals.others, "entry", "entries")}, rules first, newest first:`,
    ...shown,
    ...leftOut(totals.others - shown.length, "give a context, use list, or raise max_chars"),
  ];
}

function renderMatches({ matches, others, totals }: Recalled, room: number): string[] {
  const rulesLength = others.reduce((length, entry) => length + asItem(entry).length + 1, 0);
  const shown = fitEntries(matches, Math.max(room * MATCH_SHARE, room - rulesLength), SHORTEST.recalled);
  const lines = [
    totals.matches === 0 ? "No entry matches." : `${countOf(totals.matches, "match", "matches")}, best first:`,
    ...shown,
    ...leftOut(totals.matches - shown.length, "narrow the context or raise max_chars"),
  ];
  if (totals.others === 0) return lines;
  const rules = fitEntries(others, room - shown.join("\n").length, SHORTEST.recalled);
  return [
    ...lines,
    `${countOf(totals.others, "other rule")}, newest first:`,
    ...rules,
    ...leftOut(totals.others - rules.length, "list with category rule, or raise max_chars"),
  ];
}

function renderPage({ entries, page, pages, total }: Page, room: number, style: "items" | "table"): string[] {
  const summary = `Page ${page} of ${pages}, ${countOf(total, "entry", "entries")} in total`;
  if (entries.length === 0) return [total === 0 ? "No entries (0 in total)." : `${summary}: past the last page.`];
  const shown = fitEntries(entries, room, SHORTEST.listed, style === "table" ? asRow : asItem);
  const rest = leftOut(entries.length - shown.length, "lower page_size or raise max_chars");
  return style === "table" ? [TABLE_HEADER, ...shown, ...rest, `${summary}.`] : [`${summary}:`, ...shown, ...rest];
}

function leftOut(count: number, remedy: string): string[] {
  return count > 0 ? [`… ${count} more left out; ${remedy}.`] : [];
}

function shownPath(root: string | undefined, file: string): string {
  return (root && relativeToRoot(root, file)) ?? file;
}

function renderLegacyFiles({ legacyFiles, root }: MemoryResult): string[] {
  return legacyFiles.map(({ file, encoding }) => {
    return `⚠ ${shownPath(root, file)} is read as ${encoding}, which is a guess. Save it as UTF-8.`;
  });
}

function renderProblems({ problems, root }: MemoryResult, room: number): string[] {
  if (problems.length === 0) return [];
  const named = problems.slice(0, MAX_PROBLEMS).map(({ file, line, reason }) => {
    return `  ${shownPath(root, file)} line ${line}: ${clip(reason, 150)}`;
  });
  while (named.length > 1 && named.join("\n").length > room) named.pop();
  const more = problems.length > named.length ? [`  … and ${problems.length - named.length} more`] : [];
  return [`⚠ ${countOf(problems.length, "line")} skipped and kept; mend by hand:`, ...named, ...more];
}
