import { availableParallelism } from "node:os";
import { Workers } from "@neurospec/base/workers";
import type { Outline } from "../parsing/definition.js";
import type { FileUpdate } from "../store/records.js";
import type { Batch } from "./analyze.js";

/** Beyond six the one writer is the bottleneck, and each further worker only adds memory. */
const SIZE = Math.min(6, availableParallelism());
/** Far more than any file needs. With no limit V8 lets garbage pile up to several times this. */
const MEMORY = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 512 };

const workers = new Workers(new URL("./analyze.js", import.meta.url), SIZE, MEMORY);

/** One index's share of the worker threads that parse files. */
export class Analyzers {
  readonly size: number = SIZE;
  #open = new AbortController();

  analyze(batch: Batch): Promise<FileUpdate[]> {
    return workers.run("default", batch, this.#open.signal);
  }

  outline(file: { path: string; text: string }): Promise<Outline | undefined> {
    return workers.run("outlineText", file, this.#open.signal);
  }

  /** Ends its tasks. It can be used again afterwards. */
  close(): void {
    this.#open.abort();
    this.#open = new AbortController();
  }
}
