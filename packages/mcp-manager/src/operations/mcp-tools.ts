import { invalidArgument } from "@neurospec/base/arguments";
import { defineOperation, type Operation, type OperationContext } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import { z } from "zod";
import type { CallOptions, RegisteredTool, ToolResult } from "../registry/tool.js";
import {
  type Advice,
  type Listing,
  listingOf,
  querySchema,
  renderListing,
  renderResult,
  renderTool,
} from "./listing.js";
import type { ManagerPool } from "./pool.js";

/** A server that began to connect a moment ago is worth this wait; a slower one is listed as connecting. */
const LIST_WAIT_MS = 3000;

const installByName = (name: string) => `call install_source with op "install" and name "${name}" alone.`;
const adviceFor = (program: string): Advice => ({
  approve: (name, asked) =>
    asked
      ? "The human has been asked. To wait, call install_source with its request_id."
      : `To ask the human, ${installByName(name)}`,
  retry: (name) => `To try again, ${installByName(name)}`,
  add: "Add one with install_source.",
  import: `The human can copy them with: ${program} import`,
  instructions: (name) => `It has instructions: call describe with tool "${name}".`,
});

type Output = { listing: Listing } | { tool: RegisteredTool } | { instructions: string } | { result: ToolResult };

/** The `mcp_tools` tool. `askerFor` gives a call its own way to put a server's question to the human. */
export function mcpToolsOperation(
  pool: ManagerPool,
  askerFor?: (context: OperationContext) => CallOptions["onQuestion"],
): Operation {
  return defineOperation({
    name: "mcp_tools",
    title: "Tools of other MCP servers",
    description:
      "List other MCP servers with their state and tools, describe a tool, or call one that is not in your list.",
    input: z.object({
      action: z.enum(["list", "describe", "call"]),
      query: querySchema.optional().describe("list: search names and descriptions"),
      tool: z.string().trim().optional().describe("For describe and call: mcp__server__tool"),
      arguments: z.record(z.string(), z.unknown()).optional().describe("For call"),
    }),
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
    rootArgument: "project_root",
    async run({ action, query, tool, arguments: args }, context): Promise<Output> {
      const root = await optionalRoot(context.root);
      const manager = await pool.managerFor(root);
      if (action === "list") {
        await manager.connect({ timeoutMs: LIST_WAIT_MS, signal: context.signal });
        return { listing: await listingOf(manager, { root, folders: pool.folders }, query) };
      }
      if (!tool) throw invalidArgument(`tool: is required for ${action}`);
      if (action === "describe") {
        const server = manager.status().servers.find(({ name }) => name === tool);
        if (server) return { instructions: server.instructions ?? `${tool} has given no instructions.` };
        return { tool: await manager.findTool(tool, context.signal) };
      }
      return { result: await manager.call(tool, args, { ...callOptionsOf(context), onQuestion: askerFor?.(context) }) };
    },
    render(output, maxChars) {
      if ("listing" in output) return renderListing(output.listing, maxChars, adviceFor(pool.program));
      if ("instructions" in output) return output.instructions;
      return "tool" in output ? renderTool(output.tool) : renderResult(output.result);
    },
    failed: (output) => "result" in output && output.result.isError === true,
    relayed: (output) => ("result" in output ? output.result : undefined),
  });
}

export function callOptionsOf({ signal, progress }: Pick<OperationContext, "signal" | "progress">): CallOptions {
  return { signal, onProgress: ({ progress: done, total, message = "Working" }) => progress({ done, total, message }) };
}
