// pnpm bench indexing PROJECT... [--codegraph BIN]
// The cost of a cold index, and the speed of warm questions through MCP. It works on copies.
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { median, printTable, timed, timeEach } from "./harness/figures.js";
import { SETTLE_MS, scratchCopy } from "./harness/scratch.js";
import type { Connection } from "./harness/server.js";
import { contendersFor } from "./retrieval/contenders.js";

const SUBJECTS = ["errors", "timeouts", "file paths", "configuration options", "network connections", "shared locks"];
const FORMS = ["how are X handled", "where are X created and closed", "parse and validate X", "report X to the user"];
const QUESTIONS = FORMS.flatMap((form) => SUBJECTS.map((subject) => form.replace("X", subject)));

const { values, positionals } = parseArgs({ allowPositionals: true, options: { codegraph: { type: "string" } } });

async function timeEdit(server: Connection, project: string): Promise<number> {
  writeFileSync(join(project, "edited.ts"), "export function freshlyWrittenMarker() {}\n");
  const { ms, result } = await timed(() => server.call("search", { query: "freshlyWrittenMarker" }));
  if (!result.includes("edited.ts")) throw new Error("The search after an edit did not show it.");
  return ms;
}

const rows = [];
for (const original of positionals) {
  for (const contenderFor of contendersFor(values.codegraph)) {
    const project = scratchCopy(original);
    await sleep(SETTLE_MS);
    const contender = contenderFor(project);
    const { seconds, cpuSeconds, peakMb, diskMb } = await contender.index();
    const server = await contender.serve();
    await server.call(contender.tool, { query: "warm up" });
    const times = await timeEach(QUESTIONS.length, (run) => server.call(contender.tool, { query: QUESTIONS[run] }));
    rows.push({
      Project: basename(original),
      Tool: contender.name,
      "Index, s": seconds,
      "CPU, s": cpuSeconds,
      "Peak MB": peakMb,
      "Disk MB": diskMb,
      "Question, median ms": median(times),
      "Slowest ms": Math.max(...times),
      "After an edit, ms": contender.tool === "search" ? await timeEdit(server, project) : "",
    });
    await server.client.close();
  }
}
printTable(rows);
