import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Environment, git } from "../project/programs.js";
import { movedPath } from "./change-set.js";
import { holds, type Step } from "./steps.js";

/**
 * Whether the files are just as a crash in the middle of these steps left them. Only then may they be reverted unasked:
 * once someone has edited, finished or committed any of it, it is their work.
 */
export async function isAsCrashLeftIt(root: string, steps: Step[], env: Environment): Promise<boolean> {
  const exists = (path: string) => existsSync(join(root, path));
  const moves = steps.filter((step) => "from" in step);
  const pathsOf = (path: string) => [
    path,
    movedPath(moves, path),
    movedPath(
      moves.map(({ from, to }) => ({ from: to, to: from })),
      path,
    ),
  ];
  const stateOf = (step: Exclude<Step, { folder: string }>) => {
    if ("from" in step) return exists(step.from) ? "waiting" : exists(step.to) ? "done" : "changed";
    const has = (content: string | null) => pathsOf(step.path).some((path) => holds(root, path, content));
    return has(step.before) ? "waiting" : has(step.after) ? "done" : "changed";
  };
  const writes = steps.filter((step) => "path" in step || "from" in step);
  const states = writes.map(stateOf);
  // Steps are taken in order, so those that are done come first.
  const done = states.findIndex((state) => state !== "done");
  if (done < 0 || states.slice(done).some((state) => state !== "waiting")) return false;

  const list = async (...args: string[]) => new Set((await git(root, env, ...args)).output?.toString().split("\0"));
  const committed = await list("ls-tree", "-z", "-r", "--name-only", "HEAD");
  const differing = await list("diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD", "--");
  const written = writes.slice(0, done).map((step) => ("path" in step ? step.path : step.to));
  return !written.some((path) => committed.has(path) && !differing.has(path));
}
