import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { PrimitiveSchemaDefinition } from "@modelcontextprotocol/sdk/types.js";
import type { Caller, Form, FormField, FormValues } from "@neurospec/base/caller";

/** Most clients give up on a call after 60 seconds. */
const DEFAULT_HOLD_SECONDS = 45;
const PATIENT_CLIENTS: [name: RegExp, holdSeconds: number][] = [
  // At 120 seconds it moves the call to the background, and the model goes on without the answer.
  [/^claude-code$/i, 110],
  [/^gemini-cli/i, 540],
  [/^visual studio code/i, 540],
];
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** What an operation may know of the connected client. `hold` is the value of `--hold`. */
export function callerOf(server: Server, hold: number | undefined): Caller {
  const name = server.getClientVersion()?.name ?? "";
  const seconds = hold ?? PATIENT_CLIENTS.find(([pattern]) => pattern.test(name))?.[1] ?? DEFAULT_HOLD_SECONDS;
  const caller: Caller = { name, holdSeconds: seconds === 0 ? Number.POSITIVE_INFINITY : seconds };
  if (server.getClientCapabilities()?.elicitation?.form) {
    caller.showForm = (form, signal) => elicit(server, form, signal);
  }
  return caller;
}

async function elicit(server: Server, { message, fields }: Form, signal: AbortSignal): Promise<FormValues | undefined> {
  const properties = Object.fromEntries(fields.map((field) => [field.name, schemaOf(field)]));
  const required = fields.filter((field) => field.required).map(({ name }) => name);
  // Clients on the TypeScript SDK ignore the cancellation of request 0, so the form must not be our first request.
  server.ping().catch(() => undefined);
  const { action, content = {} } = await server.elicitInput(
    { message, requestedSchema: { type: "object", properties, required } },
    // The question's own deadline ends the form, through the signal.
    { signal, timeout: LONGEST_TIMER_MS },
  );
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
