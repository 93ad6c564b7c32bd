import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { isolatedEnv, type ProcessOptions } from "./process.js";

/** Whether `script` is there to give a program a terminal. */
export const hasTerminal: boolean = process.platform === "linux" && spawnSync("script", ["--version"]).status === 0;

/** Runs a Node script on a terminal, where a human types `input`. The shell splits `words`. */
export async function runOnTerminal(
  script: string,
  words: string,
  { cwd, env, input }: ProcessOptions & { input: string },
): Promise<{ status: number; output: string }> {
  const child = spawn("script", ["-qec", `"$NODE" "$SCRIPT" ${words}`, "/dev/null"], {
    cwd,
    env: isolatedEnv({ ...env, NODE: process.execPath, SCRIPT: script }),
  });
  child.stdin.end(input);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, "close")]);
  return { status, output };
}
