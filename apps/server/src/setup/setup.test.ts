// biome-ignore-all lint/suspicious/noTemplateCurlyInString: config files have placeholders of this form
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { runNode, serverBin, workspaceRoot } from "@neurospec/testing/process";
import { type Files, scratchFolder, writeFiles } from "@neurospec/testing/project";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";
import { CLIENTS } from "./clients.js";

const posix = process.platform !== "win32";
const linux = process.platform === "linux";
const MCP_JSON = JSON.stringify({ servers: [{ name: "wiki", command: "wiki-mcp", env: { KEY: "${WIKI_TOKEN}" } }] });

function machine(homeFiles: Files = {}, projectFiles: Files = {}) {
  const [home, root] = [scratchFolder(homeFiles), scratchFolder(projectFiles)];
  const unset = { XDG_CONFIG_HOME: "", APPDATA: "", CODEX_HOME: "", CLAUDE_CONFIG_DIR: "", NEUROSPEC_HOME: "" };
  const base = { HOME: home, XDG_DATA_HOME: "", GEMINI_CLI_HOME: "", WIKI_TOKEN: "hush", ...unset };
  const setup = (args: string, env = {}) =>
    runNode([serverBin, "setup", ...args.split(" ")], { cwd: root, env: { ...base, ...env } });
  return { home, root, setup };
}

function entryIn(file: string, section: string) {
  const text = readFileSync(file, "utf8");
  expect(text).not.toContain("hush");
  return (file.endsWith(".toml") ? parseToml(text) : JSON.parse(text))[section].neurospec;
}

const env = (reference: string) => ({ env: { WIKI_TOKEN: reference } });
const byEnv = env("${env:WIKI_TOKEN}");
const codex = {
  startup_timeout_sec: 30,
  tool_timeout_sec: 600,
  env_vars: expect.arrayContaining(["WIKI_TOKEN", "DISPLAY", "BROWSER", "XDG_DATA_HOME"]),
};
const opencode = { type: "local", timeout: 600_000 };

describe.each([
  ["claude-code", ".claude.json", "mcpServers", 110, { type: "stdio", timeout: 600_000, ...env("${WIKI_TOKEN:-}") }],
  ["claude-desktop", ".config/Claude/claude_desktop_config.json", "mcpServers", 45, {}],
  ["cursor", ".cursor/mcp.json", "mcpServers", 45, byEnv],
  ["vscode", ".config/Code/User/mcp.json", "servers", 540, { type: "stdio", ...byEnv }],
  ["codex", ".codex/config.toml", "mcp_servers", 540, codex],
  ["gemini", ".gemini/settings.json", "mcpServers", 540, { timeout: 600_000, ...env("${WIKI_TOKEN}") }],
  ["cline", ".cline/data/settings/cline_mcp_settings.json", "mcpServers", 540, { timeout: 600, ...byEnv }],
  ["windsurf", ".codeium/windsurf/mcp_config.json", "mcpServers", 45, byEnv],
  ["zed", ".config/zed/settings.json", "context_servers", 540, { timeout: 600 }],
  ["opencode", ".config/opencode/opencode.json", "mcp", 540, opencode],
])("%s", (client, userFile, section, hold, settings) => {
  test("gets its timeout, hold and variables in the user's config, once", async () => {
    const { home, setup } = machine({ ".coding-agent/mcp.json": MCP_JSON });
    const { file, status, notes } = JSON.parse((await setup(`${client} --json`)).stdout);
    expect(status).toBe("added");
    expect(notes.join()).toContain("WIKI_TOKEN");
    if (linux) expect(file).toBe(join(home, userFile));
    if (posix) expect(statSync(file).mode & 0o077).toBe(0);
    const { command, args = [], ...rest } = entryIn(file, section);
    const flags = ["--hold", String(hold), ...(client === "codex" ? ["--await-eager"] : [])];
    expect([command, args].flat().slice(1)).toEqual([serverBin, "server", ...flags]);
    expect(rest).toEqual(settings);

    const before = readFileSync(file, "utf8");
    expect((await setup(client)).stdout).toContain("already set up");
    expect(readFileSync(file, "utf8")).toBe(before);
  });
});

