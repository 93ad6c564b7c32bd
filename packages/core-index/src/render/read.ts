import { clip, codeBlock, countOf, DEFAULT_MAX_CHARS, fitLines, inlineCode } from "@neurospec/base/budget";
import { childPath } from "../files/names.js";
import {
  ancestorsOf,
  type Definition,
  hasMembers,
  isDetail,
  isFunction,
  isSmallLocal,
  qualifiedName,
} from "../parsing/definition.js";
import type {
  CandidatesPart,
  CodePart,
  FolderPart,
  OutlinePart,
  ReadCodeResult,
  SourcePart,
} from "../reading/result.js";
import { distinctBy } from "../sorted.js";
import { fenceLanguage } from "./hits.js";

const MAX_TARGET_LENGTH = 200;
const SHORT_OUTLINE = 600;
const SHORT_VALUE = 30;
/** From the most names that a folder shows for each file to the fewest. */
const NAMES_PER_FILE = [8, 3, 0];

/** Short parts are shown whole, and the long ones share what is left equally. */
export function renderRead({ root, parts }: ReadCodeResult, maxChars: number): string {
  const head = `Root: ${root}`;
  const isBrief = maxChars <= DEFAULT_MAX_CHARS;
  const blocks = parts.map((part) => ({ part, text: renderPart(part, Number.POSITIVE_INFINITY, isBrief) }));
  let room = maxChars - head.length - 2 * parts.length;
  for (const [done, block] of blocks.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = Math.floor(room / (blocks.length - done));
    if (block.text.length > share) block.text = renderPart(block.part, share, isBrief);
    room -= block.text.length;
  }
  const kept = blocks.map(({ text }) => `\n${text}`);
  return fitLines([head, ...kept], maxChars, (count) => `… ${countOf(count, "more part")}; raise max_chars.`);
}

function renderPart(part: CodePart, room: number, isBrief: boolean): string {
  switch (part.kind) {
    case "source":
      return renderSource(part, room);
    case "outline":
      return renderOutline(part, room, isBrief);
    case "folder":
      return renderFolder(part, room);
    case "candidates":
      return renderCandidates(part, room);
    case "error": {
      const { code, message, hint } = part.error;
      const heading = `### ${inlineCode(clip(part.target, MAX_TARGET_LENGTH))}`;
      return [heading, `Error [${code}]: ${message}`, ...(hint ? [hint] : [])].join("\n");
    }
  }
}

/** Code is cut only between lines, and the heading names the lines that are shown. */
function renderSource(
  { path, language, startLine, endLine, code, definition, note }: SourcePart,
  room: number,
): string {
  if (endLine < startLine) return `### ${inlineCode(path)} is empty`;
  const lines = code.split("\n");
  const range = (from: number, to: number) => inlineCode(`${path}:${from}-${to}`);
  const withLines = (count: number) =>
    [
      `### ${range(startLine, startLine + count - 1)}${definition ? ` ${qualifiedName(definition)}` : ""}`,
      codeBlock(lines.slice(0, count).join("\n"), fenceLanguage(path, language)),
      ...(count < lines.length ? [`… Left out: read ${range(startLine + count, endLine)}, or raise max_chars.`] : []),
      ...(note ? [note] : []),
    ].join("\n");

  const whole = withLines(lines.length);
  if (whole.length <= room) return whole;
  let [fitting, tooMany] = [0, lines.length];
  while (tooMany - fitting > 1) {
    const middle = (fitting + tooMany) >>> 1;
    if (withLines(middle).length <= room) fitting = middle;
    else tooMany = middle;
  }
  if (fitting > 0) return withLines(fitting);
  return `### ${range(startLine, endLine)}\n… Left out: ${countOf(whole.length, "character")}; raise max_chars.`;
}

