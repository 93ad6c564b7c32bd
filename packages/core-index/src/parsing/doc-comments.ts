// Doc comments are read from the lines above a definition, which works alike in every language.
import { clip } from "@neurospec/base/budget";
import type { Comments } from "../languages/language.js";

const MAX_DOC_LENGTH = 200;
/** Enough for any first paragraph. */
const DOC_LINES = 8;
const DOC_CHARS = 1000;
/** `{@link Cart}` and `<see cref="Cart"/>`, which stand for the name in them. */
const REFERENCE = /\{@\w+\s+([^{}]*)\}|<(?:see|\w*paramref)\s+\w+="([^"]*)"\s*\/>/g;
const MARKUP = /(?<!`)<\/?(?:summary|remarks|para|inheritdoc|see|code|strong|em|tt|br|[abcip])(?:\s[^<>]*|\/)?>/g;
const MAX_ATTRIBUTE_LINES = 100;
const CLOSING = /^(?:[)\]}>]*|end)$/;
const PARAGRAPH_END = /\n\s*\n|(?:^|\n)\s*(?:@|<(?:param|typeparam|returns|exception)\b)/;

/**
 * The comment that ends just above `row`, and the first row of it or of the attributes in between. Rows before `floor`
 * belong to another definition.
 */
export function leadingComment(
  comments: Comments,
  lines: string[],
  row: number,
  floor: number,
): { text: string; firstRow: number } {
  const { line: lineMark, block } = comments;
  const comment: string[] = [];
  let firstRow = row;
  for (let above = row - 1; above >= floor; above = firstRow - 1) {
    const line = lines[above]?.trim() ?? "";
    const opensBlock = block !== undefined && line.startsWith(block[0]);
    if (!opensBlock && lineMark?.test(line)) {
      comment.push(line.replace(lineMark, ""));
      firstRow = above;
      continue;
    }
    const isBlock = block !== undefined && line.endsWith(block[1]);
    const start = isBlock ? blockStart(block, lines, above, floor) : attributeStart(comments, lines, above, floor);
    if (start === undefined) break;
    if (isBlock)
      for (let at = above; at >= start; at--) comment.push(withoutBlockMarks(lines[at]?.trim() ?? "", block));
    firstRow = start;
  }
  return { text: comment.slice(-DOC_LINES).reverse().join("\n"), firstRow };
}

/** The row that opens the block comment which `row` closes. One that follows code on its line is about that code. */
function blockStart([open, close]: [string, string], lines: string[], row: number, floor: number): number | undefined {
  for (let above = row; above >= floor; above--) {
    const line = lines[above]?.trim() ?? "";
    if (line.startsWith(open)) return above;
    const mayFollowCode = line.includes(open) && !line.startsWith("*");
    if (above === row ? mayFollowCode : line.includes(close)) return undefined;
    if (mayFollowCode && /[;,{]\s*$/.test(line.slice(0, line.indexOf(open)))) return undefined;
  }
  return undefined;
}

/** The first row of the attribute that ends on `row`. Its later lines are indented further, or only close it. */
function attributeStart({ attribute }: Comments, lines: string[], row: number, floor: number): number | undefined {
  const last = lines[row]?.trim() ?? "";
  if (!attribute || last === "" || last.endsWith(";")) return undefined;
  const indent = indentOf(lines[row + 1]);
  for (let above = row; above >= Math.max(floor, row - MAX_ATTRIBUTE_LINES); above--) {
    const line = lines[above]?.trim() ?? "";
    const isDeeper = indentOf(lines[above]) > indent;
    if (attribute.test(line) && (above === row || !isDeeper)) return above;
    if (!isDeeper && !CLOSING.test(line)) return undefined;
  }
  return undefined;
}

export function indentOf(line = ""): number {
  return line.length - line.trimStart().length;
}

function withoutBlockMarks(line: string, [open, close]: [string, string]): string {
  const inner = line.slice(line.startsWith(open) ? open.length : 0, line.endsWith(close) ? -close.length : undefined);
  return inner.replace(/^[*!]+|^ ?\||(?<!\*)\*+$/g, "");
}

export function firstParagraph(text: string): string | undefined {
  if (text === "") return undefined;
  const opening = text.slice(0, DOC_CHARS).replace(REFERENCE, "$1$2").replace(MARKUP, "");
  const [paragraph = ""] = opening.trim().split(PARAGRAPH_END, 1);
  return clip(paragraph.replace(/\s+/g, " ").trim(), MAX_DOC_LENGTH) || undefined;
}
