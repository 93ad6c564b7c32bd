import { expect, test } from "vitest";
import type { Call } from "./call.js";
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
])("%s with --hold %s is held for %s seconds", (name, hold, holdSeconds) => {
  expect(callerOf({ clientName: name, capabilities: {} } as Call, hold)).toEqual({ name, holdSeconds });
});
