import { eventually, modernScript } from "@neurospec/testing/mcp-servers";
import { startNode } from "@neurospec/testing/process";
import { expect, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

async function overHttp() {
  const server = startNode([modernScript, "http"]);
  await eventually(() => expect(server.stderr()).toContain("/mcp\n"));
  return { url: server.stderr().trim() };
}

test.each([
  ["stdio", async () => ({ command: process.execPath, args: [modernScript] })],
  ["HTTP", overHttp],
])("a server that speaks only 2026-07-28 on %s: calls, new tools, progress and cancellation", async (_name, start) => {
  const { manager, names, status } = setUp({ global: [{ name: "new", ...(await start()) }] });
  await manager.connect();
  expect(status("new")).toMatchObject({ state: "ready", toolCount: 4 });
  expect(await manager.call("mcp__new__inspect")).toEqual({
    content: [{ type: "text", text: '{"client":"mcp-manager","cancelled":0}' }],
  });

  await manager.call("mcp__new__grow");
  await eventually(() => expect(names()).toContain("mcp__new__grown"));

  const cancellation = new AbortController();
  const options = { signal: cancellation.signal, onProgress: () => cancellation.abort() };
  expect(textOf(await manager.call("mcp__new__hang", {}, options))).toContain("[cancelled]");
  await eventually(async () => expect(textOf(await manager.call("mcp__new__inspect"))).toContain('"cancelled":1'));
});
