import { startServer } from "@neurospec/testing/client";
import { startHttpServer } from "@neurospec/testing/http-server";
import { listQuestions, loggedPageUrl, routeOf } from "@neurospec/testing/page-api";
import { runNode } from "@neurospec/testing/process";
import { expect, test } from "vitest";
import { fieldsOf } from "./fields.js";
import { hold, programs } from "./release.js";

function argumentsOf(path: string, { type, enum: values = [], items, properties = {}, required = [] }): string[] {
  return [
    `${path}: ${type}`,
    ...values.map((value) => `${path} = ${value}`),
    ...(items ? argumentsOf(`${path}[]`, items) : []),
    ...Object.entries(properties).flatMap(([name, schema]) => [
      ...argumentsOf(`${path}.${name}`, schema),
      ...(required.includes(name) ? [] : [`${path}.${name} is optional`]),
    ]),
  ];
}

test("every released tool, argument and enum value is still offered", async () => {
  const { tools } = await (await startServer({ bin: programs.neurospec })).client.listTools();
  hold("tools", () => tools.flatMap(({ name, inputSchema }) => argumentsOf(name, inputSchema)));
});

/** What `--help` shows of a command and of those under it. */
async function usageOf(program: string, words: string[] = []): Promise<string[]> {
  const command = [program, ...words].join(" ");
  const { status, stdout } = await runNode([programs[program], ...words, "--help"]);
  expect(status, command).toBe(0);
  const terms = (heading: string) => {
    const section = stdout.split("\n\n").find((part) => part.startsWith(`${heading}:`)) ?? "";
    return [...section.matchAll(/^ {2}(\S+(?: \S+)*)/gm)].map(([, term]) => term);
  };
  const facts = [command, ...terms("Arguments").map((name, index) => `${command} argument ${index + 1}: ${name}`)];
  for (const term of terms("Options")) {
    const [flags, value] = term.split(/ <|>/);
    for (const flag of flags.split(", "))
      facts.push(...(value?.split("|").map((each) => `${command} ${flag} <${each}>`) ?? [`${command} ${flag}`]));
  }
  for (const name of terms("Commands")) facts.push(...(await usageOf(program, [...words, name])));
  return facts;
}

test("every released command and flag is still offered", async () => {
  const facts = await Promise.all(Object.keys(programs).map((program) => usageOf(program)));
  hold("commands", () => facts.flat());
});

test("every released HTTP route still answers", async () => {
  const facts: string[] = [];
  async function visit(route: string, url: string | URL, request: RequestInit = {}): Promise<Response> {
    const response = await fetch(url, { ...request, method: route.split(" ")[0] });
    expect(response.ok, route).toBe(true);
    facts.push(`${route}: ${response.status} ${response.headers.get("content-type")?.split(";")[0] ?? "empty"}`);
    return response;
  }

  const mcp = await startHttpServer({ bin: programs.neurospec });
  const json = { "content-type": "application/json" };
  const headers = { ...mcp.headers, ...json, accept: "application/json, text/event-stream" };
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "test", version: "1" } };
  const body = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  const started = await visit("POST /mcp", mcp.url, { headers, body });
  await started.text();
  const session = { headers: { ...headers, "mcp-session-id": started.headers.get("mcp-session-id") } };
  await (await visit("GET /mcp", mcp.url, session)).body.cancel();
  await visit("DELETE /mcp", mcp.url, session);

  const server = await startServer({ bin: programs.neurospec, args: ["--hold", "0.01"] });
  await server.call("interact", { message: "Now?", predefined_options: ["Yes"] });
  await server.call("deep_probe", { title: "Plan", description: "Why", questions: [{ id: "a", question: "How?" }] });
  const page = await loggedPageUrl(server.stderr, 2);
  const [message, questionnaire] = await listQuestions(page);
  facts.push(...fieldsOf("GET /api/events", [message, questionnaire]));
  for (const path of ["/", "/assets/kit.js", "/api/events"])
    await (await visit(`GET ${path}`, routeOf(page, path))).body.cancel();
  const waiting = await visit("GET /api/waiting", routeOf(page, "/api/waiting"));
  facts.push(...fieldsOf("GET /api/waiting", await waiting.json()));
  await visit("POST /api/questions/:id/answer", routeOf(page, `/api/questions/${message.id}/answer`), {
    headers: json,
    body: JSON.stringify({ text: "Go on", selected: ["Yes"], images: [] }),
  });
  await visit("POST /api/questions/:id/dismiss", routeOf(page, `/api/questions/${questionnaire.id}/dismiss`));
  hold("routes", () => facts);
});
