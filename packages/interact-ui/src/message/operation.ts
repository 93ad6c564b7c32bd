import type { Command } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import { z } from "zod";
import { forCommandLine } from "../inbox/asking-command.js";
import type { Inbox } from "../inbox/inbox.js";
import { askOptionsOf } from "../inbox/tool-call.js";
import { type InteractRequest, type InteractResult, interact, interactFields, interactSchema } from "./interact.js";

/** The `interact` tool. */
export function interactOperation(inbox: Inbox): Operation<InteractRequest, InteractResult> {
  return {
    name: "interact",
    title: "Ask the human",
    description:
      "Ask the human one question in a browser page and wait for ticked options, text and images. Use it for a " +
      "decision or review instead of guessing. On status pending, call again with request_id alone. " +
      "timeout and cancelled are not consent.",
    input: interactSchema,
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    uncut: true,
    run: async (request, context) => interact(inbox, request, await askOptionsOf(context)),
    render: (result) => [
      {
        type: "text",
        text: JSON.stringify({ ...result, images: result.images.map(({ media_type }) => ({ media_type })) }),
      },
      ...result.images.map(({ media_type, data }) => ({ type: "image" as const, mimeType: media_type, data })),
    ],
  };
}

/** `ask`: `interact` from a terminal. */
export function askCommand(inbox: Inbox): Command {
  return {
    name: "ask",
    summary: "Ask the human a question in a browser page, and print the answer",
    example: '"Deploy now?" --predefined-options Yes --predefined-options Later',
    positionals: ["message..."],
    verbatim: true,
    operation: forCommandLine(interactOperation(inbox), inbox, {
      fields: { ...interactFields, message: z.string().optional().describe("The question") },
      file: "Read the message from this file",
      parseFile: (message) => ({ message }),
    }),
  };
}
