// pnpm bench signals CASE_FOLDER... --checkouts DIR [--cache DIR] [--try NAME=WEIGHT,...]... [--misses]
// What each ranking signal gains: NDCG@10 with all of them, and the change when one is switched off or weighed anew.
// A query's files are measured once and ranked again for each row, so with indexes kept in --cache a run takes seconds.
import { parseArgs } from "node:util";
// Ranking is not public, and this is the one program that takes it apart.
import { LiveIndex } from "../../packages/core-index/dist/indexing/live-index.js";
import { lookUpQuery } from "../../packages/core-index/dist/ranking/query.js";
import { measureFiles, rankFiles } from "../../packages/core-index/dist/ranking/rank.js";
import type { Searched } from "../../packages/core-index/dist/ranking/searched.js";
import { WEIGHTS } from "../../packages/core-index/dist/ranking/weights.js";
import { mean, printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { type CaseSet, groupsOf, ndcg, readCases } from "./retrieval/cases.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    checkouts: { type: "string", default: "." },
    cache: { type: "string" },
    try: { type: "string", multiple: true },
    misses: { type: "boolean" },
  },
});
const cache = values.cache ?? scratchFolder();
const tuned = { ...WEIGHTS.signals };
const changes = values.try ?? Object.keys(tuned).map((name) => `${name}=0`);
const weights = [tuned, ...changes.map(weightsWith)];

function weightsWith(change: string): typeof tuned {
  const pairs = change.split(",").map((pair) => {
    const [, name = "", weight] = /^(\w+)=(-?\d*\.?\d+)$/.exec(pair) ?? [];
    if (!(name in tuned)) throw new Error(`"${pair}" is not NAME=WEIGHT. The names: ${Object.keys(tuned).join(", ")}.`);
    return [name, Number(weight)];
  });
  return { ...tuned, ...Object.fromEntries(pairs) };
}

/** The query's score under each of the weights. */
function scoresOf(searched: Searched, { query: text, relevant }: CaseSet["queries"][number]): number[] {
  WEIGHTS.signals = tuned;
  const query = lookUpQuery(searched.store, searched.catalogue, text);
  const measured = measureFiles(searched, query, 10);
  return weights.map((signals) => {
    WEIGHTS.signals = signals;
    const paths = rankFiles(measured, query).map(({ file }) => file.path);
    if (values.misses && signals === tuned && !relevant.includes(paths[0] ?? "")) {
      const wanted = relevant.map((path) => `${path} (${paths.indexOf(path) + 1 || "not a candidate"})`);
      process.stdout.write(`${text}\n  first: ${paths[0]}\n  wanted: ${wanted.join(", ")}\n`);
    }
    return ndcg(paths, relevant);
  });
}

const results: { group: string; scores: number[][] }[] = [];
for (const { group, folder, queries } of readCases(positionals, values.checkouts)) {
  const index = new LiveIndex(folder, cache);
  await index.update({});
  const scope = { includes: () => true, narrow: false };
  const scores = await index.withStore((store) =>
    store.snapshot((catalogue) => queries.map((query) => scoresOf({ root: folder, store, catalogue, scope }, query))),
  );
  await index.close();
  results.push({ group, scores });
}

const scoreOf = (sets: typeof results, row: number) =>
  mean(sets.map(({ scores }) => mean(scores.map((ofQuery) => ofQuery[row] ?? 0))));
printTable(
  ["(none)", ...changes].map((change, row) => ({
    Change: change,
    ...Object.fromEntries(
      groupsOf(results).map(([group, sets]) => [group, (scoreOf(sets, row) - (row && scoreOf(sets, 0))).toFixed(3)]),
    ),
  })),
);
