import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import type { Progress } from "@neurospec/base/operation";

const MIN_INTERVAL_MS = 250;

/** Sends a call's progress to the client, if it asked for that. */
export function progressReporter(
  request: RequestHandlerExtra<ServerRequest, ServerNotification>,
): (update: Progress) => void {
  const progressToken = request._meta?.progressToken;
  let last = { progress: -1, at: Number.NEGATIVE_INFINITY };
  return ({ message, done: progress, total }) => {
    // The protocol wants each value to exceed the one before.
    if (progressToken === undefined || progress <= last.progress) return;
    if (performance.now() - last.at < MIN_INTERVAL_MS) return;
    last = { progress, at: performance.now() };
    request
      .sendNotification({ method: "notifications/progress", params: { progressToken, progress, total, message } })
      .catch(() => {
        // The client has gone, and the call is being cancelled.
      });
  };
}
