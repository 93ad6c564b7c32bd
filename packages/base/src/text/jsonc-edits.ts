// jsonc-parser's own `modify` deletes the comments around a removed value and reformats the neighbours of a new one.
import type { Node } from "jsonc-parser";

const SPACE_AND_COMMENTS = /(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/y;

/** Adds a value at the end of a list, or under `key` at the end of an object. */
export function append(text: string, parent: Node, value: unknown, key?: string): string {
  const { unit, newline } = styleOf(text);
  const last = parent.children?.at(-1);
  const outer = indentAt(text, parent.offset);
  const member = (key === undefined ? "" : `${JSON.stringify(key)}: `) + format(text, value, outer + unit);
  const closing = endOf(parent) - 1;
  const contentEnd = text.slice(0, closing).trimEnd().length;
  const added = splice(text, contentEnd, closing, `${newline}${outer}${unit}${member}${newline}${outer}`);
  return last && commaAfter(text, last) === undefined ? splice(added, endOf(last), endOf(last), ",") : added;
}

export function replace(text: string, node: Node, value: unknown): string {
  return splice(text, node.offset, endOf(node), format(text, value, indentAt(text, node.offset)));
}

/** Removes a value with its key and its comma, and its lines if nothing else is on them. */
export function remove(text: string, value: Node): string {
  const node = value.parent?.type === "property" ? value.parent : value;
  const comma = commaAfter(text, node);
  const after = (comma === undefined ? text : splice(text, comma, comma + 1, "")).slice(endOf(node));
  const before = text.slice(0, node.offset);
  const ownLines = /^[ \t]*\r?\n/.test(after) && lineBefore(text, node.offset).trim() === "";
  const removed = ownLines
    ? before.slice(0, before.lastIndexOf("\n") + 1) + after.replace(/^.*\r?\n/, "")
    : before + after;

  const previous = comma === undefined ? node.parent?.children?.at(-2) : undefined;
  const dangling = previous && commaAfter(text, previous);
  return dangling === undefined ? removed : splice(removed, dangling, dangling + 1, "");
}

export function styleOf(text: string): { unit: string; newline: string } {
  return { unit: /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ", newline: text.includes("\r\n") ? "\r\n" : "\n" };
}

function format(text: string, value: unknown, indent: string): string {
  const { unit, newline } = styleOf(text);
  return JSON.stringify(value, null, unit).replaceAll("\n", newline + indent);
}

function commaAfter(text: string, node: Node): number | undefined {
  SPACE_AND_COMMENTS.lastIndex = endOf(node);
  const next = endOf(node) + (SPACE_AND_COMMENTS.exec(text)?.[0].length ?? 0);
  return text[next] === "," ? next : undefined;
}

function lineBefore(text: string, offset: number): string {
  return text.slice(text.lastIndexOf("\n", offset) + 1, offset);
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(lineBefore(text, offset))?.[0] ?? "";
}

function endOf(node: Node): number {
  return node.offset + node.length;
}

function splice(text: string, start: number, end: number, inserted: string): string {
  return text.slice(0, start) + inserted + text.slice(end);
}
