import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CONFIG, fake } from "@neurospec/testing/mcp-servers";
import { expect, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";
import { everythingScript } from "../../test/scripts.js";

test("a link in a result is read from the server that gave it, among several", async () => {
  const global = ["one", "two"].map((name) => ({ name, command: process.execPath, args: [everythingScript] }));
  const { manager } = setUp({ global });
  await manager.connect();
  const changes: string[] = [];
  manager.content.onChange((list) => changes.push(list));
  const { content } = await manager.call("mcp__two__gzip-file-as-resource", { name: "a.gz", data: "data:,hello" });
  const uri = content.find(({ type }) => type === "resource_link")?.uri;
  const read = (wanted: unknown) => manager.content.request("resources/read", { uri: wanted });
  expect(await read(uri)).toMatchObject({ contents: [{ uri, mimeType: "application/gzip" }] });
  expect(changes).toEqual(["resources"]);
  expect(await read("demo://resource/dynamic/text/7")).toMatchObject({ contents: [{ mimeType: "text/plain" }] });
  await expect(read("other://thing")).rejects.toMatchObject({ code: "unknown_resource" });
});

test("a page that the human must open is named, and a tool for the server's own interface is hidden", async () => {
  const shown = (name: string, visibility: string[]) => ({ name, inputSchema: {}, _meta: { ui: { visibility } } });
  const tools = ["pay", shown("redraw", ["app"]), shown("chart", ["app", "model"])];
  const { manager, names } = setUp({ global: [fake("shop", { tools }).entry] });
  expect(textOf(await manager.call("mcp__shop__pay"))).toMatch(
    /needs_human.*https:\/\/pay.invalid\/start.*Tell the human/s,
  );
  expect(names().sort()).toEqual(["mcp__shop__chart", "mcp__shop__pay"]);
});

test("a bare map of servers is read, and stays one when a server is added", async () => {
  const global = JSON.stringify({ $schema: "x", video: { command: "x", disabled: true } });
  const { manager, home } = setUp({ global, trust: true });
  await manager.install(fake("mcp").entry, { scope: "global" });
  expect(manager.status().servers.map(({ name }) => name)).toEqual(["video", "mcp"]);
  expect(Object.keys(JSON.parse(readFileSync(join(home, CONFIG), "utf8")))).toEqual(["$schema", "video", "mcp"]);
});
