import { isRecord } from "@neurospec/base/arguments";
import { parse, stringify, TomlError } from "smol-toml";
import { type Format, nested } from "./format.js";
import { type Statement, statementsOf } from "./toml-statements.js";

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
  const statements = statementsOf(text);
  const holder = statements.find((statement) => statement.value && startsWith(path, statement.path));
  if (holder) return rewrite(text, holder, path.slice(holder.path.length), value, newline);

  const parent = path.slice(0, -1);
  const isServer = path.length === 2 && isRecord(value);
  const sibling = statements.findLast((other) => startsWith(other.path, parent) && startsWith(parent, other.table));
  if (sibling && !isServer) {
    const line = assignment(path.slice(sibling.table.length), value);
    return text.slice(0, sibling.lineEnd) + newline + line + text.slice(sibling.lineEnd);
  }
  if (path.length > 3) return set(text, parent, nested(path.slice(-1), value));

  const [table, fields] = isServer ? [path, value] : [parent, { [path.at(-1) ?? ""]: value }];
  const lines = [`[${dotted(table)}]`, ...Object.entries(fields).map(([key, field]) => assignment([key], field)), ""];
  return (text.trim() ? text.trimEnd() + newline + newline : "") + lines.join(newline);
}

// The value is written anew on one line, so the comments inside it move above it.
function rewrite(text: string, holder: Statement, inside: string[], value: unknown, newline: string): string {
  const { start = 0, end = 0, comments = [] } = holder.value ?? {};
  const old = parseToml(`value = ${text.slice(start, end)}`).value;
  const above = comments.map((comment) => comment + newline).join("");
  const key = text.slice(holder.start, start);
  return text.slice(0, holder.start) + above + key + inline(withValue(old, inside, value)) + text.slice(end);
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
