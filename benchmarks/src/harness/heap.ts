// Resident memory follows the collector's mood, so a server is made to collect and report its live heap.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder } from "./scratch.js";
import { type Connection, connect, serverBin } from "./server.js";

export interface ProbedConnection extends Connection {
  /** Of the main thread, after a full collection. */
  liveHeapKb(): Promise<number>;
}

export async function startProbed(
  root: string,
  env: Record<string, string>,
  flags: string[] = [],
): Promise<ProbedConnection> {
  const report = join(scratchFolder(), "heap");
  const probe = `import { writeFileSync as write, renameSync as move } from "node:fs"; const file = ${JSON.stringify(report)};
    process.on("SIGUSR2", () => { gc(); gc(); write(file + "~", String(process.memoryUsage().heapUsed)); move(file + "~", file); });`;
  const node = ["--expose-gc", "--import", `data:text/javascript,${encodeURIComponent(probe)}`];
  const server = await connect(process.execPath, [...node, serverBin, "server", "--root", root, ...flags], env);
  return {
    ...server,
    async liveHeapKb() {
      rmSync(report, { force: true });
      process.kill(server.pid, "SIGUSR2");
      while (!existsSync(report)) await sleep(10);
      return Number(readFileSync(report, "utf8")) / 1024;
    },
  };
}
