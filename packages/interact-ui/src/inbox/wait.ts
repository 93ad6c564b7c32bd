import type { Caller } from "@neurospec/base/caller";
import type { Progress } from "@neurospec/base/operation";
import type { Question } from "./question.js";

const PROGRESS_INTERVAL_SECONDS = 5;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export interface WaitOptions {
  /** Ends the wait. Without a `caller`, who could come back, it also withdraws the question. */
  signal?: AbortSignal;
  /** The MCP client that asks. Its hold bounds the wait, and its form stands in for a missing browser. */
  caller?: Caller;
  progress?(update: Progress): void;
}

/** Resolves when the question ends, the caller's hold runs out or the signal aborts. */
export function waitOn(
  question: Question,
  isShown: () => boolean,
  { signal, caller, progress }: WaitOptions,
): Promise<void> {
  if (question.ended.aborted || signal?.aborted) return Promise.resolve();
  return new Promise((resolve) => {
    let done = 0;
    // Some clients restart their timeout on progress, and some show its message to the human.
    const heartbeat = setInterval(() => {
      done += PROGRESS_INTERVAL_SECONDS;
      progress?.({ done, message: `Waiting for an answer${isShown() ? "" : ": run `neurospec open`"}` });
    }, PROGRESS_INTERVAL_SECONDS * 1000);
    const holdMs = (caller?.holdSeconds ?? Number.POSITIVE_INFINITY) * 1000;
    const hold = setTimeout(finish, Math.min(holdMs, LONGEST_TIMER_MS));
    const signals = [question.ended, signal];
    for (const each of signals) each?.addEventListener("abort", finish);

    function finish(): void {
      clearInterval(heartbeat);
      clearTimeout(hold);
      for (const each of signals) each?.removeEventListener("abort", finish);
      resolve();
    }
  });
}
