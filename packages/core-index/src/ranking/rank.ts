// Ranks the files for a question. query.ts turns it into concepts, and candidates.ts picks the files that have their
// terms. Each of those is then scored from its postings: by its words (matches.ts), symbols (symbols.ts), phrases
// (phrases.ts), path (path-signals.ts) and neighbours (neighbour-signals.ts). weights.ts says what each signal is worth.
import { addTo, bestFirst } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import { chooseCandidates } from "./candidates.js";
import { type FileMatches, matchesIn, scoreChunks, scoreFile, scoreLines } from "./matches.js";
import { neighbourSignals } from "./neighbour-signals.js";
import { pathSignals } from "./path-signals.js";
import { Phrase } from "./phrases.js";
import type { FoundWording, Query } from "./query.js";
import type { Searched } from "./searched.js";
import { findSymbols, namedSymbols } from "./symbols.js";
import { rarity, type Signals, WEIGHTS } from "./weights.js";

/** About the weighted sum of a file that answers well, which is shown as 0.76. */
const GOOD_SCORE = 15;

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
  const bestChunks = new Map(
    candidates.map((candidate) => [candidate.file, scoreChunks(candidate, words / chunks || 1).highest()]),
  );
  const neighboursOf = neighbourSignals(store, bestChunks);

  const ranked = candidates.map((candidate) => {
    const { file } = candidate;
    const exact = { symbol: findSymbols(store, candidate, symbols), phrase: phrases.get(file) ?? new Map() };
    const signals: Signals = {
      file: scoreFile(candidate, file.words / (words / files || 1)),
      chunk: bestChunks.get(file) ?? 0,
      line: scoreLines(candidate, "lines").highest(),
      name: scoreLines(candidate, "definedAt").highest(),
      ...pathSignals(file, query.concepts),
      symbol: Math.max(0, ...exact.symbol.values()),
      phrase: onlyRepeats(file, query) ? 0 : Math.max(0, ...exact.phrase.values()),
      ...neighboursOf(file),
      logic: Math.log(1 + file.functionLines) / 10,
    };
    return { ...candidate, exact, score: Math.tanh((weightedSum(signals) * query.roles[file.role]) / GOOD_SCORE) };
  });
  return bestFirst(
    ranked,
    ({ score }) => score,
    ({ file }) => file.path,
  );
}

/** A changelog or a test has a phrase because it speaks of the code that has it. */
function onlyRepeats({ role }: FileRecord, { roles }: Query): boolean {
  return (role === "changelog" || role === "test") && roles[role] < 1;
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
