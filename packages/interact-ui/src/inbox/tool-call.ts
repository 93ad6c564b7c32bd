// What every tool that waits for the human has in common.
import type { OperationContext } from "@neurospec/base/operation";
import { z } from "zod";
import { type AskOptions, MAX_TIMEOUT_SECONDS } from "./inbox.js";
import type { Reply } from "./question-kind.js";

/** The `timeout_seconds` and `request_id` arguments. The default is only announced: the operation applies it. */
export function waitingArguments(defaultSeconds: number): {
  timeout_seconds: z.ZodOptional<z.ZodNumber>;
  request_id: z.ZodOptional<z.ZodString>;
} {
  const seconds = z.number().positive().max(MAX_TIMEOUT_SECONDS);
  return {
    timeout_seconds: seconds.optional().meta({ description: "Time to answer", default: defaultSeconds }),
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
  if (reply.status === "cancelled") return "The human dismissed the question. This is not consent.";
  const outcome =
    reply.status === "timeout"
      ? "The time ran out with no answer. This is not consent."
      : `The human has not answered yet. Call ${tool} again with this request_id alone, and do not go on without the answer.`;
  if (reply.shown) return outcome;
  const remedy = reply.status === "timeout" ? "ask again or in the chat" : "tell the human to run `neurospec open`";
  return `${outcome} No browser tab is connected, so the human may not have seen the question: ${remedy}.`;
}
