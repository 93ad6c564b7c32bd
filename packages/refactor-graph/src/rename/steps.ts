import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { relativeToRoot } from "@neurospec/base/paths";
import { z } from "zod";

/** One change to the disk, which can tell whether it has happened. Contents are in base64. */
export type Step = { path: string; before: string; after: string } | { from: string; to: string };

export const stepSchema: z.ZodType<Step> = z.union([
  z.object({ path: z.string(), before: z.string(), after: z.string() }),
  z.object({ from: z.string(), to: z.string() }),
]);

export function reversed(steps: readonly Step[]): Step[] {
  return steps
    .map((step) =>
      "path" in step ? { ...step, before: step.after, after: step.before } : { from: step.to, to: step.from },
    )
    .reverse();
}

/** Why a file or folder must not be changed, if so. */
export function obstacleTo(root: string, path: string): string | undefined {
  const absolute = join(root, path);
  try {
    if (relativeToRoot(root, fs.realpathSync.native(absolute)) !== path) return "is reached through a link";
    // The superuser may write anything, but a file without write permission is still meant to stay as it is.
    if ((fs.statSync(absolute).mode & 0o222) === 0) return "is read-only";
    for (const each of [absolute, dirname(absolute)]) fs.accessSync(each, fs.constants.W_OK);
    return undefined;
  } catch {
    return fs.existsSync(absolute) ? "cannot be written" : "no longer exists";
  }
}

export function holds(root: string, path: string, content: string): boolean {
  try {
    return fs.readFileSync(join(root, path)).equals(Buffer.from(content, "base64"));
  } catch {
    return false;
  }
}

export function take(root: string, step: Step): void {
  const path = "path" in step ? step.path : step.from;
  const fail = (code: string, cause: string): never => {
    throw new NeuroSpecError(code, `${path} ${cause}.`, { hint: "Check that file, then try again." });
  };
  const obstacle = obstacleTo(root, path);
  if (obstacle) fail("unwritable", obstacle);
  if ("path" in step) {
    const beforeReplace = () => holds(root, path, step.before) || fail("file_changed", "was changed in the meantime");
    writeFileDurably(join(root, path), Buffer.from(step.after, "base64"), { beforeReplace });
  } else {
    const isFree = dirname(step.to) === dirname(path) && !fs.existsSync(join(root, step.to));
    if (!isFree) fail("file_changed", `cannot be moved to ${step.to}`);
    fs.renameSync(join(root, path), join(root, step.to));
  }
}

/** Takes back those of the steps that have happened. Gives the files that someone else has changed since. */
export function takeBack(root: string, steps: readonly Step[]): string[] {
  const foreign: string[] = [];
  for (const step of reversed(steps)) {
    if ("from" in step) {
      if (fs.existsSync(join(root, step.from)) && !fs.existsSync(join(root, step.to))) take(root, step);
      continue;
    }
    const leftover = join(root, dirname(step.path), `.${basename(step.path)}.neurospec-tmp`);
    if (fs.lstatSync(leftover, { throwIfNoEntry: false })?.isFile()) fs.rmSync(leftover);
    if (holds(root, step.path, step.before)) take(root, step);
    else if (fs.existsSync(join(root, step.path)) && !holds(root, step.path, step.after)) foreign.push(step.path);
  }
  return foreign;
}
