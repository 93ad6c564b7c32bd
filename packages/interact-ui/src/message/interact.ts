import { invalidArgument, parseArguments } from "@neurospec/base/arguments";
import { z } from "zod";
import { type AskOptions, DEFAULT_TIMEOUT_SECONDS, type Inbox } from "../inbox/inbox.js";
import type { AnswerSource, Reply } from "../inbox/question-kind.js";
import { noteOn, waitingArguments } from "../inbox/tool-call.js";
import { messageKind } from "./message-kind.js";
import type { AttachedImage } from "./shapes.js";

export interface InteractRequest {
  /** Needed unless `request_id` is given. */
  message?: string;
  /** Any number of them can be chosen. */
  predefined_options?: string[];
  /** Default: true. */
  is_markdown?: boolean;
  /** Default: 600. */
  timeout_seconds?: number;
  request_id?: string;
}

export interface InteractResult {
  status: Reply<unknown>["status"];
  request_id: string;
  /** What an agent should make of a result that has no answer. */
  note?: string;
  user_input: string | null;
  selected_options: string[];
  images: AttachedImage[];
  metadata: { timestamp: string; request_id: string; source: AnswerSource };
}

export const interactFields: z.ZodRawShape = {
  message: z
    .string()
    .max(200_000, "is over 200,000 characters")
    .optional()
    .describe("The question. Needed unless request_id is given"),
  predefined_options: z
    .array(z.string().max(2000, "is over 2,000 characters"))
    .max(50, "has over 50 options")
    .optional()
    .describe("Choices; any number can be ticked"),
  is_markdown: z.boolean().default(true).describe("Render the message as Markdown"),
  ...waitingArguments(DEFAULT_TIMEOUT_SECONDS),
};
export const interactSchema: z.ZodType<InteractRequest> = z.object(interactFields);

/**
 * Shows a message, and waits for the options, text and images that the human sends back.
 *
 * @example
 * const { status, selected_options } = await interact(inbox, { message: "Deploy?", predefined_options: ["Yes", "No"] });
 */
export async function interact(
  inbox: Inbox,
  request: InteractRequest,
  options: Pick<AskOptions, "signal" | "project" | "caller" | "progress"> = {},
): Promise<InteractResult> {
  const {
    message = "",
    predefined_options = [],
    is_markdown = true,
    ...waiting
  } = parseArguments(interactSchema, request);
  const choices = [...new Set(predefined_options.filter((option) => option.trim() !== ""))];
  const content = message.trim() === "" ? undefined : { text: message, markdown: is_markdown, options: choices };
  if (!content && !waiting.request_id) throw invalidArgument("message: is required, and must not be blank");

  const { request_id: requestId, timeout_seconds: timeoutSeconds } = waiting;
  const reply = await inbox.ask(messageKind, content, { ...options, requestId, timeoutSeconds });
  const given = reply.status === "completed" ? reply : undefined;
  return {
    status: reply.status,
    request_id: reply.requestId,
    ...(given ? {} : { note: noteOn(reply, "interact") }),
    user_input: given?.answer.text.trim() ? given.answer.text : null,
    selected_options: given?.answer.selected ?? [],
    images: given?.answer.images ?? [],
    metadata: { timestamp: reply.timestamp, request_id: reply.requestId, source: given?.source ?? "popup" },
  };
}
