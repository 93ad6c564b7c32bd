// Ranks the files for a question. query.ts turns it into concepts, and candidates.ts picks the files that have their
// terms. Each of those is then scored from its postings: by its words (matches.ts, text-signals.ts), symbols
// (symbols.ts), phrases (phrases.ts), path (path-signals.ts) and neighbours (neighbour-signals.ts). weights.ts says what
// each signal is worth.
import { addTo, bestFirst } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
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
/** Repeating the query lifts a file that is not the code itself only to this share of the best code's score. */
const QUOTING_SHARE = 0.9;

export interface RankedFile extends FileMatches {
  /** From 0 to 1. */
  score: number;
  /** By line: how strongly it defines a symbol that the query names, or quotes the query. */
  exact: Record<"symbol" | "phrase", Map<number, number>>;
}

export function rankFiles(searched: Searched, query: Query, atLeast: number): RankedFile[] {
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
    return { ...candidate, chunkScores: scores.scores(), bestChunk: scores.highest() };
  });
  const neighboursOf = neighbourSignals(store, scored);

  const measured = scored.map((candidate) => {
    const { file, postings, matches } = candidate;
    const exact = { symbol: findSymbols(store, candidate, symbols), phrase: phrases.get(file) ?? new Map() };
    const signals: Signals = {
      ...textSignals(candidate, shapeOf(store, file, postings), file.words / (words / files || 1)),
      ...pathSignals(file, query.concepts),
      ...neighboursOf(file),
      symbol: Math.max(0, ...exact.symbol.values()),
      phrase: Math.max(0, ...exact.phrase.values()),
    };
    return { file, postings, matches, exact, signals };
  });
  return bestFirst(
    withScores(measured, query),
    ({ score }) => score,
    ({ file }) => file.path,
  );
}

function withScores(measured: (Omit<RankedFile, "score"> & { signals: Signals })[], query: Query): RankedFile[] {
  const scoreOf = (signals: Signals, { role }: FileRecord) =>
    Math.tanh((weightedSum(signals) * query.roles[role]) / GOOD_SCORE);
  const code = measured.filter(({ file }) => file.role === "source");
  const quotingCap = QUOTING_SHARE * Math.max(0, ...code.map(({ file, signals }) => scoreOf(signals, file)));
  return measured.map(({ signals, ...found }) => {
    const score = scoreOf(signals, found.file);
    if (!onlyRepeats(found.file, query)) return { ...found, score };
    return { ...found, score: Math.max(scoreOf({ ...signals, phrase: 0 }, found.file), Math.min(score, quotingCap)) };
  });
}

/** Prose, a test or an example has a phrase because it speaks of the code that has it. */
function onlyRepeats({ role }: FileRecord, { roles }: Query): boolean {
  return ["docs", "changelog", "test", "example"].includes(role) && roles[role] < 1;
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
