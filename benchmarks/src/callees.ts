// pnpm bench callees PROJECT --language typescript|rust [--count N] [--seed S]
//
// Compares what random functions call with the outgoing calls of a language server that is asked directly.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { languageServers, Refactorer } from "@neurospec/refactor-graph";
import { printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { draw, symbolsOf } from "./refactor/draw.js";
import { wholeWord } from "./refactor/files.js";
import { LANGUAGES } from "./refactor/languages.js";
import { languageServerOracle } from "./refactor/oracles/language-server.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: "string", default: "typescript" },
    count: { type: "string", default: "60" },
    seed: { type: "string", default: "1" },
  },
});
const language = LANGUAGES[values.language];
if (!language || !positionals[0]) throw new Error("Give a project and --language.");
const root = realpathSync(positionals[0]);
const functions = (await symbolsOf(root, language)).filter(({ kind }) => /func|method|variable/i.test(kind));
const drawn = draw(functions, Number(values.seed), Number(values.count));

const bundled = (await languageServers(process.env)).find(({ name }) => name === "TypeScript")?.program ?? "";
const command = Array.isArray(language.oracle) ? language.oracle : [bundled, "--lsp", "--stdio"];
const oracle = await languageServerOracle(root, [...new Set(drawn.map(({ path }) => path))], values.language, command);
const expected = [];
for (const { name, path, line } of drawn) {
  const column = (readFileSync(join(root, path), "utf8").split("\n")[line - 1] ?? "").search(wholeWord(name)) + 1;
  expected.push(await oracle.callees?.({ path, line, column }));
}
oracle.close();

const refactorer = new Refactorer({
  root,
  folders: { cache: scratchFolder(), data: scratchFolder() },
  env: process.env,
});
const total = { functions: 0, equal: 0, "the server's callees": 0, missed: 0, "missed, but unverified": 0, extra: 0 };
for (const [index, { name, path, line }] of drawn.entries()) {
  // The server has no item for code that is compiled out.
  const theirs = expected[index]?.map((each) => `${each.path} ${each.name}`);
  if (!theirs) continue;
  const { dependencies = [], unverified } = await refactorer.impact({
    symbol: name,
    path,
    line,
    direction: "dependencies",
    depth: 1,
  });
  const label = ({ uses }: (typeof dependencies)[number]) => `${uses.path} ${uses.name}`;
  // A server counts reading a getter as a call, and leaves out macros and the variables that hold a function.
  const calls = dependencies.filter(
    ({ kind, uses }) => kind === "call" && /^(?:function|method|class)$/.test(uses.kind),
  );
  const missed = [...new Set(theirs)].filter((each) => !dependencies.some((use) => label(use) === each));
  const extra = [...new Set(calls.map(label))].filter((each) => !theirs.includes(each));
  total.functions++;
  total.equal += Number(missed.length + extra.length === 0);
  total["the server's callees"] += new Set(theirs).size;
  total.missed += missed.length;
  total["missed, but unverified"] += missed.filter((each) =>
    unverified.some(({ reason }) => reason.startsWith(`${each.split(" ")[1]} `)),
  ).length;
  total.extra += extra.length;
  if (missed.length + extra.length > 0)
    process.stderr.write(`${path}:${line} ${name}: missed [${missed.join(", ")}], extra [${extra.join(", ")}]\n`);
}
await refactorer.close();
printTable([total]);
