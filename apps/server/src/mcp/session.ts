import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { CallToolRequestSchema, ListToolsRequestSchema, type Tool } from "@modelcontextprotocol/sdk/types.js";
import { argumentSchema } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { invoke, renderError } from "@neurospec/base/invoke";
import type { Operation } from "@neurospec/base/operation";
import { detectRoot } from "@neurospec/base/project-root";
import type { Feature } from "../features/feature.js";
import { instructionsFor } from "../features/instructions.js";
import { callerOf } from "./caller.js";
import { watchClientRoots } from "./client-roots.js";
import { progressReporter } from "./progress.js";
import { RelayedTools } from "./relayed-tools.js";

export interface SessionOptions {
  features: Feature[];
  env: NodeJS.ProcessEnv;
  version: string;
  /** The value of `--root`. */
  root?: string;
  /** The value of `--hold`. */
  hold?: number;
  /** The value of `--max-chars`, for a call that gives none. */
  maxChars?: number;
}

export interface Session {
  server: Server;
  /** Resolves when the connection has ended. The session uses `server.onclose` itself. */
  closed: Promise<void>;
}

/** The MCP side of one client's connection. */
export function createSession({ features, env, version, root: flag, hold, maxChars }: SessionOptions): Session {
  const tools = features.flatMap((feature) => feature.tools);
  const instructions = instructionsFor(features);
  const capabilities = { tools: { listChanged: true } };
  const server = new Server({ name: "neurospec", version }, { capabilities, instructions });
  const clientRoots = watchClientRoots(server, () => relayed.follow());
  const root = () => detectRoot({ flag, env, clientRoots, cwd: process.cwd() });
  const relayed: RelayedTools = new RelayedTools(server, features.find(({ relay }) => relay)?.relay, root);

  server.oninitialized = () => relayed.follow();
  server.setRequestHandler(ListToolsRequestSchema, async () => ({
    tools: [...tools.map((tool) => describeTool(tool, maxChars)), ...(await relayed.list())],
  }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, request) => {
    const operation = tools.find(({ name }) => name === params.name);
    if (!operation) {
      const result = await relayed.call(params, request);
      if (result) return result;
      const hint = `The tools are: ${tools.map(({ name }) => name).join(", ")}.`;
      const error = new NeuroSpecError("unknown_tool", `There is no tool named ${params.name}.`, { hint });
      return { content: [{ type: "text", text: renderError(error) }], isError: true };
    }
    const host = { signal: request.signal, root, progress: progressReporter(request), caller: callerOf(server, hold) };
    const args = { max_chars: maxChars, ...params.arguments };
    const { content, failed, output } = await invoke(operation, args, host);
    const passedOn = output === undefined ? undefined : operation.relayed?.(output);
    if (passedOn) return passedOn;
    return failed ? { content, isError: true } : { content };
  });
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  return { server, closed: closed.then(() => relayed.close()) };
}

function describeTool(operation: Operation, maxChars: number | undefined): Tool {
  const { name, title, description, annotations } = operation;
  const schema = argumentSchema(operation);
  if (maxChars && schema.properties?.max_chars) schema.properties.max_chars.default = maxChars;
  return { name, title, description, annotations, inputSchema: { ...schema, type: "object" } };
}
