import { clip, codeBlock, countOf, fitLines, inlineCode } from "@neurospec/base/budget";
import type { FileChange } from "../../changes/change-set.js";
import { type CheckResult, RECOVERY } from "../../changes/check.js";
import type { Rename, Undo } from "../../refactorings/rename/result.js";
import type { Location } from "../../references/locations.js";
import {
  basisLines,
  countsPerFile,
  firstThatFits,
  fitFiles,
  symbolLine,
  tallyLine,
  unverifiedSection,
} from "./shared.js";

const MAX_DIFF_LINE = 200;

export function renderRename(result: Rename | Undo, maxChars: number): string {
  if (result.status === "undone") {
    const { notes, newName, oldName, root, files } = result;
    const head = [
      ...notes,
      `Undone: ${newName} is ${oldName} again, in ${countOf(files.length, "file")}.`,
      `Root: ${root}`,
    ];
    return fitFiles([...head, ...files.map((path) => `- ${path}`)], maxChars);
  }
  const sections = [headOf(result)];
  const room = (parts: number) => (maxChars - sections.join("\n\n").length - 30) / parts;
  if (result.unverified.length > 0) sections.push(unverifiedSection(result.unverified, room(result.refusal ? 2 : 3)));
  const counts = result.changes.map(({ path, edits }) => `- ${path}: ${edits}`);
  const moves = result.moves.map(({ from, to }) => `- ${from} moves to ${to}`);
  sections.push(
    `## ${result.status === "applied" ? "Edits" : "Planned edits"}\n${fitFiles([...moves, ...counts], room(1.5))}`,
  );
  const diffLines = result.changes.flatMap(diffOf);
  const leftAlone = leftAloneSection(result, Math.max(room(3), room(1) - diffLines.join("\n").length - 20));
  const diffRoom = room(1) - leftAlone.length;
  const diff = fitLines(
    diffLines,
    diffRoom,
    (count) => `… ${count} more lines of the diff; raise max_chars to see them.`,
  );
  return [...sections, codeBlock(diff, "diff"), leftAlone].join("\n\n");
}

function headOf({
  status,
  refusal,
  id,
  symbol,
  newName,
  changes,
  root,
  basis,
  occurrences,
  notes,
  checks,
}: Rename): string {
  const edits = changes.reduce((sum, change) => sum + change.edits, 0);
  const what = `${symbol.name} to ${newName}, ${countOf(edits, "edit")} in ${countOf(changes.length, "file")}`;
  const recovery = notes.filter((note) => note.startsWith(RECOVERY));
  const unchanged = `nothing ${recovery.some((note) => note.endsWith("was reverted.")) ? "else " : ""}was changed`;
  const outcome = refusal
    ? [
        `Error [${refusal.code}]: ${refusal.message}`,
        refusal.hint,
        ...recovery,
        `Not applied; ${unchanged}. The plan: ${what}.`,
      ]
    : status === "applied"
      ? [...recovery, `Applied: ${what}.`, `Rename id: ${id} (pass it as undo to revert)`]
      : [...recovery, `Dry run; ${unchanged}. The plan: ${what}.`];
  return [
    ...outcome,
    ...notes.filter((note) => !recovery.includes(note)),
    `Symbol: ${symbolLine(symbol)}`,
    `Root: ${root}`,
    ...basisLines(basis),
    ...(refusal ? [] : [checksLine(checks)]),
    tallyLine(occurrences),
  ].join("\n");
}

function checksLine(checks: CheckResult[]): string {
  const listed = (wanted: CheckResult["status"]) =>
    checks.filter(({ status }) => status === wanted).map(({ name, reason }) => (reason ? `${name} (${reason})` : name));
  const skipped = listed("skipped");
  return `Checks passed: ${listed("passed").join(", ")}.${skipped.length > 0 ? ` Skipped: ${skipped.join(", ")}.` : ""}`;
}

function diffOf({ path, lines }: FileChange): string[] {
  const hunks = lines.flatMap(({ line, before, after }) => {
    let same = 0;
    while (same < before.length && before[same] === after[same]) same++;
    const start = before.length > MAX_DIFF_LINE ? Math.max(0, same - MAX_DIFF_LINE / 2) : 0;
    const shown = (text: string) =>
      clip((start > 0 ? "…" : "") + text.slice(start).replace(/^[\uDC00-\uDFFF]/, ""), MAX_DIFF_LINE);
    return [`@@ -${line} +${line} @@`, `-${shown(before)}`, `+${shown(after)}`];
  });
  return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
}

/** Strings and text come first and in full, since they may well need the new name too. */
function leftAloneSection({ leftAlone }: Rename, room: number): string {
  const heading = `## Left alone (${leftAlone.length})`;
  const [strings = [], text = [], symbols = []] = ["string", "text", "other symbol"].map((kind) =>
    leftAlone.filter(({ what }) => what === kind),
  );
  const inFull = (items: Location[]) => [
    ...new Set(items.map(({ path, line, code }) => `- ${path}:${line} ${inlineCode(code)}`)),
  ];
  const counted = (items: Location[], what: string) => countsPerFile(items).map((line) => `${line} ${what}`);
  const form = (near: string[], far: string[]) => [
    ...(strings.length > 0
      ? ["Strings that equal the old name; check whether code compares them with it:", ...near]
      : []),
    ...(strings.length > 0 && strings.length < leftAlone.length ? ["The rest:"] : []),
    ...far,
    ...counted(symbols, "another symbol"),
  ];
  const forms = [
    form(inFull(strings), inFull(text)),
    form(inFull(strings), counted(text, "text")),
    form(counted(strings, "string"), counted(text, "text")),
  ];
  return `${heading}\n${firstThatFits(forms, room - heading.length)}`.trimEnd();
}
