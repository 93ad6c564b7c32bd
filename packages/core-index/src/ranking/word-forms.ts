// The ways in which code spells a question's words, beyond what a stemmer or a word list knows.
import type { Concept, Wording } from "@neurospec/base/concepts";
import { stem } from "@neurospec/base/tokens";

const PLAIN_WORD = /^[a-z]+$/;
const AGENT_NOUN = /[eo]rs?$/;
const ENDING = /(?:ing|ed|es|ions?|al|e|s)$/;
const MIN_ROOT_LENGTH = 3;

/** The noun for what does it (`printing`, `printer`), and the word joined to one beside it (`time stamp`, `timestamp`). */
export function formsOf(concept: Concept, all: Concept[], query: string): Wording[] {
  const { text, wordings } = concept;
  if (!PLAIN_WORD.test(text)) return [];
  const words = all.map((each) => each.text).filter((word) => PLAIN_WORD.test(word));
  const index = words.indexOf(text);
  const written = query.toLowerCase().replaceAll("-", " ");
  const compounds = [`${words[index - 1]} ${text}`, `${text} ${words[index + 1]}`]
    .filter((pair) => written.includes(pair) && !all.some((each) => each.text === pair))
    .map((pair) => wordingOf(pair.replace(" ", ""), "literal"));
  const known = new Set(wordings.filter(({ origin }) => origin !== "related").map(({ terms }) => String(terms)));
  const agents = agentsOf(text).map((agent) => wordingOf(agent, "synonym"));
  return [...compounds, ...agents].filter(({ terms }) => !known.has(String(terms)));
}

function agentsOf(word: string): string[] {
  const root = word.replace(ENDING, "");
  return AGENT_NOUN.test(word) || root.length < MIN_ROOT_LENGTH ? [] : [`${root}er`, `${root}or`];
}

function wordingOf(text: string, origin: Wording["origin"]): Wording {
  return { text, terms: [stem(text)], origin };
}
