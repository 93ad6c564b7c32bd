import { ProtocolError, ProtocolErrorCode, type Server, type ServerContext } from "@modelcontextprotocol/server";
import { toNeuroSpecError } from "@neurospec/base/errors";
import { renderError } from "@neurospec/base/invoke";
import type { CallOptions } from "@neurospec/mcp-manager";
import { optionsOf, type RelayedTools } from "./relayed-tools.js";
import { clientNameOf, type RunCall } from "./rounds.js";

const CALLERS_FAULTS = ["unknown_resource", "unknown_prompt", "server_error"];

type Method = "resources/read" | "prompts/get" | "completion/complete";

/** Answers the requests for resources, prompts and completions, which all belong to other servers. */
export function relayContent(server: Server, relayed: RelayedTools, run: RunCall): void {
  const contentFor = (request: ServerContext) => relayed.content(clientNameOf(server, request));

  // Results are passed on as their server sent them, so their types are not ours to check.
  const list =
    (name: "resources" | "resourceTemplates" | "prompts") => async (_message: unknown, request: ServerContext) =>
      ({ [name]: (await (await contentFor(request))?.list(name)) ?? [] }) as never;

  async function pass(method: Method, params: object, request: ServerContext, options: CallOptions): Promise<never> {
    const { _meta: _ours, ...fields } = params as Record<string, unknown>;
    const content = await contentFor(request);
    if (!content) throw new ProtocolError(ProtocolErrorCode.InvalidParams, "No other MCP server is configured.");
    try {
      return (await content.request(method, fields, options)) as never;
    } catch (thrown) {
      const error = toNeuroSpecError(thrown);
      const { InvalidParams, InternalError } = ProtocolErrorCode;
      throw new ProtocolError(CALLERS_FAULTS.includes(error.code) ? InvalidParams : InternalError, renderError(error));
    }
  }

  const lists = { listChanged: true };
  server.registerCapabilities({ resources: lists, prompts: lists, completions: {} });
  server.setRequestHandler("resources/list", list("resources"));
  server.setRequestHandler("resources/templates/list", list("resourceTemplates"));
  server.setRequestHandler("prompts/list", list("prompts"));
  for (const method of ["resources/read", "prompts/get"] as const) {
    server.setRequestHandler(method, ({ params }, request) =>
      run(request, (call) => pass(method, params, request, optionsOf(call))),
    );
  }
  server.setRequestHandler("completion/complete", ({ method, params }, request) =>
    pass(method, params, request, { signal: request.mcpReq.signal }),
  );
}
