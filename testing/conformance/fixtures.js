// The tools, resources and prompts that the suite's server scenarios ask for. NeuroSpec relays them.
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "@modelcontextprotocol/server";
import { StdioServerTransport } from "@modelcontextprotocol/server/stdio";

const data = Buffer.from("bytes").toString("base64");
const text = (value) => ({ type: "text", text: value });
const image = { type: "image", mimeType: "image/png", data };
const embedded = (uri) => ({ type: "resource", resource: { uri, mimeType: "text/plain", text: "Embedded" } });
const titled = ["value1", "value2"].map((value) => ({ const: value, title: value }));
const options = { type: "string", enum: ["option1", "option2"] };

async function ask({ elicitInput }, properties) {
  const answer = await elicitInput({ message: "Fill this in", requestedSchema: { type: "object", properties } });
  return [text(JSON.stringify(answer))];
}

const tools = {
  test_simple_text: () => [text("Text")],
  test_image_content: () => [image],
  test_audio_content: () => [{ type: "audio", mimeType: "audio/wav", data }],
  test_embedded_resource: () => [embedded("test://embedded-resource")],
  test_multiple_content_types: () => [text("Text"), image, embedded("test://mixed-content-resource")],
  test_error_handling: () => [text("Failed on purpose")],
  async test_tool_with_progress({ notify, _meta: { progressToken } }) {
    for (const progress of [0, 50, 100]) {
      await notify({ method: "notifications/progress", params: { progressToken, progress, total: 100 } });
      await sleep(200);
    }
    return [text("Done")];
  },
  test_elicitation: (request) => ask(request, { username: { type: "string" }, email: { type: "string" } }),
  test_elicitation_sep1034_defaults: (request) =>
    ask(request, {
      name: { type: "string", default: "John Doe" },
      age: { type: "integer", default: 30 },
      score: { type: "number", default: 95.5 },
      status: { type: "string", enum: ["active", "inactive", "pending"], default: "active" },
      verified: { type: "boolean", default: true },
    }),
  test_elicitation_sep1330_enums: (request) =>
    ask(request, {
      untitledSingle: options,
      titledSingle: { type: "string", oneOf: titled },
      legacyEnum: { type: "string", enum: ["opt1", "opt2"], enumNames: ["One", "Two"] },
      untitledMulti: { type: "array", items: options },
      titledMulti: { type: "array", items: { anyOf: titled } },
    }),
};

const prompts = {
  test_simple_prompt: () => text("A prompt"),
  test_prompt_with_arguments: ({ arg1, arg2 }) => text(`${arg1} and ${arg2}`),
  test_prompt_with_embedded_resource: ({ resourceUri }) => embedded(resourceUri),
  test_prompt_with_image: () => image,
};

const described = (name) => ({ name, description: name });
const handlers = {
  "tools/list": () => ({
    tools: Object.keys(tools).map((name) => ({ ...described(name), inputSchema: { type: "object" } })),
  }),
  "tools/call": async ({ name }, request) => ({
    content: await tools[name](request),
    isError: name === "test_error_handling",
  }),
  "resources/list": () => ({
    resources: ["static-text", "static-binary"].map((name) => ({ ...described(name), uri: `test://${name}` })),
  }),
  "resources/read": ({ uri }) => ({
    contents: [{ uri, mimeType: "text/plain", ...(uri.endsWith("binary") ? { blob: data } : { text: uri }) }],
  }),
  "prompts/list": () => ({ prompts: Object.keys(prompts).map(described) }),
  "prompts/get": ({ name, arguments: given }) => ({ messages: [{ role: "user", content: prompts[name](given) }] }),
  "completion/complete": ({ argument }) => ({ completion: { values: [argument.value] } }),
};

const capabilities = { tools: {}, resources: {}, prompts: {}, completions: {} };
const server = new Server({ name: "fixtures", version: "1" }, { capabilities });
for (const [method, handler] of Object.entries(handlers)) {
  server.setRequestHandler(method, ({ params }, { mcpReq }) => handler(params, mcpReq));
}
await server.connect(new StdioServerTransport());
