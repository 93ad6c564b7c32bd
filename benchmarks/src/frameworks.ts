// pnpm bench frameworks --checkouts DIR [--only NAME,NAME] [--servers]
//
// Asks for the direct dependants of each target in cases/frameworks.json, and counts the labelled lines among them.
// DIR holds a checkout of each repository at its commit, in a folder of its name. Misses go to stderr.
import { execFileSync } from "node:child_process";
import { readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { parseArgs } from "node:util";
import { printTable } from "./harness/figures.js";
import { openRefactorer, THIS_CHECKOUT } from "./refactor/product.js";

interface Application {
  repository: string;
  commit: string;
  heldOut: boolean;
  /** Places are `path:line`. A decoy has the name, and is another symbol's or no symbol's. */
  targets: { symbol: string; at: string; uses: string[]; decoys: string[] }[];
}

const { values } = parseArgs({
  options: { checkouts: { type: "string" }, only: { type: "string" }, servers: { type: "boolean", default: false } },
});
if (!values.checkouts) throw new Error("Give --checkouts DIR.");
const all: Application[] = JSON.parse(readFileSync(new URL("../cases/frameworks.json", import.meta.url), "utf8"));
const placesOf = (found: { path: string; line: number }[] = []) => found.map(({ path, line }) => `${path}:${line}`);

const rows = [];
for (const { repository, commit, heldOut, targets } of all) {
  if (values.only && !values.only.split(",").includes(basename(repository))) continue;
  const root = realpathSync(join(values.checkouts, basename(repository)));
  if (execFileSync("git", ["rev-parse", "HEAD"], { cwd: root }).toString().trim() !== commit)
    throw new Error(`Check out ${commit} in ${root}.`);
  const refactorer = await openRefactorer(THIS_CHECKOUT, root, values.servers);
  const row = { targets: targets.length, uses: 0, shown: 0, confirmed: 0, decoys: 0, "decoys confirmed": 0 };
  for (const { symbol, at, uses, decoys } of targets) {
    const report = (what: string) => process.stderr.write(`${basename(repository)} ${symbol}: ${what}\n`);
    const [path, line] = at.split(":");
    const impact = await refactorer
      .impact({ symbol, path, line: Number(line), depth: 1 })
      .catch((error: Error) => void report(error.message));
    const [confirmed, unverified] = [placesOf(impact?.dependants), placesOf(impact?.unverified)];
    const doubted = uses.filter((place) => !confirmed.includes(place));
    const missed = doubted.filter((place) => !unverified.includes(place));
    const wrong = decoys.filter((place) => confirmed.includes(place));
    for (const place of doubted)
      report(`${place} ${impact?.unverified[unverified.indexOf(place)]?.reason ?? "MISSED"}`);
    for (const place of wrong) report(`${place} WRONGLY CONFIRMED`);
    row.uses += uses.length;
    row.shown += uses.length - missed.length;
    row.confirmed += uses.length - doubted.length;
    row.decoys += decoys.length;
    row["decoys confirmed"] += wrong.length;
  }
  await refactorer.close();
  rows.push({ application: heldOut ? `${repository}, held out` : repository, ...row });
}
printTable(rows);
