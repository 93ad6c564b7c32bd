import type { Progress } from "@neurospec/base/operation";
import type { Call } from "./call.js";

const MIN_INTERVAL_MS = 250;

/** Sends an operation's progress to the client, if it asked for that. */
export function progressReporter(call: Call): (update: Progress) => void {
  let last = { progress: -1, at: Number.NEGATIVE_INFINITY };
  return ({ message, done: progress, total }) => {
    // The protocol wants each value to exceed the one before.
    if (progress <= last.progress || performance.now() - last.at < MIN_INTERVAL_MS) return;
    last = { progress, at: performance.now() };
    call.progress?.({ progress, total, message });
  };
}
