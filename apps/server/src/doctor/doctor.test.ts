import { once } from "node:events";
import { cpSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { CONFIG, config, fake } from "@neurospec/testing/mcp-servers";
import { type ProcessOptions, runNode, serverBin } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import type { NamedFinding } from "./examine.js";

async function doctor({ cwd = scratchFolder(), env = {} }: ProcessOptions, bin = serverBin) {
  const ownFolders = { XDG_CONFIG_HOME: "", APPDATA: "", CODEX_HOME: "", CLAUDE_CONFIG_DIR: "", GEMINI_CLI_HOME: "" };
  const { status, stdout } = await runNode([bin, "doctor", "--json"], { cwd, env: { ...ownFolders, ...env } });
  const checks: NamedFinding[] = JSON.parse(stdout).checks;
  expect(checks.filter(({ status, fix }) => status !== "ok" && !fix)).toEqual([]);
  const about = (wanted: string) =>
    checks.filter(({ name }) => name === wanted).map(({ status, detail, fix }) => `${status}: ${detail} ${fix ?? ""}`);
  return { status, about, failed: checks.filter(({ status }) => status === "failed").map(({ name }) => name) };
}

test("a sound installation passes with no optional part, and leaves no trace in the project", async () => {
  const cwd = scratchFolder({ "a.ts": "export const a = 1;" });
  const env = { PATH: "", HOME: scratchFolder() };
  await runNode([serverBin, "index"], { cwd, env });
  const { status, stdout, stderr } = await runNode([serverBin, "doctor"], { cwd, env });
  expect([status, stderr]).toEqual([0, ""]);
  for (const name of ["Node", "SQLite", "Grammars", "ripgrep", "Memory", "Page"]) expect(stdout).toContain(`✓ ${name}`);
  expect(stdout).toMatch(/✓ Index +1 file,/);
  expect(stdout).toMatch(/! Browser +BROWSER is none.*\n +→ `neurospec open`/);
  expect(stdout).toMatch(/✓ Language server +TypeScript/);
  expect(stdout).toMatch(/✓ Language server +Go: no gopls/);
  expect(stdout).toMatch(/✓ Language +TypeScript, 1 file: exact, through TypeScript/);
  expect(readdirSync(cwd)).toEqual(["a.ts"]);
});

test("names the tier of each language of the project, and the command that raises it", async () => {
  const cwd = scratchFolder({
    "a.py": "",
    "b.py": "",
    "a.cs": "",
    "a.go": "",
    "a.proto": "",
    "a.vue": "",
    "a.txt": "",
  });
  const { status, about } = await doctor({ cwd, env: { PATH: "", HOME: scratchFolder(), NEUROSPEC_GOPLS: "off" } });
  expect(status).toBe(0);
  expect(about("Language")).toEqual([
    "warning: Python, 2 files: resolved. pyright would make it exact npm install --global pyright",
    "ok: C#, 1 file: resolved ",
    "ok: Go, 1 file: resolved ",
    expect.stringMatching(/^ok: Proto.*, 1 file: parsed, so it has search but no impact or rename/),
    "warning: Vue, 1 file: resolved. vue-tsc would make it exact npm install --global vue-tsc typescript@5",
  ]);
});

test("in the home folder it checks all that needs no project", async () => {
  const home = scratchFolder();
  const { status, about } = await doctor({ cwd: home, env: { HOME: home, BROWSER: `"${process.execPath}" %s` } });
  expect(status).toBe(0);
  expect(about("Index")).toEqual([expect.stringContaining("--root")]);
  expect(about("Browser")).toEqual([expect.stringMatching(/^ok/)]);
});

test("names a bad memory line, a missing browser and a stale client entry, without failing", async () => {
  const stale = { mcpServers: { neurospec: { command: "node", args: [join(scratchFolder(), "neurospec.js")] } } };
  const cwd = scratchFolder({ ".neurospec/memory.jsonl": '{"id": "mem_1', ".mcp.json": JSON.stringify(stale) });
  const env = { HOME: scratchFolder({ ".codex/config.toml": "[" }), BROWSER: "no-such-browser --new-tab" };
  await runNode([serverBin, "setup", "cursor"], { cwd, env });
  const { status, about } = await doctor({ cwd, env });
  expect(status).toBe(0);
  expect(about("Memory")).toEqual([expect.stringMatching(/^warning.*memory\.jsonl:1: /s)]);
  expect(about("Browser")).toEqual([expect.stringMatching(/^warning: no-such-browser/)]);
  expect(about("Client")).toEqual([
    expect.stringMatching(/^warning: Claude Code.*is gone.*setup claude-code --project/),
    expect.stringMatching(/^ok: Cursor/),
    expect.stringMatching(/^warning: Codex.*not valid TOML/),
  ]);
});

test("names what keeps a client from using its entry, until setup has mended it", async () => {
  const opencode = { mcp: { neurospec: { command: ["neurospec"], environment: { KEY: "{env:KEY}" } } } };
  const cwd = scratchFolder({ "opencode.json": JSON.stringify(opencode) });
  const env = { HOME: scratchFolder({ ".codex/config.toml": '[mcp_servers.neurospec]\ncommand = "neurospec"' }) };
  expect((await doctor({ cwd, env })).about("Client")).toEqual([
    expect.stringMatching(/^warning: Codex.*only 1000 ms.*setup codex`/s),
    expect.stringMatching(/^warning: Codex.*not pass on BROWSER.*setup codex`/s),
    expect.stringMatching(/^warning: opencode.*pastes KEY.*setup opencode --project`/s),
  ]);
  await runNode([serverBin, "setup", "codex"], { cwd, env: { ...env, CODEX_HOME: "" } });
  await runNode([serverBin, "setup", "opencode", "--project"], { cwd, env });
  expect((await doctor({ cwd, env })).about("Client")).toEqual([
    expect.stringMatching(/^ok: Codex/),
    expect.stringMatching(/^ok: opencode/),
  ]);
});

test("tries each MCP server, starts none that needs approval, and leaves none running", async () => {
  const [sound, dying, cloned] = [fake("sound"), fake("dying", { exit: true, stderr: "no licence" }), fake("cloned")];
  const cwd = scratchFolder({ "mcp.json": config(cloned.entry), [CONFIG]: "{" });
  const env = { HOME: scratchFolder({ [CONFIG]: config(sound.entry, dying.entry) }) };
  const { status, about } = await doctor({ cwd, env });
  expect(status).toBe(0);
  expect(about("MCP server")).toEqual([
    expect.stringMatching(/^warning.*not valid JSON/),
    expect.stringMatching(/^ok: sound: 1 tool/),
    expect.stringMatching(/^warning: dying.*no licence/s),
    expect.stringMatching(/^warning: cloned.*neurospec mcp approve cloned/),
  ]);
  expect([sound.alive(), cloned.pids()]).toEqual([[], []]);
});

test("gives the command for a server that needs a sign-in", async () => {
  const server = createServer((_request, response) => response.writeHead(401, { "www-authenticate": "Bearer" }).end());
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`;
  const { about } = await doctor({ env: { HOME: scratchFolder({ [CONFIG]: config({ name: "wiki", url }) }) } });
  expect(about("MCP server")).toEqual(["warning: wiki: needs sign-in Run `neurospec mcp login wiki`."]);
});

test("fails when its state cannot be written", async () => {
  const { status, failed } = await doctor({ env: { NEUROSPEC_HOME: join(scratchFolder({ file: "" }), "file") } });
  expect(status).toBe(1);
  expect(failed).toContain("Folders");
});

test("fails on a damaged installation, and names just the damaged parts", async () => {
  const [original, copy] = [join(serverBin, "../.."), scratchFolder()];
  for (const part of ["bin", "dist", "package.json"])
    cpSync(join(original, part), join(copy, part), { recursive: true });
  symlinkSync(join(original, "node_modules"), join(copy, "node_modules"), "junction");
  rmSync(join(copy, "dist/core-index-grammars/rust.wasm.br"));
  rmSync(join(copy, "dist/interact-ui-page/index.html"));

  const { status, failed, about } = await doctor({}, join(copy, "bin/neurospec.js"));
  expect([status, failed]).toEqual([1, ["Grammars", "Page"]]);
  expect(about("Grammars")).toEqual([expect.stringMatching(/\.rs files.*Install NeuroSpec again/)]);
});
