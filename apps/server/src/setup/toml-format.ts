// smol-toml reads and writes values. toml-eslint-parser tells where they stand, so that an edit touches nothing else.
import { isRecord } from "@neurospec/base/arguments";
import { parse, stringify, TomlError } from "smol-toml";
import { type AST, getStaticTOMLValue, parseTOML } from "toml-eslint-parser";
import { type Format, nested } from "./format.js";

/** A table's header, or an assignment. */
interface Statement {
  node: AST.TOMLTable | AST.TOMLKeyValue;
  /** The table that it opens or belongs to. */
  table: string[];
  /** The keys from the top of the file down to its value. For a header, the table. */
  path: string[];
}

export const toml: Format = { parse: parseToml, set };

function parseToml(text: string): Record<string, unknown> {
  try {
    // A clone has ordinary objects and dates, which can be compared with others.
    return structuredClone(parse(text, { integersAsBigInt: "asNeeded" }));
  } catch (error) {
    // Its message quotes the lines around the fault, which may hold secrets.
    if (!(error instanceof TomlError)) throw error;
    throw new Error(`it is not valid TOML at line ${error.line} (${error.message.replace(/^.*?: |\n[\s\S]*/g, "")})`);
  }
}

function set(text: string, path: string[], value: unknown): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const { body, comments } = parseTOML(text, { tomlVersion: "latest" });
  const statements = body[0].body.flatMap((node) => statementsOf(node, []));
  for (const { node, path: held } of statements) {
    if (node.type !== "TOMLKeyValue" || !startsWith(path, held)) continue;
    // The value is written anew on one line, so the comments inside it move above it.
    const [start, end] = node.value.range;
    const old = parseToml(`value = ${text.slice(start, end)}`).value;
    const inside = comments.filter(({ range }) => range[0] > start && range[0] < end);
    const above = inside.map((comment) => `#${comment.value}${newline}`).join("");
    const written = text.slice(node.range[0], start) + inline(withValue(old, path.slice(held.length), value));
    return text.slice(0, node.range[0]) + above + written + text.slice(end);
  }

  const parent = path.slice(0, -1);
  const isServer = path.length === 2 && isRecord(value);
  const sibling = statements.findLast((other) => startsWith(other.path, parent) && startsWith(parent, other.table));
  if (sibling && !isServer) {
    const line = assignment(path.slice(sibling.table.length), value);
    const [, end] = sibling.node.type === "TOMLTable" ? sibling.node.key.range : sibling.node.range;
    return text.slice(0, end) + text.slice(end).replace(/^[^\r\n]*/, (restOfLine) => restOfLine + newline + line);
  }
  // A key of the top level must come before every table, and an editor's schema directive before everything.
  if (path.length === 1) return text.replace(/^(#:schema.*\r?\n)?/, (top) => top + assignment(path, value) + newline);
  if (path.length > 3) return set(text, parent, nested(path.slice(-1), value));

  const [table, fields] = isServer ? [path, value] : [parent, { [path.at(-1) ?? ""]: value }];
  const lines = [`[${dotted(table)}]`, ...Object.entries(fields).map(([key, field]) => assignment([key], field)), ""];
  return (text.trim() ? text.trimEnd() + newline + newline : "") + lines.join(newline);
}

function statementsOf(node: Statement["node"], table: string[]): Statement[] {
  const path = [...table, ...getStaticTOMLValue(node.key)];
  if (node.type === "TOMLKeyValue") return [{ node, table, path }];
  return [{ node, table: path, path }, ...node.body.flatMap((inner) => statementsOf(inner, path))];
}

function withValue(old: unknown, [key, ...rest]: string[], value: unknown): unknown {
  const table = isRecord(old) ? old : {};
  return key === undefined ? value : { ...table, [key]: withValue(table[key], rest, value) };
}

function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (!isRecord(value) || value instanceof Date) return stringify({ value }).trim().replace("value = ", "");
  const fields = Object.entries(value).map(([key, field]) => assignment([key], field));
  return `{ ${fields.join(", ")} }`;
}

function assignment(path: string[], value: unknown): string {
  return `${dotted(path)} = ${inline(value)}`;
}

function dotted(path: string[]): string {
  return path.map((key) => (/^[\w-]+$/.test(key) ? key : inline(key))).join(".");
}

function startsWith(path: string[], prefix: string[]): boolean {
  return prefix.every((key, index) => path[index] === key);
}
