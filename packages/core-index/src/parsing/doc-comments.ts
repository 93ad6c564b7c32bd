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
const PARAGRAPH_END = /\n\s*\n|(?:^|\n)\s*(?:@|<(?:param|typeparam|returns|exception)\b)/;

/**
 * The comment that ends just above `row`, and the first row of it or of the attributes in between. Rows before `floor`
 * belong to another definition.
 */
export function leadingComment(
  { line: lineMark, block, attribute }: Comments,
  lines: string[],
  row: number,
  floor: number,
): { text: string; firstRow: number } {
  const comment: string[] = [];
  let firstRow = row;
  let inBlock = false;
  for (let above = row - 1; above >= floor; above--) {
    const line = lines[above]?.trim() ?? "";
    const blockStart = block ? line.indexOf(block[0]) : -1;
    const isLineComment = blockStart !== 0 && lineMark?.test(line);
    inBlock ||= block !== undefined && line.endsWith(block[1]) && !isLineComment;
    // A comment that follows code on its line is about that code.
    if (inBlock && blockStart > 0 && !line.startsWith("*")) break;
    if (inBlock && block) comment.push(withoutBlockMarks(line, block));
    else if (isLineComment && lineMark) comment.push(line.replace(lineMark, ""));
    else if (!attribute?.test(line) || line.endsWith(";")) break;
    if (blockStart === 0) inBlock = false;
    if (!inBlock) firstRow = above;
  }
  return { text: firstRow === row ? "" : comment.slice(-DOC_LINES).reverse().join("\n"), firstRow };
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
