import type { PrimitiveSchemaDefinition } from "@modelcontextprotocol/server";
import type { Caller, Form, FormField, FormValues } from "@neurospec/base/caller";
import { type Call, canElicit } from "./call.js";

/** Most clients give up on a call after 60 seconds. */
const DEFAULT_HOLD_SECONDS = 45;
const PATIENT_CLIENTS: [name: RegExp, holdSeconds: number][] = [
  // At 120 seconds it moves the call to the background, and the model goes on without the answer.
  [/^claude-code$/i, 110],
  [/^gemini-cli/i, 540],
  [/^visual studio code/i, 540],
];

/** What an operation may know of the connected client. `hold` is the value of `--hold`. */
export function callerOf(call: Call, hold: number | undefined): Caller {
  const name = call.clientName;
  const seconds = hold ?? PATIENT_CLIENTS.find(([pattern]) => pattern.test(name))?.[1] ?? DEFAULT_HOLD_SECONDS;
  const caller: Caller = { name, holdSeconds: seconds === 0 ? Number.POSITIVE_INFINITY : seconds };
  if (canElicit(call, "form")) caller.showForm = (form, signal) => showForm(call, form, signal);
  return caller;
}

async function showForm(call: Call, { message, fields }: Form, signal: AbortSignal): Promise<FormValues | undefined> {
  const properties = Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)]));
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const requestedSchema = { type: "object" as const, properties, required };
  const { action, content = {} } = await call.elicit({ mode: "form", message, requestedSchema }, signal);
  // Without a terminal, Codex cancels every form itself. Only its `decline` is sure to be the human's.
  if (action === "cancel" && /^codex/i.test(call.clientName)) throw new Error("Codex closed the form.");
  return action === "accept" ? content : undefined;
}

// Only what the first revision of elicitation had, which every client understands.
function schemaOf(field: FormField): PrimitiveSchemaDefinition {
  const labels = { title: field.label, description: field.description };
  if (field.type === "checkbox") return { type: "boolean", ...labels, default: false };
  if (field.type !== "choice") return { type: "string", ...labels };
  const { choices } = field;
  return {
    type: "string",
    ...labels,
    enum: choices.map(({ value }) => value),
    enumNames: choices.map(({ label }) => label),
  };
}
