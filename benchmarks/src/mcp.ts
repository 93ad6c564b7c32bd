// What it costs to reach other MCP servers through NeuroSpec. The other server is the reference server-everything.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { parseArgs } from "node:util";
import { median, percentile, printTable, timed } from "./harness/figures.js";
import { startProbed } from "./harness/heap.js";
import { memoryMb, processTree } from "./harness/processes.js";
import { scratchFolder } from "./harness/scratch.js";
import { connect, scratchEnv, startNeuroSpec } from "./harness/server.js";
import { TINY_SERVER } from "./harness/tiny-server.js";

const { values } = parseArgs({ options: { cycles: { type: "string", default: "200" } } });
const script = createRequire(import.meta.url).resolve("@modelcontextprotocol/server-everything/dist/index.js");
const everything = { command: process.execPath, args: [script, "stdio"] };

const WARM_UP_CALLS = 500;
const CALLS = 2000;
const STARTS = 9;
const WARM_UP_CYCLES = 20;

async function measureCalls(): Promise<void> {
  const direct = await connect(everything.command, everything.args, scratchEnv());
  const ours = await startNeuroSpec(scratchFolder(), scratchEnv([{ name: "all", ...everything }]));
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
      const env = scratchEnv(Array.from({ length: count }, (_, index) => ({ name: `s${index}`, ...everything })));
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
  const server = await startProbed(scratchFolder(), scratchEnv(), ["--trust-mcp"]);
  const started = new Set<number>();
  const rows: Record<string, number>[] = [];
  for (let cycle = 1 - WARM_UP_CYCLES; cycle <= cycles; cycle++) {
    await server.call("install_source", { op: "install", ...TINY_SERVER });
    await server.call("mcp__tiny__echo");
    for (const pid of processTree(server.pid).slice(1)) started.add(pid);
    await server.call("install_source", { op: "uninstall", name: "tiny" });
    if (cycle < 0 || (cycle % Math.ceil(cycles / 4) !== 0 && cycle !== cycles)) continue;
    rows.push({
      "Install and uninstall cycles": cycle,
      "Processes left": [...started].filter((pid) => existsSync(`/proc/${pid}`)).length,
      "Live heap, KB": await server.liveHeapKb(),
      "Resident MB": memoryMb(server.pid),
    });
  }
  printTable(rows);
  await server.client.close();
}

await measureCalls();
await measureStart();
await measureCycles(Number(values.cycles));
