// The 2.x client in each era of the protocol, on each transport.
import {
  Client,
  type ClientCapabilities,
  type RequestOptions,
  StreamableHTTPClientTransport,
} from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { onTestFinished } from "vitest";
import { startHttpServer } from "./http-server.js";
import { isolatedEnv, type ProcessOptions, serverBin } from "./process.js";
import { scratchFolder } from "./project.js";

export type Way = { era: "legacy" | "modern"; transport: "stdio" | "HTTP" };

export const WAYS: Way[] = [
  { era: "legacy", transport: "stdio" },
  { era: "legacy", transport: "HTTP" },
  { era: "modern", transport: "stdio" },
  { era: "modern", transport: "HTTP" },
];

interface Options extends ProcessOptions {
  args?: string[];
  capabilities?: ClientCapabilities;
  clientName?: string;
  /** Sets the client's handlers before it connects. */
  prepare?(client: Client): void;
}

/** Starts the built server and connects to it in one way. Both stop when the test ends. */
export async function connectBy({ era, transport }: Way, options: Options = {}) {
  const { args = [], cwd = scratchFolder(), env, capabilities, clientName: name = "test-client" } = options;
  const mode = era === "modern" ? { pin: "2026-07-28" } : "legacy";
  const client = new Client({ name, version: "1.0.0" }, { capabilities, versionNegotiation: { mode } });
  options.prepare?.(client);
  let log = "";
  let stderr = () => log;
  if (transport === "HTTP") {
    const server = await startHttpServer({ args, cwd, env });
    stderr = server.stderr;
    await client.connect(new StreamableHTTPClientTransport(server.url, { requestInit: { headers: server.headers } }));
  } else {
    const program = { command: process.execPath, args: [serverBin, "server", ...args], cwd, env: isolatedEnv(env) };
    const pipes = new StdioClientTransport({ ...program, stderr: "pipe" });
    pipes.stderr?.on("data", (chunk) => {
      log += chunk;
    });
    await client.connect(pipes);
  }
  onTestFinished(() => client.close());
  const call = async (tool: string, input: Record<string, unknown> = {}, requestOptions?: RequestOptions) => {
    const { content } = await client.callTool({ name: tool, arguments: input }, requestOptions);
    return content.flatMap((block) => (block.type === "text" ? block.text : [])).join("\n");
  };
  return { client, call, stderr };
}
