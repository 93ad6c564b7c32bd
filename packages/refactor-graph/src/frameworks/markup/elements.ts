// Reads the elements of a template. An HTML parser would not do: it ends a tag at the `>` in `{a > b}`, starts one at the
// `<` in `{{ a <b }}`, and folds the case of names.
import type { Word } from "../../languages/model/builder.js";
import { words } from "../../languages/model/readers.js";

const VOID = new Set(words("area base br col embed hr img input link meta param source track wbr"));
const RAW = new Set(["script", "style"]);

export interface Range {
  start: number;
  end: number;
}

export interface Element extends Range {
  kind: "element";
  name: Word;
  /** The name in its closing tag. */
  closing?: Word;
  attributes: Attribute[];
  /** What stands between its tags. */
  content: Range;
  children: Part[];
}

export interface Attribute {
  name: Word;
  /** Without its quotes. */
  value?: Word;
}

/** Code comes with its delimiters. Text and comments are left out. */
export type Part = Element | ({ kind: "code" } & Word);

export interface Dialect {
  /** Where the code that starts at an offset ends, if any starts there. */
  codeEnd(text: string, at: number): number | undefined;
  /** Code can stand inside a tag, and may hold quotes and spaces there. */
  hasCodeInTags?: boolean;
}

/** The end of `{{ … }}`. */
export function interpolationEnd(text: string, at: number): number | undefined {
  const close = text.startsWith("{{", at) ? text.indexOf("}}", at) : -1;
  return close < 0 ? undefined : close + 2;
}

export function slice({ start, text }: Word, from: number, to?: number): Word {
  return { start: start + from, text: text.slice(from, to) };
}

/** The groups of a pattern with the flag `d`, as words of the file. */
export function groupsIn(word: Word, pattern: RegExp): (Word | undefined)[] {
  const [, ...groups] = pattern.exec(word.text)?.indices ?? [];
  return groups.map((range) => range && slice(word, ...range));
}

export function attributeOf({ attributes }: Element, name: string): Attribute | undefined {
  return attributes.find((each) => each.name.text === name);
}

export function parseMarkup(source: string, range: Range, dialect: Dialect): Part[] {
  const text = source.slice(0, range.end);
  const top: Part[] = [];
  const open: Element[] = [];
  let at = range.start;

  const take = (pattern: RegExp): Word | undefined => {
    pattern.lastIndex = at;
    const found = pattern.exec(text)?.[0];
    at += found?.length ?? 0;
    return found ? { start: at - found.length, text: found } : undefined;
  };
  const takeUntil = (stop: RegExp): Word => {
    const start = at;
    while (at < text.length && !stop.test(text.slice(at, at + 2)))
      at = (dialect.hasCodeInTags && dialect.codeEnd(text, at)) || at + 1;
    return { start, text: text.slice(start, at) };
  };
  const takeValue = (): Word => {
    const quote = take(/["']/y)?.text;
    const value = takeUntil(quote === '"' ? /^"/ : quote ? /^'/ : /^(?:[\s>]|\/>)/);
    if (quote) at++;
    return value;
  };
  const takeElement = (): Element => {
    const start = at++;
    const name = takeUntil(/^[\s/>]/);
    const attributes: Attribute[] = [];
    for (take(/\s+/y); at < text.length && !take(/\/?>/y); take(/\s+/y)) {
      const key = takeUntil(/^(?:[\s=>]|\/>)/);
      attributes.push({ name: key, value: take(/\s*=\s*/y) && takeValue() });
    }
    return { kind: "element", name, attributes, start, end: at, content: { start: at, end: at }, children: [] };
  };
  const closeFrom = (depth: number, contentEnd: number) => {
    for (const element of open.splice(depth)) [element.content.end, element.end] = [contentEnd, at];
  };

  while (at < text.length) {
    const siblings = open.at(-1)?.children ?? top;
    const codeEnd = dialect.codeEnd(text, at);
    if (codeEnd) {
      siblings.push({ kind: "code", start: at, text: text.slice(at, codeEnd) });
      at = codeEnd;
    } else if (/^<[a-z]/i.test(text.slice(at, at + 2))) {
      const element = takeElement();
      siblings.push(element);
      if (text.startsWith("/>", at - 2) || VOID.has(element.name.text)) continue;
      open.push(element);
      if (RAW.has(element.name.text)) take(new RegExp(`.*?(?=</${element.name.text}\\s*>|$)`, "sy"));
    } else if (text.startsWith("</", at)) {
      const start = at;
      at += 2;
      const name = take(/[^\s<>]+/y);
      take(/\s*>/y);
      const depth = open.findLastIndex((each) => each.name.text === name?.text);
      const closed = open[depth];
      if (!closed) continue;
      closed.closing = name;
      closeFrom(depth, start);
    } else if (!take(/<!--.*?(?:-->|$)/sy)) at++;
  }
  closeFrom(0, at);
  return top;
}

/** The offsets of the characters of some code that are in no string, each with the number of brackets around it. */
export function* outsideStrings(text: string, from = 0): Generator<[offset: number, depth: number]> {
  const skipped = /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`|\/\*.*?\*\/|(?<=\s)\/\/[^\n]*/sy;
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const character = text.charAt(at);
    skipped.lastIndex = at;
    if (skipped.test(text)) at = skipped.lastIndex - 1;
    else if ("([{".includes(character)) yield [at, depth++];
    else yield [at, ")]}".includes(character) ? --depth : depth];
  }
}

/** One past the bracket that closes the one at an offset. */
export function bracketEnd(text: string, at: number): number | undefined {
  for (const [offset, depth] of outsideStrings(text, at)) if (depth === 0 && offset > at) return offset + 1;
  return undefined;
}

/** Cuts code at each match of a sticky pattern that is in no bracket and no string. */
export function splitCode(code: Word, separator: RegExp): [Word, ...Word[]] {
  const parts: Word[] = [];
  let start = 0;
  for (const [offset, depth] of outsideStrings(code.text)) {
    separator.lastIndex = offset;
    if (depth > 0 || offset < start || !separator.test(code.text)) continue;
    parts.push(slice(code, start, offset));
    start = separator.lastIndex;
  }
  const [first = code, ...rest] = [...parts, slice(code, start)];
  return [first, ...rest];
}
