import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ListRootsRequestSchema, ToolListChangedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { type ServerOptions, startServer } from "@neurospec/testing/client";
import { CONFIG, config, eventually, fake } from "@neurospec/testing/mcp-servers";
import { runNode, serverBin } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test, vi } from "vitest";

const eager = { tier: "eager" };

async function serve(global: unknown[], options: ServerOptions & { inHome?: boolean } = {}) {
  const HOME = scratchFolder({ [CONFIG]: config(...global) });
  const server = await startServer({ env: { HOME }, cwd: options.inHome ? HOME : undefined, ...options });
  const changed = vi.fn();
  server.client.setNotificationHandler(ToolListChangedNotificationSchema, changed);
  const names = async () => (await server.client.listTools()).tools.map(({ name }) => name);
  const relayed = async () => (await names()).filter((name) => name.startsWith("mcp__"));
  return {
    ...server,
    changed,
    names,
    relayed,
    list: async (args = {}) => (await server.call("mcp_tools", { action: "list", ...args })).text,
  };
}

test("keeps its own tools small, and says nothing when there is no config", async () => {
  const { client, list, changed, stderr } = await serve([]);
  const { tools } = await client.listTools();
  const size = (name: string) => JSON.stringify(tools.find((tool) => tool.name === name)).length;
  expect(size("install_source")).toBeLessThan(1300);
  expect(size("mcp_tools")).toBeLessThan(850);
  expect(await list()).toContain("0 MCP servers");
  expect([changed.mock.calls, stderr()]).toEqual([[], ""]);
});

test("notices a config that appears while it runs", async () => {
  const HOME = scratchFolder();
  const { relayed, changed } = await serve([], { env: { HOME } });
  expect(await relayed()).toEqual([]);
  writeFiles(HOME, { [CONFIG]: config(fake("a").entry) });
  await eventually(() => expect(changed).toHaveBeenCalled());
  expect(await relayed()).toEqual(["mcp__a__echo"]);
});

test("starts nothing for a client that never initialises", async () => {
  const server = fake("a", {}, eager);
  const params = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "probe", version: "1" } };
  const input = `${JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params })}\n`;
  const { stdout } = await runNode([serverBin], {
    env: { HOME: scratchFolder({ [CONFIG]: config(server.entry) }) },
    input,
  });
  expect([JSON.parse(stdout).result.capabilities.tools, server.pids()]).toEqual([{ listChanged: true }, []]);
});

test("a healthy, a slow and a silent server: the first is listed, the second announced, the third reported", async () => {
  const gate = scratchFolder();
  const servers = [
    fake("fit", {}, eager),
    fake("slow", { waitFor: join(gate, "open") }),
    fake("mute", { silent: true }),
  ];
  const { relayed, changed, list } = await serve(servers.map(({ entry }) => entry));
  expect(await relayed()).toEqual(["mcp__fit__echo"]);
  changed.mockClear();
  writeFiles(gate, { open: "" });
  await eventually(() => expect(changed).toHaveBeenCalled());
  expect(await relayed()).toEqual(["mcp__fit__echo", "mcp__slow__echo"]);
  await eventually(async () => expect(await list()).toMatch(/mute \(global\): connecting\n\s+It has not answered/));
});

test("passes results, progress, _meta and cancellation through, also by way of mcp_tools", async () => {
  const server = fake("a", { tools: ["reply", "hang", "inspect"] });
  const { client, call } = await serve([server.entry]);
  const content = [
    { type: "image", data: "AAAA", mimeType: "image/png" },
    { type: "text", text: "long ".repeat(4000) },
    { type: "resource_link", uri: "file:///a", name: "a" },
  ];
  const result = { content, structuredContent: { n: 1 }, isError: true };
  const viaTools = { action: "call", tool: "mcp__a__reply", arguments: JSON.stringify({ result }) };
  expect(await client.callTool({ name: "mcp_tools", arguments: viaTools })).toEqual(result);
  expect(await client.callTool({ name: "mcp__a__reply", arguments: { result } })).toEqual(result);
  expect(JSON.stringify(await client.callTool({ name: "mcp__a__inspect", _meta: { trace: "t-1" } }))).toContain("t-1");

  const [cancellation, onprogress] = [new AbortController(), vi.fn()];
  const unanswered = call("mcp__a__reply", { steps: 3 }, { signal: cancellation.signal, onprogress });
  await eventually(() => expect(onprogress).toHaveBeenCalledTimes(3));
  expect(onprogress).toHaveBeenLastCalledWith({ progress: 3, total: 3, message: "step 3" });
  cancellation.abort();
  await expect(unanswered).rejects.toThrow("AbortError");
  await eventually(() => expect(server.events()).toContain("cancelled"));
});