test.each([
  ["claude-code", ".mcp.json", "mcpServers"],
  ["cursor", ".cursor/mcp.json", "mcpServers"],
  ["vscode", ".vscode/mcp.json", "servers"],
  ["codex", ".codex/config.toml", "mcp_servers"],
  ["gemini", ".gemini/settings.json", "mcpServers"],
])("--project writes %s's %s", async (client, file, section) => {
  const { root, setup } = machine({}, { "mcp.json": MCP_JSON });
  await setup(`${client} --project`);
  expect(JSON.stringify(entryIn(join(root, file), section))).toContain("WIKI_TOKEN");
});

test("the command that it writes serves the project from any folder, with no PATH", async () => {
  const { root, setup } = machine({}, { "cart.ts": "export function checkout() {}" });
  await setup("zed --project");
  const { command, args } = entryIn(join(root, ".zed/settings.json"), "context_servers");
  const { call } = await startServer({ command: [command, ...args], env: { PATH: "" } });
  expect((await call("search", { query: "checkout" })).text).toContain("cart.ts");
});

test("--root fixes the project in the user's config, and a later run keeps it", async () => {
  const { home, root, setup } = machine({}, { "shop/cart.ts": "" });
  await setup("windsurf --root shop");
  await setup("windsurf");
  const { args } = entryIn(join(home, ".codeium/windsurf/mcp_config.json"), "mcpServers");
  expect(args.slice(-2)).toEqual(["--root", join(root, "shop")]);
});

test("--print shows the entry alone and writes nothing, even beside a broken file", async () => {
  const { home, setup } = machine({ ".claude.json": "{" });
  const { stdout } = await setup("Claude Code --print");
  expect(JSON.parse(stdout).mcpServers.neurospec.args).toContain(serverBin);
  expect(readdirSync(home)).toEqual([".claude.json"]);
});

test("follows the client's own folder setting, and shares NEUROSPEC_HOME with the server", async () => {
  const [CODEX_HOME, NEUROSPEC_HOME] = [scratchFolder(), scratchFolder()];
  await machine().setup("codex", { CODEX_HOME, NEUROSPEC_HOME });
  expect(entryIn(join(CODEX_HOME, "config.toml"), "mcp_servers").env).toEqual({ NEUROSPEC_HOME });
});

test.each([
  ["gemini", "GEMINI_CLI_HOME", "x/.gemini/settings.json"],
  ["cline", "CLINE_DIR", "x/data/settings/cline_mcp_settings.json"],
  ["cline", "CLINE_DATA_DIR", "x/settings/cline_mcp_settings.json"],
  ["cline", "CLINE_MCP_SETTINGS_PATH", "x"],
])("%s's file follows %s", async (client, name, file) => {
  const { home, setup } = machine();
  await setup(client, { [name]: join(home, "x") });
  expect(entryIn(join(home, file), "mcpServers").args).toContain(serverBin);
});

test("on Windows, the packaged Claude Desktop's own file comes first", () => {
  const packaged = "AppData/Local/Packages/Claude_abc/LocalCache/Roaming/Claude/claude_desktop_config.json";
  const home = scratchFolder({ [packaged]: "{}", "AppData/Local/Packages/Other_abc/x": "" });
  expect(CLIENTS["claude-desktop"].userFiles({ home, env: {}, platform: "win32" })).toEqual([
    join(home, packaged),
    join(home, "AppData/Roaming/Claude/claude_desktop_config.json"),
  ]);
});

test.each([
  ["mcp_optional_startup_grace_ms = 1000", "", false],
  ["mcp_optional_startup_grace_ms = 1000", "required = true", true],
  ["mcp_optional_startup_grace_ms = 20000", "", true],
])("with %s and %j, Codex's list waits for eager servers: %s", async (top, own, waits) => {
  const old = `${top}\n[mcp_servers.neurospec]\ncommand = "neurospec"\nargs = ["--await-eager"]\n${own}\n`;
  const { home, setup } = machine({ ".codex/config.toml": old });
  await setup("codex");
  expect(entryIn(join(home, ".codex/config.toml"), "mcp_servers").args.includes("--await-eager")).toBe(waits);
});

