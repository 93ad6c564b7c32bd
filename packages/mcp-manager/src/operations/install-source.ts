import { invalidArgument } from "@neurospec/base/arguments";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import { optionalRoot } from "@neurospec/base/project-root";
import { z } from "zod";
import { WaitingRequests } from "../consent/waiting-requests.js";
import { type Changed, installed, started, uninstalled } from "./change-reports.js";
import { type AskHuman, ConsentedChanges, type Unfinished } from "./consented-changes.js";
import type { ManagerPool } from "./pool.js";

const MAX_NAMED_TOOLS = 60;

const strings = z.array(z.string()).optional();
const input = z.object({
  op: z.enum(["install", "uninstall"]).optional().describe("Needed, as is name, unless request_id"),
  name: z.string().optional().describe("kebab-case"),
  command: z.string().optional().describe("Program; or give url"),
  args: strings,
  env: z.record(z.string(), z.string()).optional(),
  cwd: z.string().optional(),
  url: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  tier: z.enum(["eager", "background"]).optional(),
  include: strings,
  exclude: strings,
  scope: z.enum(["project", "global"]).default("project"),
  request_id: z.string().trim().optional().describe("From a pending result; send it alone"),
});

/** The `install_source` tool. No argument of it can stand in for the human's answer to `ask`. */
export function installSourceOperation(pool: ManagerPool, ask: AskHuman): Operation {
  const changes = new ConsentedChanges<Changed>(ask);
  return defineOperation({
    name: "install_source",
    title: "Install an MCP server",
    description:
      "Add another MCP server after the human approves, or remove one, at once and saved. " +
      // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the config's own placeholder
      "Write secrets as ${VAR}. To start a configured server that needs approval, install it by name alone.",
    input,
    annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: true },
    uncut: true,
    async run({ op, name, scope, request_id, ...given }, context): Promise<Changed | Unfinished> {
      // Some models fill in every argument, and an empty `include` would hide all tools.
      const fields = Object.fromEntries(Object.entries(given).filter(([, value]) => Object.keys(value).length > 0));
      const root = await optionalRoot(context.root);
      const subject = JSON.stringify([root, op, name, scope, fields]);
      // Models repeat the arguments beside the id, and sometimes make up or reuse an id for a new request.
      const alone = Object.keys(fields).length === 0 && (!op || !name);
      if (request_id && (alone || changes.concerns(request_id, subject))) return changes.resume(request_id, context);
      if (!op || !name) throw invalidArgument(`${op ? "name" : "op"}: is required`);
      return changes.run(
        subject,
        async (approve, signal) => {
          const manager = await pool.managerFor(root);
          const options = { scope, approve, signal };
          if (op === "uninstall") return uninstalled(manager, name, options);
          const byNameAlone =
            Object.keys(fields).length === 0 && manager.status().servers.some((it) => it.name === name);
          return byNameAlone ? started(manager, name, options) : installed(manager, { name, ...fields }, options);
        },
        new WaitingRequests(pool.folders, root),
        context,
      );
    },
    render(result) {
      if (result.status !== "completed" || !result.tools) return JSON.stringify(result);
      const message = `${result.message} mcp_tools lists and calls those that you do not see.`;
      return JSON.stringify({ ...result, message, tools: result.tools.slice(0, MAX_NAMED_TOOLS) });
    },
    failed: ({ status }) => status === "timeout" || status === "cancelled",
  });
}
