// pnpm bench soak PROJECT [--calls N] [--seed N]
// Three servers share a copy of one project while its files change. Two of them are killed at random, in mid-call. The
// third lives throughout, to show whether memory grows.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { messageOf } from "@neurospec/base/errors";
import { median, printTable, seededRandom, timed } from "./harness/figures.js";
import { memoryMb, processTree } from "./harness/processes.js";
import { scratchCopy } from "./harness/scratch.js";
import { scratchEnv, startNeuroSpec } from "./harness/server.js";
import { Agent } from "./soak/agent.js";

const KILL_CHANCE = 0.01;
const EXIT_WAIT_MS = 5000;
const PARTS = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { calls: { type: "string", default: "5000" }, seed: { type: "string", default: "1" } },
});
const root = scratchCopy(positionals[0] ?? ".");
const env = scratchEnv();
const agents = [0, 1, 2].map((id) => new Agent(root, id));
const everyProcess = new Set<number>();
const memory: { own: number; tree: number }[] = [];
let calls = 0;
let kills = 0;

async function work(agent: Agent, id: number): Promise<void> {
  const random = seededRandom(Number(values.seed) * 7919 + id * 104_729);
  let server = await startNeuroSpec(root, env);
  while (calls < Number(values.calls)) {
    calls++;
    const isDoomed = id > 0 && random() < KILL_CHANCE;
    const call = agent.act(server.call, random()).catch((error) => isDoomed || agent.faults.push(messageOf(error)));
    await (isDoomed ? sleep(random() * 60) : call);
    const [, child, ...others] = processTree(server.pid);
    for (const pid of [server.pid, child ?? server.pid, ...others]) everyProcess.add(pid);
    const tree = memoryMb(server.pid);
    if (id === 0) memory.push({ tree, own: tree - (child ? memoryMb(child) : 0) });
    if (!isDoomed) continue;
    process.kill(server.pid, "SIGKILL");
    kills++;
    await call;
    server = await startNeuroSpec(root, env);
    await agent.recover(server.call);
  }
  await server.client.close();
}

const { ms } = await timed(() => Promise.all(agents.map(work)));
await sleep(EXIT_WAIT_MS);

const reader = await startNeuroSpec(root, env);
const stored = await reader.call("memory", { action: "recall", max_chars: 10_000_000 });
await reader.client.close();
const acknowledged = agents.flatMap((agent) => agent.acknowledged);
const faults = agents.flatMap((agent) => agent.faults);
const failures = {
  "Memories lost": acknowledged.filter((content) => !stored.includes(content)).length,
  "Wrong or failed answers": faults.length,
  "Processes left": [...everyProcess].filter((pid) => existsSync(`/proc/${pid}/exe`)).length,
};
for (const fault of faults.slice(0, 5)) process.stderr.write(`${fault}\n\n`);
printTable([{ Calls: calls, Seconds: ms / 1000, Kills: kills, Memories: acknowledged.length, ...failures }]);
printTable(
  Array.from({ length: PARTS }, (_, part) => {
    const samples = memory.slice((part * memory.length) / PARTS, ((part + 1) * memory.length) / PARTS);
    return {
      Fifth: part + 1,
      "Server, median MB": median(samples.map(({ own }) => own)),
      "With its language server": median(samples.map(({ tree }) => tree)),
    };
  }),
);
process.exitCode = Object.values(failures).some(Boolean) ? 1 : 0;
