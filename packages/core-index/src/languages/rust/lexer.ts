// Just enough of a Rust lexer to match braces before the parser runs. To the grammar the body of `cfg_rt! { ... }` is
// opaque tokens, and the comments and function bodies that an outline ignores are most of its work.
import { blank } from "../readers.js";

interface Region {
  kind: "comment" | "body" | "wrapper";
  start: number;
  end: number;
}

interface Block {
  kind: "function" | "macro" | "branches" | "other";
  start: number;
  headerEnd: number;
}

const TOKEN =
  /\/\/.*(?:\r?\n[ \t]*\/\/.*)*|\/\*|\b[bc]?r(#{0,255})"[\s\S]*?(?:"\1|$)|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|'(?:[^'\\\n]|\\.[^'\n]{0,8})'|\b(?:fn\s+|macro_rules!\s*)\w|!\s*\{|[{}[\];]/g;
// An attribute is not followed past the next macro, which would read the same text again.
const ITEM_START =
  /(?:\s|\/\/[^\n]*\n|#!?\[(?:[^\n!]|!(?!\s*\{))*\n)*(?:#\[.{0,300}?\]\s*)?(?:(?:pub|use|mod|fn|async|unsafe|const|static|struct|enum|trait|impl|type|extern)\b|[\w:]+!\s*[\w{])/y;
const NESTED_ITEM = /\b(?:fn|struct|enum|trait|use|macro_rules!)\s+\w/;
const BRANCH_HEADER = /(?:else\s+)?if\s+#\[[^{}]*$|else\s*$/;

/** Blanks `name! {` and `}` around items, so that they parse as the items they expand to. */
export function unwrapItemMacros(text: string): string {
  return rewrite(text, ({ kind }, region) => (kind === "wrapper" ? blank(region) : region));
}

/** Also drops comments, and the function bodies that define nothing. */
export function condenseRust(text: string): string {
  return rewrite(text, ({ kind }, region) =>
    kind === "body" && NESTED_ITEM.test(region) ? region : lineBreaks(region),
  );
}

function rewrite(text: string, replacement: (region: Region, text: string) => string): string {
  let result = "";
  let copied = 0;
  for (const region of regionsOf(text).sort((a, b) => a.start - b.start)) {
    if (region.start < copied) continue;
    result += text.slice(copied, region.start) + replacement(region, text.slice(region.start, region.end));
    copied = region.end;
  }
  return result + text.slice(copied);
}

function regionsOf(text: string): Region[] {
  const regions: Region[] = [];
  const open: Block[] = [];
  let inFunction = false;
  let expectsBody = false;
  let brackets = 0;
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(text); match; match = TOKEN.exec(text)) {
    const token = match[0];
    const start = match.index;
    if (token === "/*") TOKEN.lastIndex = blockCommentEnd(text, start);
    const end = TOKEN.lastIndex;
    if (token[0] === "/") {
      if (!inFunction) regions.push({ kind: "comment", start, end });
    } else if (end === text.length && token.includes('"')) {
      // The grammar would look for the end of an open string again from each quote inside it.
      regions.push({ kind: "comment", start, end });
    } else if (token === "{" || token[0] === "!") {
      const block: Block = { kind: expectsBody ? "function" : "other", start, headerEnd: end };
      open.push(inFunction || expectsBody ? block : (itemWrapper(text, block, open.at(-1)) ?? block));
      inFunction ||= expectsBody;
      expectsBody = false;
    } else if (token === "}") {
      const block = open.pop();
      if (block?.kind === "function") {
        inFunction = false;
        regions.push({ kind: "body", start: block.headerEnd, end: start });
      } else if (block && block.kind !== "other") {
        regions.push({ kind: "wrapper", start: block.start, end: block.headerEnd }, { kind: "wrapper", start, end });
      }
    } else if (token === "[" || token === "]") {
      brackets += token === "[" ? 1 : -1;
    } else if (token === ";") {
      // The one in `[u8; 4]` does not end a declaration.
      expectsBody &&= brackets > 0;
    } else if (token[0] === "f" || token[0] === "m") {
      expectsBody = !inFunction;
      brackets = 0;
    }
  }
  return regions;
}

/** The block as a macro around items, or as a branch of `cfg_if!`, if it is one. */
function itemWrapper(text: string, { start, headerEnd }: Block, parent: Block | undefined): Block | undefined {
  const isMacro = text[start] === "!";
  if (!isMacro && parent?.kind !== "branches") return undefined;
  const header = (isMacro ? /[\w:]+$/ : BRANCH_HEADER).exec(
    text.slice(Math.max(0, start - (isMacro ? 60 : 600)), start),
  );
  if (!header) return undefined;
  const kind = header[0].endsWith("cfg_if") ? "branches" : "macro";
  ITEM_START.lastIndex = headerEnd;
  return kind === "branches" || ITEM_START.test(text)
    ? { kind, start: start - header[0].length, headerEnd }
    : undefined;
}

function blockCommentEnd(text: string, start: number): number {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return text.length;
}

/** The least white space after which the text goes on at the same line and column. */
function lineBreaks(text: string): string {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return "\n".repeat(count) + " ".repeat(text.length - text.lastIndexOf("\n") - 1);
}
