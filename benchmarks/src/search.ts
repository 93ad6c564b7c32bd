// pnpm bench search CASE_FOLDER... --checkouts DIR [--codegraph BIN]
// The quality and size of answers, through MCP.
import { parseArgs } from "node:util";
import { mean, median, printTable } from "./harness/figures.js";
import { scratchCopy } from "./harness/scratch.js";
import { type CaseSet, groupsOf, ndcg, readCases, showsAnswer } from "./retrieval/cases.js";
import { type Contender, contendersFor } from "./retrieval/contenders.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { checkouts: { type: "string", default: "." }, codegraph: { type: "string" } },
});

async function evaluate(contender: Contender, { name, group, queries }: CaseSet) {
  await contender.index();
  const server = await contender.serve();
  const answers = [];
  for (const { query, relevant, spans } of queries) {
    const text = await server.call(contender.tool, { query });
    const shown = contender.read(text);
    const hasLines = shown.some(({ endLine }) => endLine > 0);
    answers.push({
      chars: text.length,
      score: ndcg(
        shown.map(({ path }) => path),
        relevant,
      ),
      lines: hasLines ? showsAnswer(shown, spans) : undefined,
      code: shown.some((hit) => hit.hasCode && showsAnswer([hit], spans)),
    });
  }
  await server.client.close();
  return { name, group: `${group}: ${contender.name}`, answers, score: mean(answers.map(({ score }) => score)) };
}

const results = [];
for (const set of readCases(positionals, values.checkouts)) {
  for (const contenderFor of contendersFor(values.codegraph))
    results.push(await evaluate(contenderFor(scratchCopy(set.folder)), set));
}

printTable(
  groupsOf(results).map(([group, sets]) => {
    const answers = sets.flatMap((set) => set.answers);
    const judged = answers.filter(({ lines }) => lines !== undefined);
    return {
      Cases: group,
      Queries: answers.length,
      "NDCG@10": mean(sets.map(({ score }) => score)),
      "Median characters": median(answers.map(({ chars }) => chars)),
      "Most characters": Math.max(...answers.map(({ chars }) => chars)),
      "Right lines": judged.length > 0 ? `${judged.filter(({ lines }) => lines).length} of ${judged.length}` : "",
      "Right lines as code": judged.length > 0 ? `${judged.filter(({ code }) => code).length} of ${judged.length}` : "",
      "By repository": sets.map(({ name, score }) => `${name} ${score.toFixed(2)}`).join(", "),
    };
  }),
);
