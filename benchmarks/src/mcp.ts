// What it costs to reach other MCP servers through NeuroSpec. The other server is the reference server-everything.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, percentile, printTable, timed } from "./harness/figures.js";
import { memoryMb, processTree } from "./harness/processes.js";
import { scratchFolder } from "./harness/scratch.js";
import { type Connection, connect, scratchEnv, serverBin, startNeuroSpec } from "./harness/server.js";

const { values } = parseArgs({ options: { cycles: { type: "string", default: "200" } } });
const script = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
const everything = { command: process.execPath, args: [script, "stdio"] };

const WARM_UP_CALLS = 500;
const CALLS = 2000;
const STARTS = 9;
const WARM_UP_CYCLES = 20;

// The cycles measure us, so their server is one that starts at once.
const TINY_SERVER = `require("readline").createInterface(process.stdin).on("line", (line) => {
  const { id, params } = JSON.parse(line);
  const tools = [{ name: "noop", inputSchema: { type: "object" } }];
  const result = { ...params, capabilities: { tools: {} }, serverInfo: { name: "tiny", version: "1" }, tools };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: "2.0", id, result }));
})`;

function envWith(servers: object[]): Record<string, string> {
  const env = scratchEnv();
  const folder = join(String(env.HOME), ".coding-agent");
  mkdirSync(folder);
  if (servers.length > 0) writeFileSync(join(folder, "mcp.json"), JSON.stringify({ servers }));
  return env;
}

async function measureCalls(): Promise<void> {
  const direct = await connect(everything.command, everything.args, scratchEnv());
  const ours = await startNeuroSpec(scratchFolder(), envWith([{ name: "all", ...everything }]));
  const args = { message: "hello" };
  const routes = Object.entries({
    direct: () => direct.call("echo", args),
    mcp__all__echo: () => ours.call("mcp__all__echo", args),
    mcp_tools: () => ours.call("mcp_tools", { action: "call", tool: "mcp__all__echo", arguments: args }),
  }).map(([route, call]) => ({ route, call, times: [] as number[] }));
  // In turns, so that a change of load falls on all routes alike.
  for (let run = -WARM_UP_CALLS; run < CALLS; run++) {
    for (const { call, times } of routes) {
      const { ms } = await timed(call);
      if (run >= 0) times.push(ms);
    }
  }
  const baseline = median(routes[0]?.times ?? []);
  printTable(
    routes.map(({ route, times }) => ({
      Call: route,
      "Median ms": median(times),
      "p95 ms": percentile(times, 0.95),
      "Added at the median, ms": median(times) - baseline,
    })),
  );
  await Promise.all([direct.client.close(), ours.client.close()]);
}

async function measureStart(): Promise<void> {
  const setups = [0, 10].map((count) => ({ count, initialize: [] as number[], list: [] as number[] }));
  for (let run = 0; run < STARTS; run++) {
    for (const { count, initialize, list } of setups) {
      const env = envWith(Array.from({ length: count }, (_, index) => ({ name: `s${index}`, ...everything })));
      const { ms, result: server } = await timed(() => startNeuroSpec(scratchFolder(), env));
      initialize.push(ms);
      list.push((await timed(() => server.client.listTools())).ms);
      await server.client.close();
    }
  }
  printTable(
    setups.map(({ count, initialize, list }) => ({
      "Background servers": count,
      "Start to initialize, median ms": median(initialize),
      "First tools/list, median ms": median(list),
    })),
  );
}

async function measureCycles(cycles: number): Promise<void> {
  // Resident memory follows the collector's mood, so the server is made to collect and report its live heap.
  const report = join(scratchFolder(), "heap");
  const probe = `import { writeFileSync as write, renameSync as move } from "node:fs"; const file = ${JSON.stringify(report)};
    process.on("SIGUSR2", () => { gc(); gc(); write(file + "~", String(process.memoryUsage().heapUsed)); move(file + "~", file); });`;
  const node = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(probe)}`];
  const flags = ["server", "--root", scratchFolder(), "--trust-mcp"];
  const server = await connect(process.execPath, [...node, serverBin, ...flags], scratchEnv());
  const started = new Set<number>();
  const rows: Record<string, number>[] = [];
  for (let cycle = 1 - WARM_UP_CYCLES; cycle <= cycles; cycle++) {
    await server.call("install_source", {
      op: "install",
      name: "tiny",
      command: process.execPath,
      args: ["-e", TINY_SERVER],
    });
    await server.call("mcp__tiny__noop");
    for (const pid of processTree(server.pid).slice(1)) started.add(pid);
    await server.call("install_source", { op: "uninstall", name: "tiny" });
    if (cycle < 0 || (cycle % Math.ceil(cycles / 4) !== 0 && cycle !== cycles)) continue;
    rows.push({
      "Install and uninstall cycles": cycle,
      "Processes left": [...started].filter((pid) => existsSync(`/proc/${pid}`)).length,
      "Live heap, KB": await liveHeapKb(server, report),
      "Resident MB": memoryMb(server.pid),
    });
  }
  printTable(rows);
  await server.client.close();
}

async function liveHeapKb({ pid }: Connection, report: string): Promise<number> {
  rmSync(report, { force: true });
  process.kill(pid, "SIGUSR2");
  while (!existsSync(report)) await sleep(10);
  return Number(readFileSync(report, "utf8")) / 1024;
}

await measureCalls();
await measureStart();
await measureCycles(Number(values.cycles));
