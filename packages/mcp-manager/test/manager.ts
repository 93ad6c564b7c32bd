import { join } from "node:path";
import { type ManagerOptions, McpManager, type ToolResult } from "@neurospec/mcp-manager";
import { CONFIG, config } from "@neurospec/testing/mcp-servers";
import { type Files, scratchFolder } from "@neurospec/testing/project";
import { onTestFinished } from "vitest";

/** A manager in a scratch home and project. `global` holds the entries, or the text, of the global config. */
export function setUp(
  given: { global?: unknown[] | string | Uint8Array; project?: Files } & Partial<ManagerOptions> = {},
) {
  const { global, project, ...rest } = given;
  const home = scratchFolder(global ? { [CONFIG]: Array.isArray(global) ? config(...global) : global } : {});
  const root = scratchFolder(project);
  const logged: string[] = [];
  const folders = { cache: join(home, "cache"), data: join(home, "data") };
  const options = { root, home, folders, env: process.env, log: (line: string) => logged.push(line), ...rest };
  const another = (overrides: Partial<ManagerOptions> = {}) => {
    const manager = new McpManager({ ...options, ...overrides });
    onTestFinished(() => manager.close());
    return manager;
  };
  const manager = another();
  return {
    root,
    home,
    folders,
    manager,
    another,
    logged,
    names: () => manager.tools().map(({ name }) => name),
    status: (name: string) => manager.status().servers.find((server) => server.name === name),
  };
}

export const textOf = ({ content }: ToolResult): string => content.map(({ text }) => text ?? "").join("\n");
