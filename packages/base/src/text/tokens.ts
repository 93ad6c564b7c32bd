// The one tokeniser, for everything that is indexed and everything that is asked.
import { stemmer } from "stemmer";
import { characterPairs, isCjk, toSimplified } from "./cjk.js";

/** Longer words are hashes and encoded data. */
const MAX_WORD_LENGTH = 80;
const NEWLINE = 10;
const LETTER_OR_DIGIT = /[\p{L}\p{N}\p{M}]/u;
// A plural acronym (URLs), an acronym, a capitalised word, or digits. Digits stay with what they follow, as in utf8.
const WORD_PART = /\p{Lu}{2,}s(?!\p{Ll})|\p{Lu}+(?!\p{Ll})\p{N}*|\p{Lu}?[\p{Ll}\p{Lo}\p{Lm}\p{M}]+\p{N}*|\p{N}+/gu;

const SEPARATOR = 0;
const ALPHABETIC = 1;
const CJK = 2;
const UNCLASSIFIED = 3;
const characterClasses = new Uint8Array(0x10000).fill(UNCLASSIFIED);

/**
 * The search terms of a text: each identifier whole and in parts, stemmed, and CJK text as characters and pairs.
 *
 * @example
 * tokenize("parseHeaders 退款"); // ["parsehead", "pars", "header", "退", "款", "退款"]
 */
export function tokenize(text: string): string[] {
  const terms: string[] = [];
  forEachWord(text, (word) => {
    for (const term of termsOfWord(word)) terms.push(term);
  });
  return terms;
}

/** Visits each identifier and each run of CJK characters, with its line, counted from 1. */
export function forEachWord(text: string, visit: (word: string, line: number) => void): void {
  forEachWordSpan(text, (start, end, line) => visit(text.slice(start, end), line));
}

/** The same by offsets, for a caller that cannot afford a string for each word. */
export function forEachWordSpan(text: string, visit: (start: number, end: number, line: number) => void): void {
  const { length } = text;
  let line = 1;
  for (let index = 0; index < length; ) {
    const start = index++;
    const code = text.charCodeAt(start);
    const kind = classOf(code);
    if (kind === SEPARATOR) {
      if (code === NEWLINE) line++;
      continue;
    }
    while (index < length && classOf(text.charCodeAt(index)) === kind) index++;
    if (kind === CJK || index - start <= MAX_WORD_LENGTH) visit(start, index, line);
  }
}

/** The terms of one word from `forEachWord`. */
export function termsOfWord(word: string): string[] {
  if (isCjk(word.charCodeAt(0))) {
    const run = toSimplified(word);
    return [...run, ...characterPairs(run)];
  }
  const parts = splitIdentifier(word);
  if (parts.length === 0) return [];
  const terms = new Set([stem(parts.join(""))]);
  for (const part of parts) {
    if (part.length > 1) terms.add(stem(part));
    const beforeDigits = /^(\D{3,})\d+$/.exec(part)?.[1];
    if (beforeDigits) terms.add(stem(beforeDigits));
  }
  return [...terms];
}

/** `parseHTTPHeader` and `parse_http_header` both give `["parse", "http", "header"]`. */
export function splitIdentifier(word: string): string[] {
  return (word.normalize("NFKC").match(WORD_PART) ?? []).map((part) => part.toLowerCase());
}

/** The term for one lower-case word. */
export function stem(word: string): string {
  // The stemmer would turn `dns`, `tls` and `ios` into other words.
  return word.length > 3 ? stemmer(word) : word;
}

function classOf(code: number): number {
  const known = characterClasses[code] ?? SEPARATOR;
  return known === UNCLASSIFIED ? classify(code) : known;
}

function classify(code: number): number {
  const character = String.fromCharCode(code);
  const found = isCjk(code) ? CJK : character === "_" || LETTER_OR_DIGIT.test(character) ? ALPHABETIC : SEPARATOR;
  characterClasses[code] = found;
  return found;
}
