// Another server's question, as a questionnaire on our page.
import { clip } from "@neurospec/base/budget";
import type { AskOptions, Inbox } from "@neurospec/interact-ui";
import type { ServerAnswer, ServerQuestion } from "@neurospec/mcp-manager";
import { type Answer, deepProbe, type Option, type Question } from "@neurospec/probe-forms";
import { z } from "zod";

/** A little under the time that the server's call is given. */
const TIMEOUT_SECONDS = 540;
const YES_OR_NO: Option[] = [
  { label: "Yes", value: "true" },
  { label: "No", value: "false" },
];
const LEFT_OUT: Option = { label: "(none)", value: "none" };

type Choices = { enum?: string[]; enumNames?: string[]; oneOf?: Titled[]; anyOf?: Titled[] };
type Titled = { const: string; title?: string };
type Field = Choices & { type: string; title?: string; description?: string; default?: unknown; items?: Choices };
type FormSchema = { properties?: Record<string, Field>; required?: string[] };

export async function askOnPage(
  inbox: Inbox,
  asked: ServerQuestion,
  { signal, caller }: Pick<AskOptions, "signal" | "caller">,
): Promise<ServerAnswer> {
  // The other server waits inside its call, so there is no `pending` to answer with.
  const options = { signal, caller: caller && { ...caller, holdSeconds: Number.POSITIVE_INFINITY } };
  const title = `The MCP server ${asked.server} asks`;
  const ask = async (description: string, questions: Question[]) => {
    const result = await deepProbe(inbox, { title, description, questions, timeout_seconds: TIMEOUT_SECONDS }, options);
    return result.status === "completed" ? result.answers : undefined;
  };
  const schema: FormSchema = asked.mode === "form" ? asked.requestedSchema : {};
  const fields = Object.entries(schema.properties ?? {});
  if (fields.length === 0) {
    const isLink = asked.mode === "url";
    const question = isLink ? "Have you opened this address?" : "Do you agree?";
    const description = isLink ? `${asked.message}\n\n<${new URL(asked.url).href}>` : asked.message;
    const answers = await ask(description, [{ id: "consent", question, options: YES_OR_NO }]);
    if (!answers) return { action: "cancel" };
    if (answers[0]?.selected_options[0] !== "true") return { action: "decline" };
    return isLink ? { action: "accept" } : { action: "accept", content: {} };
  }

  const questions = fields.map(([name, field]) => questionFor(name, field, schema.required?.includes(name) ?? false));
  const shape = z.fromJSONSchema({ ...schema, type: "object" } as never);
  for (let complaint = ""; ; ) {
    const answers = await ask(complaint + asked.message, questions);
    if (!answers) return { action: "cancel" };
    const values = fields.map(([name, field], index) => [name, valueFrom(field, answers[index]) ?? field.default]);
    const content = Object.fromEntries(values.filter(([, value]) => value !== undefined));
    const [issue] = shape.safeParse(content).error?.issues ?? [];
    if (!issue) return { action: "accept", content };
    complaint = `**${issue.path.join(".")}: ${issue.message}**\n\n`;
  }
}

function questionFor(name: string, field: Field, required: boolean): Question {
  const choices = choicesOf(field);
  const preset = choices.length === 0 && field.default !== undefined ? `Default: ${field.default}` : undefined;
  // Values are positions, since a server's own may be empty or equal to that of `LEFT_OUT`.
  const options = choices.map(({ label, value }, index) => ({
    label: clip(label || '""', 200),
    value: String(index),
    recommended: [field.default].flat().includes(value),
  }));
  return {
    id: name,
    question: field.title || name,
    context: [field.description, preset].filter(Boolean).join("\n\n") || undefined,
    options: options.length > 0 && !required ? [...options, LEFT_OUT] : options,
    multi_select: field.type === "array",
  };
}

function choicesOf(field: Field): { label: string; value: unknown }[] {
  if (field.type === "boolean") return YES_OR_NO.map(({ label, value }) => ({ label, value: value === "true" }));
  const { enum: values = [], enumNames, oneOf, anyOf } = field.items ?? field;
  const titled = (oneOf ?? anyOf)?.map(({ const: value, title }) => ({ label: title ?? value, value }));
  return titled ?? values.map((value, index) => ({ label: enumNames?.[index] ?? value, value }));
}

function valueFrom(field: Field, answer: Answer | undefined): unknown {
  const choices = choicesOf(field);
  if (choices.length === 0) {
    const text = answer?.custom_input?.trim() || undefined;
    return text !== undefined && field.type !== "string" ? Number(text) : text;
  }
  const chosen = (answer?.selected_options ?? []).flatMap((position) => choices[Number(position)]?.value ?? []);
  return field.type === "array" && chosen.length > 0 ? chosen : chosen[0];
}
