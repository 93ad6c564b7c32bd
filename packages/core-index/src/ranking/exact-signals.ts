// The signals for a query that quotes the code: a symbol's name, or a phrase such as an error message.
import { forEachWord, splitIdentifier, termsOfWord } from "@neurospec/base/tokens";
import { symbolKey } from "../indexing/keys.js";
import { type Definition, isDetail, isSymbol } from "../parsing/definition.js";
import type { Query } from "./query.js";

/** A phrase of this many word pairs is surely a quotation. */
const CONVINCING_PAIRS = 3;

export interface NamedSymbol {
  name: string;
  key: string;
  container?: string;
  /** How much of the query it is, from 0 to 1. */
  share: number;
}

/** The words of a query that are written as names: `safeParse`, `` `retry` ``, `Mutex::lock`, or its only word. */
export function namedSymbols({ text, concepts }: Query): NamedSymbol[] {
  const words = [...text.matchAll(/(?:([\w$]+)(?:\.|::|#))?([\w$]+)(?![\w$]|(?:\.|::)\w)/g)];
  const corrected = new Map(
    concepts.flatMap(({ text, wordings }) => (wordings[0]?.origin === "correction" ? [[text, wordings[0].text]] : [])),
  );
  const isAlone = words.length === 1 && /^[\w$.:#`()\s]+$/.test(text);
  return words.flatMap(({ index, 0: written, 1: container, 2: word = "" }) => {
    const marked = /[`.]/.test(text.charAt(index - 1)) || text[index + written.length] === "(";
    const looksLikeName = splitIdentifier(word).length > 1 || (index > 0 && /^[A-Z][a-z]/.test(word));
    if (!isAlone && !marked && !container && !looksLikeName) return [];
    const name = corrected.get(word) ?? corrected.get(word.toLowerCase()) ?? word;
    return [{ name, key: symbolKey(name), container, share: isAlone ? 3 : 1 / Math.sqrt(words.length) }];
  });
}

/** How surely a definition is the one that was named, from 0 to 1. */
export function symbolStrength(
  definition: Definition,
  { name, container }: Pick<NamedSymbol, "name" | "container">,
): number {
  if (!isSymbol(definition) || definition.name.toLowerCase() !== name.toLowerCase()) return 0;
  if (container !== undefined && definition.container === container) return 1;
  // `mod parser;` only points at a file.
  const minor = definition.local || isDetail(definition) || definition.kind === "module";
  const standing = minor ? 0.25 : definition.container === undefined ? 1 : 0.7;
  return standing * (definition.name === name ? 1 : 0.4) * (container === undefined ? 1 : 0.6);
}

/** Each two neighbouring words of a text, stop words included. A Chinese word is taken to be two characters. */
export function wordPairs(text: string): Set<string> {
  const pairs = new Set<string>();
  let previous: string | undefined;
  forEachWord(text, (word) => {
    const terms = termsOfWord(word);
    const isCjk = /^[\u3040-\uFAFF]/.test(word);
    for (const unit of isCjk ? terms.slice(0, word.length) : terms.slice(0, 1)) {
      if (previous !== undefined) pairs.add(`${previous} ${unit}`);
      previous = unit;
    }
  });
  return pairs;
}

/** How nearly a line repeats the query, from 0 to 1. Pairs allow for the values that a message has filled in. */
export function phraseStrength(line: string, queryPairs: Set<string>): number {
  const shared = [...wordPairs(line)].filter((pair) => queryPairs.has(pair)).length;
  if (shared < 2) return 0;
  const share = Math.max(shared / queryPairs.size, Math.min(1, shared / (2 * CONVINCING_PAIRS)) * 0.9);
  return share ** 2 * Math.min(1, shared / CONVINCING_PAIRS) ** 2;
}
