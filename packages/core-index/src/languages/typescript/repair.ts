// Rewrites, at equal length, valid TypeScript that the grammar does not know.
import { blank } from "../readers.js";

const VARIANCE = /(?<=[<,\n]\s{0,40})(?:in\s+out|in|out)(?=\s+[A-Z_]\w*\s*(?:[,>=]|extends\b))/g;
const TYPE_BEFORE_STAR = /(?<=\bexport\s)type(?=\s+\*)/g;
const TEMPLATE_ESCAPE = /\\[\\`]/g;
const COMMENT_LINE = /^\s*(?:\/[/*]|\*|$)/;
const GENERIC_SIGNATURE_START = /^\s+<(?:\s*$|const\b|[A-Z]\w*\s*(?:[,=]|>\(|extends\b))/;
const TYPE_END = /(?:[\w\])}"']|(?<!=)>)\s*$/;

export function repairTypeScript(text: string): string {
  return separateSignatures(
    text.replace(VARIANCE, blank).replace(TYPE_BEFORE_STAR, blank).replace(TEMPLATE_ESCAPE, blank),
  );
}

/** A generic call signature that follows a member with no semicolon gets one, in place of a space of its indent. */
function separateSignatures(text: string): string {
  let previousCode = "";
  const lines = text.split("\n").map((line) => {
    if (COMMENT_LINE.test(line)) return line;
    const needsSemicolon = GENERIC_SIGNATURE_START.test(line) && TYPE_END.test(previousCode.slice(-100));
    previousCode = line;
    return needsSemicolon ? `;${line.slice(1)}` : line;
  });
  return lines.join("\n");
}
