import { hashKey } from "../indexing/postings.js";
import { lookUpQuery, type Query } from "../ranking/query.js";
import { measureFiles, rankFiles } from "../ranking/rank.js";
import type { Searched } from "../ranking/searched.js";
import { AnsweringLines } from "./answering-lines.js";
import type { Findings, Hit, Limits } from "./result.js";
import { Excerpts, lineAllowance } from "./snippets.js";
import { addedTerms, summaryOf } from "./summary.js";

/** Counting a word's lines reads each file's postings. */
const MAX_FILES_COUNTED = 2000;

export function answerQuestion(searched: Searched, text: string, { maxResults, snippetScale }: Limits): Findings {
  const { root, store, catalogue, scope } = searched;
  const query = lookUpQuery(store, catalogue, text);
  const ranking = rankFiles(measureFiles(searched, query, maxResults), query);
  const shown = ranking.slice(0, maxResults).map((ranked) => {
    const excerpts = new Excerpts(root, store, ranked.file);
    return { ranked, excerpts, answering: new AnsweringLines(ranked, excerpts, query.roles.test) };
  });

  const choices = shown.flatMap((file) => {
    const passages = file.answering.passages().slice(0, scope.narrow ? maxResults : 1);
    return passages.map((passage) => ({
      ...file,
      passage,
      score: (file.ranked.score * passage.score) / (passages[0]?.score || 1),
    }));
  });
  const hits = choices
    .sort((a, b) => b.score - a.score)
    .slice(0, maxResults)
    .map(({ excerpts, answering, passage, score }, rank): Hit => {
      const window = answering.window(passage, lineAllowance(rank, snippetScale));
      return excerpts.hit(window, passage.definition, score, (line) => firstMention(line, query));
    });
  return {
    mode: "text",
    hits,
    total: /^[\w$]+$/.test(text) ? totalOfWord(searched, query) : undefined,
    addedTerms: addedTerms(query, shown),
    unmatchedTerms: query.unmatched,
    summary: summaryOf(ranking, shown),
  };
}

function firstMention(line: string, { concepts }: Query): number {
  const lowerCase = line.toLowerCase();
  const columns = concepts
    .toSorted((a, b) => b.value - a.value)
    .map(({ text }) => lowerCase.indexOf(text.toLowerCase()));
  return columns.find((column) => column >= 0) ?? 0;
}

/** For a query of one word, how often the project has it in any inflection or style. */
function totalOfWord({ store, catalogue, scope }: Searched, { text, concepts: [concept] }: Query): Findings["total"] {
  const [word] = concept?.text.toLowerCase() === text.toLowerCase() ? concept.wordings : [];
  if (word?.origin !== "literal" || scope.lineFilter) return undefined;
  const files = word.inText.flatMap((id) => catalogue.byId.get(id) ?? []).filter(scope.includes);
  if (files.length > MAX_FILES_COUNTED) return { files: files.length };
  const hash = hashKey(word.terms.join());
  return {
    files: files.length,
    matches: files.reduce((sum, file) => sum + store.postings(file).linesOf(hash).length, 0),
  };
}
