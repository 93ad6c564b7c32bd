// pnpm bench scaling [--only impact|rename|queue|overview] [--server on|off|both] [--limit 60] [--files 35000]
//   [--product CHECKOUT]
//
// Times a job and one of ten times its size through MCP, each in a new server on a generated project. Meanwhile small
// requests are sent without pause, to see how long one can be made to wait. A job is stopped after --limit seconds.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { printTable, timed } from "./harness/figures.js";
import { cpuSeconds, processTree } from "./harness/processes.js";
import { SETTLE_MS, scratchFolder } from "./harness/scratch.js";
import { type Connection, connect, scratchEnv } from "./harness/server.js";
import { BYSTANDERS, IMPACT, type Job, manyFiles, manyNamesakes, manyUses } from "./refactor/generated.js";
import { DRAW_OPTIONS, report, serverModes } from "./refactor/options.js";
import { commandOf, withoutServers } from "./refactor/product.js";

const PAUSE_MS = 100;

const PROBES = {
  ping: (server: Connection) => server.client.ping({ timeout: 2 ** 30 }),
  search: (server: Connection) => server.call("search", { query: "lightLamp", mode: "symbol" }),
  impact: (server: Connection) => server.call(IMPACT, { symbol_name: "lightLamp" }),
};
type Probe = keyof typeof PROBES;

const { values } = parseArgs({
  options: {
    only: DRAW_OPTIONS.only,
    product: DRAW_OPTIONS.product,
    server: { type: "string", default: "both" },
    limit: { type: "string", default: "60" },
    files: { type: "string", default: "35000" },
  },
});
const limitMs = Number(values.limit) * 1000;
const isWanted = (name: string) => name === (values.only ?? name);
const rows: Record<string, string | number>[] = [];

for (const hasServer of serverModes(values.server)) {
  if (isWanted("impact")) await compare(manyUses(300), manyUses(3000), hasServer);
  if (isWanted("rename")) await compare(manyNamesakes(100), manyNamesakes(1000), hasServer);
  // An impact shares the language server with the rename and slows it, so this run is not one of those compared.
  if (isWanted("queue")) await measure(manyNamesakes(1000), hasServer, ["impact"]);
}
if (isWanted("overview")) await measure(manyFiles(Number(values.files)), false, ["ping", "search"]);
if (rows.length === 0) throw new Error("--only is impact, rename, queue or overview.");
printTable(rows);

async function compare(small: Job, large: Job, hasServer: boolean): Promise<void> {
  const first = await measure(small, hasServer, ["ping", "search"]);
  const second = await measure(large, hasServer, ["ping", "search"]);
  if (!first.isDone) return;
  second.row.ratio = bound(second.ms / first.ms, second.isDone);
  second.row["CPU ratio"] = bound(second.cpu / first.cpu, second.isDone);
}

function bound(value: number, isExact: boolean): string | number {
  return isExact ? value : `over ${Math.floor(value).toLocaleString("en-US")}`;
}

async function measure(job: Job, hasServer: boolean, probes: Probe[]) {
  const root = scratchFolder();
  const server = await serve(root, { ...BYSTANDERS, ...job.files }, hasServer);
  for (const probe of job.tool === "search" ? probes : (["search", "impact"] as const)) await PROBES[probe](server);

  const cpuBefore = cpuOf(server);
  const running = new AbortController();
  const call = timed(() =>
    Promise.race([
      server.call(job.tool, job.args).catch((error: Error) => error),
      sleep(limitMs, undefined, { ref: false }),
    ]),
  );
  const waits = probes.map((probe) => longestWait(() => PROBES[probe](server), running.signal));
  const { ms, result } = await call;
  const cpu = cpuOf(server) - cpuBefore;
  running.abort();
  const isDone = result !== undefined;
  // A server that is this busy would not notice that its input was closed.
  if (!isDone) for (const pid of processTree(server.pid)) process.kill(pid, "SIGKILL");

  const row: (typeof rows)[number] = {
    job: job.title,
    "language server": hasServer ? "on" : "off",
    ms: bound(ms, isDone),
    "CPU s": cpu,
    ratio: "",
    "CPU ratio": "",
  };
  for (const [at, wait] of (await Promise.all(waits)).entries()) {
    row[`longest ${probes[at]}, ms`] = bound(wait.ms, wait.isAnswered);
  }
  await server.client.close();
  if (result instanceof Error || (isDone && !job.isRight(result, root))) {
    report(`The result of "${job.title}" is wrong:`, [String(result).slice(0, 1000)]);
    row.job += " (wrong result)";
    process.exitCode = 1;
  }
  rows.push(row);
  return { row, ms, cpu, isDone };
}

/** Writes and indexes a project, and starts a server on it. */
async function serve(root: string, files: Record<string, string>, hasServer: boolean): Promise<Connection> {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text);
  }
  await sleep(SETTLE_MS);
  const env = { ...scratchEnv(), ...(hasServer ? {} : await withoutServers(values.product)) };
  const command = commandOf(values.product);
  execFileSync(process.execPath, [command, "index", "--root", root], { env, stdio: "pipe" });
  return connect(process.execPath, [command, "server", "--root", root], env);
}

function cpuOf({ pid }: Connection): number {
  return processTree(pid).reduce((sum, id) => sum + cpuSeconds(id) + cpuSeconds(id, "children"), 0);
}

/** Sends one request after another until the job ends. The last goes unanswered if the server is killed. */
async function longestWait(send: () => Promise<unknown>, ended: AbortSignal) {
  let longest = { ms: 0, isAnswered: true };
  do {
    const { ms, result: isAnswered } = await timed(() =>
      send().then(
        () => true,
        (error) => (ended.aborted ? false : Promise.reject(error)),
      ),
    );
    if (ms > longest.ms) longest = { ms, isAnswered };
    await sleep(PAUSE_MS);
  } while (!ended.aborted);
  return longest;
}
