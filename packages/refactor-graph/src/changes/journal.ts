// A record is written as `pending.json` before the first file changes, and takes its id as its name after the last.
import { randomBytes } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { isRecord } from "@neurospec/base/arguments";
import { writeFileDurably } from "@neurospec/base/durable-file";
import { NeuroSpecError, toNeuroSpecError } from "@neurospec/base/errors";
import { withLock } from "@neurospec/base/lock";
import { stateName } from "@neurospec/base/state-folders";
import { z } from "zod";
import type { Environment } from "../project/programs.js";
import { movedPath } from "./change-set.js";
import { RECOVERY } from "./check.js";
import { isAsCrashLeftIt } from "./recovery.js";
import type { ChangeKind } from "./result.js";
import { applyStep, holds, reversed, revertSteps, type Step, stepSchema } from "./steps.js";

/**
 * Version 2 adds the steps that create and remove, and `isPartial`; version 3 the changes that are no renames. A record is
 * written in the oldest version that can hold it.
 */
const VERSION = 3;
const KEPT_RECORDS = 200;
const PREFIXES: Record<ChangeKind, string> = { rename: "ren_", move: "mov_", delete: "chg_" };
const ID = /^(?:ren|mov|chg)_[a-z0-9]+$/;

/** What a change is remembered by. */
export interface Summary {
  /** Default: `rename`. It is stored as the start of the id. */
  kind?: ChangeKind;
  oldName: string;
  /** Empty for a deletion. */
  newName: string;
}

interface ChangeRecord extends Omit<Summary, "kind"> {
  version: number;
  id: string;
  steps: Step[];
  /** It was interrupted, so only some steps may have been taken. */
  isPartial?: boolean;
}

const recordSchema = z.object({
  version: z.int().min(1).max(VERSION),
  id: z.string().regex(ID),
  oldName: z.string(),
  newName: z.string(),
  steps: z.array(stepSchema),
  isPartial: z.boolean().optional(),
});

/** Changes all files or none, also across a crash, and remembers how to take each change back. */
export class Journal {
  /** How often this process has begun to write to the project. */
  writes = 0;
  readonly #root: string;
  readonly #folder: string;
  readonly #pending: string;
  readonly #env: Environment;

  constructor(root: string, dataFolder: string, env: Environment) {
    this.#env = env;
    this.#root = root;
    this.#folder = join(dataFolder, "renames", stateName(root));
    this.#pending = join(this.#folder, "pending.json");
  }

