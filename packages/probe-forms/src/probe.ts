import { isRecord, parseArguments } from "@neurospec/base/arguments";
import type { AskOptions, Inbox, QuestionKind, Reply } from "@neurospec/interact-ui";
import { noteOn, waitingArguments } from "@neurospec/interact-ui/operations";
import { z } from "zod";
import { validateAnswers } from "./answers.js";
import { fromForm, toForm } from "./client-form.js";
import { parseQuestionnaire, questionnaireFields } from "./questionnaire.js";
import type { Answer, Questionnaire } from "./shapes.js";

/** `title` and `questions` are needed unless `request_id` is given. */
export interface ProbeRequest extends Partial<Questionnaire> {
  /** Default: 300. */
  timeout_seconds?: number;
  request_id?: string;
}

export interface ProbeResult {
  status: Reply<unknown>["status"];
  request_id: string;
  /** What an agent should make of a result that has no answers. */
  note?: string;
  answers: Answer[];
}

const DEFAULT_TIMEOUT_SECONDS = 300;
const WHEN_NEEDED = "Needed unless request_id is given";

export const probeFields: z.ZodRawShape = {
  title: questionnaireFields.title.optional().describe(WHEN_NEEDED),
  description: questionnaireFields.description,
  questions: questionnaireFields.questions.optional().describe(WHEN_NEEDED),
  ...waitingArguments(DEFAULT_TIMEOUT_SECONDS),
};
export const probeSchema: z.ZodType<ProbeRequest> = z.object(probeFields);

const questionnaireKind: QuestionKind<Questionnaire, Answer[]> = {
  name: "questionnaire",
  view: new URL("./page/", import.meta.url),
  titleOf: ({ title }) => title,
  parseAnswer: (questionnaire, sent) => validateAnswers(questionnaire, isRecord(sent) ? sent.responses : undefined),
  toForm,
  fromForm: (questionnaire, values) => ({ responses: fromForm(questionnaire, values) }),
};

/**
 * Takes the human through a questionnaire, and waits for all its answers.
 *
 * @example
 * const { answers } = await deepProbe(inbox, { title: "Setup", questions: [{ id: "name", question: "What name?" }] });
 */
export async function deepProbe(
  inbox: Inbox,
  request: ProbeRequest,
  options: Pick<AskOptions, "signal" | "project" | "caller" | "progress"> = {},
): Promise<ProbeResult> {
  const { request_id: requestId, timeout_seconds, ...given } = parseArguments(probeSchema, request);
  const content = requestId && !given.questions ? undefined : parseQuestionnaire(given);
  const timeoutSeconds = timeout_seconds ?? DEFAULT_TIMEOUT_SECONDS;
  const reply = await inbox.ask(questionnaireKind, content, { ...options, requestId, timeoutSeconds });
  const outcome = { status: reply.status, request_id: reply.requestId };
  return reply.status === "completed"
    ? { ...outcome, answers: reply.answer }
    : { ...outcome, note: noteOn(reply, "deep_probe"), answers: [] };
}
