// pnpm bench answers PROJECT:LANGUAGE... [--count N] [--seed S] [--show]
//
// Compares the length of impact answers with that of `rg -nw NAME`, for random symbols.
import { spawnSync } from "node:child_process";
import { realpathSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { Refactorer } from "@neurospec/refactor-graph";
import { median, printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { startNeuroSpec } from "./harness/server.js";
import { draw, symbolsOf } from "./refactor/draw.js";
import { LANGUAGES } from "./refactor/languages.js";

const TOOL = "neurospec_graph_impact_analysis";
const FEW_USES = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    count: { type: "string", default: "20" },
    seed: { type: "string", default: "1" },
    show: { type: "boolean" },
  },
});

const samples: Awaited<ReturnType<typeof measure>> = [];
for (const project of positionals) samples.push(...(await measure(project)));
printTable(
  [...new Set(samples.map(({ project }) => project)), "all"].map((project) => {
    const group = samples.filter((each) => project === "all" || each.project === project);
    const few = group.filter(({ uses }) => uses <= FEW_USES);
    return {
      project,
      symbols: group.length,
      "median, ours": median(group.map(({ ours }) => ours)),
      "median, rg": median(group.map(({ rg }) => rg)),
      "median ratio": median(group.map(({ ours, rg }) => ours / rg)),
      "median ratio, 3 uses or more": median(group.filter(({ uses }) => uses >= 3).map(({ ours, rg }) => ours / rg)),
      "with all code": group.filter(({ hasAllCode }) => hasAllCode).length,
      "up to 20 uses": few.length,
      "longest default answer": Math.max(...few.map(({ byDefault }) => byDefault)),
    };
  }),
);

async function measure(given: string) {
  const [, folder = "", id = ""] = /^(.*):(\w+)$/.exec(given) ?? [];
  const language = LANGUAGES[id];
  if (!language) throw new Error(`Give PROJECT:LANGUAGE, with one of ${Object.keys(LANGUAGES).join(", ")}.`);
  const root = realpathSync(folder);
  const all = await symbolsOf(root, language);
  const server = await startNeuroSpec(root);
  const refactorer = new Refactorer({
    root,
    folders: { cache: scratchFolder(), data: scratchFolder() },
    env: process.env,
  });
  const measured = [];
  for (const { name, path, line } of draw(all, Number(values.seed), Number(values.count))) {
    const question = { symbol_name: name, file_path: path, line };
    const text = await server.call(TOOL, { ...question, depth: 1 });
    const { dependants } = await refactorer.impact({ symbol: name, path, line, depth: 1 });
    const uses = dependants.filter(({ kind }) => kind !== "import");
    const shown =
      text.split(/^## (?:Unverified|In strings|Tests)/m)[0]?.match(/^(?:- \S+?| {2}):\d+[^`\n]*: `/gm) ?? [];
    const lines = new Set(uses.filter(({ inTest }) => !inTest).map((use) => `${use.path}:${use.line}`));
    const { stdout } = spawnSync("rg", ["-nwF", "--", name], {
      cwd: root,
      encoding: "utf8",
      stdio: ["ignore", "pipe", "inherit"],
      maxBuffer: 2 ** 28,
    });
    if (values.show) process.stderr.write(`${text}\n${text.length} / ${stdout.length}\n\n`);
    measured.push({
      project: basename(root),
      uses: uses.length,
      ours: text.length,
      rg: stdout.length,
      hasAllCode: shown.length >= lines.size,
      byDefault: (await server.call(TOOL, question)).length,
    });
  }
  await Promise.all([server.client.close(), refactorer.close()]);
  return measured;
}
