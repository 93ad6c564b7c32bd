// pnpm bench soak PROJECT [--calls N] [--kills N] [--seed N]
// Three servers share a copy of one project while its files change. Two of them are killed at random, in mid-call. The
// third lives throughout, to show whether memory grows. SIGTERM ends the run early, with its figures.
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { messageOf } from "@neurospec/base/errors";
import { stateFolders } from "@neurospec/base/state-folders";
import { MemoryStore } from "@neurospec/memory-store";
import { median, printTable, seededRandom, timed } from "./harness/figures.js";
import { startProbed } from "./harness/heap.js";
import { memoryMb, processTree, startTime } from "./harness/processes.js";
import { scratchCopy } from "./harness/scratch.js";
import { scratchEnv } from "./harness/server.js";
import { TINY_SERVER } from "./harness/tiny-server.js";
import { Agent } from "./soak/agent.js";
import type { Note } from "./soak/notes.js";
import { WrongAnswer } from "./soak/work.js";

const EXIT_WAIT_MS = 5000;
const PARTS = 5;
const CALLS_PER_SAMPLE = 50;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    calls: { type: "string", default: "5000" },
    kills: { type: "string", default: "25" },
    seed: { type: "string", default: "1" },
  },
});
const total = Number(values.calls);
const root = scratchCopy(positionals[0] ?? ".");
const env = scratchEnv([TINY_SERVER]);
const folders = stateFolders(env);
const agents = [0, 1, 2].map((id) => new Agent(root, folders.cache, id));
const startTimes = new Map<number, string | undefined>();
const samples: { at: number; own: number; tree: number }[] = [];
const heaps: number[] = [];
let calls = 0;
let kills = 0;
let callsCut = 0;
let faults = 0;
let isStopped = false;
process.once("SIGTERM", () => (isStopped = true));

function report(error: unknown): void {
  faults++;
  process.stderr.write(`At call ${calls}: ${messageOf(error)}\n\n`);
}

/** Remembers the processes of a server, and gives its children. */
function watch(pid: number): number[] {
  const tree = processTree(pid);
  for (const each of tree) startTimes.set(each, startTime(each));
  return tree.slice(1);
}

const start = () => startProbed(root, env, ["--hold", "0.001"]);
const goesOn = () => calls < total && !isStopped;

async function workThroughout(agent: Agent, random: () => number): Promise<void> {
  const server = await start();
  for (let own = 1; goesOn(); own++) {
    calls++;
    await agent.act(server, random()).catch(report);
    if (own % CALLS_PER_SAMPLE !== 0) continue;
    const tree = memoryMb(server.pid);
    const children = watch(server.pid).reduce((sum, pid) => sum + memoryMb(pid), 0);
    samples.push({ at: calls, own: tree - children, tree });
    if (heaps.length + 1 > (calls * PARTS) / total) continue;
    heaps.push(await server.liveHeapKb());
    process.stderr.write(`${calls} calls, ${kills} kills, ${Math.round(tree - children)} MB\n`);
  }
  heaps.push(await server.liveHeapKb());
  await server.client.close();
}

async function workAndDie(agent: Agent, random: () => number): Promise<void> {
  let server = await start();
  while (goesOn()) {
    const isDue = ++calls * Number(values.kills) > (kills + 1) * total;
    if (!isDue || random() > 0.2) {
      await agent.act(server, random()).catch(report);
      continue;
    }
    kills++;
    watch(server.pid);
    // Half of the kills are aimed at a write, which few of all calls are.
    const write = () => (random() < 0.5 ? agent.code.rename(server.call) : agent.notes.write(server.call));
    const call = random() < 0.5 ? write() : agent.act(server, random());
    const ended = call.catch((error) => (error instanceof WrongAnswer ? report(error) : callsCut++));
    // Calls take from one to hundreds of milliseconds.
    await Promise.race([ended, sleep(2 ** (random() * 8))]);
    process.kill(server.pid, "SIGKILL");
    await ended;
    server = await start();
    await agent.code.recover(server.call).catch(report);
  }
  watch(server.pid);
  await server.client.close();
}

const { ms } = await timed(() =>
  Promise.all(
    agents.map((agent, id) =>
      (id ? workAndDie : workThroughout)(agent, seededRandom(Number(values.seed) * 7919 + id * 104_729)),
    ),
  ),
);
await sleep(EXIT_WAIT_MS);

const store = new MemoryStore({ root, folders });
const contentsOf = (entries: Note[]) => new Set(entries.map(({ content }) => content));
const [stored, restorable] = [contentsOf(store.read().entries), contentsOf(store.deleted())];
const fates = agents.flatMap(({ notes }) => [
  ...notes.kept.map(({ content }) => stored.has(content)),
  ...notes.deleted.map(({ content }) => restorable.has(content)),
  ...[...notes.unsettled].map(({ content }) => stored.has(content) || restorable.has(content)),
]);
const failures = {
  "Memories lost": fates.filter((isSafe) => !isSafe).length,
  "Wrong or failed answers": faults,
  "Processes left": [...startTimes].filter(([pid, time]) => time && startTime(pid) === time).length,
};
printTable([
  { Calls: calls, Seconds: ms / 1000, Kills: kills, "In mid-call": callsCut, Memories: fates.length, ...failures },
]);
printTable(
  heaps.slice(0, PARTS).map((heap, part) => {
    const inPart = samples.filter(({ at }) => Math.floor((at * PARTS) / total) === part);
    return {
      Fifth: part + 1,
      "Live heap at its end, MB": heap / 1024,
      "Resident, median MB": median(inPart.map(({ own }) => own)),
      "With its child processes": median(inPart.map(({ tree }) => tree)),
    };
  }),
);
process.exitCode = Object.values(failures).some(Boolean) ? 1 : 0;
