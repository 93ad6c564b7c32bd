import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Environment, git } from "../project/programs.js";
import { movedPath, unmovedPath } from "./change-set.js";
import { holds, type Step } from "./steps.js";

const LONGEST_PAUSE_MS = 10_000;

/**
 * Whether the files are just as a crash in the middle of these steps left them. Only then may they be reverted unasked:
 * once someone has edited, finished or committed any of it, it is their work.
 */
export async function isAsCrashLeftIt(
  root: string,
  steps: Step[],
  startedAt: number,
  env: Environment,
): Promise<boolean> {
  const exists = (path: string) => existsSync(join(root, path));
  const moves = steps.filter((step) => "from" in step);
  const pathsOf = (path: string) => [path, movedPath(moves, path), unmovedPath(moves, path)];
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

  // Someone may have made by hand the very edit that came next. The process itself wrote without a pause.
  const times = writes.slice(0, done).flatMap((step) => {
    const path = "path" in step ? pathsOf(step.path).find(exists) : undefined;
    return path ? statSync(join(root, path)).mtimeMs : [];
  });
  if (times.some((time, index) => time - (times[index - 1] ?? startedAt) > LONGEST_PAUSE_MS)) return false;

  const written = writes.slice(0, done).map((step) => ("path" in step ? step.path : step.to));
  return !(await isAnyCommitted(root, written, env));
}

/** Whether one of these files, or a file in one of these folders, is as HEAD has it. */
async function isAnyCommitted(root: string, paths: string[], env: Environment): Promise<boolean> {
  const list = async (...args: string[]) => (await git(root, env, ...args)).output?.toString().split("\0") ?? [];
  const committed = await list("ls-tree", "-z", "-r", "HEAD");
  const differing = new Set(await list("diff", "-z", "--name-only", "--no-renames", "--relative", "HEAD", "--"));
  return committed.some((entry) => {
    const [, blob, path] = /^\d+ blob (\w+)\t(.*)$/s.exec(entry) ?? [];
    if (!blob || !path || !paths.some((each) => path === each || path.startsWith(`${each}/`))) return false;
    // git may not refresh its index here, so it also lists a file that was only touched or saved again.
    return !differing.has(path) || isBlob(join(root, path), blob);
  });
}

function isBlob(file: string, id: string): boolean {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false;
  const saved = readFileSync(file, "latin1");
  const hash = (bytes: string) =>
    createHash(id.length === 40 ? "sha1" : "sha256").update(`blob ${bytes.length}\0${bytes}`, "latin1");
  return [saved, saved.replaceAll("\r\n", "\n")].some((bytes) => hash(bytes).digest("hex") === id);
}
