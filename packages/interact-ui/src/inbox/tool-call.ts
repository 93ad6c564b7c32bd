// What every tool that waits for the human has in common.
import type { OperationContext } from "@neurospec/base/operation";
import { z } from "zod";
import { type AskOptions, MAX_TIMEOUT_SECONDS } from "./inbox.js";
import type { Reply } from "./question-kind.js";

/** The `timeout_seconds` and `request_id` arguments. */
export function waitingArguments(defaultSeconds: number): {
  timeout_seconds: z.ZodDefault<z.ZodNumber>;
  request_id: z.ZodOptional<z.ZodString>;
} {
  return {
    timeout_seconds: z.number().positive().max(MAX_TIMEOUT_SECONDS).default(defaultSeconds).describe("Time to answer"),
    request_id: z.string().trim().optional().describe("From a pending result; send it alone"),
  };
}

/** The options for asking on behalf of a call. A question can be asked where there is no project. */
export async function askOptionsOf({ signal, caller, progress, root }: OperationContext): Promise<AskOptions> {
  return { signal, caller, progress, project: await root().catch(() => undefined) };
}

/** What the agent must be told when `tool` has no answer for it. */
export function noteOn(reply: Reply<unknown>, tool: string): string | undefined {
  if (reply.status === "completed") return undefined;
  const unseen = reply.shown ? "" : " No browser has shown the question: tell the human to run `neurospec open`.";
  switch (reply.status) {
    case "pending":
      return `The human has not answered yet. Call ${tool} again with this request_id alone, and do not go on without the answer.${unseen}`;
    case "timeout":
      return `The time ran out with no answer. This is not consent.${reply.shown ? "" : " No browser showed the question; the human can run `neurospec open` while one waits."}`;
    case "cancelled":
      return "The human dismissed the question. This is not consent.";
  }
}
