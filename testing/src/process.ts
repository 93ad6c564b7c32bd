import { execFile } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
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

/** Runs a Node script to its end, with `input` on stdin. */
export function runNode(args: string[], options: ProcessOptions & { input?: string } = {}): Promise<Finished> {
  return new Promise((resolve) => {
    const settings = { cwd: options.cwd, env: isolatedEnv(options.env), maxBuffer: 64 * 1024 * 1024 };
    const child = execFile(process.execPath, args, settings, (_error, stdout, stderr) =>
      resolve({ status: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin?.end(options.input);
  });
}

export function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
