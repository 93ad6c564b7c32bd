import { existsSync, realpathSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { NeuroSpecError } from "@neurospec/base/errors";
import { withSiblingLock } from "@neurospec/base/sibling-lock";
import { LowSync } from "lowdb";
import type { Scope } from "../entries/entry.js";
import { JsonlAdapter } from "./jsonl-adapter.js";
import type { Line } from "./line.js";

const MAX_ATTEMPTS = 20;
const RETRY_MS = 25;

/** What an edit decided. Without `lines`, nothing is written. */
export interface Edited<Result> {
  lines?: readonly Line[];
  result: Result;
}

/** One file of entries, which other processes, editors and git may change at any time. */
export class MemoryFile {
  readonly path: string;
  readonly scope: Scope;
  readonly #database: LowSync<readonly Line[]>;

  constructor(path: string, scope: Scope, mode?: number) {
    this.path = path;
    this.scope = scope;
    this.#database = new LowSync(new JsonlAdapter(path, scope, mode), []);
  }

  /** The lines as they are on disk now. */
  read(): readonly Line[] {
    this.#database.read();
    return this.#database.data;
  }

  /** Applies `edit` to the current lines and resolves once they are on disk. `edit` may run more than once. */
  async change<Result>(edit: (lines: readonly Line[]) => Edited<Result>, signal?: AbortSignal): Promise<Result> {
    const readEditWrite = () => {
      const { lines, result } = edit(this.read());
      if (lines) {
        this.#database.data = lines;
        this.#database.write();
      }
      return result;
    };
    for (let attempt = 1; ; attempt++) {
      try {
        return await withSiblingLock(this.#target(), readEditWrite, signal);
      } catch (error) {
        const overtaken = error instanceof NeuroSpecError && error.code === "changed_meanwhile";
        if (!overtaken || attempt === MAX_ATTEMPTS) throw error;
        await sleep(RETRY_MS, undefined, { signal });
      }
    }
  }

  // People link memory files to share them, but a cloned repository must not steer a write into some other file.
  #target(): string {
    const target = existsSync(this.path) ? realpathSync.native(this.path) : this.path;
    if (target.endsWith(".jsonl")) return target;
    throw new NeuroSpecError("invalid_store", `${this.path} is a link to ${target}, which is no .jsonl file.`, {
      hint: "Remove the link.",
    });
  }
}
