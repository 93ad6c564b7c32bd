import type { Command, CommandGroup } from "@neurospec/base/command";
import { z } from "zod";
import type { ManagerOptions } from "../options.js";
import { addCommand } from "./add-command.js";
import { approveCommand } from "./approve-command.js";
import { uninstalled } from "./change-reports.js";
import { commandOperation, scopeFlag, trustFlag } from "./command-operation.js";
import { importCommand } from "./import-command.js";
import {
  type Advice,
  type Listing,
  listingOf,
  querySchema,
  renderListing,
  renderResult,
  renderTool,
  serversOf,
} from "./listing.js";
import { loginCommand, logoutCommand } from "./login-commands.js";
import { callOptionsOf } from "./mcp-tools.js";

type Options = Omit<ManagerOptions, "root">;

const wait = z.number().min(0).default(15).describe("Seconds to wait for servers to connect");

/** `list`, `add`, `import`, `remove`, `approve`, `login`, `logout`, `tools` and `call`, under the command that `program` spells out. */
export function mcpCommands(program: string, given: Options): CommandGroup {
  const options = { ...given, program };
  const advice: Advice = {
    approve: (server) => `Run: ${program} approve ${server}`,
    add: `Add one with: ${program} add NAME -- COMMAND`,
    import: `Copy them with: ${program} import`,
  };
  return {
    name: program.replace(/^.* /, ""),
    summary: "Manage other MCP servers, and call their tools",
    example: "list",
    commands: [
      listCommand(options, advice),
      addCommand(options, advice),
      importCommand(options, advice),
      removeCommand(options),
      approveCommand(options),
      loginCommand(options),
      logoutCommand(options),
      toolsCommand(options, advice),
      callCommand(options),
    ],
  };
}

function listCommand(options: Options, advice: Advice): Command {
  const operation = commandOperation(options, {
    input: z.object({ wait, trust_mcp: trustFlag }),
    async run(manager, input, { root, signal }): Promise<Listing> {
      await manager.connect({ timeoutMs: input.wait * 1000, signal });
      return serversOf(manager, { ...options, root });
    },
    render: (listing) => renderListing(listing, Number.POSITIVE_INFINITY, advice),
  });
  return { name: "list", summary: "Show each server's state, tool count and last error", example: "--json", operation };
}

function removeCommand(options: Options): Command {
  const operation = commandOperation(options, {
    input: z.object({ name: z.string().describe("The server's name"), scope: scopeFlag }),
    // The command names exactly what it removes, and runs nothing.
    run: (manager, { name, scope }, { signal }) => uninstalled(manager, name, { scope, signal, approve: () => true }),
    render: ({ message }) => message,
  });
  return { name: "remove", summary: "Remove a server", example: "files", positionals: ["name"], operation };
}

function toolsCommand(options: Options, advice: Advice): Command {
  const query = querySchema.optional().describe("Words to search for, or a tool's name to see its arguments");
  const operation = commandOperation(options, {
    input: z.object({ query, wait, trust_mcp: trustFlag }),
    async run(manager, input, { root, signal }) {
      await manager.connect({ timeoutMs: input.wait * 1000, signal });
      return listingOf(manager, { ...options, root }, input.query);
    },
    render(listing) {
      const named = listing.tools?.find((tool) => tool.name === listing.query);
      return named ? renderTool(named) : renderListing(listing, Number.POSITIVE_INFINITY, advice);
    },
  });
  const summary = "List, search or describe the servers' tools";
  return { name: "tools", summary, example: "read a file", positionals: ["query..."], operation };
}

function callCommand(options: Options): Command {
  const operation = commandOperation(options, {
    input: z.object({
      tool: z.string().describe("The tool, as mcp__server__tool"),
      arguments: z.record(z.string(), z.unknown()).optional().describe("Its arguments, as a JSON object"),
      trust_mcp: trustFlag,
    }),
    async run(manager, input, context) {
      const { name } = await manager.findTool(input.tool, context.signal);
      return manager.call(name, input.arguments, callOptionsOf(context));
    },
    render: renderResult,
    failed: ({ isError }) => isError === true,
  });
  const example = `mcp__files__read_text_file '{"path": "README.md"}'`;
  return { name: "call", summary: "Call a tool", example, positionals: ["tool", "arguments"], operation };
}
