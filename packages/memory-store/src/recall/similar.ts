import { type Concept, conceptsOf } from "@neurospec/base/concepts";
import { tokenize } from "@neurospec/base/tokens";
import type { Entry } from "../entries/entry.js";
import { isFiller } from "./filler.js";
import { scoreEntries } from "./rank.js";
import type { TermIndex } from "./term-index.js";

/** The start of a long entry says what it is about. */
const COMPARED_LENGTH = 500;
const CANDIDATES = 12;
const MIN_SIMILARITY = 0.4;
const MAX_SIMILAR = 3;

interface Topic {
  concepts: Concept[];
  terms: Set<string>;
}

/** The entries that say much the same as `content`, in either language, or contradict it in a detail. */
export function similarEntries(index: TermIndex, content: string): Entry[] {
  const topic = topicOf(content);
  return scoreEntries(index, topic.concepts)
    .slice(0, CANDIDATES)
    .map(({ entry }) => ({ entry, similarity: similarity(topic, topicOf(entry.content)) }))
    .filter(({ similarity }) => similarity >= MIN_SIMILARITY)
    .sort((a, b) => b.similarity - a.similarity)
    .slice(0, MAX_SIMILAR)
    .map(({ entry }) => entry);
}

function topicOf(content: string): Topic {
  const text = content.slice(0, COMPARED_LENGTH);
  const concepts = conceptsOf(text).filter((concept) => !concept.compound && !isFiller(concept));
  return { concepts, terms: new Set(tokenize(text)) };
}

/** The share of both texts' concepts that the other text has too. */
function similarity(a: Topic, b: Topic): number {
  return (countShared(a, b) + countShared(b, a)) / (a.concepts.length + b.concepts.length);
}

function countShared({ concepts }: Topic, { terms }: Topic): number {
  return concepts.reduce((count, { wordings }) => {
    const said = wordings.filter((wording) => wording.terms.every((term) => terms.has(term)));
    return count + (said.some(({ origin }) => origin !== "related") ? 1 : said.length > 0 ? 0.5 : 0);
  }, 0);
}
