import type { PrimitiveSchemaDefinition } from "@modelcontextprotocol/server";
import type { Caller, Form, FormField, FormValues } from "@neurospec/base/caller";
import { askHuman, type Call, canElicit } from "./call.js";
import { habitsOf } from "./known-clients.js";

/** What an operation may know of the connected client. `hold` is the value of `--hold`. */
export function callerOf(call: Call, hold: number | undefined): Caller {
  const name = call.clientName;
  const seconds = hold ?? habitsOf(name).holdSeconds;
  const caller: Caller = { name, holdSeconds: seconds === 0 ? Number.POSITIVE_INFINITY : seconds };
  if (canElicit(call, "form")) caller.showForm = (form, signal) => showForm(call, form, signal);
  return caller;
}

async function showForm(call: Call, { message, fields }: Form, signal: AbortSignal): Promise<FormValues | undefined> {
  const properties = Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)]));
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  const requestedSchema = { type: "object" as const, properties, required };
  const { action, content = {} } = await askHuman(call, { mode: "form", message, requestedSchema }, signal);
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
