// The changes that both `install_source` and the CLI make, with the words that report them.
import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { ServerEntry } from "../config/entry.js";
import type { McpManager } from "../manager.js";
import type { ChangeOptions } from "../servers/changes.js";

export interface Changed {
  status: "completed";
  message: string;
  tools?: string[];
}

export async function installed(manager: McpManager, entry: ServerEntry, options: ChangeOptions): Promise<Changed> {
  const file = await manager.install(entry, options);
  const saved = `Installed ${entry.name} and saved it in ${file}.`;
  const active = statusOf(manager, entry.name);
  if (active?.state === "needs sign-in") return { status: "completed", message: `${saved} ${active.error}` };
  if (active?.file === file) return withTools(manager, entry.name, saved);
  return { status: "completed", message: `${saved} In this project, the entry in ${active?.file} replaces it.` };
}

export async function uninstalled(manager: McpManager, name: string, options: ChangeOptions): Promise<Changed> {
  const files = await manager.uninstall(name, options);
  const remaining = statusOf(manager, name);
  const note = remaining ? ` The entry of that name in ${remaining.file} still applies.` : "";
  return { status: "completed", message: `Removed ${name} from ${files.join(" and ")}.${note}` };
}

/** Approves a configured server if it needs that, and connects it. */
export async function started(manager: McpManager, name: string, options: ChangeOptions): Promise<Changed> {
  await manager.approve(name, options);
  await manager.connect({ server: name, signal: options.signal });
  const { state, error = "", file } = statusOf(manager, name) ?? {};
  if (state === "ready") return withTools(manager, name, `${name} from ${file} is approved and connected.`);
  throw new NeuroSpecError("server_unavailable", `The state of the MCP server ${name} is: ${state}. ${error}`.trim(), {
    hint: `Its entry is in ${file}.${state === "failed" ? " It stays approved until the entry changes." : ""}`,
  });
}

function statusOf(manager: McpManager, name: string) {
  return manager.status().servers.find((server) => server.name === name);
}

function withTools(manager: McpManager, server: string, message: string): Changed {
  const tools = manager.tools().flatMap((tool) => (tool.server === server ? tool.name : []));
  return { status: "completed", message: `${message} It has ${countOf(tools.length, "tool")}.`, tools };
}
