import type { Operation, OperationContext } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import { z } from "zod";
import { askOnTerminal } from "../consent/terminal.js";
import type { McpManager } from "../manager.js";
import type { ManagerOptions } from "../options.js";

export const scopeFlag: z.ZodDefault<z.ZodEnum<{ project: "project"; global: "global" }>> = z
  .enum(["project", "global"])
  .default("project")
  .describe("Which config to change");

export const trustFlag: z.ZodOptional<z.ZodBoolean> = z
  .boolean()
  .optional()
  .describe("Start servers without approval. For CI");

interface CommandDefinition<Input, Output> extends Pick<Operation<Input, Output>, "input" | "failed"> {
  run(manager: McpManager, input: Input, context: Omit<OperationContext, "root"> & { root?: string }): Promise<Output>;
  render(output: Output): string;
}

/** A command's operation. It has a manager of its own, which asks on the terminal and starts only what it uses. */
export function commandOperation<Input extends object, Output>(
  options: Omit<ManagerOptions, "root">,
  definition: CommandDefinition<Input, Output>,
): Operation<Input, Output> {
  return {
    ...definition,
    name: "mcp",
    title: "MCP servers",
    description: "Manages other MCP servers from a terminal.",
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
    rootArgument: "project_root",
    uncut: true,
    async run(input, context) {
      const { McpManager } = await import("../manager.js");
      const root = await optionalRoot(context.root);
      const trust = "trust_mcp" in input && input.trust_mcp === true;
      // Each command reports failures in its result, so a log would repeat them.
      const manager = new McpManager({ ...options, root, trust, approve: askOnTerminal, log: undefined });
      try {
        return await definition.run(manager, input, { ...context, root });
      } finally {
        await manager.close();
      }
    },
  };
}
