// biome-ignore-all lint/suspicious/noTemplateCurlyInString: config files have placeholders of this form
import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { runNode, serverBin } from "@neurospec/testing/process";
import { type Files, scratchFolder } from "@neurospec/testing/project";
import { parse as parseToml } from "smol-toml";
import { describe, expect, test } from "vitest";

const posix = process.platform !== "win32";
const linux = process.platform === "linux";
const MCP_JSON = JSON.stringify({ servers: [{ name: "wiki", command: "wiki-mcp", env: { KEY: "${WIKI_TOKEN}" } }] });

function machine(homeFiles: Files = {}, projectFiles: Files = {}) {
  const [home, root] = [scratchFolder(homeFiles), scratchFolder(projectFiles)];
  const unset = { XDG_CONFIG_HOME: "", APPDATA: "", CODEX_HOME: "", CLAUDE_CONFIG_DIR: "", NEUROSPEC_HOME: "" };
  const base = { HOME: home, XDG_DATA_HOME: "", WIKI_TOKEN: "hush", ...unset };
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
const codex = { startup_timeout_sec: 30, tool_timeout_sec: 600, env_vars: ["WIKI_TOKEN"] };
const opencode = { type: "local", timeout: 600_000, environment: { WIKI_TOKEN: "{env:WIKI_TOKEN}" } };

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
    expect([command, args].flat().slice(1)).toEqual([serverBin, "server", "--hold", String(hold)]);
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
  ["opencode", "opencode.json", "mcp"],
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
