// Looks a query's concepts up in the index, and keeps the wordings that the project uses.
import { type Concept, conceptsOf } from "@neurospec/base/concepts";
import { tokenize } from "@neurospec/base/tokens";
import type { FileRole } from "../files/roles.js";
import { MARK } from "../indexing/keys.js";
import { hashKey } from "../indexing/postings.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";
import { roleWeights } from "./intent.js";
import { nearNamePart, nearSymbols } from "./spelling.js";
import { rarity, WEIGHTS, type Weights } from "./weights.js";
import { formsOf } from "./word-forms.js";

/** A pasted page has hundreds of concepts, and its rarest ones say all that the rest would. */
const MAX_CONCEPTS = 32;
const MAX_CORRECTIONS = 3;
const MIN_CORRECTED_LENGTH = 5;

export interface FoundWording {
  text: string;
  terms: string[];
  origin: keyof Weights["origins"];
  /** Its keys in a file's postings. */
  hashes: { text: number[]; defined: number[] };
  /** The ids of the files that have it, ascending. */
  inText: number[];
  inPath: number[];
  /** What a match is worth: its rarity, lowered when it is not the query's own word. */
  value: number;
}

export interface FoundConcept {
  text: string;
  wordings: FoundWording[];
  /** The project's usual way to say it. */
  main: FoundWording;
  /** What its best wording is worth. */
  value: number;
}

export interface Query {
  text: string;
  concepts: FoundConcept[];
  /** What each role of file is worth to it. */
  roles: Record<FileRole, number>;
  /** The words that no file has in any wording. */
  unmatched: string[];
}

export function lookUpQuery(store: Store, catalogue: Catalogue, text: string): Query {
  const all = conceptsOf(text);
  const found: FoundConcept[] = [];
  const unmatched: string[] = [];
  let correctionsLeft = MAX_CORRECTIONS;
  for (const concept of all) {
    const wanted =
      all.length <= MAX_CONCEPTS
        ? [...concept.wordings, ...formsOf(concept, all, text)]
        : concept.wordings.filter(({ origin }) => origin !== "related");
    const wordings = wanted.map((wording) => lookUp(store, wording)).filter(isPresent);
    if (wordings.length === 0 && isCorrectable(concept) && correctionsLeft-- > 0) {
      wordings.push(...correctionOf(store, catalogue, concept).filter(isPresent));
    }
    if (wordings.length > 0) found.push(weigh(concept, wordings, catalogue.totals.files));
    else if (!concept.text.includes(" ")) unmatched.push(concept.text);
  }
  const kept = new Set(found.toSorted((a, b) => b.value - a.value).slice(0, MAX_CONCEPTS));
  return { text, concepts: found.filter((concept) => kept.has(concept)), roles: roleWeights(text), unmatched };
}

function lookUp(store: Store, { text, terms, origin }: Pick<FoundWording, "text" | "terms" | "origin">): FoundWording {
  const marked = (mark: string) => terms.map((term) => mark + term);
  const inText = store.idsWith(terms);
  // Most loose wordings occur nowhere, and are not worth a second look-up.
  const inPath = inText.length > 0 || origin !== "related" ? store.idsWith(marked(MARK.path)) : [];
  const hashes = { text: terms.map(hashKey), defined: marked(MARK.defined).map(hashKey) };
  return { text, terms, origin, hashes, inText, inPath, value: 0 };
}

function isPresent({ inText, inPath }: FoundWording): boolean {
  return inText.length + inPath.length > 0;
}

function isCorrectable({ text, wordings }: Concept): boolean {
  // A word that the lists know is spelt right, however absent.
  return text.length >= MIN_CORRECTED_LENGTH && /^[a-z]\w+$/i.test(text) && wordings.length === 1;
}

function correctionOf(store: Store, catalogue: Catalogue, concept: Concept): FoundWording[] {
  const text = concept.compound
    ? nearSymbols(store, catalogue, concept.text)[0]
    : nearNamePart(store, catalogue, concept.text);
  return text ? [lookUp(store, { text, terms: tokenize(text).slice(0, 1), origin: "correction" })] : [];
}

function weigh({ text }: Concept, wordings: FoundWording[], fileCount: number): FoundConcept {
  const isDirect = ({ origin }: FoundWording) => origin === "literal" || origin === "translation";
  const usual = wordings.some(isDirect) ? wordings.filter(isDirect) : wordings;
  const main = usual.reduce((a, b) => (b.inText.length > a.inText.length ? b : a));
  for (const wording of wordings) {
    // A rare synonym of a common word must not count for more than the word itself.
    wording.value =
      WEIGHTS.origins[wording.origin] * rarity(Math.max(main.inText.length, wording.inText.length), fileCount);
  }
  return { text, wordings, main, value: Math.max(...wordings.map(({ value }) => value)) };
}
