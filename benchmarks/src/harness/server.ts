import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { scratchFolder } from "./scratch.js";

export const serverBin: string = fileURLToPath(new URL("../../../apps/server/bin/neurospec.js", import.meta.url));

const CALL_TIMEOUT_MS = 600_000;

export interface Connection {
  client: Client;
  pid: number;
  /** The text of a tool's result. An error result is thrown. */
  call(name: string, args?: Record<string, unknown>): Promise<string>;
}

/** An environment that touches nothing of the user's, with these MCP servers in its global config. */
export function scratchEnv(servers: object[] = []): Record<string, string> {
  const home = scratchFolder();
  if (servers.length > 0) {
    mkdirSync(join(home, ".coding-agent"));
    writeFileSync(join(home, ".coding-agent", "mcp.json"), JSON.stringify({ servers }));
  }
  return { PATH: process.env.PATH ?? "", HOME: home, USERPROFILE: home, NEUROSPEC_HOME: home, BROWSER: "none" };
}

/** Starts any stdio MCP server and completes the handshake. */
export async function connect(command: string, args: string[], env: Record<string, string>): Promise<Connection> {
  const transport = new StdioClientTransport({ command, args, env, stderr: "ignore" });
  const client = new Client({ name: "benchmark", version: "1.0.0" });
  await client.connect(transport);
  return {
    client,
    pid: transport.pid ?? -1,
    async call(name, args = {}) {
      const result = (await client.callTool({ name, arguments: args }, undefined, {
        timeout: CALL_TIMEOUT_MS,
      })) as CallToolResult;
      const text = result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
      if (result.isError) throw new Error(text);
      return text;
    },
  };
}

export function startNeuroSpec(
  root: string,
  env: Record<string, string> = scratchEnv(),
  flags: string[] = [],
): Promise<Connection> {
  return connect(process.execPath, [serverBin, "server", "--root", root, ...flags], env);
}

/** Asks again for as long as the answer is partial. */
export async function completeAnswer(server: Connection, query: string, earlier?: string): Promise<string> {
  const answer = earlier ?? (await server.call("search", { query }));
  return answer.includes("✅ Ready") ? answer : completeAnswer(server, query);
}
