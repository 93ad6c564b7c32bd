// The first pass: a rough score for every matching file from FTS5's lists alone, to choose the ones worth reading.
import type { FileRole } from "../files/roles.js";
import { MARK } from "../indexing/keys.js";
import { addTo, bestFirst } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import type { FoundConcept } from "./query.js";
import { saturate, WEIGHTS } from "./weights.js";

const MAX_CANDIDATES = 120;
/** Stand-ins for the number of lines with a term, which this pass knows only as few or many. */
const LINES = { few: 1.5, many: 10 };

export interface CandidateOptions {
  includes(file: FileRecord): boolean;
  roles: Record<FileRole, number>;
  atLeast: number;
}

export function chooseCandidates(
  store: Store,
  catalogue: Catalogue,
  concepts: FoundConcept[],
  { includes, roles, atLeast }: CandidateOptions,
): FileRecord[] {
  const scores = new Map<number, number>();
  for (const concept of concepts) {
    for (const [id, score] of conceptScores(store, catalogue, concept)) addTo(scores, id, score);
  }
  const scored = [];
  for (const [id, score] of scores) {
    const file = catalogue.byId.get(id);
    if (file && includes(file)) scored.push({ file, score: score * roles[file.role] });
  }
  return bestFirst(
    scored,
    ({ score }) => score,
    ({ file }) => file.path,
  )
    .slice(0, Math.max(MAX_CANDIDATES, atLeast))
    .map(({ file }) => file);
}

function conceptScores(store: Store, { byId, totals }: Catalogue, { wordings }: FoundConcept): Map<number, number> {
  const { signals, fileSaturation } = WEIGHTS;
  const averageWords = totals.words / totals.files || 1;
  const best = new Map<number, number>();
  for (const { terms, value, origin, inText, inFileName, inFolder } of wordings) {
    const idsIn = (mark: string) => (origin === "related" ? [] : store.idsWith(terms.map((term) => mark + term)));
    const frequent = new Set(idsIn(MARK.frequent));
    const scores = new Map<number, number>();
    for (const id of inText) {
      const length = (byId.get(id)?.words ?? 0) / averageWords;
      const inFile = saturate(frequent.has(id) ? LINES.many : LINES.few, length, fileSaturation);
      scores.set(id, signals.file * inFile + signals.chunk * (frequent.has(id) ? 0.6 : 0.3));
    }
    for (const id of idsIn(MARK.defined)) addTo(scores, id, (signals.definedNames + signals.bestName) * 0.7);
    for (const id of idsIn(MARK.symbol)) addTo(scores, id, signals.symbol * 0.3);
    for (const id of inFileName) addTo(scores, id, signals.fileName);
    for (const id of inFolder) addTo(scores, id, signals.folder);
    for (const [id, score] of scores) best.set(id, Math.max(best.get(id) ?? 0, score * value));
  }
  return best;
}
