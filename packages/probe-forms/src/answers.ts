import { invalidArgument, validate } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import { z } from "zod";
import {
  type Answer,
  lacksAnswer,
  type Question,
  type Questionnaire,
  type Response,
  responseTo,
  takesText,
} from "./shapes.js";

const responsesSchema = z.array(
  z.object({
    question_id: z.string(),
    selected_options: z.array(z.string()).default([]),
    custom_input: z.string().nullable().default(null),
  }),
);

/**
 * Checks responses against their questionnaire, and gives one answer for each question, in the questions' order.
 * Throws an `invalid_argument` error that names the first that does not fit.
 *
 * @example
 * validateAnswers(questionnaire, [{ question_id: "db", selected_options: ["postgres"] }]);
 */
export function validateAnswers({ questions }: Questionnaire, responses: unknown): Answer[] {
  const given = validate(responsesSchema, responses);
  const unanswered = new Set(questions.map(({ id }) => id));
  for (const { question_id: id } of given) {
    if (!unanswered.delete(id)) throw invalidArgument(`"${clip(id, 80)}" is answered twice, or is no question's id.`);
  }
  return questions.map((question) => toAnswer(question, responseTo(question, given)));
}

function toAnswer(question: Question, response: Response): Answer {
  const values = (question.options ?? []).map(({ value }) => value);
  const selected = values.filter((value) => response.selected_options.includes(value));
  const stranger = response.selected_options.find((value) => !values.includes(value));
  const custom = response.custom_input?.trim() ? response.custom_input : null;
  const refusal = (problem: string) => invalidArgument(`"${clip(question.question, 80)}" ${problem}.`);

  if (stranger !== undefined) throw refusal(`has no option "${clip(stranger, 80)}"`);
  if (selected.length > 1 && !question.multi_select) throw refusal("takes one option only");
  if (custom !== null && !takesText(question)) throw refusal("takes no custom text");
  if (lacksAnswer(question, response)) throw refusal("needs an answer");
  return {
    question_id: question.id,
    question: question.question,
    selected_options: selected,
    custom_input: custom,
    is_custom: custom !== null,
  };
}
