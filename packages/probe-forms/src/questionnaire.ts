import { parseArguments } from "@neurospec/base/arguments";
import { countOf } from "@neurospec/base/budget";
import { z } from "zod";
import type { Questionnaire } from "./shapes.js";

const upTo = (length: number) => z.string().max(length, `is over ${countOf(length, "character")}`);
const text = (length: number) => upTo(length).regex(/\S/, "must not be blank");

const option = z.object({
  label: text(2000),
  value: text(2000),
  description: upTo(10_000).optional(),
  recommended: z.boolean().optional(),
});

const question = z.object({
  id: text(200).describe("Unique"),
  question: text(2000),
  context: upTo(20_000).optional().describe("Markdown"),
  options: z
    .array(option)
    .max(50, "has over 50 options")
    .superRefine(unique("value"))
    .optional()
    .describe("None for a text question"),
  allow_custom: z.boolean().optional().describe("Also take free text"),
  multi_select: z.boolean().optional(),
});

export const questionnaireFields: {
  title: z.ZodString;
  description: z.ZodType<Questionnaire["description"]>;
  questions: z.ZodType<Questionnaire["questions"]>;
} = {
  title: text(2000),
  description: upTo(200_000).optional().describe("Why you ask, in Markdown"),
  questions: z
    .array(question)
    .min(1, "needs at least 1 question")
    .max(100, "has over 100 questions")
    .superRefine(unique("id")),
};

const questionnaireSchema = z.object(questionnaireFields);

/**
 * Checks a questionnaire, and throws an `invalid_argument` error that names each wrong field.
 *
 * @example
 * const questionnaire = parseQuestionnaire({ title: "Setup", questions: [{ id: "name", question: "What name?" }] });
 */
export function parseQuestionnaire(value: unknown): Questionnaire {
  return parseArguments(questionnaireSchema, value);
}

function unique<Key extends string>(key: Key) {
  return (items: Record<Key, string>[], context: z.RefinementCtx): void => {
    const seen = new Set<string>();
    items.forEach(({ [key]: value }, index) => {
      if (seen.has(value))
        context.addIssue({ code: "custom", path: [index, key], message: `"${value}" is used twice` });
      seen.add(value);
    });
  };
}
