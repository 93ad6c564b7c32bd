import { availableParallelism } from "node:os";
import { Tinypool } from "tinypool";
import type { Outline } from "../parsing/definition.js";
import type { FileUpdate } from "../store/records.js";
import type { Batch } from "./analyze.js";

/** Beyond this the one writer is the bottleneck, and each further worker only adds memory. */
const MAX_WORKERS = 6;
/** Long enough to span an agent's edits, after which the parsers' memory is given back. */
const IDLE_MS = 20_000;

/** The worker threads that parse files. They start on demand and stop when idle. */
export class Analyzers {
  readonly size: number = Math.min(MAX_WORKERS, availableParallelism());
  #pool: Tinypool | undefined;
  #running = 0;
  #idle: NodeJS.Timeout | undefined;

  analyze(batch: Batch): Promise<FileUpdate[]> {
    return this.#run(batch, "default");
  }

  outline(file: { path: string; text: string }): Promise<Outline | undefined> {
    return this.#run(file, "outlineText");
  }

  /** `name` is that of an export of analyze.ts. */
  async #run<Result>(task: object, name: string): Promise<Result> {
    clearTimeout(this.#idle);
    this.#pool ??= new Tinypool({
      filename: new URL("./analyze.js", import.meta.url).href,
      minThreads: 1,
      maxThreads: this.size,
      idleTimeout: IDLE_MS,
      // Far more than any file needs. With no limit V8 lets garbage pile up to several times this.
      resourceLimits: { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 },
      // The host's flags, such as --input-type, may be ones that a worker refuses.
      execArgv: [],
    });
    this.#running++;
    try {
      return await this.#pool.run(task, { name });
    } finally {
      if (--this.#running === 0) this.#idle = setTimeout(() => void this.close(), IDLE_MS).unref();
    }
  }

  async close(): Promise<void> {
    clearTimeout(this.#idle);
    const pool = this.#pool;
    this.#pool = undefined;
    await pool?.destroy();
  }
}
