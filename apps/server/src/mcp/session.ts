// The MCP side of NeuroSpec, in both eras of the protocol. In the legacy era (to 2025-11-25) a connection begins with
// `initialize`, and a server may send requests. In the modern era each request describes its own client. `Call` hides
// that difference from the tools.
import { type CallToolRequestParams, type CallToolResult, Server, type Tool } from "@modelcontextprotocol/server";
import { argumentSchema } from "@neurospec/base/arguments";
import { NeuroSpecError } from "@neurospec/base/errors";
import { invoke, renderError } from "@neurospec/base/invoke";
import type { Operation } from "@neurospec/base/operation";
import { detectRoot } from "@neurospec/base/project-root";
import type { Feature } from "../features/feature.js";
import { instructionsFor } from "../features/instructions.js";
import { type Call, gone, legacyCall } from "./call.js";
import { callerOf } from "./caller.js";
import { watchClientRoots } from "./client-roots.js";
import { progressReporter } from "./progress.js";
import { relayContent } from "./relayed-content.js";
import { type List, RelayedTools } from "./relayed-tools.js";
import { clientNameOf, Rounds, type RunCall } from "./rounds.js";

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
  /** The value of `--await-eager`. */
  awaitEager?: boolean;
}

export type Era = "legacy" | "modern";

/** A session for one client's connection. `closed` resolves when that has ended; `server.onclose` is taken. */
export function createSession(options: SessionOptions, era: Era): { server: Server; closed: Promise<void> } {
  const changed = (list: List) =>
    void server.notification({ method: `notifications/${list}/list_changed` }).catch(gone);
  const session = new Session(options, { changed });
  const server: Server = session.serve(era);
  const closed = new Promise<void>((resolve) => {
    server.onclose = resolve;
  });
  return { server, closed: closed.then(() => session.close()) };
}

interface Audience {
  changed(list: List): void;
  /** Several clients use the session, so its tool list follows the roots of none of them. */
  shared?: boolean;
}

/** What outlives a request: the relayed tools, and the calls that wait for an answer. */
export class Session {
  readonly #options: SessionOptions;
  readonly #shared: boolean;
  readonly #tools: Operation[];
  readonly #relayed: RelayedTools;
  readonly #rounds = new Rounds();
  /** The roots that the relayed tools follow. */
  #clientRoots: Call["roots"] = async () => [];

  constructor(options: SessionOptions, { changed, shared = false }: Audience) {
    const relay = options.features.find((feature) => feature.relay)?.relay;
    this.#options = options;
    this.#shared = shared;
    this.#tools = options.features.flatMap((feature) => feature.tools);
    this.#relayed = new RelayedTools(relay, () => this.#rootFrom(this.#clientRoots), changed, options.awaitEager);
  }

  /** A server for one connection, or for one request of the modern era over HTTP. */
  serve(era: Era): Server {
    const { features, version, maxChars } = this.#options;
    const capabilities = { tools: { listChanged: true } };
    const server = new Server(
      { name: "neurospec", version },
      { capabilities, instructions: instructionsFor(features) },
    );
    if (era === "legacy") {
      this.#clientRoots = watchClientRoots(server, () => this.#relayed.follow());
      server.oninitialized = () => this.#relayed.follow();
    }
    const run: RunCall = (request, work) =>
      era === "legacy" ? work(legacyCall(server, request, this.#clientRoots)) : this.#runInRounds(request, work);

    server.setRequestHandler("tools/list", async (_message, request) => {
      const own = this.#tools.map((tool) => describeTool(tool, maxChars));
      return { tools: [...own, ...(await this.#relayed.list(clientNameOf(server, request)))] };
    });
    server.setRequestHandler("tools/call", ({ params }, request) => run(request, (call) => this.#call(params, call)));
    if (features.some(({ relay }) => relay)) relayContent(server, this.#relayed, run);
    return server;
  }

  close(): Promise<void> {
    this.#rounds.close();
    return this.#relayed.close();
  }

  // A modern client can be asked for its roots only during a call, so the relayed tools follow its latest answer.
  #runInRounds: RunCall = (request, work) =>
    this.#rounds.run(request, (call) => {
      const roots = async () => {
        const uris = await call.roots();
        if (!this.#shared && uris[0] !== (await this.#clientRoots())[0]) {
          this.#clientRoots = async () => uris;
          this.#relayed.follow();
        }
        return uris;
      };
      return work({ ...call, roots });
    });

  async #call(params: CallToolRequestParams, call: Call): Promise<CallToolResult> {
    const operation = this.#tools.find(({ name }) => name === params.name);
    if (!operation) return (await this.#relayed.call(params, call)) ?? this.#unknownTool(params.name);
    const host = {
      signal: call.signal,
      root: () => this.#rootFrom(call.roots),
      progress: progressReporter(call),
      caller: callerOf(call, this.#options.hold),
    };
    const args = { max_chars: this.#options.maxChars, ...params.arguments };
    const { content, failed, output } = await invoke(operation, args, host);
    const passedOn = output === undefined ? undefined : operation.relayed?.(output);
    if (passedOn) return passedOn as CallToolResult;
    return failed ? { content, isError: true } : { content };
  }

  #unknownTool(name: string): CallToolResult {
    const hint = `The tools are: ${this.#tools.map((tool) => tool.name).join(", ")}.`;
    const error = new NeuroSpecError("unknown_tool", `There is no tool named ${name}.`, { hint });
    return { content: [{ type: "text", text: renderError(error) }], isError: true };
  }

  #rootFrom(clientRoots: Call["roots"]): Promise<string> {
    return detectRoot({ flag: this.#options.root, env: this.#options.env, clientRoots, cwd: process.cwd() });
  }
}

function describeTool(operation: Operation, maxChars: number | undefined): Tool {
  const { name, title, description, annotations } = operation;
  const schema = argumentSchema(operation);
  if (maxChars && schema.properties?.max_chars) schema.properties.max_chars.default = maxChars;
  return { name, title, description, annotations, inputSchema: { ...schema, type: "object" } as Tool["inputSchema"] };
}
