// The little of each maker's API that a tool call needs, with the names that its client gives to our tools.
import type { Api } from "./mock-model.js";

const CODEX_NAMESPACE = "mcp__neurospec";
const GEMINI_PREFIX = "mcp_neurospec_";
const OPENCODE_PREFIX = "neurospec_";

export const responses: Api<{
  tools?: { name?: string; tools?: { name: string }[] }[];
  input: { type: string; output?: string | { text?: string }[] }[];
}> = {
  path: /\/responses$/,
  read: ({ tools = [], input }) => ({
    tools: tools.find(({ name }) => name === CODEX_NAMESPACE)?.tools?.map(({ name }) => name) ?? [],
    results: input
      .filter(({ type }) => type === "function_call_output")
      .map(({ output = "" }) => (typeof output === "string" ? output : output.map(({ text }) => text).join("\n"))),
  }),
  answer(call, id) {
    const item = call
      ? {
          type: "function_call",
          call_id: id,
          namespace: CODEX_NAMESPACE,
          name: call.tool,
          arguments: JSON.stringify(call.args),
        }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    return [
      { type: "response.created", response: { id } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id } },
    ];
  },
};

export const generateContent: Api<{
  tools?: { functionDeclarations?: { name: string }[] }[];
  contents: { parts: { functionResponse?: { response: { output?: string; error?: string } } }[] }[];
}> = {
  path: /:streamGenerateContent/,
  read: ({ tools = [], contents }) => ({
    tools: withoutPrefix(
      GEMINI_PREFIX,
      tools.flatMap(({ functionDeclarations = [] }) => functionDeclarations),
    ),
    results: contents
      .flatMap(({ parts }) => parts.flatMap(({ functionResponse }) => functionResponse?.response ?? []))
      .map(({ output, error }) => output ?? error ?? ""),
  }),
  answer(call) {
    const part = call ? { functionCall: { name: GEMINI_PREFIX + call.tool, args: call.args } } : { text: "done" };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

export const chatCompletions: Api<{
  tools?: { function: { name: string } }[];
  messages: { role: string; content: string }[];
}> = {
  path: /\/chat\/completions$/,
  read: ({ tools, messages }) =>
    tools && {
      tools: withoutPrefix(
        OPENCODE_PREFIX,
        tools.map((tool) => tool.function),
      ),
      results: messages.filter(({ role }) => role === "tool").map(({ content }) => content),
    },
  answer(call, id) {
    const named = call && { name: OPENCODE_PREFIX + call.tool, arguments: JSON.stringify(call.args) };
    const delta = named ? { tool_calls: [{ index: 0, id, type: "function", function: named }] } : { content: "done" };
    return [{ id, choices: [{ index: 0, delta, finish_reason: call ? "tool_calls" : "stop" }] }];
  },
};

function withoutPrefix(prefix: string, tools: { name: string }[]): string[] {
  return tools.flatMap(({ name }) => (name.startsWith(prefix) ? name.slice(prefix.length) : []));
}
