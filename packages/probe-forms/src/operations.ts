import { invalidArgument, parseArguments } from "@neurospec/base/arguments";
import { clip } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { messageOf } from "@neurospec/base/errors";
import type { Operation } from "@neurospec/base/operation";
import type { Inbox } from "@neurospec/interact-ui";
import { askOptionsOf, forCommandLine } from "@neurospec/interact-ui/operations";
import { deepProbe, type ProbeRequest, type ProbeResult, probeFields, probeSchema } from "./probe.js";
import { questionnaireFields } from "./questionnaire.js";

/** The `deep_probe` tool. */
export function probeOperation(inbox: Inbox): Operation<ProbeRequest, ProbeResult> {
  return {
    name: "deep_probe",
    title: "Ask several questions",
    description:
      "Settle several decisions with the human in one questionnaire, such as the requirements of a vague task. " +
      "On status pending, call again with request_id alone. timeout and cancelled are not consent.",
    input: probeSchema,
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    uncut: true,
    run: async (request, context) => deepProbe(inbox, request, await askOptionsOf(context)),
    render: (result) => JSON.stringify(result),
    renderError: ({ code, message, hint }) =>
      JSON.stringify({ status: "error", error: clip(message, 4000), code, hint, answers: [] }),
  };
}

/** `probe`: `deep_probe` from a terminal. */
export function probeCommand(inbox: Inbox): Command {
  return {
    name: "probe",
    summary: "Take the human through a questionnaire in a browser page, and print the answers",
    example: "questions.json",
    positionals: ["file"],
    verbatim: true,
    operation: forCommandLine(probeOperation(inbox), inbox, {
      fields: {
        ...probeFields,
        title: questionnaireFields.title.optional().describe("The questionnaire's title"),
        questions: questionnaireFields.questions.optional().describe("The questions, if there is no file"),
      },
      file: "A JSON file with title, description and questions",
      parseFile: (text) => parseArguments(probeSchema, parseJson(text)),
    }),
  };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw invalidArgument(`The questionnaire is not valid JSON: ${messageOf(error)}`);
  }
}
