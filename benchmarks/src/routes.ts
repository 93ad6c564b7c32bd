// pnpm bench routes --checkouts DIR [--only NAME,NAME]
// pnpm bench routes --judge DIR [--only NAME,NAME]
//
// With --checkouts it asks for each route in cases/routes.json, and counts the labelled requests in the answer. DIR holds
// a checkout of each repository at its commit, in a folder of its name. Misses go to stderr.
// With --judge it compares the routes of refactor-graph's sample applications with those that the real frameworks list,
// before and after each rename. DIR is a folder in which the frameworks of npm are installed.
import { execFileSync, execSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { printTable } from "./harness/figures.js";
import { openRefactorer, THIS_CHECKOUT } from "./refactor/product.js";

interface Application {
  repository: string;
  commit: string;
  heldOut: boolean;
  /** Every request of the route, as `path:line`. */
  targets: { route: string; requests: string[] }[];
}

const SAMPLES = join(THIS_CHECKOUT, "packages/refactor-graph/test/web");

const { values } = parseArgs({
  options: { checkouts: { type: "string" }, judge: { type: "string" }, only: { type: "string" } },
});
const isWanted = (name: string) => !values.only || values.only.split(",").includes(name);

async function measure({ repository, commit, heldOut, targets }: Application, checkouts: string) {
  const root = realpathSync(join(checkouts, basename(repository)));
  if (execFileSync("git", ["rev-parse", "HEAD"], { cwd: root }).toString().trim() !== commit)
    throw new Error(`Check out ${commit} in ${root}.`);
  const refactorer = await openRefactorer(THIS_CHECKOUT, root, false);
  const row = {
    targets: targets.length,
    requests: 0,
    shown: 0,
    confirmed: 0,
    "others confirmed": 0,
    "others unverified": 0,
  };
  for (const { route, requests } of targets) {
    const report = (what: string) => process.stderr.write(`${basename(repository)} ${route}: ${what}\n`);
    const impact = await refactorer
      .impact({ symbol: route, depth: 1 })
      .catch((error: Error) => void report(error.message));
    const [confirmed = [], unverified = []] = [impact?.dependants, impact?.unverified].map((all) =>
      all?.map(({ path, line }) => `${path}:${line}`),
    );
    const doubted = requests.filter((place) => !confirmed.includes(place));
    const others = confirmed.filter((place) => !requests.includes(place));
    for (const place of doubted)
      report(`${place} ${impact?.unverified[unverified.indexOf(place)]?.reason ?? "MISSED"}`);
    for (const place of others) report(`${place} CONFIRMED ${impact?.dependants[confirmed.indexOf(place)]?.code}`);
    row.requests += requests.length;
    row.shown += requests.length - doubted.filter((place) => !unverified.includes(place)).length;
    row.confirmed += requests.length - doubted.length;
    row["others confirmed"] += others.length;
    row["others unverified"] += unverified.filter((place) => !requests.includes(place)).length;
  }
  await refactorer.close();
  return { application: heldOut ? `${repository}, held out` : repository, ...row };
}

/** Without the names and the notation of parameters. */
function normalised(routes: string[]): string {
  const plain = (route: string) =>
    route
      .replace(/^\w+/, (method) => method.toUpperCase())
      .replace(/\/+/g, "/")
      .replace(/(?<=\/)[:*{<[][^/]*/g, ":")
      .replace(/\/$/, "");
  return [...new Set(routes.map(plain))].sort().join("\n");
}

async function judge(name: string, installed: string) {
  const text = readFileSync(join(SAMPLES, `${name}.txt`), "utf8");
  const command = /^--- JUDGE (.+)$/m.exec(text)?.[1];
  if (!command) return [];
  const root = mkdtempSync(join(installed, "sample-"));
  const env = {
    ...process.env,
    PATH: `${join(installed, "node_modules/.bin")}${delimiter}${process.env.PATH}`,
    NEXT_TELEMETRY_DISABLED: "1",
    PYTHONDONTWRITEBYTECODE: "1",
  };
  const listed = () =>
    normalised(execSync(command, { cwd: root, env, encoding: "utf8", stdio: "pipe" }).trim().split("\n"));
  for (const [, path = "", content = ""] of text.matchAll(/^--- (\S*\.\w+)\n((?:(?!--- ).*\n)*)/gm)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
  const refactorer = await openRefactorer(THIS_CHECKOUT, root, false);
  try {
    const ours = normalised((await refactorer.routes()).routes.map(({ method, url }) => `${method} ${url}`));
    const renames = [...text.matchAll(/^--- RENAME (\w+) (\S+) applied$/gm)];
    const theirs = listed();
    if (ours !== theirs) process.stderr.write(`${name} lists:\n${theirs}\nand we list:\n${ours}\n`);
    for (const [, symbol = "", path] of renames) {
      const { status } = await refactorer.rename({ symbol, path, newName: `${symbol}2` });
      if (status !== "applied") throw new Error(`The rename of ${symbol} in ${name} was ${status}.`);
    }
    const after = renames.length === 0 ? "none applies" : String(listed() === theirs);
    return [
      {
        framework: name,
        routes: theirs.split("\n").length,
        equal: String(ours === theirs),
        "equal after a rename": after,
      },
    ];
  } finally {
    await refactorer.close();
    rmSync(root, { recursive: true, force: true });
  }
}

const rows = [];
if (values.checkouts) {
  const all: Application[] = JSON.parse(readFileSync(new URL("../cases/routes.json", import.meta.url), "utf8"));
  for (const each of all.filter(({ repository }) => isWanted(basename(repository))))
    rows.push(await measure(each, values.checkouts));
} else if (values.judge) {
  for (const name of readdirSync(SAMPLES)
    .map((file) => basename(file, ".txt"))
    .filter(isWanted))
    rows.push(...(await judge(name, realpathSync(values.judge))));
} else throw new Error("Give --checkouts DIR or --judge DIR.");
printTable(rows);
