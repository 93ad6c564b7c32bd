// Turns cuts into edits that leave the text as a person would: no empty line where one was not, and no doubled gap.
import type { SourceFile } from "../../project/source-file.js";
import type { TextEdit } from "../../project/text-edits.js";
import type { Cut } from "./lists.js";

/** `code` is the file's text with its comments blank. */
export function tidyEdits(file: SourceFile, code: string, cuts: Cut[], emptyBlock?: string): TextEdit[] {
  const widened = merge(file.text, cuts).map((cut) =>
    cut.text === undefined ? withTrailingComment(file, code, cut) : cut,
  );
  const edits: TextEdit[] = [];
  for (const cut of merge(file.text, widened)) {
    const {
      start,
      end,
      text = "",
    } = cut.text === undefined ? (wholeLines(file, code, cut, emptyBlock) ?? inLine(file.text, cut)) : cut;
    const previous = edits.at(-1);
    const offset = Math.max(start, previous ? previous.offset + previous.length : 0);
    edits.push({ offset, length: end - offset, text });
  }
  return edits;
}

/** Cuts with nothing but space between them are one. */
function merge(text: string, cuts: Cut[]): Cut[] {
  const merged: Cut[] = [];
  for (const cut of cuts.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    const isPlain = last?.text === undefined && cut.text === undefined;
    const joins = last && (cut.start < last.end || (isPlain && text.slice(last.end, cut.start).trim() === ""));
    if (joins) last.end = Math.max(last.end, cut.end);
    else merged.push({ ...cut });
  }
  return merged;
}

function withTrailingComment(file: SourceFile, code: string, cut: Cut): Cut {
  const line = file.lineOf(cut.end - 1);
  const lineEnd = file.startOf(line) + file.lineText(line).length;
  const startsLine = file.text.slice(file.startOf(file.lineOf(cut.start)), cut.start).trim() === "";
  // A block comment that only starts here is about something else.
  const isOwn = code.slice(cut.end, lineEnd).trim() === "" && !/\/\*(?!.*\*\/)/.test(file.text.slice(cut.end, lineEnd));
  return startsLine && isOwn ? { ...cut, end: Math.max(cut.end, lineEnd) } : cut;
}

function inLine(text: string, { start, end }: Cut): Cut {
  if (text[start] === ",") return { start, end };
  const after = /^[ \t]*/.exec(text.slice(end, end + 200))?.[0].length ?? 0;
  const isLast = /^(?:[\r\n)\]]|$)/.test(text.slice(end + after, end + after + 1));
  const before = isLast ? (/[ \t]*$/.exec(text.slice(Math.max(0, start - 200), start))?.[0].length ?? 0) : 0;
  return { start: start - before, end: end + after };
}

function wholeLines(file: SourceFile, code: string, cut: Cut, emptyBlock: string | undefined): Cut | undefined {
  const { text } = file;
  const [first, last] = [file.lineOf(cut.start), file.lineOf(cut.end - 1)];
  const indent = text.slice(file.startOf(first), cut.start);
  if (indent.trim() !== "" || text.slice(cut.end, file.startOf(last + 1)).trim() !== "") return undefined;

  const exists = (line: number) => line >= 1 && file.startOf(line) < text.length;
  const nearest = (source: string, from: number, step: number) => {
    let line = from + step;
    while (exists(line) && source.slice(file.startOf(line), file.startOf(line + 1)).trim() === "") line += step;
    return line;
  };
  const isOutside = (line: number) => !exists(line) || file.lineText(line).search(/\S/) < indent.length;
  if (emptyBlock && indent && isOutside(nearest(code, first, -1)) && isOutside(nearest(code, last, 1)))
    return { ...cut, text: emptyBlock };

  // Of the gaps above and below, the one that borders the block stays, and else the wider.
  const [above, below] = [nearest(text, first, -1), nearest(text, last, 1)];
  if (!exists(below)) return { start: file.startOf(above + 1), end: text.length };
  const keepsAbove = !isOutside(below) && (isOutside(above) || first - above >= below - last);
  return keepsAbove
    ? { start: file.startOf(first), end: file.startOf(below) }
    : { start: file.startOf(above + 1), end: file.startOf(last + 1) };
}
