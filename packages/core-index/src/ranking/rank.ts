// Ranks the files for a question. query.ts turns it into concepts, and candidates.ts picks the files that have their
// terms. Each of those is then scored from its postings: by its words (matches.ts, text-signals.ts), symbols
// (symbols.ts), phrases (phrases.ts), path (path-signals.ts) and neighbours (neighbour-signals.ts). weights.ts says what
// each signal is worth.
import type { FileRole } from "../files/roles.js";
import { addTo, bestFirst } from "../sorted.js";
import type { Catalogue } from "../store/records.js";
import { chooseCandidates } from "./candidates.js";
import { type FileMatches, matchesIn, scoreChunks } from "./matches.js";
import { neighbourSignals } from "./neighbour-signals.js";
import { pathSignals } from "./path-signals.js";
import { Phrase } from "./phrases.js";
import type { FoundWording, Query } from "./query.js";
import type { Searched } from "./searched.js";
import { shapeOf } from "./shape.js";
import { findSymbols, namedSymbols } from "./symbols.js";
import { textSignals } from "./text-signals.js";
import { rarity, type Signals, WEIGHTS } from "./weights.js";

/** About the weighted sum of a file that answers well, which is shown as 0.76. */
const GOOD_SCORE = 19;
/** What quoting the query does for a role that was not asked for: nothing, or a place just after the best code. */
const QUOTING: Partial<Record<FileRole, "ignored" | "follows">> = {
  changelog: "ignored",
  test: "ignored",
  docs: "follows",
  example: "follows",
};
const FOLLOWING_SHARE = 0.97;

export interface MeasuredFile extends FileMatches {
  signals: Signals;
  /** By line: how strongly it defines a symbol that the query names, or quotes the query. */
  exact: Record<"symbol" | "phrase", Map<number, number>>;
}

export interface RankedFile extends MeasuredFile {
  /** From 0 to 1. */
  score: number;
}

export function measureFiles(searched: Searched, query: Query, atLeast: number): MeasuredFile[] {
  const { store, catalogue, scope } = searched;
  const { files, words, chunks } = catalogue.totals;
  const phrase = new Phrase(searched, query.text);
  const candidates = [...new Set([...chooseCandidates(searched, query, atLeast), ...phrase.completeLines.keys()])]
    .map((file) => {
      const postings = store.postings(file);
      return { file, postings, matches: matchesIn(postings, query.concepts, scope.lineFilter?.(file)) };
    })
    .filter(({ matches }) => matches.length > 0 || !scope.lineFilter);
  settleValues(query, candidates, catalogue);

  const symbols = namedSymbols(query);
  const phrases = phrase.findIn(candidates);
  const scored = candidates.map((candidate) => {
    const scores = scoreChunks(candidate, words / chunks || 1);
    const shape = shapeOf(store, candidate.file, candidate.postings);
    return { ...candidate, shape, chunkScores: scores.scores(), bestChunk: scores.highest() };
  });
  const neighboursOf = neighbourSignals(store, scored);

  return scored.map((candidate) => {
    const { file, postings, matches } = candidate;
    const exact = { symbol: findSymbols(store, candidate, symbols), phrase: phrases.get(file) ?? new Map() };
    const signals: Signals = {
      ...textSignals(candidate, file.words / (words / files || 1)),
      ...pathSignals(candidate, query.concepts),
      ...neighboursOf(candidate),
      symbol: Math.max(0, ...exact.symbol.values()),
      phrase: Math.max(0, ...exact.phrase.values()),
    };
    return { file, postings, matches, exact, signals };
  });
}

/** Best first. A file that is not the code has a phrase because it speaks of that code, and so never passes it by that. */
export function rankFiles(measured: MeasuredFile[], { roles }: Pick<Query, "roles">): RankedFile[] {
  const scored = measured.map((found) => {
    const { file, signals } = found;
    const scoreWith = (phrase: number) =>
      Math.tanh((weightedSum({ ...signals, phrase }) * roles[file.role]) / GOOD_SCORE);
    const quoting = roles[file.role] < 1 ? QUOTING[file.role] : undefined;
    const score = scoreWith(quoting ? 0 : signals.phrase);
    return { found, score, lifted: quoting === "follows" ? scoreWith(signals.phrase) : 0 };
  });
  const [leader] = scored.toSorted((a, b) => b.score - a.score);
  const cap = leader?.found.file.role === "source" ? FOLLOWING_SHARE * leader.score : 1;
  return bestFirst(
    scored.map(({ found, score, lifted }) => ({ ...found, score: Math.max(score, Math.min(lifted, cap)) })),
    ({ score }) => score,
    ({ file }) => file.path,
  );
}

function weightedSum(signals: Signals): number {
  const names = Object.keys(signals) as (keyof Signals)[];
  return names.reduce((sum, name) => sum + WEIGHTS.signals[name] * signals[name], 0);
}

/**
 * Among a few files every word is common, so values go from rarity among files to rarity among chunks, estimated from
 * the candidates. Then they are scaled to make the whole query worth 1.
 */
function settleValues({ concepts }: Query, candidates: FileMatches[], { totals }: Catalogue): void {
  const files = new Map<FoundWording, number>();
  const chunks = new Map<FoundWording, number>();
  for (const match of candidates.flatMap(({ matches }) => matches)) {
    addTo(files, match.wording);
    addTo(chunks, match.wording, match.chunks.length);
  }
  const scale = (factorOf: (concept: (typeof concepts)[number]) => number) => {
    for (const concept of concepts) {
      const factor = factorOf(concept);
      for (const item of [concept, ...concept.wordings]) item.value *= factor;
    }
  };
  scale(({ main }) => {
    const chunkCount = (main.inText.length * (chunks.get(main) ?? 1)) / (files.get(main) ?? 1);
    return rarity(chunkCount, totals.chunks) ** WEIGHTS.rarityExponent / rarity(main.inText.length, totals.files);
  });
  const total = concepts.reduce((sum, { value }) => sum + value, 0);
  scale(() => 1 / total);
}
