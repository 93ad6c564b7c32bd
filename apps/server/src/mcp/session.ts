import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { argumentSchema } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { invoke, renderError } from "@neurospec/base/invoke";
import type { Operation } from "@neurospec/base/operation";
import { detectRoot } from "@neurospec/base/project-root";
import type { Feature } from "../features/feature.js";
import { callerOf } from "./caller.js";
import { watchClientRoots } from "./client-roots.js";
import { progressReporter } from "./progress.js";

export interface SessionOptions {
  features: Feature[];
  version: string;
  /** The value of `--root`. */
  root?: string;
  /** The value of `--hold`. */
  hold?: number;
}

/** The MCP side of one client's connection. */
export function createSession({ features, version, root: flag, hold }: SessionOptions): Server {
  const tools = features.flatMap((feature) => feature.tools);
  const instructions = features.map((feature) => feature.instructions).join("\n");
  const server = new Server({ name: "neurospec", version }, { capabilities: { tools: {} }, instructions });
  const clientRoots = watchClientRoots(server);
  const root = () => detectRoot({ flag, env: process.env, clientRoots, cwd: process.cwd() });

  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(describeTool) }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, request) => {
    const operation = tools.find(({ name }) => name === params.name);
    if (!operation) {
      const hint = `The tools are: ${tools.map(({ name }) => name).join(", ")}.`;
      const error = new NeuroSpecError("unknown_tool", `There is no tool named ${params.name}.`, { hint });
      return { content: [{ type: "text", text: renderError(error) }], isError: true };
    }
    const host = { signal: request.signal, root, progress: progressReporter(request), caller: callerOf(server, hold) };
    const { content, failed } = await invoke(operation, params.arguments ?? {}, host);
    return failed ? { content, isError: true } : { content };
  });
  return server;
}

function describeTool(operation: Operation): Tool {
  const { name, title, description, annotations } = operation;
  return { name, title, description, annotations, inputSchema: { ...argumentSchema(operation), type: "object" } };
}
