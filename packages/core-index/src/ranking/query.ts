// Looks a query's concepts up in the index, and keeps the wordings that the project uses.
import { type Concept, conceptsOf } from "@neurospec/base/concepts";
import { tokenize } from "@neurospec/base/tokens";
import { MARK } from "../indexing/keys.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";
import { nearNamePart, nearSymbols } from "./spelling.js";
import { rarity, WEIGHTS, type Weights } from "./weights.js";

/** A pasted page has hundreds of concepts, and its rarest ones say all that the rest would. */
const MAX_CONCEPTS = 32;
const MAX_CORRECTIONS = 3;
const MIN_CORRECTED_LENGTH = 5;

export interface FoundWording {
  text: string;
  terms: string[];
  origin: keyof Weights["origins"];
  /** The ids of the files that have it, in each place. */
  inText: number[];
  inFileName: number[];
  inFolder: number[];
  /** What a match is worth: its rarity, lowered when it is not the query's own word. */
  value: number;
}

export interface FoundConcept {
  text: string;
  compound: boolean;
  wordings: FoundWording[];
  /** What its best wording is worth. */
  value: number;
}

export interface Query {
  text: string;
  concepts: FoundConcept[];
  /** The words that no file has in any wording. */
  unmatched: string[];
}

export function lookUpQuery(store: Store, catalogue: Catalogue, text: string): Query {
  const all = conceptsOf(text);
  const corrections = new Set<string>();
  const found = all.map((concept) => {
    const wordings = concept.wordings.map((wording) => lookUp(store, wording)).filter(isPresent);
    const suspect = corrections.size < MAX_CORRECTIONS && wordings.length === 0 && all.length <= MAX_CONCEPTS;
    const correction = suspect ? correctionOf(store, catalogue, concept) : undefined;
    if (correction) {
      corrections.add(correction);
      wordings.push(lookUp(store, { text: correction, terms: tokenize(correction).slice(0, 1), origin: "correction" }));
    }
    return weigh(concept, wordings, catalogue.totals.files);
  });
  const present = found.filter(({ wordings }) => wordings.length > 0);
  const kept = new Set(present.toSorted((a, b) => b.value - a.value).slice(0, MAX_CONCEPTS));
  return {
    text,
    concepts: present.filter((concept) => kept.has(concept)),
    unmatched: found
      .filter(({ wordings, text }) => wordings.length === 0 && !text.includes(" "))
      .map(({ text }) => text),
  };
}

function lookUp(store: Store, wording: Pick<FoundWording, "text" | "terms" | "origin">): FoundWording {
  const idsIn = (mark: string) => store.idsWith(wording.terms.map((term) => mark + term));
  const inText = idsIn("");
  // Most loose wordings occur nowhere, and are not worth two more look-ups.
  const tryPaths = inText.length > 0 || wording.origin !== "related";
  return {
    ...wording,
    inText,
    inFileName: tryPaths ? idsIn(MARK.fileName) : [],
    inFolder: tryPaths ? idsIn(MARK.folder) : [],
    value: 0,
  };
}

function isPresent({ inText, inFileName, inFolder }: FoundWording): boolean {
  return inText.length + inFileName.length + inFolder.length > 0;
}

function correctionOf(store: Store, catalogue: Catalogue, { text, compound }: Concept): string | undefined {
  if (text.length < MIN_CORRECTED_LENGTH || !/^[a-z]\w+$/i.test(text)) return undefined;
  return nearSymbols(store, catalogue, text)[0] ?? (compound ? undefined : nearNamePart(store, catalogue, text));
}

function weigh({ text, compound }: Concept, wordings: FoundWording[], fileCount: number): FoundConcept {
  // A rare synonym of a common word must not count for more than the word itself.
  const direct = wordings.filter(({ origin }) => origin === "literal" || origin === "translation");
  const ceiling = rarity(Math.max(0, ...direct.map(({ inText }) => inText.length)), fileCount);
  for (const wording of wordings) {
    const share = WEIGHTS.origins[wording.origin] * (compound ? WEIGHTS.compound : 1);
    wording.value = share * Math.min(ceiling, rarity(wording.inText.length, fileCount));
  }
  return { text, compound, wordings, value: Math.max(0, ...wordings.map(({ value }) => value)) };
}
