// pnpm bench signals CASE_FOLDER... --checkouts DIR
// What each ranking signal gains: NDCG@10 with all of them, and the change when one is switched off.
import { parseArgs } from "node:util";
import { CodeIndex } from "@neurospec/core-index";
// The weights are not public, and this is the one program that changes them.
import { WEIGHTS, type Weights } from "../../packages/core-index/dist/ranking/weights.js";
import { mean, printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { groupsOf, ndcg, readCases } from "./retrieval/cases.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { checkouts: { type: "string", default: "." } },
});
const folders = { cache: scratchFolder() };
const sets = readCases(positionals, values.checkouts).map((set) => ({
  ...set,
  index: new CodeIndex({ root: set.folder, folders }),
}));
const tuned = structuredClone(WEIGHTS);

async function scoresWith(change: Partial<Weights>): Promise<Map<string, number>> {
  Object.assign(WEIGHTS, tuned, change);
  const results = [];
  for (const { group, index, queries } of sets) {
    const scores = [];
    for (const { query, relevant } of queries) {
      const { hits } = await index.search({ query, mode: "text" });
      scores.push(
        ndcg(
          hits.map(({ path }) => path),
          relevant,
        ),
      );
    }
    results.push({ group, score: mean(scores) });
  }
  return new Map(groupsOf(results).map(([group, members]) => [group, mean(members.map(({ score }) => score))]));
}

const switchedOff: Record<string, Partial<Weights>> = {
  ...Object.fromEntries(Object.keys(tuned.signals).map((name) => [name, { signals: { ...tuned.signals, [name]: 0 } }])),
  roles: { roles: { source: 1, test: 1, example: 1, docs: 1, changelog: 1, generated: 1, config: 1 } },
  "synonyms and related terms": { origins: { ...tuned.origins, synonym: 0, related: 0 } },
};
const all = await scoresWith({});
const rows = [{ Without: "(nothing)", ...Object.fromEntries(all) }];
for (const [name, change] of Object.entries(switchedOff)) {
  const changes = [...(await scoresWith(change))].map(([group, score]) => [
    group,
    (score - (all.get(group) ?? 0)).toFixed(3),
  ]);
  rows.push({ Without: name, ...Object.fromEntries(changes) });
}
printTable(rows);
await Promise.all(sets.map(({ index }) => index.close()));
