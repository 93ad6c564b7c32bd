import * as fs from "node:fs";
import { basename, dirname, join, posix } from "node:path";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError } from "@neurospec/base/errors";
import { relativeToRoot } from "@neurospec/base/paths";
import { z } from "zod";
import type { Move } from "../languages/mover.js";
import { foldersAbove } from "../project/paths.js";
import { editBytes } from "./bytes.js";
import type { ChangeSet } from "./change-set.js";
import type { Refusal } from "./check.js";

/** One change to the disk, which can tell whether it has happened. Contents are in base64, and `null` is no file. */
export type Step =
  | { path: string; before: string | null; after: string | null; mode?: number }
  | { from: string; to: string }
  | { folder: string; exists: boolean };

export const stepSchema: z.ZodType<Step> = z.union([
  z.object({ path: z.string(), before: z.string().nullable(), after: z.string().nullable(), mode: z.int().optional() }),
  z.object({ from: z.string(), to: z.string() }),
  z.object({ folder: z.string(), exists: z.boolean() }),
]);

/** The writes that a change needs, or why it cannot be written. */
export function stepsOf({ before: snapshot, edits, creates, moves, deletes }: ChangeSet): Step[] | Refusal {
  const { root } = snapshot;
  const refuse = (path: string, cause: string): Refusal => ({
    code: "unwritable",
    message: `${path} ${cause}.`,
    hint: "Mend that, then try again.",
  });
  for (const path of [...edits.keys(), ...deletes, ...moves.map(({ from }) => from)]) {
    const obstacle = obstacleTo(root, path, !edits.has(path) && !deletes.includes(path));
    if (obstacle) return refuse(path, obstacle);
  }
  const steps: Step[] = [];
  for (const [path, own] of edits) {
    const file = snapshot.file(path);
    const after = file && editBytes(file, own);
    if (!after) return refuse(path, "has an encoding in which the new text cannot be written");
    steps.push({ path, before: file.bytes?.toString("base64") ?? "", after: after.toString("base64") });
  }
  const folders = new Set<string>();
  for (const path of [...creates.keys(), ...moves.map(({ to }) => to)]) {
    const from = moves.find(({ to }) => to === path)?.from;
    if (!isFree(root, path, from))
      return { code: "collision", message: `${path} already exists.`, hint: "Choose another name." };
    const missing: string[] = [];
    let folder = posix.dirname(path);
    for (; !fs.existsSync(join(root, folder)); folder = posix.dirname(folder)) missing.unshift(folder);
    const obstacle = folder === "." ? undefined : obstacleTo(root, folder);
    if (obstacle) return refuse(folder, obstacle);
    for (const each of missing) folders.add(each);
  }
  return [
    ...steps,
    ...Array.from(folders, (folder) => ({ folder, exists: true })),
    ...Array.from(creates, ([path, text]) => ({ path, before: null, after: Buffer.from(text).toString("base64") })),
    ...deletes.map((path) => ({
      path,
      before: fs.readFileSync(join(root, path), "base64"),
      after: null,
      mode: fs.statSync(join(root, path)).mode & 0o777,
    })),
    ...moves,
    ...emptiedFolders(root, moves, [...creates.keys()]).map((folder) => ({ folder, exists: false })),
  ];
}

/** The folders that hold nothing after the moves, the innermost first. */
function emptiedFolders(root: string, moves: Move[], created: string[]): string[] {
  const gone = new Set(moves.map(({ from }) => from));
  const filled = new Set([...moves.map(({ to }) => to), ...created].flatMap(foldersAbove));
  const candidates = [...new Set([...gone].flatMap(foldersAbove))].sort((a, b) => b.length - a.length);
  return candidates.filter(
    (folder) =>
      !filled.has(folder) &&
      fs.readdirSync(join(root, folder)).every((name) => gone.has(`${folder}/${name}`)) &&
      gone.add(folder),
  );
}

