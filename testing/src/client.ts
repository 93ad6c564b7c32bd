import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import { onTestFinished } from "vitest";
import { isolatedEnv, type ProcessOptions, serverBin } from "./process.js";
import { scratchFolder } from "./project.js";

export interface ServerOptions extends ProcessOptions {
  /** What follows `neurospec server`. */
  args?: string[];
  bin?: string;
  /** The whole command line, in place of `bin` and `args`. */
  command?: string[];
  capabilities?: ClientCapabilities;
  clientName?: string;
}

export type ToolResult = CallToolResult & { text: string };

export interface RunningServer {
  client: Client;
  pid: number;
  stderr(): string;
  call(name: string, args?: Record<string, unknown>, options?: RequestOptions): Promise<ToolResult>;
}

/** Starts the built server and connects the SDK's client over stdio. Both stop when the test ends. */
export async function startServer(options: ServerOptions = {}): Promise<RunningServer> {
  const { args = [], bin = serverBin, capabilities, clientName = "test-client" } = options;
  const [program = "", ...words] = options.command ?? [process.execPath, bin, "server", ...args];
  const transport = new StdioClientTransport({
    command: program,
    args: words,
    cwd: options.cwd ?? scratchFolder(),
    env: isolatedEnv(options.env),
    stderr: "pipe",
  });
  let stderr = "";
  transport.stderr?.on("data", (chunk) => {
    stderr += chunk;
  });
  const client = new Client({ name: clientName, version: "1.0.0" }, { capabilities });
  onTestFinished(() => client.close());
  await client.connect(transport);
  return {
    client,
    pid: transport.pid ?? -1,
    stderr: () => stderr,
    async call(name, args = {}, requestOptions) {
      const result = (await client.callTool({ name, arguments: args }, undefined, requestOptions)) as CallToolResult;
      return {
        ...result,
        text: result.content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n"),
      };
    },
  };
}
