// A questionnaire as one flat form, for when there is no browser. Fields are named by position, since ids are free text.
import type { Form, FormField, FormValues } from "@neurospec/base/caller";
import { type Option, type Question, type Questionnaire, type Response, takesText } from "./shapes.js";

export function toForm({ title, description, questions }: Questionnaire): Form {
  return { message: description ? `${title}\n\n${description}` : title, fields: questions.flatMap(fieldsOf) };
}

export function fromForm({ questions }: Questionnaire, values: FormValues): Response[] {
  return questions.map(({ id, options = [] }, index) => {
    const names = fieldNames(index);
    const chosen = options.filter(({ value }, at) => values[names.choice] === value || values[names.tick(at)] === true);
    const text = values[names.text];
    return {
      question_id: id,
      selected_options: chosen.map(({ value }) => value),
      custom_input: typeof text === "string" ? text : null,
    };
  });
}

function fieldsOf(question: Question, index: number): FormField[] {
  const { question: label, context, options = [], multi_select } = question;
  const names = fieldNames(index);
  if (options.length === 0) return [{ type: "text", name: names.text, label, description: context }];

  const custom: FormField[] = takesText(question)
    ? [{ type: "text", name: names.text, label: `${label} (other)` }]
    : [];
  if (multi_select) {
    const ticks = options.map((option, at): FormField => {
      const description = at === 0 ? context : undefined;
      return { type: "checkbox", name: names.tick(at), label: `${label} ${labelOf(option)}`, description };
    });
    return [...ticks, ...custom];
  }
  const choices = options.map((option) => ({ value: option.value, label: labelOf(option) }));
  const required = custom.length === 0;
  return [{ type: "choice", name: names.choice, label, description: context, choices, required }, ...custom];
}

function labelOf({ label, description, recommended }: Option): string {
  return `${label}${recommended ? " (recommended)" : ""}${description ? `: ${description}` : ""}`;
}

function fieldNames(index: number) {
  const choice = `q${index + 1}`;
  return { choice, text: `${choice}_text`, tick: (at: number) => `${choice}_option_${at + 1}` };
}