test("offers 40 tools, and mcp_tools finds, describes and calls the rest within its budget", async () => {
  const tool = (name: string, description: string) => ({ name, description, inputSchema: { type: "object" } });
  const tools = Array.from({ length: 119 }, (_, index) =>
    tool(`t${index}`, "Does something rather ordinary, ".repeat(9)),
  );
  const long = "x".repeat(60);
  const { relayed, list, call } = await serve([
    fake("big", { tools: [...tools, tool(long, "Refunds an order.")] }, eager).entry,
  ]);
  expect(await relayed()).toHaveLength(40);
  expect((await list()).match(/^mcp__big__/gm)).toHaveLength(120);
  expect(await list({ max_chars: 500 })).toMatch(/^(?=.{0,500}$).*ready, 120 tools.*more lines/s);

  const [name] = (await list({ query: "退款" })).match(/mcp__\w+/) ?? [];
  expect(name).toHaveLength(46);
  expect((await call("mcp_tools", { action: "describe", tool: name })).text).toContain("Refunds an order.");
  expect((await call("mcp_tools", { action: "call", tool: name })).text).toContain(long);
  expect(await call("mcp_tools", { action: "call" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("[invalid_argument]: tool"),
  });
  expect((await call("mcp__big__nothing")).text).toContain("[unknown_tool]");
});

test("--tools and --max-mcp-tools choose among the relayed tools", async () => {
  const servers = () => ["a", "b"].map((name) => fake(name, { tools: ["x", "y", "z"] }, eager));
  const some = await serve(
    servers().map(({ entry }) => entry),
    { args: ["--tools", "mcp__b__*", "--max-mcp-tools", "2"] },
  );
  expect(await some.names()).toEqual(["mcp__b__x", "mcp__b__y"]);
  expect(await some.call("mcp__a__x")).toMatchObject({
    isError: true,
    text: expect.stringContaining("[unknown_tool]"),
  });

  const unused = servers();
  const none = await serve(
    unused.map(({ entry }) => entry),
    { args: ["--tools", "memory"] },
  );
  expect([await none.names(), unused.flatMap(({ pids }) => pids())]).toEqual([["memory"], []]);
});

test("serves the global servers where there is no project", async () => {
  const { relayed, list, call } = await serve([fake("a", {}, eager).entry], { inHome: true, args: ["--trust-mcp"] });
  expect(await relayed()).toEqual(["mcp__a__echo"]);
  expect(await list()).toContain("no project was detected");
  expect((await call("install_source", { op: "install", ...fake("b").entry })).text).toContain("[no_project_root]");
  await call("install_source", { op: "install", ...fake("b").entry, scope: "global" });
  expect(await relayed()).toEqual(["mcp__a__echo", "mcp__b__echo"]);
});

test("follows the client to another project, even if it failed the first question for its roots", async () => {
  const [first, second] = [fake("first"), fake("second")];
  const folders = [first, second].map(({ entry }) => scratchFolder({ "mcp.json": config(entry) }));
  const { client, relayed, list } = await serve([], {
    capabilities: { roots: { listChanged: true } },
    args: ["--trust-mcp"],
  });
  expect(await relayed()).toEqual([]);
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: [{ uri: pathToFileURL(String(folders[0])).href }],
  }));
  expect(await list()).toContain(folders[0]);
  await eventually(async () => expect(await relayed()).toEqual(["mcp__first__echo"]));

  folders.shift();
  await client.sendRootsListChanged();
  await eventually(async () => expect([await relayed(), first.alive()]).toEqual([["mcp__second__echo"], []]));
});

test("skips itself, also in disguise, and that copy starts no server", async () => {
  const other = fake("other");
  const disguised = {
    name: "disguised",
    command: process.execPath,
    args: ["-e", `import(${JSON.stringify(pathToFileURL(serverBin))})`],
  };
  const { list } = await serve([
    { name: "plain", command: process.execPath, args: [serverBin] },
    disguised,
    other.entry,
  ]);
  await eventually(async () =>
    expect(await list()).toMatch(/plain.*: skipped.*disguised \(global\): skipped.*: ready/s),
  );
  expect(other.pids()).toHaveLength(1);
});

test.for(["stdin", "SIGTERM", "SIGKILL"])("leaves no process when it ends by %s", async (how, { skip }) => {
  skip(process.platform === "win32" && how !== "stdin");
  const server = fake("a", { stubborn: true });
  const { client, call, pid } = await serve([server.entry]);
  await call("mcp__a__echo");
  expect(server.alive()).toHaveLength(2);
  if (how === "stdin") await client.close();
  else process.kill(pid, how);
  await eventually(() => expect(server.alive()).toEqual([]));
});

test("neurospec mcp manages the same servers", async () => {
  const { stdout } = await runNode([serverBin, "mcp", "list"], {
    cwd: scratchFolder({ "mcp.json": config(fake("a").entry) }),
  });
  expect(stdout).toContain("Run: neurospec mcp approve a");
});
