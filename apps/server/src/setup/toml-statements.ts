// smol-toml gives values and no positions. This finds where each header and each assignment of a valid file lies.
import { isRecord } from "@neurospec/base/arguments";
import { parse } from "smol-toml";

export interface Statement {
  /** The table that it opens or belongs to. */
  table: string[];
  /** The keys from the top of the file down to its value. For a header, the table. */
  path: string[];
  /** Absent for a header. `comments` are those inside the value. */
  value?: { start: number; end: number; comments: string[] };
  start: number;
  /** Where its last line ends, before the line break. */
  lineEnd: number;
}

const TOKEN = /"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\r\n]*|\r?\n|[^ \t]/g;
const NESTING: Record<string, number> = { "[": 1, "{": 1, "]": -1, "}": -1 };

type Token = { text: string; start: number; end: number };

export function statementsOf(text: string): Statement[] {
  let table: string[] = [];
  return linesOf(text).flatMap(({ tokens, lineEnd }) => {
    const code = tokens.filter((token) => !token.text.startsWith("#"));
    const [start, end] = [code[0]?.start, code.at(-1)?.end];
    if (start === undefined || end === undefined) return [];
    const equals = code.findIndex((token) => token.text === "=");
    if (equals < 0) {
      table = keysOf(parse(text.slice(start, end)));
      return { table, path: table, start, lineEnd };
    }
    const path = [...table, ...keysOf(parse(`${text.slice(start, code[equals]?.end)} 0`))];
    const comments = tokens.filter((token) => token.text.startsWith("#") && token.end < end).map(({ text }) => text);
    return { table, path, start, lineEnd, value: { start: code[equals + 1]?.start ?? end, end, comments } };
  });
}

// A line goes on while a bracket is open.
function linesOf(text: string): { tokens: Token[]; lineEnd: number }[] {
  const lines = [];
  let tokens: Token[] = [];
  let depth = 0;
  for (const { 0: token, index } of `${text}\n`.matchAll(TOKEN)) {
    depth += NESTING[token] ?? 0;
    if (!token.endsWith("\n")) tokens.push({ text: token, start: index, end: index + token.length });
    else if (depth === 0) {
      lines.push({ tokens, lineEnd: index });
      tokens = [];
    }
  }
  return lines;
}

function keysOf(value: unknown): string[] {
  return isRecord(value) ? Object.entries(value).flatMap(([key, inner]) => [key, ...keysOf(inner)]) : [];
}