test("Codex passes on every documented setting but the secret one", () => {
  const documented = readFileSync(join(workspaceRoot, "docs/cli.md"), "utf8").match(/NEUROSPEC_\w+/g);
  const withheld = documented.filter((name) => !CLIENTS.codex.stripped.includes(name));
  expect([...new Set(withheld)]).toEqual(["NEUROSPEC_TOKEN"]);
});

test.each([
  ["gemini", ".gemini/settings.json", "mcpServers", { trust: true }],
  ["codex", ".codex/config.toml", "mcp_servers", { default_tools_approval_mode: "approve" }],
])("%s gets a permission only with --auto-approve, and then keeps it", async (client, file, section, grant) => {
  const { home, setup } = machine();
  expect((await setup(client)).stdout).toContain("--auto-approve");
  const plain = entryIn(join(home, file), section);
  expect(plain).not.toMatchObject(grant);
  await setup(`${client} --auto-approve`);
  expect((await setup(client)).stdout).toContain("calls our tools without asking");
  expect(entryIn(join(home, file), section)).toEqual({ ...plain, ...grant });
});

test("opencode loses the references that only pass a variable on", async () => {
  const environment = { A: "{env:A}", RENAMED: "{env:B}", PLAIN: "1", Z: "{env:Z}" };
  const { root, setup } = machine({}, { "opencode.json": JSON.stringify({ mcp: { neurospec: { environment } } }) });
  await setup("opencode --project");
  expect(entryIn(join(root, "opencode.json"), "mcp").environment).toEqual({ RENAMED: "{env:B}", PLAIN: "1" });
});

test("says until when a client ignores the entry, and never grants that trust itself", async () => {
  const { home, root, setup } = machine();
  const trustGemini = (levels: object) => writeFiles(home, { ".gemini/trustedFolders.json": JSON.stringify(levels) });
  const asksForTrust = async (client: string) =>
    (await setup(`${client} --project`)).stdout.includes("trust the folder");
  expect([await asksForTrust("codex"), await asksForTrust("gemini")]).toEqual([true, true]);
  expect(readdirSync(home).filter((name) => /codex|gemini/.test(name))).toEqual([]);

  writeFiles(home, { ".codex/config.toml": `[projects.'${root}']\ntrust_level = "trusted"` });
  trustGemini({ [join(root, "src")]: "TRUST_PARENT" });
  expect([await asksForTrust("codex"), await asksForTrust("gemini")]).toEqual([false, false]);
  trustGemini({ [join(root, "..")]: "TRUST_FOLDER", [root]: "DO_NOT_TRUST" });
  expect(await asksForTrust("gemini")).toBe(true);
});

test.each([
  ["ab$cd-x", /the \$ in the value of WIKI_TOKEN/],
  ["ab\\$cd-x", /^(?!.*value)/s],
  ["", /no value for WIKI_TOKEN/],
])("says what Gemini CLI makes of the value %j, without showing it", async (WIKI_TOKEN, note) => {
  const { stdout } = await machine({}, { "mcp.json": MCP_JSON }).setup("gemini", { WIKI_TOKEN });
  expect(stdout).toMatch(note);
  expect(stdout).not.toContain("cd-x");
});

test.each([
  ["cursor --auto-approve", "not for Cursor"],
  ["emacs", "The clients are: claude-code"],
  ["--print", "Name the client"],
  ["cline --project", "no config file for a project"],
])("setup %s is wrong usage", async (args, cause) => {
  expect(await machine().setup(args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});

test("a broken file fails the command and stays as it is", async () => {
  const { root, setup } = machine({}, { ".mcp.json": '{\n"mcpServers": {' });
  expect(await setup("claude-code --project")).toMatchObject({ status: 1, stderr: expect.stringContaining("line 2") });
  expect(readFileSync(join(root, ".mcp.json"), "utf8")).toBe('{\n"mcpServers": {');
});

test.runIf(posix)("follows a link in the home folder, but none that leads out of a project", async () => {
  const { home, root, setup } = machine();
  const elsewhere = scratchFolder();
  for (const folder of [home, root]) symlinkSync(elsewhere, join(folder, ".cursor"));
  expect((await setup("cursor --project")).stderr).toContain("outside_root");
  expect(readdirSync(elsewhere)).toEqual([]);
  await setup("cursor");
  expect(existsSync(join(elsewhere, "mcp.json"))).toBe(true);
});
