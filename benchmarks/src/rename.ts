// pnpm bench rename PROJECT --language L [--count 100] [--seed 1] [--server on|off|both] [--verbose]
//   [--compiler COMMAND] [--tests COMMAND] [--batch 50] [--controls 3] [--within FOLDER] [--only NAME]
//   [--product CHECKOUT] [--draw-with CHECKOUT]
//
// Renames random symbols in a copy of a project, and has the project's compiler and tests judge the result. Each gets a
// name of its own, so no rename can mend what an earlier one broke. As a control, some are renamed at their definitions
// alone. The exit status is 1 if a rename broke something without a warning, or the judge noticed no control.
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { median, printTable } from "./harness/figures.js";
import { cpuSeconds } from "./harness/processes.js";
import { scratchCopy } from "./harness/scratch.js";
import { draw, indexedSymbolsOf, symbolsOf } from "./refactor/draw.js";
import { readTree, type Tree, wholeWord } from "./refactor/files.js";
import { Judge } from "./refactor/judge.js";
import { languageNamed } from "./refactor/languages.js";
import { DRAW_OPTIONS, report, serverModes } from "./refactor/options.js";
import { openRefactorer } from "./refactor/product.js";
import { type Candidate, type Outcome, Trial, warningsOf } from "./refactor/trial.js";

/** The journal keeps 200 renames, and some of those may have been undone already. */
const MAX_UNDONE = 100;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    ...DRAW_OPTIONS,
    server: { type: "string", default: "both" },
    compiler: { type: "string" },
    tests: { type: "string" },
    batch: { type: "string", default: "50" },
    controls: { type: "string", default: "3" },
    within: { type: "string", default: "" },
    "draw-with": { type: "string" },
  },
});
if (!positionals[0]) throw new Error("Give a project.");
const project = resolve(positionals[0]);
const usual = languageNamed(values.language);
const language = { ...usual, compiler: values.compiler ?? usual.compiler, tests: values.tests ?? usual.tests };
const isJudged = Boolean(language.compiler || language.tests);

const listed = values["draw-with"]
  ? await indexedSymbolsOf(scratchCopy(project), language, values["draw-with"])
  : await symbolsOf(project, language);
const all = listed.filter(({ path }) => path.startsWith(values.within));
const symbols = draw(all, Number(values.seed), Number(values.count))
  .map((symbol, position) => ({
    ...symbol,
    newName: `${symbol.name}${/^[A-Z_\d]+$/.test(symbol.name) ? "_Q" : "_q"}${position}x`,
  }))
  .filter(({ name }) => name === (values.only ?? name));

const pristine = readTree(project);
const judge = new Judge(project, pristine, language);
if (values.verbose) report(`${judge.knownFailures.length} failures before any rename`, judge.knownFailures.slice(0, 5));

const rows = [];
const used = new Set<Candidate>();
for (const hasServer of serverModes(values.server)) {
  const refactorer = await openRefactorer(values.product, scratchCopy(project), hasServer);
  const trial = new Trial(refactorer, judge, pristine);
  const outcomes: Outcome[] = [];
  for await (const outcome of trial.run(symbols, Number(values.batch))) {
    outcomes.push(outcome);
    if (values.verbose) describe(outcome, hasServer);
    if (!outcome.refusal && (outcome.rename?.occurrences.uses ?? 0) > 2) used.add(outcome.symbol);
  }
  const undone = await trial.undo(MAX_UNDONE);
  await refactorer.close();
  const row = rowOf(outcomes);
  rows.push({ ...row, "undone byte for byte": undone });
  if (row["broken without a warning"]) process.exitCode = 1;
  // Where the language has no server, or none is installed, a second run would be the same.
  if (row.server === "none") break;
}
printTable(rows);

const controls = isJudged ? [...used].slice(0, Number(values.controls)) : [];
const noticed = controls.filter((symbol) => judge.complaint(withDefinitionRenamed(symbol)) !== undefined);
if (controls.length > 0 && noticed.length === 0) process.exitCode = 1;
printTable([
  {
    "failures before": judge.knownFailures.length,
    "runs of the judge": isJudged ? judge.runs : 0,
    "controls noticed": `${noticed.length} of ${controls.length}`,
    "CPU s": cpuSeconds(process.pid) + cpuSeconds(process.pid, "children"),
  },
]);

function rowOf(outcomes: Outcome[]) {
  const applied = outcomes.filter(({ refusal }) => !refusal);
  const warned = applied.filter(({ rename }) => rename && warningsOf(rename).length > 0);
  const broken = applied.filter(({ complaint }) => complaint !== undefined);
  const silent = broken.filter((outcome) => !warned.includes(outcome));
  const codes = outcomes.flatMap(({ refusal }) => refusal?.code ?? []).sort();
  const counts = [...new Set(codes)].map((code) => `${codes.filter((each) => each === code).length} ${code}`);
  const servers = outcomes.flatMap(({ rename }) => rename?.basis.flatMap(({ server }) => server ?? []) ?? []);
  return {
    project: basename(project),
    server: [...new Set(servers)].join(", ") || "none",
    symbols: `${outcomes.length} of ${all.length}`,
    applied: applied.length,
    "with a warning": warned.length,
    refused: counts.join(", ") || "0",
    "broken without a warning": isJudged ? silent.length : "",
    "broken with one": isJudged ? broken.length - silent.length : "",
    "median ms": median(applied.map(({ ms }) => ms)),
  };
}

function describe({ symbol, refusal, rename, complaint }: Outcome, hasServer: boolean): void {
  const what = `${symbol.kind} ${symbol.name} (${symbol.path}:${symbol.line}), server ${hasServer ? "on" : "off"}`;
  const warnings = rename ? warningsOf(rename) : [];
  const suspects = refusal?.code === "unverified" ? (rename?.unverified ?? []) : [];
  const places = suspects.slice(0, 5).map(({ path, line, reason, code }) => `${path}:${line} ${reason}: ${code}`);
  if (refusal) {
    report(`refused [${refusal.code}] ${what}`, [refusal.message, ...places]);
  } else if (complaint !== undefined) {
    report(`BROKEN ${warnings.length > 0 ? "with" : "without"} a warning: ${what}`, [...warnings, complaint]);
  } else if (warnings.length > 0) {
    report(`warned ${what}`, warnings);
  }
}

function withDefinitionRenamed({ path, line, name, newName }: Candidate): Tree {
  const lines = pristine.get(path)?.toString().split("\n") ?? [];
  const edited = lines[line - 1]?.replace(new RegExp(wholeWord(name).source), newName) ?? "";
  return new Map(pristine).set(path, Buffer.from(lines.with(line - 1, edited).join("\n")));
}
