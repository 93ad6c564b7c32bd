// Parsing is most of the cost of an index, and most of a file is comments and bodies that define nothing.
// They are found by layout, which unlike a lexer needs to know nothing of regexes and JSX.
import { countIn, Lines } from "./lines.js";

/** Deeper bodies are inside ones that have been tried already. */
const MAX_INDENT = 16;
const BODY_OPENER = /(?:=>|\): [^{}=]+|^[^)}>\]].*\)) \{\r?$/;
/** `class Cart extends mixin(Base) {` looks like a function. */
const TYPE_OPENER = /\b(?:class|interface|extends|implements)\b/;
const MAX_OPENER_LENGTH = 300;

/** Keeps the line and column of all that is left, and the bodies in which `nestedHint` matches. */
export function condenseJavaScript(text: string, nestedHint: RegExp): string {
  const lines = new Lines(text);
  let condensed = "";
  let copied = 0;
  for (let row = 0; row < lines.count; row++) {
    const afterComment = docCommentEnd(lines, row);
    const from = afterComment > row ? row : row + 1;
    const to = afterComment > row ? afterComment : dispensableBodyEnd(lines, row, nestedHint);
    if (to <= from) continue;
    condensed += text.slice(copied, lines.start(from)) + "\n".repeat(to - from);
    copied = lines.start(to);
    row = to - 1;
  }
  return condensed + `${text}\n`.slice(copied);
}

/** The row after a comment that begins in `row` and whose every line starts with a star, or else `row`. */
function docCommentEnd(lines: Lines, row: number): number {
  if (lines.first(row) !== "/" || !/^\/\*\*\r?$/.test(lines.code(row))) return row;
  for (let next = row + 1; lines.first(next) === "*"; next++) {
    const code = lines.code(next);
    if (code.includes("*/")) return code.trimEnd() === "*/" ? next + 1 : row;
  }
  return row;
}

/** The row of the closing brace, if `row` opens a body that can be left out; or else `row`. */
function dispensableBodyEnd(lines: Lines, row: number, nestedHint: RegExp): number {
  const indent = lines.indent(row);
  if (indent > MAX_INDENT || !opensBody(lines.code(row))) return row;
  let end = row + 1;
  while (end < lines.count && (lines.first(end) === "" || lines.indent(end) > indent)) end++;
  const isClosed = lines.first(end) === "}" && lines.indent(end) === indent;
  return isClosed && isDispensable(lines.between(row + 1, end), nestedHint) ? end : row;
}

function opensBody(code: string): boolean {
  return (
    code.length < MAX_OPENER_LENGTH &&
    (code.endsWith("{") || code.endsWith("{\r")) &&
    BODY_OPENER.test(code) &&
    !TYPE_OPENER.test(code)
  );
}

/** Layout misleads where a template, a comment or a block starts or ends inside. */
function isDispensable(body: string, nestedHint: RegExp): boolean {
  return (
    body.search(nestedHint) < 0 &&
    countIn(body, "`") % 2 === 0 &&
    countIn(body, "{") === countIn(body, "}") &&
    countIn(body, "/*") === countIn(body, "*/")
  );
}
