import { configVariables } from "@neurospec/mcp-manager";
import { CONFIG, config, fake, variable } from "@neurospec/testing/mcp-servers";
import { expect, test } from "vitest";
import { httpServer } from "../../test/http-server.js";
import { setUp, textOf } from "../../test/manager.js";

const entry = (name: string, fields = {}) => ({ name, command: "unused", ...fields });

test("later files replace a server of the same name", () => {
  const { manager, home, root } = setUp({
    global: [entry("a"), entry("b"), entry("c")],
    project: { "mcp.json": config(entry("b"), entry("c")), [CONFIG]: config(entry("c")) },
  });
  const files = manager.status().servers.map(({ file }) => file.replaceAll("\\", "/"));
  expect(files).toEqual(
    [`${home}/${CONFIG}`, `${root}/mcp.json`, `${root}/${CONFIG}`].map((it) => it.replaceAll("\\", "/")),
  );
});

test("takes the config folder's name as an option, and works without a project or in the home folder", () => {
  const { another, home } = setUp({ global: [entry("a")], project: { ".mine/mcp.json": config(entry("b")) } });
  const servers = (options: object) =>
    another(options)
      .status()
      .servers.map(({ name, scope }) => `${name} ${scope}`);
  expect(servers({ configFolder: ".mine" })).toEqual(["b project"]);
  expect(servers({ root: undefined })).toEqual(["a global"]);
  expect(servers({ root: home })).toEqual(["a global"]);
});

test("reads other clients' dialects", async () => {
  const { command, args } = fake("unused").entry;
  const { url } = await httpServer();
  const global = JSON.stringify({
    mcpServers: { Brave_Search: { command, args, env: null }, windsurf: { serverUrl: url }, gemini: { httpUrl: url } },
    servers: { code: { type: "http", url } },
    context_servers: { zed: { source: "custom", command, args } },
    mcp: { open: { type: "local", command: [command, ...args] }, off: { command: [command], enabled: false } },
  });
  const { manager } = setUp({ global });
  await manager.connect();
  expect(manager.status().servers.map(({ name, state }) => `${name} ${state}`)).toEqual([
    ...["brave-search", "windsurf", "gemini", "code", "zed", "open"].map((name) => `${name} ready`),
    "off disabled",
  ]);
});

const commented = '// 我的服务器\r\n{ "servers": [ /* one */ { "name": "a", "command": "x", }, ], }';

test.each([
  ["a BOM", Buffer.from(`\uFEFF${commented}`)],
  ["UTF-16", Buffer.from(`\uFEFF${commented}`, "utf16le")],
  ["GBK", Buffer.concat([Buffer.from("2f2fced2b5c4", "hex"), Buffer.from(commented.slice(8))])],
])("reads comments and trailing commas with %s", (_how, global) => {
  expect(setUp({ global }).manager.status()).toMatchObject({
    servers: [{ name: "a", state: "stopped" }],
    problems: [],
  });
});

test("expands placeholders in memory, and an unset one fails only its own entry", async () => {
  const { entry: good } = fake("good", { tools: ["inspect"] });
  const words = [variable("A"), variable("env:A"), "{env:A}", variable("B:-fallback"), variable("EMPTY:-x"), "$A"];
  const global = [
    { ...good, args: [...good.args, ...words] },
    entry("unset", { env: { TOKEN: variable("TRACKER_TOKEN") } }),
    entry("input", { args: [variable("input:key"), variable("workspaceFolder")] }),
  ];
  const { manager, status, home } = setUp({ global, env: { ...process.env, A: `$& ${variable("B")}`, EMPTY: "" } });
  await manager.connect();
  const { args } = JSON.parse(textOf(await manager.call("mcp__good__inspect")));
  expect(args).toEqual([...Array(3).fill(`$& ${variable("B")}`), "fallback", "x", "$A"]);
  expect(status("unset")?.error).toMatch(/TRACKER_TOKEN is not set.*client may not have passed it on/);
  expect(status("input")?.error).toContain("Only VS Code");
  expect(configVariables({ home }).map(({ name }) => name)).toEqual(["A", "B", "EMPTY", "TRACKER_TOKEN"]);
});

test.each([
  [entry("Bad Name"), "kebab-case"],
  [entry("a", { url: "https://example.com" }), "never both"],
  [{ name: "a" }, "either command or url"],
  [entry("a", { args: "--flag" }), "args:"],
  [entry("a", { tier: "soon" }), "tier:"],
  [{ name: "a", url: "file:///etc/hosts" }, "http://"],
  [{ command: "x" }, "name: is required"],
  [null, "must be an object"],
])("an invalid entry, %j, spoils only itself", (invalid, cause) => {
  expect(setUp({ global: [invalid, entry("good")] }).manager.status().servers).toMatchObject([
    { state: "invalid", error: expect.stringContaining(cause) },
    { name: "good", state: "stopped" },
  ]);
});

test("a file at the limits of 1 MB and 100 servers is read, and one past either is refused by name", () => {
  const servers = (count: number) => config(...Array.from({ length: count }, (_, index) => entry(`s${index}`)));
  const statusOf = (global: string) => setUp({ global }).manager.status();
  expect(statusOf(servers(100).padEnd(1024 * 1024)).servers).toHaveLength(100);
  expect(statusOf(servers(101))).toEqual({ servers: [], problems: [expect.stringContaining("100 servers")] });
  expect(statusOf(servers(1).padEnd(1024 * 1024 + 1)).problems).toEqual([expect.stringContaining("1 MB")]);
});

test("an install that would pass a limit is refused before anyone is asked", async () => {
  const full = config(...Array.from({ length: 100 }, (_, index) => entry(`s${index}`)));
  const { manager } = setUp({ global: full });
  await expect(manager.install(entry("more"), { scope: "global" })).rejects.toThrow("100 servers");
  await expect(manager.install(entry("big", { args: ["x".repeat(1024 * 1024)] }))).rejects.toThrow("1 MB");
});

test("does not guess between two servers of one name", () => {
  expect(setUp({ global: [entry("a"), entry("a")] }).status("a")?.error).toContain("more than one");
});

test.each([
  ["not valid JSON at line 2", '{\n  "servers" []\n}'],
  ["must hold an object", "[]"],
  ["a list or a map", '{ "servers": 1 }'],
  ["limit of 1 MB", " ".repeat(1024 * 1024 + 1)],
  ["limit of 100 servers", config(...Array.from({ length: 101 }, (_, index) => entry(`s${index}`)))],
  ["is not text", "\0\0"],
  ["mcp.json", "[".repeat(200_000)],
])("an unreadable file spoils only itself: %s", (cause, text) => {
  expect(setUp({ global: [entry("good")], project: { "mcp.json": text } }).manager.status()).toMatchObject({
    servers: [{ name: "good" }],
    problems: [expect.stringContaining(cause)],
  });
});

test("gives servers with Chinese names valid names of their own", () => {
  const mcpServers = Object.fromEntries(["高德map", "百度map", "文件"].map((name) => [name, { command: "x" }]));
  const { servers } = setUp({ global: JSON.stringify({ mcpServers }) }).manager.status();
  expect(servers.map(({ name, state }) => `${name} ${state}`).join()).toMatch(
    /^(map-\w{6} stopped,){2}server-\w{6} stopped$/,
  );
});
