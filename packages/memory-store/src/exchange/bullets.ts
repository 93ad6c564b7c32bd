import { Lexer, type Tokens } from "marked";

const FRONT_MATTER = /^---\n[\w-]+:[\s\S]*?\n---\n/;
/** A heading or lead-in such as "Don't" or "Never do these:", without which its bullets would say the opposite. */
const NEGATION =
  /\b(?:don['’]?ts?|not|never|avoid|forbidden|prohibited|anti-?patterns?)\b|禁止|不要|不得|严禁|避免|切勿/i;
const MAX_LEAD_IN = 80;

/** The top-level list items of a Markdown text, each with what is nested in it. Code blocks have none. */
export function bulletPoints(markdown: string): string[] {
  const bullets: string[] = [];
  let heading = "";
  let leadIn = "";
  for (const token of new Lexer().lex(markdown.replace(FRONT_MATTER, ""))) {
    if (token.type === "space") continue;
    if (token.type === "heading") heading = token.text;
    if (token.type === "list") {
      const negation = [leadIn, heading].find((text) => text.length <= MAX_LEAD_IN && NEGATION.test(text));
      const prefix = negation ? `${negation.replace(/[:：]$/, "")}: ` : "";
      const items: Tokens.ListItem[] = token.items;
      for (const { text } of items) if (text.trim() !== "") bullets.push(prefix + text);
    }
    const paragraph: string = token.type === "paragraph" ? token.text.replaceAll("**", "").trim() : "";
    leadIn = /[^.。]$/.test(paragraph) ? paragraph : "";
  }
  return bullets;
}
