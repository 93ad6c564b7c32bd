// SQL has no grammar here: its dialects differ so much that one grammar fails on most real schemas. They agree on how a
// `CREATE` statement starts, so the text is scanned for those, with its comments and strings blanked.
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder } from "../language.js";
import { blank, importAll, spansIn } from "../readers.js";
import { includeResolver } from "../resolvers.js";

/** A quoted name is matched only so that a quote inside it opens no string. */
const NOT_CODE =
  /"[^"\n]*"|`[^`\n]*`|--.*|\/\*[\s\S]*?(?:\*\/|$)|'(?:[^'\\]|\\'(?![\s,;)])|\\\\?)*'|(?<![\w$])(?<!delimiter +)\$(\w*)\$(?<!end\s*\$\$)[\s\S]*?(?:\$\1\$|$)/gi;
const NAME = String.raw`(?:"(?:[^"\n]|"")+"|\x60[^\x60\n]+\x60|\[[^\]\n]+\]|[\p{L}_#][\p{L}\d_$]*)`;
const QUALIFIED = String.raw`(?:(?<schema>${NAME})\.)*(?<name>${NAME})`;
const KINDS: Record<string, DefinitionKind> = {
  table: "struct",
  view: "struct",
  function: "function",
  procedure: "function",
  proc: "function",
  aggregate: "function",
  trigger: "function",
  type: "type",
  domain: "type",
  index: "constant",
  sequence: "variable",
  schema: "module",
  "package body": "module",
  package: "module",
};
const MODIFIER = String.raw`or|replace|alter|global|local|temp|temporary|unlogged|foreign|virtual|external|materialized|recursive|unique|(?:non)?clustered|fulltext|spatial|constraint|event|force|(?:non)?editionable|(?:definer|algorithm)\s*=\s*\S+|sql\s+security\s+\w+`;
const STATEMENT = new RegExp(
  String.raw`\b(?:create\s+(?:(?:${MODIFIER})\s+){0,6}(?<what>${Object.keys(KINDS).join("|")})|alter\s+table)\s+(?:(?:concurrently|only|if\s+(?:not\s+)?exists)\s+){0,2}(?!on\b)${QUALIFIED}`,
  "dgiu",
);
const CONSTRAINT = String.raw`(?:constraint|primary|foreign|unique|check|exclude|like|fulltext|spatial)\b|(?:key|index)\s*(?:${NAME}\s*)?\((?!\d)`;
const COLUMN = new RegExp(String.raw`^\s*(?!${CONSTRAINT})(?<name>${NAME})`, "diu");
const ADDED_COLUMN = new RegExp(
  String.raw`\badd\s+(?:column\s+)?(?:if\s+not\s+exists\s+)?(?!${CONSTRAINT})(?<name>${NAME})`,
  "dgiu",
);

function scan(text: string, outline: OutlineBuilder): void {
  // A body's closing quote is kept, so that its function ends there.
  const code = text.replace(NOT_CODE, (found) =>
    /^["`]/.test(found) ? found : blank(found).replace(/ $/, /^[$']/.test(found) ? "'" : " "),
  );
  const span = spansIn(text);
  const nameIn = ({ indices }: RegExpExecArray, offset = 0) => {
    const [start = 0, end = 0] = indices?.groups?.name ?? [];
    const bracket = code[offset + start] === "[" ? 1 : 0;
    return span(offset + start + bracket, offset + end - bracket);
  };
  const statements = [...code.matchAll(STATEMENT)];
  for (const [at, match] of statements.entries()) {
    const { what, schema, name = "" } = match.groups ?? {};
    const kind = KINDS[what?.toLowerCase() ?? ""];
    const headEnd = match.index + match[0].length;
    const rest = code.slice(headEnd, statements[at + 1]?.index);
    const end = headEnd + lengthOf(rest);
    const node = span(match.index, end);
    if (!kind) {
      for (const added of code.slice(headEnd, end).matchAll(ADDED_COLUMN)) {
        outline.define({ node, kind: "field", name: nameIn(added, headEnd), container: unquoted(name) });
      }
      continue;
    }
    const listStart =
      kind === "struct" || kind === "type"
        ? /^\s*(?:as\s*)?\((?!\s*(?:select|with)\b)/i.exec(rest)?.[0].length
        : undefined;
    const read = () => {
      for (const [start, stop] of listStart ? itemsOf(code, headEnd + listStart, end) : []) {
        const column = COLUMN.exec(code.slice(start, stop));
        if (column) outline.define({ node: span(start, stop), kind: "field", name: nameIn(column, start) });
      }
    };
    const bodyStart = listStart ? listStart - 1 : rest.search(/\b(?:as|begin)\b/i);
    const signatureEnd = bodyStart < 0 ? end : Math.min(end, headEnd + bodyStart);
    outline.define({ node, kind, name: nameIn(match), container: schema && unquoted(schema), signatureEnd, read });
  }
  for (const [, path] of text.matchAll(/^(?:\\i(?:r|nclude\w*)?|source)[ \t]+["']?([\w./-]+\.sql)/gim))
    importAll(outline, path);
}

/** A statement ends at its semicolon, or if it has a block, after the last `END`. */
function lengthOf(rest: string): number {
  const semicolon = rest.indexOf(";");
  if (semicolon < 0) return rest.trimEnd().length;
  const lastEnd = /\bbegin\b/i.test(rest.slice(0, semicolon)) ? [...rest.matchAll(/\bend\b;?/gi)].at(-1) : undefined;
  return lastEnd ? lastEnd.index + lastEnd[0].length : semicolon + 1;
}

/** The ranges between the commas of a list in brackets, without their white space. */
function* itemsOf(code: string, start: number, limit: number): Generator<[number, number]> {
  let [depth, itemStart] = [0, start];
  for (let at = start; at < limit && depth >= 0; at++) {
    depth += code[at] === "(" ? 1 : code[at] === ")" ? -1 : 0;
    if (depth > 0 || (depth === 0 && code[at] !== ",")) continue;
    const item = code.slice(itemStart, at);
    yield [at - item.trimStart().length, itemStart + item.trimEnd().length];
    itemStart = at + 1;
  }
}

function unquoted(name: string): string {
  return name.replace(/^["`[]|["`\]]$/g, "");
}

export const sql: Language = {
  title: "SQL",
  extensions: ["sql", "psql", "pgsql", "ddl"],
  scan,
  comments: { line: /^--+/, block: ["/*", "*/"] },
  imports: { resolver: includeResolver },
  layout: { roles: { generated: /(?:^|\/)db\/structure\.sql$/ } },
  names: {
    keywords: ["table", "view"],
    respell: (symbol) => [symbol.toLowerCase(), symbol.toUpperCase()],
    openTypes: true,
  },
};
