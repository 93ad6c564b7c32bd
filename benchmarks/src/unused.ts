// pnpm bench unused PROJECT [--under PATH] [--check COMMAND] [--knip BIN] [--servers]
//
// Lists the unused code of a copy of a project. With --check it deletes all that is listed, and then runs that shell
// command, which builds and tests the project. With --knip it prints where the two lists differ.
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { UnusedDefinition, UnusedList } from "@neurospec/refactor-graph";
import { printTable, timed } from "./harness/figures.js";
import { scratchCopy } from "./harness/scratch.js";
import { failureOf, openRefactorer, THIS_CHECKOUT } from "./refactor/product.js";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    under: { type: "string" },
    check: { type: "string" },
    knip: { type: "string" },
    servers: { type: "boolean", default: false },
  },
});
if (!positionals[0]) throw new Error("Give a project.");
const root = scratchCopy(positionals[0]);
const refactorer = await openRefactorer(THIS_CHECKOUT, root, values.servers);
const print = (line: string) => process.stdout.write(`${line}\n`);
const run = (command: string) => spawnSync(command, { cwd: root, shell: true, encoding: "utf8", maxBuffer: 2 ** 28 });

const list = () => timed(() => refactorer.impact({ unused: true, path: values.under }));
const first = await list();
const { unused, unverified } = first.result;
if (!unused) throw new Error("The answer has no list.");
const { user, system } = process.cpuUsage();
const row: Record<string, string | number> = {
  "files examined": unused.examined.files,
  "definitions examined": unused.examined.definitions,
  "unused files": unused.files.length,
  "unused definitions": unused.definitions.length,
  "only tests use": unused.testOnly.files.length + unused.testOnly.definitions.length,
  "s, with indexing": first.ms / 1000,
  "CPU s": (user + system) / 1e6,
  "peak MB": process.resourceUsage().maxRSS / 1024,
};
if (values.knip) compareWithKnip(values.knip, unused, unused.testOnly);
if (values.check) {
  for (const { path } of unused.files) rmSync(join(root, path));
  row["not deleted"] = (await deleteAll(unused.definitions)).length;
  row.check = check(values.check);
}
printTable([row]);
await refactorer.close();

function check(command: string): string {
  const { status, stdout, stderr } = run(command);
  print(
    `${stdout}${stderr}`
      .trim()
      .split("\n")
      .slice(status === 0 ? -6 : -40)
      .join("\n"),
  );
  return status === 0 ? "passed" : "failed";
}

/** Users go before what they use, so it tries again for as long as that helps. Gives what is left. */
async function deleteAll(definitions: UnusedDefinition[]): Promise<UnusedDefinition[]> {
  const refused = new Map<UnusedDefinition, string>();
  for (const each of definitions.toSorted((a, b) => a.usedBy.length - b.usedBy.length)) {
    const query = { symbol: each.qualifiedName, path: each.path };
    // Earlier deletions have moved its line, which tells a function from a method of its name.
    const { symbols } = await refactorer.impact({ ...query, direction: "dependencies", depth: 1 });
    const request = { ...query, line: symbols.find(({ qualifiedName }) => qualifiedName === query.symbol)?.line };
    const refusal = await refactorer.delete(request).then((result) => result.refusal, failureOf);
    if (refusal?.code === "unverified") {
      print(`Needed allow_unverified: ${each.path}::${each.qualifiedName}`);
      if ((await refactorer.delete({ ...request, allowUnverified: true })).status === "applied") continue;
    }
    if (refusal) refused.set(each, refusal.message);
  }
  if (refused.size > 0 && refused.size < definitions.length) return deleteAll([...refused.keys()]);
  for (const [{ path, qualifiedName }, message] of refused) print(`Not deleted: ${path}::${qualifiedName}: ${message}`);
  return [...refused.keys()];
}

function compareWithKnip(program: string, ours: UnusedList, testOnly: UnusedList): void {
  type Issue = { file: string } & Partial<Record<"files" | "exports" | "types", { name: string }[]>>;
  const report: { files?: string[]; issues: Issue[] } = JSON.parse(run(`"${program}" --reporter json`).stdout);
  const theirs = [
    ...(report.files ?? []),
    ...report.issues.flatMap(({ file, files = [], exports = [], types = [] }) => [
      ...files.map(() => file),
      ...[...exports, ...types].map(({ name }) => `${file}::${name}`),
    ]),
  ].filter((key) => key.startsWith(values.under ?? ""));
  const keysOf = ({ files, definitions }: UnusedList) => [
    ...files.map(({ path }) => path),
    ...definitions.map(({ path, qualifiedName }) => `${path}::${qualifiedName}`),
  ];
  const [listed, tested] = [keysOf(ours), keysOf(testOnly)];
  const isUsedInFile = (key: string) => {
    const [path = "", name] = key.split("::");
    return (
      name !== undefined &&
      readFileSync(join(root, path), "utf8")
        .split(/[^\w$]+/)
        .filter((word) => word === name).length > 1
    );
  };
  const verdictOf = (key: string) =>
    listed.includes(key)
      ? "both"
      : tested.includes(key)
        ? "knip only; here only tests use it"
        : `knip only; here it ${unverified.find(({ keeps }) => keeps === key || key.startsWith(`${keeps}::`))?.reason ?? (isUsedInFile(key) ? "is named again in its own file" : "is used")}`;
  const groups = new Map([["NeuroSpec only", listed.filter((key) => !theirs.includes(key))]]);
  for (const key of theirs) groups.set(verdictOf(key), [...(groups.get(verdictOf(key)) ?? []), key]);
  for (const [verdict, keys] of groups) print(`${verdict} (${keys.length}):\n  ${keys.join("\n  ")}`);
}