export function reversed(steps: readonly Step[]): Step[] {
  const undo = (step: Step): Step => {
    if ("path" in step) return { ...step, before: step.after, after: step.before };
    return "from" in step ? { from: step.to, to: step.from } : { ...step, exists: !step.exists };
  };
  return steps.map(undo).reverse();
}

export function holds(root: string, path: string, content: string | null): boolean {
  try {
    return content === null
      ? isFree(root, path)
      : fs.readFileSync(join(root, path)).equals(Buffer.from(content, "base64"));
  } catch {
    return false;
  }
}

/** Writes one step to the disk, if the file is still as the plan saw it. */
export function applyStep(root: string, step: Step): void {
  if ("folder" in step) applyToFolder(join(root, step.folder), step.exists);
  else applyToFile(root, step);
}

function applyToFile(root: string, step: Exclude<Step, { folder: string }>): void {
  const path = "path" in step ? step.path : step.from;
  const fail = (code: string, cause: string): never => {
    throw new NeuroSpecError(code, `${path} ${cause}.`, { hint: "Check that file, then try again." });
  };
  const obstacle = "path" in step && step.before === null ? undefined : obstacleTo(root, path, "from" in step);
  if (obstacle) fail("unwritable", obstacle);
  if ("from" in step) {
    if (!isFree(root, step.to, path)) fail("file_changed", `cannot be moved to ${step.to}`);
    fs.renameSync(join(root, path), join(root, step.to));
    return;
  }
  const beforeReplace = () => holds(root, path, step.before) || fail("file_changed", "was changed in the meantime");
  if (step.after !== null)
    writeFileDurably(join(root, path), Buffer.from(step.after, "base64"), { beforeReplace, mode: step.mode });
  else if (beforeReplace()) fs.rmSync(join(root, path));
}

/** Takes back those of the steps that have happened. Gives the files that someone else has changed since. */
export function revertSteps(root: string, steps: readonly Step[]): string[] {
  const foreign: string[] = [];
  for (const step of reversed(steps)) {
    if ("folder" in step) applyStep(root, step);
    else if ("from" in step) {
      if (fs.existsSync(join(root, step.from)) && isFree(root, step.to, step.from)) applyStep(root, step);
    } else {
      const leftover = join(root, dirname(step.path), `.${basename(step.path)}.neurospec-tmp`);
      if (fs.lstatSync(leftover, { throwIfNoEntry: false })?.isFile()) fs.rmSync(leftover);
      if (holds(root, step.path, step.before)) applyStep(root, step);
      else if (fs.existsSync(join(root, step.path)) && !holds(root, step.path, step.after)) foreign.push(step.path);
    }
  }
  return foreign;
}

/** A folder that has come to hold other files stays. */
function applyToFolder(folder: string, exists: boolean): void {
  if (exists) fs.mkdirSync(folder, { recursive: true });
  else if (fs.existsSync(folder) && fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
}

/** Where names ignore case, a file that only changes case finds itself at its new path. */
function isFree(root: string, path: string, mover?: string): boolean {
  const inode = (each: string) => fs.lstatSync(join(root, each), { throwIfNoEntry: false, bigint: true })?.ino;
  const found = inode(path);
  return found === undefined || (mover?.toLowerCase() === path.toLowerCase() && found === inode(mover));
}

/** Why a file or folder must not be changed, if so. To be moved, only its folder need be writable. */
function obstacleTo(root: string, path: string, isOnlyMoved = false): string | undefined {
  const absolute = join(root, path);
  try {
    if (relativeToRoot(root, fs.realpathSync.native(absolute)) !== path) return "is reached through a link";
    // The superuser may write anything, but a file without write permission is still meant to stay as it is.
    if (!isOnlyMoved && (fs.statSync(absolute).mode & 0o222) === 0) return "is read-only";
    for (const each of [...(isOnlyMoved ? [] : [absolute]), dirname(absolute)]) fs.accessSync(each, fs.constants.W_OK);
    return undefined;
  } catch {
    return fs.existsSync(absolute) ? "cannot be written" : "no longer exists";
  }
}
