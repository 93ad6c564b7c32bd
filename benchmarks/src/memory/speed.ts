// Times whole tool calls through a real MCP client, on stores of growing size.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { MemoryStore } from "@neurospec/memory-store";
import { median, percentile, printTable, seededRandom, timed, timeEach } from "../harness/figures.js";
import { scratchFolder } from "../harness/scratch.js";
import { startNeuroSpec } from "../harness/server.js";
import { cases } from "./cases.js";

const SIZES = [1000, 10_000, 20_000];
const WRITES = 20;
const MODULES = 100;
/** Until a file is two seconds old its times prove nothing, and every call compares its bytes. */
const SETTLE_MS = 2100;
const writer = fileURLToPath(new URL("../../../packages/memory-store/test/writer.js", import.meta.url));

export async function measureSpeed(): Promise<void> {
  const rows = [];
  for (const size of SIZES) rows.push(await measureStore(size));
  printTable(rows);
  const delays: number[] = [];
  for (let run = 0; run < 5; run++) delays.push(await delayAfterKill());
  printTable([{ "From killing the lock's holder to a waiting write on disk, worst of 5, ms": Math.max(...delays) }]);
}

async function measureStore(size: number): Promise<Record<string, string | number>> {
  const { root, store, contentOf } = await filledProject(size);
  const server = await startNeuroSpec(root, undefined, ["--tools", "memory"]);
  const memory = (action: string, args: Record<string, unknown>) => server.call("memory", { action, ...args });
  const recall = (run: number) => memory("recall", { context: cases.queries[run]?.query });
  const ids = store.read().entries.map(({ id }) => id);

  const first = await timed(() => recall(0));
  const recalls = await timeEach(cases.queries.length, recall);
  const writes = {
    Remember: await timeEach(WRITES, (run) => memory("remember", { content: contentOf(size + run), category: "rule" })),
    Update: await timeEach(WRITES, (run) => memory("update", { id: ids[run], content: `Changed ${run}` })),
    Delete: await timeEach(WRITES, (run) => memory("delete", { id: ids[run] })),
  };
  await server.client.close();
  await sleep(SETTLE_MS);
  const paths = Array.from({ length: 10 }, (_, number) => `src/module${number}/index.ts`);
  const lookUps = await timeEach(50, () => store.entriesFor(paths));

  const spread = (times: number[]) => `${median(times).toFixed(1)} / ${percentile(times, 0.95).toFixed(1)}`;
  return {
    Entries: size,
    "First recall, ms": first.ms,
    "Recall, median / p95": spread(recalls),
    ...Object.fromEntries(Object.entries(writes).map(([name, times]) => [name, spread(times)])),
    "Entries for 10 paths": spread(lookUps),
  };
}

/** Each entry joins two of the evaluation set, so every query has hundreds of matches. One in ten names files. */
async function filledProject(size: number) {
  const root = scratchFolder();
  for (let number = 0; number < MODULES; number++) {
    mkdirSync(join(root, `src/module${number}`), { recursive: true });
    writeFileSync(join(root, `src/module${number}/index.ts`), "");
  }
  const random = seededRandom(size);
  const pick = () => cases.entries[Math.floor(random() * cases.entries.length)];
  const contentOf = (number: number) => `${pick()?.content}. ${pick()?.content} (ticket ${number})`;
  const entries = Array.from({ length: size }, (_, number) => ({
    content: contentOf(number),
    category: pick()?.category ?? "rule",
    files: number % 10 === 0 ? [`src/module${(number / 10) % MODULES}/*.ts`] : [],
  }));
  const store = new MemoryStore({ root, folders: { data: scratchFolder() } });
  await store.import(entries);
  return { root, store, contentOf };
}

async function delayAfterKill(): Promise<number> {
  const [root, data] = [scratchFolder(), scratchFolder()];
  const holder = spawn(process.execPath, [writer, root, data, "holder", "1", "hang"]);
  await once(holder.stdout, "data");
  const waiting = new MemoryStore({ root, folders: { data } }).remember({ content: "Waiting", category: "rule" });
  await sleep(300);
  holder.kill("SIGKILL");
  return (await timed(() => waiting)).ms;
}
