import { setMaxListeners } from "node:events";
import { getEnvironmentData, setEnvironmentData } from "node:worker_threads";
import { Tinypool } from "tinypool";

/** Long enough to span an agent's edits, after which the threads and their memory are given back. */
const IDLE_MS = 20_000;
/** A thread that is ended while it holds the lock never frees it. */
const MAX_LOCK_WAIT_MS = 2000;
const THREAD_ENDED = "Terminating worker thread";
const LOCK_KEY = "neurospec.thread-lock";

// The first thread creates the lock, and its workers inherit it.
const lock = (getEnvironmentData(LOCK_KEY) as Int32Array | undefined) ?? new Int32Array(new SharedArrayBuffer(4));
setEnvironmentData(LOCK_KEY, lock);

/** Runs short `work` that changes something which the threads of a process share. */
export function oneThreadAtATime<Result>(work: () => Result): Result {
  while (Atomics.exchange(lock, 0, 1) === 1) if (Atomics.wait(lock, 0, 1, MAX_LOCK_WAIT_MS) === "timed-out") break;
  try {
    return work();
  } finally {
    Atomics.store(lock, 0, 0);
    Atomics.notify(lock, 0);
  }
}

/**
 * Worker threads that the projects of one process share, since starting one costs more than most tasks. They start on
 * demand, stop when idle, and never keep the process alive.
 */
export class Workers {
  readonly #options: ConstructorParameters<typeof Tinypool>[0];
  #pool: Tinypool | undefined;
  #running = 0;
  #idle: NodeJS.Timeout | undefined;

  constructor(
    module: URL,
    maxThreads: number,
    resourceLimits?: { maxYoungGenerationSizeMb: number; maxOldGenerationSizeMb: number },
  ) {
    // The host's flags, such as --input-type, may be ones that a worker refuses.
    this.#options = {
      filename: module.href,
      minThreads: 1,
      maxThreads,
      idleTimeout: IDLE_MS,
      resourceLimits,
      execArgv: [],
    };
  }

  /** Runs the module's export `name`. Aborting ends the task at once, with its thread. */
  async run<Result>(name: string, task: object, signal: AbortSignal): Promise<Result> {
    signal.throwIfAborted();
    clearTimeout(this.#idle);
    this.#pool ??= new Tinypool(this.#options);
    this.#running++;
    // The pool never removes its listener, so it gets a signal that lives no longer than the task.
    const own = new AbortController();
    const abort = () => own.abort();
    setMaxListeners(0, signal);
    signal.addEventListener("abort", abort);
    try {
      return await this.#pool.run(task, { name, signal: own.signal });
    } catch (error) {
      // A thread that is being ended for one caller may still be handed another's task.
      if (error instanceof Error && error.message === THREAD_ENDED) return await this.run(name, task, signal);
      throw error;
    } finally {
      signal.removeEventListener("abort", abort);
      if (--this.#running === 0) this.#idle = setTimeout(() => this.#stop(), IDLE_MS).unref();
    }
  }

  #stop(): void {
    void this.#pool?.destroy();
    this.#pool = undefined;
  }
}
