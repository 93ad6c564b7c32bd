import { parseArguments } from "@neurospec/base/arguments";
import { z } from "zod";
import type { Questionnaire } from "./shapes.js";

const text = (maxLength: number) => z.string().max(maxLength).regex(/\S/, "must not be blank");

const option = z.object({
  label: text(2000),
  value: text(2000),
  description: z.string().max(10_000).optional(),
  recommended: z.boolean().optional(),
});

const question = z.object({
  id: text(200).describe("Unique"),
  question: text(2000),
  context: z.string().max(20_000).optional().describe("Markdown"),
  options: z.array(option).max(50).superRefine(unique("value")).optional().describe("None for a text question"),
  allow_custom: z.boolean().optional().describe("Also take free text"),
  multi_select: z.boolean().optional(),
});

export const questionnaireFields: {
  title: z.ZodString;
  description: z.ZodType<Questionnaire["description"]>;
  questions: z.ZodType<Questionnaire["questions"]>;
} = {
  title: text(2000),
  description: z.string().max(200_000).optional().describe("Why you ask, in Markdown"),
  questions: z.array(question).min(1).max(100).superRefine(unique("id")),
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
