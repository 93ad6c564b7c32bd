// Scores entries by the concepts of a context: BM25, where a concept may be said in any of its wordings.
import { type Concept, conceptsOf, type Origin } from "@neurospec/base/concepts";
import { CATEGORIES, type Category, type Entry } from "../entries/entry.js";
import { isFiller } from "./filler.js";
import type { Indexed, TermIndex } from "./term-index.js";

/** From the surest way to say a concept to the loosest. */
const WEIGHTS: [Origin | "spelling", number][] = [
  ["literal", 1],
  ["translation", 0.8],
  ["synonym", 0.7],
  ["spelling", 0.55],
  ["related", 0.45],
];
/** What each further related term adds: `indent`, `spaces` and `tabs` say "style" more surely than one does. */
const FURTHER_WORDING = 0.25;
const MAX_FURTHER_WORDINGS = 2;
const MINOR_CONCEPT = 0.4;
const LENGTH_PENALTY = 0.2;
const NAMED_CATEGORY_BOOST = 1.5;
/** Matches far below the best one would only take room from the rules. */
const MIN_SHARE_OF_BEST = 0.15;
const MAX_UNMATCHED_OF_CATEGORY = 10;

const CATEGORY_NAMES: Record<Category, RegExp> = {
  rule: /\brules?\b|规则|規則|规定|規定|规范|規範/i,
  preference: /\bpreferences?\b|偏好|喜好|习惯|習慣/i,
  pattern: /\bpatterns?\b|模式|范式|範式/i,
  context: /\bcontexts?\b|上下文|背景/i,
};

/** The entries that bear on a context, best first. */
export function rankEntries(index: TermIndex, entries: readonly Entry[], context: string, only?: Category): Entry[] {
  const named = CATEGORIES.filter((category) => CATEGORY_NAMES[category].test(context));
  const scored = scoreEntries(index, conceptsOf(context), named).filter(
    ({ entry }) => !only || entry.category === only,
  );
  const least = (scored[0]?.score ?? 0) * MIN_SHARE_OF_BEST;
  const matches = scored.filter(({ score }) => score >= least).map(({ entry }) => entry);
  // "My preferences" asks for a category and shares no word with its entries. Rules follow the matches anyway.
  const favoured: Category[] = named.filter((category) => category !== "rule" && (only ?? category) === category);
  const ofCategory = entries.filter(({ category }) => favoured.includes(category));
  return [...new Set([...matches, ...ofCategory.slice(0, matches.length > 0 ? MAX_UNMATCHED_OF_CATEGORY : undefined)])];
}

export function scoreEntries(
  index: TermIndex,
  concepts: readonly Concept[],
  named: readonly Category[] = [],
): { entry: Entry; score: number }[] {
  const totals = new Map<Indexed, number>();
  for (const concept of concepts) {
    const importance = importanceOf(concept, named);
    for (const [indexed, score] of scoreConcept(index, concept)) {
      totals.set(indexed, (totals.get(indexed) ?? 0) + score * importance);
    }
  }
  const scored = Array.from(totals, ([{ entry, length, order }, total]) => {
    const boost = named.includes(entry.category) ? NAMED_CATEGORY_BOOST : 1;
    const bulk = 1 - LENGTH_PENALTY + LENGTH_PENALTY * Math.sqrt(length / index.averageLength);
    return { entry, order, score: (total * boost) / bulk };
  });
  return scored.sort((a, b) => b.score - a.score || a.order - b.order);
}

// A single character is often a fragment of a word, and a category's name is more often a filter than a topic.
function importanceOf(concept: Concept, named: readonly Category[]): number {
  const namesCategory = named.some((category) => CATEGORY_NAMES[category].test(concept.text));
  return concept.text.length === 1 || namesCategory || isFiller(concept) ? MINOR_CONCEPT : 1;
}

/** An entry scores by the surest way in which it says the concept. */
function scoreConcept(index: TermIndex, concept: Concept): Map<Indexed, number> {
  const scores = new Map<Indexed, number>();
  for (const [origin, weight] of WEIGHTS) {
    const wordings =
      origin === "spelling"
        ? otherSpellings(index, concept, scores.size > 0)
        : concept.wordings.filter((wording) => wording.origin === origin).map(({ terms }) => terms);
    const counts = new Map<Indexed, number>();
    for (const terms of wordings) {
      for (const hit of index.having(terms)) if (!scores.has(hit)) counts.set(hit, (counts.get(hit) ?? 0) + 1);
    }
    // Rarity counts the surer wordings too, so that a rare synonym never outweighs the word itself.
    const found = scores.size + counts.size;
    const rarity = Math.log(1 + (index.size - found + 0.5) / (found + 0.5));
    for (const [hit, count] of counts) {
      const further = origin === "related" ? Math.min(count - 1, MAX_FURTHER_WORDINGS) : 0;
      scores.set(hit, weight * rarity * (1 + further * FURTHER_WORDING));
    }
  }
  return scores;
}

function otherSpellings(index: TermIndex, { text, wordings }: Concept, isFound: boolean): string[][] {
  const term = wordings[0]?.terms[0];
  if (isFound || !term || !/^[a-z]{4,}$/i.test(text)) return [];
  // A word that the word lists know is spelt as it was meant.
  const corrections = wordings.length === 1 && term.length > 4 ? index.corrections(term) : [];
  return [...index.completions(text.toLowerCase()), ...corrections].map((spelling) => [spelling]);
}
