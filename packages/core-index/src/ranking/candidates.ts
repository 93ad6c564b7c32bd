// The first pass: a rough score for every matching file from FTS5's lists alone, to choose the ones worth reading.
import { MARK } from "../indexing/keys.js";
import { bestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { FoundWording, Query } from "./query.js";
import type { Searched } from "./searched.js";
import { Tally } from "./tally.js";
import { saturate, WEIGHTS } from "./weights.js";

const MAX_CANDIDATES = 64;
/** Stand-ins for the number of lines with a term, which this pass knows only as few or many. */
const LINES = { few: 1.5, many: 10 };

const tally = new Tally();

export function chooseCandidates(searched: Searched, { concepts, roles }: Query, atLeast: number): FileRecord[] {
  const { catalogue, scope } = searched;
  tally.reset(catalogue.lastId);
  for (const { wordings } of concepts) {
    tally.nextConcept();
    for (const wording of wordings) offerFiles(searched, wording);
  }
  const scored: { file: FileRecord; score: number }[] = [];
  for (const [id, score] of tally.scores()) {
    const file = catalogue.byId.get(id);
    if (file && scope.includes(file)) scored.push({ file, score: score * roles[file.role] });
  }
  const count = Math.max(MAX_CANDIDATES, atLeast);
  const least =
    Float64Array.from(scored, ({ score }) => score)
      .sort()
      .at(-count) ?? 0;
  return bestFirst(
    scored.filter(({ score }) => score >= least),
    ({ score }) => score,
    ({ file }) => file.path,
  )
    .slice(0, count)
    .map(({ file }) => file);
}

function offerFiles({ store, catalogue }: Searched, { terms, value, origin, inText, inPath }: FoundWording): void {
  const { signals, fileSaturation } = WEIGHTS;
  const averageWords = catalogue.totals.words / catalogue.totals.files || 1;
  // A loose wording weighs too little for these look-ups to change the choice.
  const idsIn = (mark: string) =>
    origin === "related" || inText.length === 0 ? [] : store.idsWith(terms.map((term) => mark + term));
  const [isFrequent, isDefined, isSymbol, isInPath] = [
    cursor(idsIn(MARK.frequent)),
    cursor(idsIn(MARK.defined)),
    cursor(origin === "literal" || origin === "correction" ? idsIn(MARK.symbol) : []),
    cursor(inPath),
  ];
  const ofPath = signals.path + signals.fileName + (signals.rarePath + signals.folderName) / 2;
  const ofWholeFile = signals.file + (signals.spread + signals.opening) / 2;
  const ofDefined = (signals.name + signals.names) / 2;

  for (const id of inPath) tally.offer(id, value * ofPath);
  for (const id of inText) {
    const frequent = isFrequent(id);
    const length = (catalogue.byId.get(id)?.words ?? 0) / averageWords;
    const ofFile = ofWholeFile * saturate(frequent ? LINES.many : LINES.few, length, fileSaturation);
    const ofPlaces = (signals.chunk + signals.body + signals.line) * (frequent ? 0.6 : 0.3);
    const ofNames = (isDefined(id) ? ofDefined : 0) + (isSymbol(id) ? signals.symbol : 0);
    tally.offer(id, value * (ofFile + ofPlaces + ofNames + (isInPath(id) ? ofPath : 0)));
  }
}

/** Whether ascending ids have an id. It must be asked in ascending order, which is how FTS5 lists them. */
function cursor(ids: number[]): (id: number) => boolean {
  let at = 0;
  return (id) => {
    while (at < ids.length && (ids[at] ?? 0) < id) at++;
    return at < ids.length && ids[at] === id;
  };
}
