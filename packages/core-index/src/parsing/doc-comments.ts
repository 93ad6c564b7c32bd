// Doc comments are read from the lines above a definition, which works alike in every language.
import { clip } from "@neurospec/base/budget";

const MAX_DOC_LENGTH = 200;
/** Enough for any first paragraph. */
const DOC_LINES = 8;
const DOC_CHARS = 1000;
const LINE_COMMENT = /^(?:\/\/(?!!)|#(?:[ :]|$))/;
const ATTRIBUTE = /^(?:#\[|@\w|template\s*<|#if \w+$)/;
const COMMENT_MARKS = /^\s*(?:\/\/+|\/\*+|\*+(?!\/)|#:?)|(?<!\*)\*+\/\s*$/g;
/** Javadoc's `{@link Cart}` and C#'s `<see cref="Cart"/>`, which stand for the name in them. */
const REFERENCE = /\{@\w+\s+([^{}]*)\}|<(?:see|\w*paramref)\s+\w+="([^"]*)"\s*\/>/g;
const MARKUP = /(?<!`)<\/?(?:summary|remarks|para|inheritdoc|see|code|strong|em|tt|br|[abcip])(?:\s[^<>]*|\/)?>/g;
const PARAGRAPH_END = /\n\s*\n|(?:^|\n)\s*(?:@|<(?:param|typeparam|returns|exception)\b)/;

/**
 * The comment that ends just above `row`, and the first row of it or of the attributes in between. Rows before `floor`
 * belong to another definition.
 */
export function leadingComment(lines: string[], row: number, floor: number): { text: string; firstRow: number } {
  const comment: string[] = [];
  let firstRow = row;
  let inBlock = false;
  for (let above = row - 1; above >= floor; above--) {
    const line = lines[above]?.trim() ?? "";
    const blockStart = line.indexOf("/*");
    inBlock ||= line.endsWith("*/") && !line.startsWith("//");
    // A comment that follows code on its line is about that code.
    if (inBlock && blockStart > 0 && !line.startsWith("*")) break;
    if (inBlock || LINE_COMMENT.test(line)) comment.push(line);
    else if (!ATTRIBUTE.test(line) || line.endsWith(";")) break;
    if (blockStart === 0) inBlock = false;
    if (!inBlock) firstRow = above;
  }
  if (firstRow === row) return { text: "", firstRow };
  const opening = comment.slice(-DOC_LINES).reverse();
  return { text: opening.map((line) => line.replace(COMMENT_MARKS, "")).join("\n"), firstRow };
}

export function firstParagraph(text: string): string | undefined {
  if (text === "") return undefined;
  const opening = text.slice(0, DOC_CHARS).replace(REFERENCE, "$1$2").replace(MARKUP, "");
  const [paragraph = ""] = opening.trim().split(PARAGRAPH_END, 1);
  return clip(paragraph.replace(/\s+/g, " ").trim(), MAX_DOC_LENGTH) || undefined;
}
