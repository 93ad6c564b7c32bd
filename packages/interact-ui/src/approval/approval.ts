import { validate } from "@neurospec/base/arguments";
import { z } from "zod";
import type { QuestionKind } from "../inbox/question-kind.js";
import type { ApprovalAnswer, ApprovalRequest } from "./shapes.js";

/**
 * A question with Approve and Deny for its only answers.
 *
 * @example
 * const reply = await inbox.ask(approval, { title: "Start this server?", details: "npx tracker-mcp" });
 * if (reply.status === "completed" && reply.answer.approved) start();
 */
export const approval: QuestionKind<ApprovalRequest, ApprovalAnswer> = {
  name: "approval",
  titleOf: ({ title, zh }, language) => (language === "zh" && zh ? zh.title : title),
  parseAnswer: (_request, sent) => validate(z.object({ approved: z.boolean() }), sent),
  toForm: ({ title, description, details }) => ({
    message: [title, description, details].filter(Boolean).join("\n\n"),
    fields: [{ type: "checkbox", name: "approved", label: "Approve" }],
  }),
  fromForm: (_request, values) => ({ approved: values.approved === true }),
};