  /** Says what a killed process left half done, and how to revert it. It writes nothing. */
  async report(signal?: AbortSignal): Promise<string[]> {
    // While another process writes, its record is pending too, but then it holds the lock.
    const pending = () => (existsSync(this.#pending) ? this.#read(this.#pending) : undefined);
    const record = existsSync(this.#pending) ? await this.#locked(pending, signal) : undefined;
    return record ? [this.#warningOf(record)] : [];
  }

  /** Reverts what a killed process left half done, or sets its record aside if the files have moved on. It says which. */
  async recover(signal?: AbortSignal): Promise<string[]> {
    if (!existsSync(this.#pending)) return [];
    return this.#locked(async () => {
      if (!existsSync(this.#pending)) return [];
      const record = this.#read(this.#pending);
      const what = this.#describe(record);
      if (!(await isAsCrashLeftIt(this.#root, record.steps, statSync(this.#pending).mtimeMs, this.#env))) {
        this.#setAside(record);
        return [`${what} is left as it is, since its files are not as the crash left them. ${howToRevert(record)}`];
      }
      this.writes++;
      revertSteps(this.#root, record.steps);
      rmSync(this.#pending);
      return [`${what} was reverted.`];
    }, signal);
  }

  commit({ kind = "rename", ...names }: Summary, steps: Step[], signal?: AbortSignal): Promise<string> {
    return this.#locked(() => {
      if (existsSync(this.#pending)) this.#setAside(this.#read(this.#pending));
      const id = `${PREFIXES[kind]}${Date.now().toString(36)}${randomBytes(2).toString("hex")}`;
      this.#run(versioned({ id, ...names, steps }));
      renameSync(this.#pending, this.#pathOf(id));
      for (const old of this.#ids().slice(0, -KEPT_RECORDS)) rmSync(this.#pathOf(old), { force: true });
      return id;
    }, signal);
  }

  /** Of an interrupted change it reverts what is still as that left it, and gives the other files as `kept`. */
  undo(
    id: string,
    signal?: AbortSignal,
  ): Promise<ChangeRecord & { kind: ChangeKind; kept: string[]; notes: string[] }> {
    return this.#locked(() => {
      const pending = existsSync(this.#pending) ? this.#read(this.#pending) : undefined;
      if (pending?.id === id) this.#setAside(pending);
      // Another interrupted change must go on being reported if this undo is refused.
      const other = pending?.id === id ? undefined : pending;
      const notes = other ? [this.#warningOf(other)] : [];
      const [record, kind] = [this.#find(id), kindOf(id)];
      if (record.isPartial) {
        this.writes++;
        const kept = revertSteps(this.#root, record.steps);
        rmSync(this.#pathOf(id));
        return { ...record, kind, kept, notes };
      }
      const moves = record.steps.filter((step) => "from" in step);
      const edited = record.steps
        .filter((step) => "path" in step)
        .map(({ path, after }) => ({ path: movedPath(moves, path), after }))
        .filter(({ path, after }) => !holds(this.#root, path, after));
      if (edited.length > 0) {
        const paths = edited.map(({ path }) => path).join(", ");
        const byHand = kind === "delete" ? "restore it by hand" : `${kind} ${record.newName} back to ${record.oldName}`;
        throw new NeuroSpecError("file_changed", `Edited since the ${kind}: ${paths}. Nothing was changed.`, {
          hint: `Undo any later change first, or ${byHand}.`,
        });
      }
      if (other) this.#setAside(other);
      this.#run({ ...record, steps: reversed(record.steps) });
      rmSync(this.#pending);
      rmSync(this.#pathOf(id));
      return { ...record, kind, kept: [], notes };
    }, signal);
  }

  #run(record: ChangeRecord): void {
    writeFileDurably(this.#pending, JSON.stringify(record), { mode: 0o600 });
    this.writes++;
    let done = 0;
    try {
      for (; done < record.steps.length; done++) applyStep(this.#root, record.steps[done] as Step);
    } catch (thrown) {
      revertSteps(this.#root, record.steps.slice(0, done));
      rmSync(this.#pending);
      const { code, message, hint } = toNeuroSpecError(thrown);
      throw new NeuroSpecError(code, `${message} Nothing was changed.`, { hint, cause: thrown });
    }
  }

  #warningOf(record: ChangeRecord): string {
    return `${this.#describe(record)} may have changed only some of its files. ${howToRevert(record)}`;
  }

  #describe({ id, oldName, newName }: ChangeRecord): string {
    const what = `${kindOf(id)} of ${oldName}${newName && ` to ${newName}`}`;
    return `${RECOVERY} ${existsSync(this.#pathOf(id)) ? "undo of the " : ""}${what}`;
  }

  /** Keeps a pending record for `undo` alone. For an interrupted undo, that is the record of the change itself. */
  #setAside(pending: ChangeRecord): void {
    const path = this.#pathOf(pending.id);
    const record = existsSync(path) ? this.#read(path) : pending;
    writeFileDurably(path, JSON.stringify(versioned({ ...record, isPartial: true })), { mode: 0o600 });
    rmSync(this.#pending);
  }

  #find(id: string): ChangeRecord {
    if (ID.test(id) && existsSync(this.#pathOf(id))) return this.#read(this.#pathOf(id));
    const latest = this.#ids().slice(-5).reverse();
    throw new NeuroSpecError("not_found", `No change in ${this.#root} has the id ${id}, or it is already undone.`, {
      hint: latest.length > 0 ? `The latest are: ${latest.join(", ")}.` : "No change is on record for this project.",
    });
  }

  #read(path: string): ChangeRecord {
    let value: unknown;
    try {
      value = JSON.parse(readFileSync(path, "utf8"));
      return recordSchema.parse(value);
    } catch (cause) {
      const isNewer = isRecord(value) && Number(value.version) > VERSION;
      throw new NeuroSpecError("bad_journal", `${path} ${isNewer ? "is from a newer NeuroSpec" : "is damaged"}.`, {
        hint: isNewer ? "Update NeuroSpec." : "Check the project's files, then delete that record.",
        cause,
      });
    }
  }

  /** The oldest first: after its prefix, an id starts with the time. */
  #ids(): string[] {
    return readdirSync(this.#folder)
      .map((name) => name.replace(/\.json$/, ""))
      .filter((name) => ID.test(name))
      .sort((a, b) => (a.slice(4) < b.slice(4) ? -1 : 1));
  }

  #pathOf(id: string): string {
    return join(this.#folder, `${id}.json`);
  }

  #locked<Result>(work: () => Result | Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
    return withLock(join(this.#folder, "lock"), work, { signal });
  }
}

function kindOf(id: string): ChangeKind {
  return (Object.keys(PREFIXES) as ChangeKind[]).find((kind) => id.startsWith(PREFIXES[kind])) ?? "rename";
}

function versioned(record: Omit<ChangeRecord, "version">): ChangeRecord {
  const createsOrRemoves = (step: Step) =>
    "folder" in step || ("path" in step && (step.before === null || step.after === null));
  const ofRename = record.isPartial || record.steps.some(createsOrRemoves) ? 2 : 1;
  return { ...record, version: kindOf(record.id) === "rename" ? ofRename : VERSION };
}

function howToRevert({ id }: ChangeRecord): string {
  return `To restore the files that it wrote: neurospec ${kindOf(id)} --undo ${id}`;
}
