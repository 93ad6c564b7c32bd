import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { expect, onTestFinished, test } from "vitest";
import { callerOf } from "./caller.js";

// Through a tool, these holds could only be told apart by waiting for them.
test.each([
  ["cursor-vscode", undefined, 45],
  ["claude-ai", undefined, 45],
  ["claude-code", undefined, 110],
  ["gemini-cli-mcp-client", undefined, 540],
  ["Visual Studio Code", undefined, 540],
  ["claude-code", 20, 20],
  ["claude-code", 0, Number.POSITIVE_INFINITY],
])("%s with --hold %s is held for %s seconds", async (name, hold, holdSeconds) => {
  const server = new Server({ name: "neurospec", version: "0" });
  const [near, far] = InMemoryTransport.createLinkedPair();
  onTestFinished(() => server.close());
  await server.connect(near);
  await new Client({ name, version: "0" }).connect(far);
  expect(callerOf(server, hold)).toEqual({ name, holdSeconds });
});