/** Gives up long values, local definitions, fields, signatures and members in turn, and only then the end of the file. */
function renderOutline({ path, lines, characters, definitions }: OutlinePart, room: number, isBrief: boolean): string {
  const heading = `### ${inlineCode(path)} (outline of ${countOf(lines, "line")})`;
  const rows = definitions
    .filter((each) => !isSmallLocal(each))
    .map((definition) => ({ definition, depth: ancestorsOf(definitions, definition).length }));
  const outside = rows.filter(({ definition }) => !definition.local);
  const main = outside.filter(({ definition }) => !isDetail(definition));
  const top = main.filter(({ depth }) => depth === 0);
  const [signature, name] = [(each: Definition) => each.signature, (each: Definition) => each.name];
  const forms = [
    { rows, label: signature, leftOut: undefined },
    { rows, label: withShortValue, leftOut: undefined },
    { rows: outside, label: withShortValue, leftOut: "local definitions" },
    { rows: main, label: withShortValue, leftOut: "fields and local definitions" },
    { rows: main, label: name, leftOut: "signatures, fields and local definitions" },
    { rows: top, label: name, leftOut: "signatures and nested definitions" },
  ];

  // A file of types is mostly fields and values, and an outline that lists them saves no reading.
  const roomForDetail = isBrief ? Math.min(room, Math.max(SHORT_OUTLINE, characters / 3)) : room;
  let text = "";
  for (const { rows: shown, label, leftOut } of forms) {
    const body = shown.map(({ definition, depth }) => `${" ".repeat(depth)}${span(definition)} ${label(definition)}`);
    // The names of one declaration share its row.
    text = [heading, ...(leftOut ? [`Left out: ${leftOut}; raise max_chars.`] : []), ...new Set(body)].join("\n");
    if (text.length <= (shown.length > main.length || label === signature ? roomForDetail : room)) return text;
  }
  return fitLines(text.split("\n"), room, (count) => `… ${count} more in ${inlineCode(path)}; raise max_chars.`);
}

/** What follows the name of a type alias or a variable is its body, more than its signature. */
function withShortValue({ kind, name, signature }: Definition): string {
  const hasValue = /^(?:type|constant|variable|field)$/.test(kind);
  return hasValue ? clip(signature, signature.indexOf(name) + name.length + SHORT_VALUE) : signature;
}

function renderFolder({ path, files, folders }: FolderPart, room: number): string {
  const total = folders.reduce((sum, folder) => sum + folder.files, files.length);
  const heading = `### ${inlineCode(`${path || "."}/`)} (${countOf(total, "file")})`;
  const relative = (inner: string) => inner.slice(childPath(path, "").length);
  const rowsWith = (names: number) => [
    heading,
    ...(names === 0 ? ["Left out: definitions; raise max_chars or read a smaller folder."] : []),
    ...folders.map((folder) => `${relative(folder.path)}/ (${countOf(folder.files, "file")})`),
    ...files.map((file) => relative(file.path) + mainNames(file.definitions ?? [], names)),
  ];
  const rows = NAMES_PER_FILE.map(rowsWith).find((each) => each.join("\n").length <= room) ?? rowsWith(0);
  return fitLines(rows, room, (count) => `… ${count} more in ${inlineCode(path || ".")}; raise max_chars.`);
}

/** The longest types and functions, then other definitions, in the order of the file. */
function mainNames(definitions: Definition[], limit: number): string {
  const isMajor = (definition: Definition) => Number(isFunction(definition) || hasMembers(definition.kind));
  const length = ({ line, endLine }: Definition) => endLine - line;
  const ranked = definitions.toSorted((a, b) => isMajor(b) - isMajor(a) || length(b) - length(a));
  const distinct = distinctBy(ranked, ({ name }) => name);
  const shown = distinct.slice(0, limit).sort((a, b) => a.line - b.line);
  if (shown.length === 0) return "";
  const more = distinct.length > shown.length ? ` and ${distinct.length - shown.length} more` : "";
  return `: ${shown.map(({ name }) => name).join(", ")}${more}`;
}

function renderCandidates({ target, candidates, note }: CandidatesPart & { target: string }, room: number): string {
  const rows = candidates.map(
    ({ path, startLine, endLine, container, signature }) =>
      `- ${path}:${startLine}-${endLine}${container ? ` in ${container}` : ""}: ${inlineCode(signature)}`,
  );
  const heading = `### ${inlineCode(target)} has ${candidates.length} definitions. Read one by its path and lines`;
  return fitLines([heading, ...(note ? [note] : []), ...rows], room, (count) => `… ${count} more; qualify the name.`);
}

function span({ startLine, endLine }: Definition): string {
  return startLine === endLine ? `${startLine}` : `${startLine}-${endLine}`;
}
