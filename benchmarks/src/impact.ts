// pnpm bench impact [--hono DIR] [--check] [--tokio DIR]
//
// --hono times answers through the server. --check also compares their files with those that TypeScript 5 finds.
// --tokio checks that no user of another Mutex is taken for a caller of tokio's own.
import { readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Impact, Refactorer } from "@neurospec/refactor-graph";
import { printTable, timed } from "./harness/figures.js";
import { memoryMb } from "./harness/processes.js";
import { scratchFolder } from "./harness/scratch.js";
import { startNeuroSpec } from "./harness/server.js";

const HONO_SYMBOLS = ["compose", "Context.json", "HonoRequest.header"];

const { values } = parseArgs({
  options: { hono: { type: "string" }, tokio: { type: "string" }, check: { type: "boolean" } },
});
if (!values.hono && !values.tokio) throw new Error("Give --hono DIR or --tokio DIR.");
if (values.hono) await timeHono(realpathSync(values.hono));
if (values.hono && values.check) await checkHono(realpathSync(values.hono));
if (values.tokio) await checkTokio(realpathSync(values.tokio));

async function timeHono(root: string): Promise<void> {
  const server = await startNeuroSpec(root);
  await server.call("search", { query: "compose" });
  const rows = [];
  for (const [call, symbol] of [...HONO_SYMBOLS, ...HONO_SYMBOLS].entries()) {
    const { ms } = await timed(() => server.call("neurospec_graph_impact_analysis", { symbol_name: symbol }));
    rows.push({ call: call + 1, symbol, ms, "MB, all processes": memoryMb(server.pid) });
  }
  await server.client.close();
  printTable(rows);
}

async function directImpacts(root: string, symbols: string[], env: Record<string, string> = {}): Promise<Impact[]> {
  const folders = { cache: scratchFolder(), data: scratchFolder() };
  const refactorer = new Refactorer({ root, folders, env: { ...process.env, ...env } });
  const impacts = await Promise.all(symbols.map((symbol) => refactorer.impact({ symbol, depth: 1 })));
  await refactorer.close();
  if (impacts.some(({ status }) => status === "ambiguous")) throw new Error(`Ambiguous: ${symbols.join(", ")}`);
  return impacts;
}

async function checkHono(root: string): Promise<void> {
  const { dependentFiles } = await import("./refactor/typescript-5.js");
  const impacts = await directImpacts(root, HONO_SYMBOLS);
  const { dependants, checked } = dependentFiles(
    root,
    impacts.flatMap(({ symbols }) => symbols),
  );
  printTable(
    impacts.map((impact, index) => {
      const ours = [...new Set(impact.dependants.filter(({ kind }) => kind !== "doc").map(({ path }) => path))];
      const theirs = [...(dependants[index] ?? [])];
      const listed = (paths: string[]) => paths.join(", ") || "none";
      return {
        symbol: HONO_SYMBOLS[index] ?? "",
        "files by TypeScript 5": theirs.length,
        "files by NeuroSpec": ours.length,
        missed: listed(theirs.filter((path) => !ours.includes(path))),
        extra: listed(ours.filter((path) => checked.has(path) && !theirs.includes(path))),
        "in no tsconfig": listed(ours.filter((path) => !checked.has(path))),
        unverified: impact.unverified.length,
      };
    }),
  );
}

/** Only tokio's own `lock` gives a future, so a call that is unwrapped, dereferenced or used at once is another's. */
async function checkTokio(root: string): Promise<void> {
  const rows = [];
  for (const env of [{}, { NEUROSPEC_RUST_ANALYZER: "off" }] as Record<string, string>[]) {
    const [impact] = await directImpacts(root, ["sync::Mutex::lock"], env);
    const calls = impact?.dependants.filter(({ kind }) => kind === "call") ?? [];
    const doubtful = calls.filter(({ path, line }) => {
      const code = readFileSync(join(root, path), "utf8").split("\n")[line - 1] ?? "";
      return !/\.lock\(\)\s*\.await|(?:spawn|block_on|async_assert_fn!)\(.*lock\(/.test(code);
    });
    for (const { path, line, code } of doubtful) process.stderr.write(`not awaited: ${path}:${line} ${code}\n`);
    rows.push({
      basis: impact?.basis[0]?.server ?? "syntax",
      "confirmed calls": calls.length,
      "not used as a future": doubtful.length,
      "other symbols": impact?.occurrences.otherSymbols ?? 0,
      unverified: impact?.unverified.length ?? 0,
    });
  }
  printTable(rows);
}
