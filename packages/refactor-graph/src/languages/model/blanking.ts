// A template is parsed as code by blanking its text, so that every offset stays the same.

export function blank(text: string): string {
  return " ".repeat(text.length);
}

/** Blanks all but the matches of a global pattern. `keep` gives the code for one, in as many characters. */
export function keepMatches(text: string, pattern: RegExp, keep: (match: RegExpExecArray) => string): string {
  let code = "";
  for (const match of text.matchAll(pattern)) code = code.padEnd(match.index) + keep(match);
  return code.padEnd(text.length);
}
