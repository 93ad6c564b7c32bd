// The text of a list of unused code. Names that a doubt keeps are only counted, so that all which is named can go.
import { countOf, fitLines } from "@neurospec/base/budget";
import type { Impact } from "../../impact/result.js";
import type { UnusedCode, UnusedDefinition, UnusedList } from "../../impact/unused/result.js";
import { byPath, someOf } from "./shared.js";

const LEFT_OUT = "narrow it with file_path, or raise max_chars.";

export function renderUnused({ root, gaps, unverified }: Impact, unused: UnusedCode, maxChars: number): string {
  const { scope, examined, testOnly } = unused;
  const among = `${countOf(examined.definitions, "definition")} in ${countOf(examined.files, "file")}`;
  const head = [
    `Unused${scope ? ` in ${scope}` : ""}: ${totalOf(unused) || "none found"}. Examined: ${among}.`,
    `Root: ${root} | Basis: syntax only`,
    ...gaps.map((gap) => `Gap: ${gap}`),
  ].join("\n");
  const reasons = [...new Set(unverified.map(({ reason }) => reason))]
    .map((reason) => ({ reason, count: unverified.filter((each) => each.reason === reason).length }))
    .sort((a, b) => b.count - a.count);
  const doubts =
    reasons.length === 0
      ? ""
      : [
          `## Unverified (${unverified.length})`,
          "No use is confirmed, but these are not listed, nor is what they use:",
          ...reasons.map(({ reason, count }) => `- ${reason}: ${count}`),
        ].join("\n");
  const room = maxChars - head.length - doubts.length - 4;
  const tests = (share: number) => sectionOf(`## Only tests use (${totalOf(testOnly)})`, testOnly, share, false);
  const main = sectionOf("## Unused", unused, room - Math.min(tests(room).length, room / 4), true);
  return [head, main, tests(room - main.length), doubts].filter(Boolean).join("\n");
}

function totalOf({ files, definitions }: UnusedList): string {
  const counts = [
    files.length > 0 && countOf(files.length, "file"),
    definitions.length > 0 && countOf(definitions.length, "definition"),
  ];
  return counts.filter(Boolean).join(" and ");
}

function sectionOf(heading: string, { files, definitions }: UnusedList, room: number, namesUsers: boolean): string {
  if (files.length + definitions.length === 0) return "";
  const users = (usedBy: string[]) => (namesUsers && usedBy.length > 0 ? `, used only by ${someOf(usedBy, 60)}` : "");
  const marks = ({ decorators }: UnusedDefinition) => (decorators ? ` (decorated: ${decorators.join(" ")})` : "");
  const full = [
    ...files.map(
      ({ path, definitions: names, usedBy }) =>
        `- ${path}: the whole file${names.length > 0 ? ` (${someOf(names, 80)})` : ""}${users(usedBy)}`,
    ),
    ...definitions.map((each, index) => {
      const place = `${definitions[index - 1]?.path === each.path ? "  " : `- ${each.path}`}:${each.line}`;
      return `${place} ${each.kind} ${each.qualifiedName}${marks(each)}${users(each.usedBy)}`;
    }),
  ];
  const short = [
    ...files.map(({ path }) => `- ${path}: the whole file`),
    ...byPath(definitions).map(
      ([path, all]) => `- ${path}: ${all.map((each) => each.qualifiedName + marks(each)).join(", ")}`,
    ),
  ];
  const space = room - heading.length - 1;
  const body =
    full.join("\n").length <= space
      ? full.join("\n")
      : fitLines(short, space, (count) => `… ${countOf(count, "more file")}; ${LEFT_OUT}`);
  return `${heading}\n${body}`;
}
