import { type ElicitRequest, ElicitRequestSchema, type ElicitResult } from "@modelcontextprotocol/sdk/types.js";
import { startServer } from "@neurospec/testing/client";
import { answerLogged, PATIENTLY } from "@neurospec/testing/page-api";
import { expect, test } from "vitest";

/** A server with no browser, whose client gives these replies to its forms in turn. */
async function withForms(...replies: ElicitResult[]) {
  const server = await startServer({ capabilities: { elicitation: {} } });
  const forms: ElicitRequest["params"][] = [];
  server.client.setRequestHandler(
    ElicitRequestSchema,
    ({ params }) => replies[forms.push(params) - 1] ?? { action: "cancel" },
  );
  return {
    forms,
    call: async (tool: string, args: Record<string, unknown>) => JSON.parse((await server.call(tool, args)).text),
  };
}

test("with no browser, interact asks in the client's form", async () => {
  const { forms, call } = await withForms({ action: "accept", content: { option_2: true, user_input: "周五" } });
  expect(await call("interact", { message: "When?", predefined_options: ["Now", "Later"] })).toMatchObject({
    status: "completed",
    selected_options: ["Later"],
    user_input: "周五",
    metadata: { source: "elicitation" },
  });
  expect(forms).toMatchObject([
    { message: "When?", requestedSchema: { properties: { option_2: { title: "Later" } } } },
  ]);
});

test.each(["decline", "cancel"] as const)("a form that ends in %s dismisses the question", async (action) => {
  const { call } = await withForms({ action });
  expect(await call("interact", { message: "When?" })).toMatchObject({ status: "cancelled", user_input: null });
});

test("deep_probe asks every sort of question in one form, and again when one is left open", async () => {
  const options = [
    { label: "PostgreSQL", value: "postgres", recommended: true },
    { label: "SQLite", value: "sqlite" },
  ];
  const questions = [
    { id: "db", question: "Which database?", options },
    { id: "tests", question: "Test on?", options, multi_select: true, allow_custom: true },
    { id: "name", question: "What name?" },
  ];
  const { forms, call } = await withForms(
    { action: "accept", content: { q1: "sqlite" } },
    { action: "accept", content: { q1: "sqlite", q2_option_1: true, q2_text: "MySQL", q3_text: "shop" } },
  );
  expect((await call("deep_probe", { title: "Setup", questions })).answers).toMatchObject([
    { selected_options: ["sqlite"], is_custom: false },
    { selected_options: ["postgres"], custom_input: "MySQL" },
    { selected_options: [], custom_input: "shop" },
  ]);
  expect(forms.map(({ message }) => message)).toEqual(["Setup", '"Test on?" needs an answer.\n\nSetup']);
});

test("the page can still answer while a form is showing, and the form is then withdrawn", async () => {
  const server = await startServer({ capabilities: { elicitation: {} } });
  let form: AbortSignal | undefined;
  server.client.setRequestHandler(ElicitRequestSchema, (_request, { signal }) => {
    form = signal;
    return new Promise<ElicitResult>(() => undefined);
  });
  const call = server.call("interact", { message: "When?" });
  await expect.poll(() => form?.aborted, PATIENTLY).toBe(false);
  await answerLogged(server.stderr, { text: "Now", selected: [], images: [] });
  expect(JSON.parse((await call).text)).toMatchObject({ user_input: "Now", metadata: { source: "popup" } });
  await expect.poll(() => form?.aborted, PATIENTLY).toBe(true);
});

test("a form that Codex cancels is not said to be dismissed by the human", async () => {
  const server = await startServer({ clientName: "codex-mcp-client", capabilities: { elicitation: {} } });
  server.client.setRequestHandler(ElicitRequestSchema, () => ({ action: "cancel" }));
  const call = server.call("interact", { message: "When?" });
  await expect.poll(server.stderr, PATIENTLY).toContain("codex-mcp-client closed the form");
  await answerLogged(server.stderr, { text: "Now", selected: [], images: [] });
  expect(JSON.parse((await call).text)).toMatchObject({ status: "completed", user_input: "Now" });
});

test("a client whose form fails leaves the question to the page", async () => {
  const server = await startServer({ capabilities: { elicitation: {} } });
  const call = server.call("interact", { message: "When?" });
  await expect.poll(server.stderr, PATIENTLY).toContain("The client could not show the question");
  await answerLogged(server.stderr, { text: "Now", selected: [], images: [] });
  expect(JSON.parse((await call).text).user_input).toBe("Now");
});
