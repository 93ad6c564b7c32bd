import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { scratchFolder } from "./project.js";

export const workspaceRoot: string = fileURLToPath(new URL("../..", import.meta.url));
export const serverBin: string = join(workspaceRoot, "apps/server/bin/neurospec.js");

export interface ProcessOptions {
  cwd?: string;
  env?: Record<string, string>;
}

export interface Finished {
  status: number;
  stdout: string;
  stderr: string;
}

/** An environment in which NeuroSpec touches nothing of the user's. Pass `NEUROSPEC_HOME` to share state. */
export function isolatedEnv(env: Record<string, string> = {}): Record<string, string> {
  const home = env.HOME ?? scratchFolder();
  const inherited = Object.entries(process.env).filter(([name]) => name !== "CLAUDE_PROJECT_DIR");
  const isolated = { HOME: home, USERPROFILE: home, NEUROSPEC_HOME: join(home, "state"), BROWSER: "none" };
  return { ...(Object.fromEntries(inherited) as Record<string, string>), ...isolated, ...env };
}

export interface Started {
  child: ChildProcess;
  /** What it has written so far. */
  stderr(): string;
  finished: Promise<Finished>;
}

/** Runs a Node script to its end, with `input` on stdin. */
export function runNode(args: string[], options: ProcessOptions & { input?: string } = {}): Promise<Finished> {
  return startNode(args, options).finished;
}

/** Starts a Node script that the test goes on talking to. It is stopped when the test ends. */
export function startNode(args: string[], options: ProcessOptions & { input?: string } = {}): Started {
  const child = spawn(process.execPath, args, { cwd: options.cwd, env: isolatedEnv(options.env) });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  child.stdin.end(options.input);
  const finished = once(child, "close").then(() => ({ status: child.exitCode ?? -1, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await finished;
  });
  return { child, stderr: () => output.stderr, finished };
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
