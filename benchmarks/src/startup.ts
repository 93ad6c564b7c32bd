// pnpm bench startup [PROJECT] [--against CHECKOUT]
// The time from starting a server to its answers to `initialize` and `tools/list`; with a project, what an idle one costs.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { median, printTable, timed } from "./harness/figures.js";
import { cpuSeconds, memoryMb } from "./harness/processes.js";
import { scratchFolder } from "./harness/scratch.js";
import { type Connection, completeAnswer, connect, scratchEnv, serverBin, startNeuroSpec } from "./harness/server.js";
import { commandOf } from "./refactor/product.js";

const RUNS = 15;
const IDLE_MS = 20_000;
/** Longer than the parsers are kept. */
const COOL_DOWN_MS = 30_000;

const { values, positionals } = parseArgs({ allowPositionals: true, options: { against: { type: "string" } } });
const [project] = positionals;
const bareServer = fileURLToPath(new URL("./harness/bare-server.js", import.meta.url));
const serve = ["server", "--root", project ?? scratchFolder()];
const commands = {
  "Bare SDK server": [bareServer],
  NeuroSpec: [serverBin, ...serve],
  ...(values.against && { [values.against]: [commandOf(values.against), ...serve] }),
};

const starts: { name: string; initialize: number; list: number; cpu: number }[] = [];
for (let run = 0; run < RUNS; run++) {
  for (const [name, args] of Object.entries(commands)) {
    const { ms, result: server } = await timed(() => connect(process.execPath, args, scratchEnv()));
    const listing = await timed(() => server.client.listTools());
    starts.push({ name, initialize: ms, list: ms + listing.ms, cpu: 1000 * cpuSeconds(server.pid) });
    await server.client.close();
  }
}
printTable(
  Object.keys(commands).map((name) => {
    const own = starts.filter((start) => start.name === name);
    return {
      Server: name,
      "To initialize, median ms": median(own.map(({ initialize }) => initialize)),
      "To tools/list": median(own.map(({ list }) => list)),
      "CPU ms": median(own.map(({ cpu }) => cpu)),
    };
  }),
);

async function idleCost(state: string, { pid }: Connection) {
  await sleep(COOL_DOWN_MS);
  const before = cpuSeconds(pid);
  await sleep(IDLE_MS);
  return {
    Idle: state,
    MB: memoryMb(pid),
    [`CPU ms in ${IDLE_MS / 1000} s`]: Math.round(1000 * (cpuSeconds(pid) - before)),
  };
}

if (project) {
  const env = scratchEnv();
  const servers = {
    "After tools/list": await startNeuroSpec(project, env),
    "After building the index": await startNeuroSpec(project, env),
    "After a search of a built index": await startNeuroSpec(project, env),
  };
  for (const [state, server] of Object.entries(servers)) {
    await server.client.listTools();
    if (state !== "After tools/list") await completeAnswer(server, "how are errors handled");
  }
  printTable(await Promise.all(Object.entries(servers).map(([state, server]) => idleCost(state, server))));
  await Promise.all(Object.values(servers).map(({ client }) => client.close()));
}
