// pnpm bench rename PROJECT --language typescript|rust|python|go [--count 100] [--seed 1] [--within FOLDER]
//
// Renames random symbols in a copy of a project, one on top of another, and has another compiler check the result. Each
// gets a name of its own, so no rename can mend what an earlier one broke. Then all are undone, last first. As a
// control, the same symbols are renamed at their definitions alone, to show how many such breaks the compiler can see.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { toNeuroSpecError } from "@neurospec/base/errors";
import { CodeIndex } from "@neurospec/core-index";
import { type Move, Refactorer } from "@neurospec/refactor-graph";
import { median, printTable, seededRandom, timed } from "./harness/figures.js";
import { scratchCopy, scratchFolder } from "./harness/scratch.js";
import { CHECKERS, newErrors } from "./refactor/checkers.js";
import { breaksNoticed } from "./refactor/control.js";
import { fingerprint } from "./refactor/files.js";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: {
    language: { type: "string" },
    within: { type: "string", default: "" },
    count: { type: "string", default: "100" },
    seed: { type: "string", default: "1" },
  },
});
const checker = CHECKERS[values.language ?? ""];
if (!positionals[0] || !checker) throw new Error(`Give a project, and --language ${Object.keys(CHECKERS).join("|")}.`);
const log = (line: string) => process.stderr.write(`${line}\n`);

const root = scratchCopy(positionals[0]);
const folders = { cache: scratchFolder(), data: scratchFolder() };
const index = new CodeIndex({ root, folders });
const refactorer = new Refactorer({ root, folders, env: process.env, index: async () => index });

const random = seededRandom(Number(values.seed));
const all = await index.read((view) =>
  view
    .files()
    .filter(({ path, role }) => role === "source" && path.startsWith(values.within) && checker.files.test(path))
    .flatMap(({ path }) => (view.outline(path)?.definitions ?? []).map((definition) => ({ ...definition, path })))
    // No tool could rename what the language itself names.
    .filter(
      ({ name, kind }) => kind !== "impl" && /^#?\w+$/.test(name) && !/^(?:constructor|main|__\w+__)$/.test(name),
    ),
);
const symbols = all
  .map((symbol) => ({ ...symbol, order: random() }))
  .sort((a, b) => a.order - b.order)
  .slice(0, Number(values.count))
  .map((symbol, position) => ({
    ...symbol,
    newName: `${symbol.name}${/^[A-Z_\d]+$/.test(symbol.name) ? "_Q" : "_q"}${position}x`,
  }));

const applied: { id: string; before: string; ms: number; edits: number; symbol: (typeof symbols)[number] }[] = [];
const refusals: Record<string, number> = {};
const moves: Move[] = [];
for (const symbol of symbols) {
  const { name, newName, line } = symbol;
  const path = moves.reduce(
    (now, { from, to }) => (`${now}/`.startsWith(`${from}/`) ? to + now.slice(from.length) : now),
    symbol.path,
  );
  // An earlier rename may have taken this one along, as a member of its family.
  const present = new RegExp(`${name}_[qQ]\\d+x`).exec(
    readFileSync(join(root, path), "utf8").split("\n")[line - 1] ?? "",
  );
  const before = fingerprint(root);
  const request = { symbol: present?.[0] ?? name, newName, path, line };
  const { ms, result } = await timed(() => refactorer.rename(request).catch(toNeuroSpecError));
  const refusal = "status" in result ? result.refusal : result;
  if (refusal) {
    if (fingerprint(root) !== before) throw new Error(`A refused rename of ${name} changed a file.`);
    refusals[refusal.code] = (refusals[refusal.code] ?? 0) + 1;
    const [first] = "status" in result ? result.unverified : [];
    const detail =
      refusal.code === "unverified"
        ? `${first?.path}:${first?.line} ${first?.reason}: ${first?.code}`
        : refusal.message;
    log(`refused ${name} (${path}:${line}) [${refusal.code}] ${detail}`);
  } else if ("status" in result) {
    applied.push({ id: result.id ?? "", before, ms, edits: result.occurrences.uses, symbol });
    moves.push(...result.moves);
    log(
      `applied ${name}, ${result.occurrences.uses} edits, ${Math.round(ms)} ms, ${result.basis[0]?.server ?? "syntax"}`,
    );
  }
}

const after = checker.errors(root);
let identical = 0;
for (const { id, before } of applied.toReversed()) {
  await refactorer.undo(id);
  if (fingerprint(root) === before) identical++;
}
await refactorer.close();
await index.close();
const baseline = checker.errors(root);
const broken = newErrors(baseline, after);
for (const error of broken) log(`new error: ${error}`);

const used = applied.filter(({ edits }) => edits > 1).map(({ symbol }) => symbol);
const noticed = breaksNoticed(root, used, () => newErrors(baseline, checker.errors(root)));

printTable([
  {
    symbols: `${symbols.length} of ${all.length}`,
    applied: applied.length,
    refused:
      Object.entries(refusals)
        .map(([code, count]) => `${count} ${code}`)
        .join(", ") || "0",
    edits: applied.reduce((sum, { edits }) => sum + edits, 0),
    checker: `${checker.name} (${baseline.length} errors before)`,
    "new errors": broken.length,
    "undone byte for byte": identical,
    "control: breaks noticed": `${noticed} of ${used.length}`,
    "median ms": median(applied.map(({ ms }) => ms)),
  },
]);
