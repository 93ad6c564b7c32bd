// Parsing is most of the cost of an index, and most of a file is comments and bodies that define nothing.
// They are found by layout, which unlike a lexer needs to know nothing of regexes and JSX.

/** Deeper bodies are inside ones that have been tried already. */
const MAX_INDENT = 16;
const BODY_OPENER = /(?:=>|\): [^{}=]+|^[^)}>\]].*\)) \{\r?$/;
/** `class Cart extends mixin(Base) {` looks like a function. */
const TYPE_OPENER = /\b(?:class|interface|extends|implements)\b/;
const MAX_OPENER_LENGTH = 300;

/** Keeps the line and column of all that is left, and the bodies in which `nestedHint` matches. */
export function condenseJavaScript(text: string, nestedHint: RegExp): string {
  const lines = text.split("\n");
  const indents = lines.map((line) => line.search(/\S/));
  let condensed = "";
  for (let row = 0; row < lines.length; row++) {
    const indent = indents[row] ?? -1;
    const code = indent < 0 ? "" : (lines[row]?.slice(indent) ?? "");
    const docEnd = /^\/\*\*\r?$/.test(code) ? docCommentEnd(lines, indents, row) : row;
    if (docEnd > row) {
      condensed += "\n".repeat(docEnd - row + 1);
      row = docEnd;
      continue;
    }
    condensed += `${lines[row]}\n`;
    if (indent > MAX_INDENT || !opensBody(code)) continue;

    let end = row + 1;
    while (end < lines.length && (indents[end] === -1 || (indents[end] ?? 0) > indent)) end++;
    const isClosed = indents[end] === indent && lines[end]?.[indent] === "}";
    if (!isClosed || !isDispensable(lines.slice(row + 1, end).join("\n"), nestedHint)) continue;
    condensed += "\n".repeat(end - row - 1);
    row = end - 1;
  }
  return condensed;
}

function opensBody(code: string): boolean {
  return (
    code.length < MAX_OPENER_LENGTH && code.trimEnd().endsWith("{") && BODY_OPENER.test(code) && !TYPE_OPENER.test(code)
  );
}

/** The last row of a comment whose every line starts with a star, or `start` if it is no such comment. */
function docCommentEnd(lines: string[], indents: number[], start: number): number {
  for (let row = start + 1; lines[row]?.[indents[row] ?? 0] === "*"; row++) {
    const line = lines[row] ?? "";
    if (line.includes("*/")) return line.trim() === "*/" ? row : start;
  }
  return start;
}

/** Layout misleads where a template, a comment or a block starts or ends inside. */
function isDispensable(body: string, nestedHint: RegExp): boolean {
  const count = (mark: string) => body.split(mark).length - 1;
  return (
    body.search(nestedHint) < 0 && count("`") % 2 === 0 && count("{") === count("}") && count("/*") === count("*/")
  );
}
