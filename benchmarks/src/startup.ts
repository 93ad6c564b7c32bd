// pnpm bench startup PROJECT
// The time from starting a server to the answer to `initialize`, and what an idle server costs.
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { median, printTable, timed } from "./harness/figures.js";
import { cpuSeconds, memoryMb } from "./harness/processes.js";
import { type Connection, connect, scratchEnv, startNeuroSpec } from "./harness/server.js";

const RUNS = 15;
const IDLE_MS = 20_000;
/** Longer than the parsers are kept. */
const COOL_DOWN_MS = 30_000;

const [project = "."] = process.argv.slice(2);
const bareServer = fileURLToPath(new URL("./harness/bare-server.js", import.meta.url));
const starters = {
  "Bare SDK server": () => connect(process.execPath, [bareServer], scratchEnv()),
  NeuroSpec: () => startNeuroSpec(project),
};

const times = new Map(Object.keys(starters).map((name): [string, number[]] => [name, []]));
for (let run = 0; run < RUNS; run++) {
  for (const [name, start] of Object.entries(starters)) {
    const { ms, result } = await timed(start);
    times.get(name)?.push(ms);
    await result.client.close();
  }
}
printTable([...times].map(([name, all]) => ({ Server: name, "initialize, median ms": median(all) })));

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

const env = scratchEnv();
const servers = {
  "After tools/list": await startNeuroSpec(project, env),
  "After building the index": await startNeuroSpec(project, env),
  "After a search of a built index": await startNeuroSpec(project, env),
  "After building it, with MALLOC_TRIM_THRESHOLD_": await startNeuroSpec(project, {
    ...scratchEnv(),
    MALLOC_TRIM_THRESHOLD_: "131072",
  }),
};
for (const [state, server] of Object.entries(servers)) {
  await server.client.listTools();
  if (state !== "After tools/list") await server.call("search", { query: "how are errors handled" });
}
printTable(await Promise.all(Object.entries(servers).map(([state, server]) => idleCost(state, server))));
await Promise.all(Object.values(servers).map(({ client }) => client.close()));
