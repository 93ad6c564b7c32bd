// The preprocessor's lines, as text. The grammar ends a macro at its first comment, and may not see an `#if` at all.
import type { Word } from "../model/builder.js";
import { wordsIn } from "../model/readers.js";

export const WORD: RegExp = /\b[A-Za-z_]\w*/g;
export const COMMENT_OR_STRING: RegExp = /\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\[\s\S]|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const DIRECTIVE = /^([ \t]*#[ \t]*(\w+))((?:\\\r?\n|.)*)/gm;
const MACRO_HEAD = /^(\s*)(\w+)(?:\([^)]*\))?/;

/** Its text is what follows the keyword. */
export interface Directive extends Word {
  keyword: string;
}

export interface Macro {
  name: Word;
  /** Absent where it is used without parentheses. */
  parameters?: Word[];
  body: Word;
}

/** Blanks the comments and the insides of strings, at equal length. */
export function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) =>
    found.startsWith("/") ? " ".repeat(found.length) : `${'"'.padEnd(found.length - 1)}"`,
  );
}

export function directivesIn(code: string): Directive[] {
  return Array.from(code.matchAll(DIRECTIVE), ({ index, 1: head = "", 2: keyword = "", 3: text = "" }) => ({
    keyword,
    start: index + head.length,
    text,
  }));
}

export function macrosIn(code: string): Macro[] {
  return directivesIn(code).flatMap(({ keyword, start, text }) => {
    const [head, space = "", name = ""] = (keyword === "define" && MACRO_HEAD.exec(text)) || [];
    if (!head) return [];
    const [, ...parameters] = wordsIn({ start, text: head }, WORD);
    return {
      name: { start: start + space.length, text: name },
      parameters: head.endsWith(")") ? parameters : undefined,
      body: { start: start + head.length, text: text.slice(head.length) },
    };
  });
}

/** The conditions under which an offset is compiled, such as `_WIN32` and `!NDEBUG`. An include guard is none. */
export function conditionsAt(directives: Directive[], offset: number): string[] {
  const open: string[] = [];
  for (const [index, { keyword, start, text }] of directives.entries()) {
    if (start >= offset) break;
    const test = text.replace(/\bdefined\b|[\s()\\]/g, "");
    const next = directives[index + 1];
    const defined = next?.keyword === "define" ? next.text.trim().replace(/\s+/, " ") : undefined;
    const guard = test.replace("!", "");
    const isGuard = defined === guard || (index === 0 && defined === `${guard} 1`);
    if (keyword.startsWith("if")) open.push(isGuard ? "" : keyword === "ifndef" ? `!${test}` : test);
    else if (keyword === "else") open.push(negate(open.pop() ?? ""));
    else if (keyword.startsWith("elif")) open.splice(-1, 1, test);
    else if (keyword === "endif") open.pop();
  }
  return open.filter(Boolean);
}

export function negate(condition: string): string {
  return condition.startsWith("!") ? condition.slice(1) : `!${condition}`;
}
