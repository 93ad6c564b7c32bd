import { folderOf } from "../files/names.js";
import { isDetail, isSymbol } from "../parsing/definition.js";
import { lookUpQuery, type Query } from "../ranking/query.js";
import { type RankedFile, rankFiles, type Searched } from "../ranking/rank.js";
import { addTo, largestFirst } from "../sorted.js";
import { bestWindow, openingOf, passagesOf } from "./answering-lines.js";
import type { Findings, Hit } from "./result.js";
import { Excerpts, lineAllowance } from "./snippets.js";

/** A file counts as a match in the summary when it scores at least this share of the best one. */
const SUMMARY_SHARE = 0.5;
const SUMMARY_FOLDERS = 5;
const SUMMARY_SYMBOLS = 5;
const ADDED_TERMS_PER_WORD = 3;

export interface Limits {
  maxResults: number;
  snippetScale: number;
}

interface Shown {
  ranked: RankedFile;
  excerpts: Excerpts;
}

export function answerQuestion(searched: Searched, text: string, { maxResults, snippetScale }: Limits): Findings {
  const { root, store, catalogue, scope } = searched;
  const query = lookUpQuery(store, catalogue, text);
  const ranking = rankFiles(searched, query, maxResults);
  const shown = ranking
    .slice(0, maxResults)
    .map((ranked) => ({ ranked, excerpts: new Excerpts(root, store, ranked.file) }));

  const choices = shown.flatMap(({ ranked, excerpts }) => {
    const [first = openingOf(excerpts), ...others] = passagesOf(ranked, excerpts);
    return [first, ...(scope.narrow ? others : [])].map((passage) => {
      return { ranked, excerpts, passage, score: ranked.score * (passage.score / first.score || 1) };
    });
  });
  const hits = choices
    .sort((a, b) => b.score - a.score)
    .slice(0, maxResults)
    .map(({ ranked, excerpts, passage, score }, rank): Hit => {
      const window = bestWindow(passage, lineAllowance(rank, snippetScale), ranked, excerpts);
      return excerpts.hit(window, passage.definition, 1 - Math.exp(-score), (line) => firstMention(line, query));
    });
  return {
    mode: "text",
    hits,
    addedTerms: addedTerms(query, shown),
    unmatchedTerms: query.unmatched,
    summary: { folders: matchingFolders(ranking), symbols: keySymbols(shown) },
  };
}

function firstMention(line: string, { concepts }: Query): number {
  const lowerCase = line.toLowerCase();
  const columns = concepts
    .toSorted((a, b) => b.value - a.value)
    .map(({ text }) => lowerCase.indexOf(text.toLowerCase()));
  return columns.find((column) => column >= 0) ?? 0;
}

function addedTerms({ concepts }: Query, shown: Shown[]): Record<string, string[]> {
  const added = concepts.map((concept): [string, string[]] => {
    const used = new Map<string, number>();
    for (const { ranked } of shown) {
      const present = ranked.matches.filter((match) => match.concept === concept).map(({ wording }) => wording);
      // Only a file's best wording counts towards its score.
      const [best] = present.sort((a, b) => b.value - a.value);
      if (best && best.origin !== "literal") addTo(used, best.text, best.value);
    }
    return [
      concept.text,
      largestFirst(used)
        .slice(0, ADDED_TERMS_PER_WORD)
        .map(([text]) => text),
    ];
  });
  return Object.fromEntries(added.filter(([, terms]) => terms.length > 0));
}

function matchingFolders(ranking: RankedFile[]): { path: string; files: number }[] {
  const counts = new Map<string, number>();
  for (const { file, score } of ranking) {
    if (score >= SUMMARY_SHARE * (ranking[0]?.score ?? 0)) addTo(counts, folderOf(file.path));
  }
  return largestFirst(counts)
    .slice(0, SUMMARY_FOLDERS)
    .map(([path, files]) => ({ path, files }));
}

function keySymbols(shown: Shown[]): { name: string; path: string; line: number }[] {
  const symbols = shown.flatMap(({ ranked: { anchors, score, file }, excerpts }) =>
    excerpts.definitions
      .filter((definition) => anchors.has(definition.line) && isSymbol(definition) && !isDetail(definition))
      .filter(({ local, kind }) => !local && kind !== "module")
      .map(({ name, container, line }) => ({
        symbol: { name: container ? `${container}.${name}` : name, path: file.path, line },
        worth: (anchors.get(line) ?? 0) * score ** 2 * (container ? 1 : 1.5),
      })),
  );
  const seen = new Set<string>();
  return symbols
    .sort((a, b) => b.worth - a.worth)
    .map(({ symbol }) => symbol)
    .filter(({ name }) => !seen.has(name) && seen.add(name))
    .slice(0, SUMMARY_SYMBOLS);
}
