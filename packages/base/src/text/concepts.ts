// Turns a query into what it asks about, with the other words that a text could use for the same things.
import { characterPairs, isCjk, toSimplified } from "./cjk.js";
import { segmentChinese } from "./segment.js";
import { forEachWord, splitIdentifier, stem } from "./tokens.js";
import { phraseTerms, vocabulary } from "./vocabulary.js";

/** How a wording was reached from the query, from the surest to the loosest. Each searcher gives them its weights. */
export type Origin = "literal" | "translation" | "synonym" | "related";

/** One way to say a concept. A text says it when it has all of `terms`, as `tokenize` gives them. */
export interface Wording {
  text: string;
  terms: string[];
  origin: Origin;
}

export interface Concept {
  text: string;
  /** Whether this joins words that are also concepts on their own, as `rateLimit` or `rate limit` does. */
  compound: boolean;
  wordings: Wording[];
}

/**
 * The concepts of a query in English or Chinese, without stop words unless it has nothing else.
 *
 * @example
 * conceptsOf("用户认证").map(({ text }) => text); // ["用户", "认证"], with wordings such as "user" and "auth"
 */
export function conceptsOf(query: string): Concept[] {
  const { stopWords, synonyms, related, chineseFor } = vocabulary();
  const concepts: Concept[] = [];
  let previous: string | undefined;
  forEachWord(query, (word) => {
    const chinese = isCjk(word.charCodeAt(0));
    const parts = chinese ? [] : splitIdentifier(word);
    if (chinese) concepts.push(...segmentChinese(toSimplified(word)).map(chineseConcept));
    if (parts.length > 1) concepts.push(englishConcept(word, [stem(parts.join(""))], true));
    for (const part of parts) {
      if (parts.length === 1 || part.length > 1) concepts.push(englishConcept(part, [stem(part)], false));
      const pair = previous === undefined ? [] : [stem(previous), stem(part)];
      if ([synonyms, related, chineseFor].some((table) => table.has(pair.join(" ")))) {
        concepts.push(englishConcept(`${previous} ${part}`, pair, true));
      }
      previous = part;
    }
    if (chinese) previous = undefined;
  });
  const meaningful = concepts.filter(({ text }) => !stopWords.has(text));
  return uniqueBy(meaningful.length > 0 ? meaningful : concepts, ({ wordings }) => String(wordings[0]?.terms));
}

function englishConcept(text: string, terms: string[], compound: boolean): Concept {
  const key = terms.join(" ");
  const { chineseFor } = vocabulary();
  const wordings = [
    { text, terms, origin: "literal" as const },
    ...worded(chineseFor.get(key), "translation"),
    ...neighbours(key, "synonym"),
  ];
  return { text, compound, wordings: distinct(wordings) };
}

function chineseConcept(text: string): Concept {
  const { englishFor, chineseSynonyms } = vocabulary();
  const translations = worded(englishFor.get(text), "translation");
  // A word that the glossary lacks is often made of two that it has, as 读写 is.
  const ofCharacters = translations.length > 0 ? [] : [...text].flatMap((character) => englishFor.get(character) ?? []);
  const wordings = [
    ...worded([text], "literal"),
    ...translations,
    ...worded(chineseSynonyms.get(text), "synonym"),
    ...translations.flatMap(({ terms }) => neighbours(terms.join(" "), "related")),
    ...worded(ofCharacters, "related"),
  ];
  return { text, compound: false, wordings: distinct(wordings) };
}

/** The synonyms and related terms of an English key, and the usual Chinese word for each. */
function neighbours(key: string, synonymOrigin: Origin): Wording[] {
  const { synonyms, related, chineseFor } = vocabulary();
  const english = [...worded(synonyms.get(key), synonymOrigin), ...worded(related.get(key), "related")];
  const chinese = english.flatMap(({ terms }) => chineseFor.get(terms.join(" "))?.slice(0, 1) ?? []);
  return [...english, ...worded(chinese, "related")];
}

function worded(texts: string[] | undefined, origin: Origin): Wording[] {
  return (texts ?? []).flatMap((text) => {
    if (isCjk(text.charCodeAt(0))) return [{ text, terms: text.length > 1 ? characterPairs(text) : [text], origin }];
    const terms = phraseTerms(text);
    // Code often writes a phrase as one word: `rate limit` as `ratelimit`.
    const joined = terms.length > 1 ? [{ text, terms: [stem(text.replace(/[^a-z0-9]/g, ""))], origin }] : [];
    return terms.length > 0 ? [{ text, terms, origin }, ...joined] : [];
  });
}

function distinct(wordings: Wording[]): Wording[] {
  return uniqueBy(wordings, ({ terms }) => String(terms));
}

function uniqueBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}
