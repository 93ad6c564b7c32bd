import { spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { timed } from "../harness/figures.js";
import { cpuSeconds, memoryMb } from "../harness/processes.js";
import { type Connection, connect, scratchEnv, serverBin, startNeuroSpec } from "../harness/server.js";
import type { Span } from "./cases.js";

const MEMORY_SAMPLE_MS = 50;

/** A search tool, set up for one project, which it may write into. */
export interface Contender {
  name: string;
  index(): Promise<{ seconds: number; cpuSeconds: number; peakMb: number; diskMb: number }>;
  serve(): Promise<Connection>;
  tool: string;
  /** The files of an answer in its order, with the lines named where those are one range. */
  read(answer: string): (Span & { hasCode?: boolean })[];
}

export function contendersFor(codegraphBin: string | undefined): ((project: string) => Contender)[] {
  return codegraphBin ? [neurospec, (project) => codegraph(codegraphBin, project)] : [neurospec];
}

function neurospec(project: string): Contender {
  const env = scratchEnv();
  return {
    name: "NeuroSpec",
    index: () => measure([process.execPath, serverBin, "index", "--root", project], env, env.NEUROSPEC_HOME ?? ""),
    serve: () => startNeuroSpec(project, env),
    tool: "search",
    read: (answer) =>
      Array.from(
        answer.matchAll(/^### 📄 `(.+)` .*\n📍 .*?\(lines (\d+)-(\d+)\).*(\n(?:📝.*\n)?```)?/gm),
        ([, path = "", start, end, code]) => {
          return { path, startLine: Number(start), endLine: Number(end), hasCode: code !== undefined };
        },
      ),
  };
}

function codegraph(bin: string, project: string): Contender {
  // Besides staying offline, it must serve from the process that is started here, so that it ends with the run.
  const switches = ["DO_NOT_TRACK", "CODEGRAPH_NO_UPDATE_CHECK", "CODEGRAPH_NO_DOWNLOAD", "CODEGRAPH_NO_DAEMON"];
  const env = { ...scratchEnv(), ...Object.fromEntries(switches.map((name) => [name, "1"])), CODEGRAPH_TELEMETRY: "0" };
  return {
    name: "codegraph",
    index: () => measure([bin, "init", "-y", project], env, join(project, ".codegraph")),
    serve: () => connect(bin, ["serve", "--mcp", "--path", project], env),
    tool: "codegraph_explore",
    read: (answer) =>
      Array.from(answer.matchAll(/^\*\*`(.+?)`\*\*/gm), ([, path = ""]) => ({ path, startLine: 0, endLine: 0 })),
  };
}

async function measure(
  [command = "", ...args]: string[],
  env: Record<string, string>,
  indexFolder: string,
): ReturnType<Contender["index"]> {
  const cpuBefore = cpuSeconds(process.pid, "children");
  const child = spawn(command, args, { env, stdio: "ignore" });
  let peakMb = 0;
  const sampler = setInterval(() => {
    peakMb = Math.max(peakMb, memoryMb(child.pid ?? 0, "peak"));
  }, MEMORY_SAMPLE_MS);
  const { ms, result: status } = await timed(
    () => new Promise((resolve, reject) => child.on("close", resolve).on("error", reject)),
  );
  clearInterval(sampler);
  if (status !== 0) throw new Error(`${command} ${args.join(" ")} ended with status ${status}.`);
  const sizes = readdirSync(indexFolder, { recursive: true, encoding: "utf8" }).map(
    (path) => statSync(join(indexFolder, path)).size,
  );
  const diskMb = sizes.reduce((sum, size) => sum + size, 0) / 2 ** 20;
  return { seconds: ms / 1000, cpuSeconds: cpuSeconds(process.pid, "children") - cpuBefore, peakMb, diskMb };
}
