// pnpm bench resolver PROJECT --language L [--count 100] [--seed 1] [--verbose] [--only NAME] [--cache FOLDER]
//   [--product CHECKOUT]
//
// Asks for the impact of random symbols with every language server turned off, and scores the answers against the
// references that a compiler or a language server gives when it is asked directly.
import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { median, printTable, timed } from "./harness/figures.js";
import { draw, symbolsOf } from "./refactor/draw.js";
import { languageNamed } from "./refactor/languages.js";
import { DRAW_OPTIONS, report } from "./refactor/options.js";
import { keyOf, placeOf } from "./refactor/oracles/oracle.js";
import { failureOf, openRefactorer } from "./refactor/product.js";
import { readSources, truthsOf } from "./refactor/truth.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { ...DRAW_OPTIONS, cache: { type: "string", default: join(tmpdir(), "neurospec-oracles") } },
});
if (!positionals[0]) throw new Error("Give a project that is a git checkout.");
const root = realpathSync(positionals[0]);
const language = languageNamed(values.language);
const seed = Number(values.seed);
const sources = readSources(root, language.files);
const declared = await symbolsOf(root, language);
const symbols = draw(declared, seed, Number(values.count)).filter(({ name }) => name === (values.only ?? name));
const truths = await truthsOf(
  { root, language: values.language ?? "", sources, declared, seed },
  symbols,
  values.cache,
);

const refactorer = await openRefactorer(values.product, root, false);
const total = { uses: 0, confirmed: 0, unverified: 0, missed: 0, unanswered: 0, false: 0, undecided: 0, noise: 0 };
const times: number[] = [];
const shares: number[] = [];
for (const [{ name, kind, path, line }, truth] of truths) {
  if (truth.related.length === 0) continue;
  const { ms, result } = await timed(() => refactorer.impact({ symbol: name, path, line, depth: 1 }).catch(failureOf));
  times.push(ms);
  const heading = `${kind} ${name} (${path}:${line})`;
  total.uses += truth.uses.length;
  if (!("status" in result) || result.status !== "analysed") {
    total.unanswered += truth.uses.length;
    const why = "status" in result ? result.status : result.message;
    if (values.verbose) report(heading, [`NO ANSWER for ${truth.uses.length} uses: ${why}`]);
    continue;
  }

  const confirmed = new Set(result.dependants.filter(({ path }) => sources.has(path)).map(keyOf));
  const reasons = new Map(result.unverified.map((each) => [keyOf(each), each.reason]));
  const known = new Set([...truth.uses, ...truth.related, ...truth.others]);
  const found = {
    missed: truth.uses.filter((key) => !confirmed.has(key) && !reasons.has(key)),
    false: truth.others.filter((key) => confirmed.has(key)),
    unverified: truth.uses.filter((key) => !confirmed.has(key) && reasons.has(key)),
    undecided: [...confirmed].filter((key) => !known.has(key)),
  };
  const right = truth.uses.filter((key) => confirmed.has(key)).length;
  total.confirmed += right;
  total.noise += truth.others.filter((key) => reasons.has(key)).length;
  if (truth.uses.length > 0) shares.push(right / truth.uses.length);
  const details = (["missed", "false", "unverified", "undecided"] as const).flatMap((what) => {
    total[what] += found[what].length;
    const label = what === "missed" || what === "false" ? what.toUpperCase() : what;
    return found[what].map((key) => `${label} ${shown(key)}${reasons.has(key) ? `  (${reasons.get(key)})` : ""}`);
  });
  if (values.verbose && details.length > 0) report(heading, details);
}
await refactorer.close();
if (total.uses === 0) throw new Error("The oracle found no use of any symbol. Did it load the project?");

printTable([
  {
    project: basename(root),
    symbols: times.length,
    "true uses": total.uses,
    missed: total.missed,
    "no answer": total.unanswered,
    unverified: total.unverified,
    confirmed: percent(total.confirmed, total.uses),
    "mean by symbol": percent(
      shares.reduce((sum, share) => sum + share, 0),
      shares.length,
    ),
    false: `${total.false} (${percent(total.false, total.confirmed + total.false)})`,
    "confirmed, oracle undecided": total.undecided,
    "unverified, not a use": total.noise,
    "median ms": median(times),
  },
]);

function shown(key: string): string {
  const { path, line } = placeOf(key);
  return `${key} ${sources.get(path)?.[line - 1]?.trim().slice(0, 140)}`;
}

function percent(part: number, whole: number): string {
  return `${((100 * part) / (whole || 1)).toFixed(1)}%`;
}
