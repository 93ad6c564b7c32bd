// The second pass: scores each candidate from its postings, and says which of its chunks answer best.
import { readText, splitLines } from "../files/read-source.js";
import type { Scope } from "../search/scope.js";
import { addTo, bestFirst } from "../sorted.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";
import { chooseCandidates } from "./candidates.js";
import { type NamedSymbol, namedSymbols, phraseStrength, symbolStrength, wordPairs } from "./exact-signals.js";
import { roleWeights } from "./intent.js";
import { type FileMatches, matchesIn, scoreFile, scoreLines, scorePlaces } from "./matches.js";
import { pathSignals } from "./path-signals.js";
import type { FoundWording, Query } from "./query.js";
import { rarity, saturate, WEIGHTS, type Weights } from "./weights.js";

/** How many lines in all are read from the disk to look for the query as a phrase. */
const PHRASE_LINES = 24;

export interface RankedFile extends FileMatches {
  score: number;
  /** By chunk index: how well that chunk answers. */
  chunkScores: Map<number, number>;
  /** By line: what it gains for defining a name of the query, or for quoting it. */
  anchors: Map<number, number>;
}

export interface Searched {
  root: string;
  store: Store;
  catalogue: Catalogue;
  scope: Scope;
}

export function rankFiles({ root, store, catalogue, scope }: Searched, query: Query, atLeast: number): RankedFile[] {
  const roles = roleWeights(query.text);
  const candidates = chooseCandidates(store, catalogue, query.concepts, { includes: scope.includes, roles, atLeast })
    .map((file) => {
      const postings = store.postings(file);
      return { file, postings, matches: matchesIn(postings, query.concepts, scope.lineFilter?.(file)) };
    })
    .filter(({ matches }) => matches.length > 0 || !scope.lineFilter);
  settleValues(query, candidates, catalogue);

  const symbols = namedSymbols(query);
  const phrases = findPhrases(root, query, candidates);
  const ranked = candidates.map((candidate) => {
    const exact = { symbol: findSymbols(store, candidate, symbols), phrase: phrases.get(candidate) ?? new Map() };
    const scored = score(candidate, exact, query, catalogue);
    return { ...scored, score: scored.score * roles[candidate.file.role] };
  });
  return bestFirst(
    ranked,
    ({ score }) => score,
    ({ file }) => file.path,
  );
}

/**
 * Among a few files every word is common, so rarity among chunks, estimated from the candidates, is mixed in. Then
 * values are scaled to make the whole query worth 1.
 */
function settleValues({ concepts }: Query, candidates: FileMatches[], { totals }: Catalogue): void {
  const files = new Map<FoundWording, number>();
  const chunks = new Map<FoundWording, number>();
  for (const { postings, matches } of candidates) {
    for (const { wording, lines } of matches) {
      addTo(files, wording);
      addTo(chunks, wording, new Set(lines.map((line) => postings.chunkAt(line))).size);
    }
  }
  for (const concept of concepts) {
    const leading = concept.wordings.reduce((a, b) => (b.inText.length * b.value > a.inText.length * a.value ? b : a));
    const main = concept.wordings[0]?.origin === "literal" ? concept.wordings[0] : leading;
    const chunkCount = (main.inText.length * (chunks.get(main) ?? 1)) / (files.get(main) ?? 1);
    const ratio = rarity(chunkCount, totals.chunks) / rarity(main.inText.length, totals.files);
    for (const item of [concept, ...concept.wordings]) item.value *= ratio ** WEIGHTS.chunkRarity;
  }
  const total = concepts.reduce((sum, { value }) => sum + value, 0);
  for (const concept of concepts) for (const item of [concept, ...concept.wordings]) item.value /= total;
}

function score(
  candidate: FileMatches,
  exact: Record<"symbol" | "phrase", Map<number, number>>,
  query: Query,
  { totals }: Catalogue,
): RankedFile {
  const { file, postings, matches } = candidate;
  const { signals: weights, chunkSaturation, fileSaturation, nameSaturation, furtherChunk } = WEIGHTS;
  const length = file.words / (totals.words / totals.files || 1);
  const averageChunk = totals.words / totals.chunks || 1;

  const chunkScores = scorePlaces(matches, ({ lines }) => {
    const counts = new Map<number, number>();
    for (const line of lines) addTo(counts, postings.chunkAt(line));
    for (const [chunk, count] of counts) {
      counts.set(chunk, saturate(count, (postings.chunkLengths[chunk] ?? 0) / averageChunk, chunkSaturation));
    }
    return counts;
  });
  const names = scoreLines(matches, ({ definedAt }) => definedAt);
  const signals: Weights["signals"] = {
    chunk: descending(chunkScores).reduce((sum, value, index) => sum + value * furtherChunk ** index, 0),
    file: scoreFile(matches, ({ lines }) => saturate(lines.length, length, fileSaturation)),
    ...pathSignals(file.path, query.concepts),
    definedNames: scoreFile(matches, ({ definedAt }) => saturate(definedAt.length, length, nameSaturation)),
    bestName: descending(names)[0] ?? 0,
    symbol: descending(exact.symbol)[0] ?? 0,
    phrase: descending(exact.phrase)[0] ?? 0,
  };

  const anchors = new Map<number, number>();
  for (const [line, value] of names) addTo(anchors, line, weights.bestName * value);
  for (const [line, value] of exact.symbol) addTo(anchors, line, weights.symbol * value);
  for (const [line, value] of exact.phrase) addTo(anchors, line, weights.phrase * value);
  const total = Object.entries(signals).reduce(
    (sum, [name, value]) => sum + weights[name as keyof typeof signals] * value,
    0,
  );
  return { ...candidate, score: total, chunkScores, anchors };
}

function findSymbols(store: Store, { file, postings }: FileMatches, symbols: NamedSymbol[]): Map<number, number> {
  const strengths = new Map<number, number>();
  const defined = symbols.filter(({ key }) => postings.linesOf(key).length > 0);
  for (const definition of defined.length > 0 ? store.definitions(file) : []) {
    const strength = Math.max(...defined.map((symbol) => symbol.share * symbolStrength(definition, symbol)));
    if (strength > 0) strengths.set(definition.line, strength);
  }
  return strengths;
}

function findPhrases(root: string, query: Query, candidates: FileMatches[]): Map<FileMatches, Map<number, number>> {
  const pairs = wordPairs(query.text);
  const found = new Map<FileMatches, Map<number, number>>();
  if (pairs.size < 2) return found;
  const richLines = candidates.flatMap((candidate) => {
    const literal = candidate.matches.filter(({ wording }) => wording.origin === "literal");
    const rich = [...scoreLines(literal, ({ lines }) => lines)].filter(([, value]) => value >= 0.3);
    return rich
      .sort((a, b) => b[1] - a[1])
      .slice(0, 4)
      .map(([line, value]) => ({ candidate, line, value }));
  });
  const texts = new Map<FileMatches, string[]>();
  for (const { candidate, line } of richLines.sort((a, b) => b.value - a.value).slice(0, PHRASE_LINES)) {
    const lines = texts.get(candidate) ?? splitLines(readText(root, candidate.file.path));
    texts.set(candidate, lines);
    const strength = phraseStrength(lines[line - 1]?.slice(0, 2000) ?? "", pairs);
    if (strength > 0) found.set(candidate, (found.get(candidate) ?? new Map()).set(line, strength));
  }
  return found;
}

function descending(scores: Map<number, number>): number[] {
  return [...scores.values()].sort((a, b) => b - a);
}
