// Doc comments are read from the lines above a definition, which works alike in every language.
import { clip } from "@neurospec/base/budget";

const MAX_DOC_LENGTH = 200;
/** Enough lines for any first paragraph. */
const DOC_LINES = 8;
const LINE_COMMENT = /^(?:\/\/(?!!)|#(?:[ :]|$))/;
const ATTRIBUTE = /^(?:#\[|@\w|template\s*<)/;
const COMMENT_MARKS = /^\s*(?:\/\/+|\/\*+|\*+(?!\/)|#:?)|\*+\/\s*$|<\/?summary>/g;

/** The comment that ends just above `row`, and the first row of it or of the attributes in between. */
export function leadingComment(lines: string[], row: number): { text: string; firstRow: number } {
  const comment: string[] = [];
  let firstRow = row;
  let inBlock = false;
  for (let above = row - 1; above >= 0; above--) {
    const line = lines[above]?.trim() ?? "";
    const blockStart = line.indexOf("/*");
    inBlock ||= line.endsWith("*/") && !line.startsWith("//");
    // A comment that follows code on its line is about that code.
    if (inBlock && blockStart > 0 && !line.startsWith("*")) break;
    if (inBlock || LINE_COMMENT.test(line)) comment.push(line);
    else if (!ATTRIBUTE.test(line) || line.endsWith(";")) break;
    if (blockStart === 0) inBlock = false;
    firstRow = above;
  }
  const opening = comment.slice(-DOC_LINES).reverse();
  return { text: opening.map((line) => line.replace(COMMENT_MARKS, "")).join("\n"), firstRow };
}

export function firstParagraph(text: string): string | undefined {
  if (text === "") return undefined;
  const [paragraph = ""] = text.trim().split(/\n\s*[\n@]/, 1);
  return clip(paragraph.replace(/\s+/g, " ").trim(), MAX_DOC_LENGTH) || undefined;
}
