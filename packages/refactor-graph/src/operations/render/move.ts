import { inlineCode } from "@neurospec/base/budget";
import type { MoveResult } from "../../refactorings/move/result.js";
import { renderChange } from "./change.js";
import { countsPerFile, firstThatFits } from "./shared.js";

export function renderMove(result: MoveResult, maxChars: number): string {
  const { from, to, created, leftAlone } = result;
  const wording = {
    title: "Move",
    what: `${from} to ${to}`,
    subject: created.length > 0 ? [`New: ${created.join(", ")}`] : [],
    leftAlone: (room: number) => (leftAlone.length > 0 ? leftAloneSection(leftAlone, room) : ""),
  };
  return renderChange(result, wording, maxChars);
}

/** Strings come first, since code may well use them. */
function leftAloneSection(leftAlone: MoveResult["leftAlone"], room: number): string {
  const heading = `## Left alone (${leftAlone.length})\nThese still have the old path or name; change those that matter:`;
  const sorted = leftAlone.toSorted((a, b) => a.what.localeCompare(b.what));
  const inFull = sorted.map(({ path, line, code }) => `- ${path}:${line} ${inlineCode(code)}`);
  return `${heading}\n${firstThatFits([inFull, countsPerFile(sorted)], room - heading.length - 1)}`;
}
