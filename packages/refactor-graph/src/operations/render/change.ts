// The answer of every refactoring: what became of it, what is unverified, the edits of each file, and the diff.
import { clip, codeBlock, countOf, fitLines } from "@neurospec/base/budget";
import type { FileChange } from "../../changes/change-set.js";
import { type CheckResult, RECOVERY } from "../../changes/check.js";
import type { ChangeResult, Undo } from "../../changes/result.js";
import { basisLines, fitFiles, unverifiedSection } from "./shared.js";

const MAX_DIFF_LINE = 200;

/** The words in which one refactoring differs from the others. */
export interface Wording {
  /** `Rename`, as in `Rename id`. */
  title: string;
  /** `total to sum`, as in `Applied: total to sum, 5 edits in 3 files.` */
  what: string;
  /** Lines before the root, and after the checks. */
  subject?: string[];
  totals?: string[];
  /** A last section. It gets at least a third of the room that the diff would have. */
  leftAlone?(room: number): string;
}

export function renderChange(result: ChangeResult, wording: Wording, maxChars: number): string {
  const sections = [headOf(result, wording)];
  const room = (parts: number) => (maxChars - sections.join("\n\n").length - 30) / parts;
  if (result.unverified.length > 0) sections.push(unverifiedSection(result.unverified, room(result.refusal ? 2 : 3)));
  const counts = result.changes.map(({ path, edits }) => `- ${path}: ${edits}`);
  const moves = result.moves.map(({ from, to }) => `- ${from} moves to ${to}`);
  const heading = result.status === "applied" ? "Edits" : "Planned edits";
  if (moves.length + counts.length > 0) sections.push(`## ${heading}\n${fitFiles([...moves, ...counts], room(1.5))}`);
  const diffLines = result.changes.flatMap(diffOf);
  const leftAlone = wording.leftAlone?.(Math.max(room(3), room(1) - diffLines.join("\n").length - 20)) ?? "";
  const more = (count: number) => `… ${count} more lines of the diff; raise max_chars to see them.`;
  const diff = diffLines.length > 0 && codeBlock(fitLines(diffLines, room(1) - leftAlone.length, more), "diff");
  return [...sections, diff, leftAlone].filter(Boolean).join("\n\n");
}

export function renderUndo({ kind, notes, newName, oldName, root, files }: Undo, maxChars: number): string {
  const what = kind === "delete" ? `${oldName} is back` : `${newName} is ${oldName} again`;
  const head = [...notes, `Undone: ${what}, in ${countOf(files.length, "file")}.`, `Root: ${root}`];
  return fitFiles([...head, ...files.map((path) => `- ${path}`)], maxChars);
}

function headOf({ status, refusal, id, changes, root, basis, notes, checks }: ChangeResult, wording: Wording): string {
  const edits = changes.reduce((sum, change) => sum + change.edits, 0);
  const what = `${wording.what}, ${countOf(edits, "edit")} in ${countOf(changes.length, "file")}`;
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
      ? [...recovery, `Applied: ${what}.`, `${wording.title} id: ${id} (pass it as undo to revert)`]
      : [...recovery, `Dry run; ${unchanged}. The plan: ${what}.`];
  return [
    ...outcome,
    ...notes.filter((note) => !recovery.includes(note)),
    ...(wording.subject ?? []),
    `Root: ${root}`,
    ...basisLines(basis),
    ...(refusal ? [] : [checksLine(checks)]),
    ...(wording.totals ?? []),
  ].join("\n");
}

function checksLine(checks: CheckResult[]): string {
  const listed = (wanted: CheckResult["status"]) =>
    checks.filter(({ status }) => status === wanted).map(({ name, reason }) => (reason ? `${name} (${reason})` : name));
  const skipped = listed("skipped");
  return `Checks passed: ${listed("passed").join(", ")}.${skipped.length > 0 ? ` Skipped: ${skipped.join(", ")}.` : ""}`;
}

/** Lines that an edit of several lines leaves as they are, at its start and its end, are not shown. */
function diffOf({ path, lines }: FileChange): string[] {
  const hunks = lines.flatMap(({ line, before, after }) => {
    const [removed, added] = [before.split(/\r\n?|\n/), after.split(/\r\n?|\n/)];
    let first = line;
    const isSame = (index: number) => removed.length > 0 && removed.at(index) === added.at(index);
    while (isSame(-1)) for (const side of [removed, added]) side.pop();
    for (; isSame(0); first++) for (const side of [removed, added]) side.shift();

    const [old = "", fresh = ""] = [removed[0], added[0]];
    let same = 0;
    while (same < old.length && old[same] === fresh[same]) same++;
    const start = old.length > MAX_DIFF_LINE ? Math.max(0, same - MAX_DIFF_LINE / 2) : 0;
    const shown = (sign: string) => (text: string, index: number) => {
      const rest = start > 0 && index === 0 ? `…${text.slice(start).replace(/^[\uDC00-\uDFFF]/, "")}` : text;
      return sign + clip(rest, MAX_DIFF_LINE);
    };
    return [`@@ -${first} +${first} @@`, ...removed.map(shown("-")), ...added.map(shown("+"))];
  });
  return [`--- a/${path}`, `+++ b/${path}`, ...hunks];
}
