import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { connectBy, WAYS } from "@neurospec/testing/eras";
import { CONFIG, config, everythingScript, modernScript } from "@neurospec/testing/mcp-servers";
import { answerLogged } from "@neurospec/testing/page-api";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";

const capabilities = { elicitation: { form: {}, url: {} } };
const homeWith = (name: string, script: string) => ({
  HOME: scratchFolder({ [CONFIG]: config({ name, command: process.execPath, args: [script], tier: "eager" }) }),
});
const ON_STDIO = WAYS.filter(({ transport }) => transport === "stdio");

const TOOL_ARGUMENTS = {
  echo: { message: "你好" },
  "get-annotated-message": { messageType: "error", includeImage: true },
  "get-structured-content": { location: "Chicago" },
  "get-sum": { a: 1, b: 2 },
  "gzip-file-as-resource": { data: "data:,hello" },
  "trigger-long-running-operation": { duration: 0.1, steps: 1 },
  "trigger-url-elicitation": { url: "https://example.invalid/", elicitationId: "1" },
};
/** The first shows its own process's environment, and the second needs tasks. */
const NOT_COMPARED = ["get-env", "simulate-research-query"];
const PROMPT_ARGUMENTS = { city: "Oslo", department: "Sales", name: "Eve", resourceType: "Text", resourceId: "1" };

/** Without the time of day, and without the fields that only one era has. */
function comparable({ _meta, ttlMs, cacheScope, ...fields }: Record<string, unknown>) {
  return JSON.parse(JSON.stringify(fields).replace(/\d+:\d\d:\d\d(\s[AP]M)?/g, "TIME"));
}

test.each(WAYS)("server-everything gives a $era client on $transport the same through us as directly", async (way) => {
  const asked: string[] = [];
  const prepare = (client: Client) =>
    client.setRequestHandler("elicitation/create", ({ params }) => {
      asked.push(params.message);
      return { action: "decline" };
    });
  const direct = new Client({ name: "direct", version: "1" }, { capabilities });
  prepare(direct);
  onTestFinished(() => direct.close());
  await direct.connect(
    new StdioClientTransport({ command: process.execPath, args: [everythingScript], stderr: "ignore" }),
  );
  const { client, call } = await connectBy(way, { env: homeWith("all", everythingScript), capabilities, prepare });
  await call("mcp__all__echo", TOOL_ARGUMENTS.echo);
  const expectSame = async (ask: (from: Client, prefix: string) => Promise<Record<string, unknown>>) =>
    expect(comparable(await ask(client, "mcp__all__"))).toEqual(comparable(await ask(direct, "")));

  await expectSame((from) => from.listResources());
  await expectSame((from) => from.listResourceTemplates());
  const uris = (await direct.listResources()).resources.map(({ uri }) => uri);
  for (const uri of [...uris, "demo://resource/dynamic/text/3"]) await expectSame((from) => from.readResource({ uri }));

  const { prompts } = await direct.listPrompts();
  expect((await client.listPrompts()).prompts).toEqual(
    prompts.map((each) => ({ ...each, name: `mcp__all__${each.name}` })),
  );
  for (const { name } of prompts) {
    await expectSame((from, prefix) => from.getPrompt({ name: prefix + name, arguments: PROMPT_ARGUMENTS }));
  }
  const argument = { name: "department", value: "E" };
  await expectSame((from, prefix) =>
    from.complete({ ref: { type: "ref/prompt", name: `${prefix}completable-prompt` }, argument }),
  );
  const ref = { type: "ref/resource", uri: "demo://resource/dynamic/text/{resourceId}" } as const;
  await expectSame((from) => from.complete({ ref, argument: { name: "resourceId", value: "1" } }));

  for (const { name } of (await direct.listTools()).tools.filter((tool) => !NOT_COMPARED.includes(tool.name))) {
    await expectSame((from, prefix) => from.callTool({ name: prefix + name, arguments: TOOL_ARGUMENTS[name] ?? {} }));
  }
  // The resource that `gzip-file-as-resource` has made and linked.
  await expectSame((from) => from.readResource({ uri: "demo://resource/session/README.md.gz" }));
  expect(asked[0]).toBe(`The MCP server all asks: ${asked[1]}`);
  const instructions = await call("mcp_tools", { action: "describe", tool: "all" });
  expect(instructions.trim()).toBe(direct.getInstructions()?.trim());
});

const cancel = (client: Client) => client.setRequestHandler("elicitation/create", () => ({ action: "cancel" }));

test.each([
  ["has no form", {}],
  ["is a Codex that cancels forms by itself", { clientName: "codex-mcp-client", capabilities, prepare: cancel }],
])("a server's question goes to the page when the client %s, and again after a wrong answer", async (_, options) => {
  const { call, stderr } = await connectBy(ON_STDIO[0], { ...options, env: homeWith("shop", modernScript) });
  const result = call("mcp__shop__ask");
  const answer = (count: string) => ({
    responses: [
      { question_id: "count", selected_options: [], custom_input: count },
      { question_id: "gift", selected_options: ["1"], custom_input: null },
    ],
  });
  await answerLogged(stderr, answer("none"));
  await answerLogged(stderr, answer("3"), 2);
  expect(JSON.parse(await result)).toEqual({ action: "accept", content: { count: 3, gift: false } });
});
