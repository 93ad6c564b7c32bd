import { Lexer, type Token, type Tokens } from "marked";
import { MAX_CONTENT } from "../entries/input.js";

const FRONT_MATTER = /^---\n[\w-]+:[\s\S]*?\n---\n/;
/** A heading or lead-in such as "Don't" or "Never do these:", without which its bullets would say the opposite. */
const NEGATION =
  /\b(?:don['’]?ts?|not|never|avoid|forbidden|prohibited|anti-?patterns?)\b|禁止|不要|不得|严禁|避免|切勿/i;
const MAX_LEAD_IN = 80;
/** Text pasted from a web page or typed in Chinese has other spaces around its markers, which Markdown does not count. */
const MARKER = /^[\p{Zs}\t]*(?:[-*+]|\d{1,9}[.)])[\p{Zs}\t]+/u;
/** It also has markers that Markdown lacks: `•` and `1、`. */
const OTHER_MARKER = /^([\p{Zs}\t]*)(?:[•·・●]|(\d{1,9})[、．](?!\d))\p{Zs}*/u;
/** The lexer overflows the stack on a huge line. One that is cut to this is still too long for an entry. */
const MAX_LINE = 4 * MAX_CONTENT;

/** The top-level list items of a Markdown text, each with what is nested in it. Code blocks have none. */
export function bulletPoints(markdown: string): string[] {
  const bullets: string[] = [];
  let heading = "";
  let leadIn = "";
  for (const token of lex(markdown.replace(FRONT_MATTER, ""))) {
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

function lex(markdown: string): Token[] {
  try {
    return new Lexer().lex(markdown.split("\n").map(forLexer).join("\n"));
  } catch (cause) {
    if (!(cause instanceof RangeError)) throw cause;
    throw new Error("a bullet or paragraph is far over 10,000 characters, or nested too deeply", { cause });
  }
}

function forLexer(line: string): string {
  const bounded = line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
  const marked = bounded.replace(OTHER_MARKER, (_, indent, number) => `${indent}${number ? `${number}.` : "-"} `);
  return marked.replace(MARKER, (marker) => marker.replace(/\p{Zs}/gu, " "));
}
