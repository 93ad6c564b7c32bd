// Look-up tables made from the word lists in `data`. English keys are stemmed, so any inflection finds its entry.
import { readDataLines } from "./data-file.js";
import { stem } from "./tokens.js";

export interface Vocabulary {
  englishFor: Map<string, string[]>;
  chineseFor: Map<string, string[]>;
  chineseSynonyms: Map<string, string[]>;
  synonyms: Map<string, string[]>;
  related: Map<string, string[]>;
  stopWords: Set<string>;
}

let loaded: Vocabulary | undefined;

export function vocabulary(): Vocabulary {
  loaded ??= {
    ...readGlossary(),
    ...readRelatedTerms(),
    stopWords: new Set(readDataLines("stop-words.txt").flatMap((line) => line.split(/\s+/))),
  };
  return loaded;
}

/** The terms of an English word or phrase from the lists. */
export function phraseTerms(phrase: string): string[] {
  return (phrase.match(/[a-z0-9]+/g) ?? []).map(stem);
}

function readGlossary(): Pick<Vocabulary, "englishFor" | "chineseFor" | "chineseSynonyms"> {
  const tables = { englishFor: new Map(), chineseFor: new Map(), chineseSynonyms: new Map() };
  for (const line of readDataLines("glossary.txt")) {
    const [chinese = [], english = []] = line.split("=").map(members);
    link(tables.englishFor, chinese, english);
    link(tables.chineseSynonyms, chinese, chinese);
    link(tables.chineseFor, english.map(englishKey), chinese);
  }
  return tables;
}

function readRelatedTerms(): Pick<Vocabulary, "synonyms" | "related"> {
  const tables = { synonyms: new Map(), related: new Map() };
  for (const line of readDataLines("related.txt")) {
    const [heads = [], narrower = heads] = line.slice(1).split(":").map(members);
    link(line.startsWith("=") ? tables.synonyms : tables.related, heads.map(englishKey), narrower);
  }
  return tables;
}

function link(table: Map<string, string[]>, keys: string[], values: string[]): void {
  for (const key of keys) table.set(key, [...(table.get(key) ?? []), ...values]);
}

function members(list: string): string[] {
  return list.split(",").map((member) => member.trim());
}

function englishKey(phrase: string): string {
  return phraseTerms(phrase).join(" ");
}
