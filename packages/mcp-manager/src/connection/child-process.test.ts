import { chmodSync } from "node:fs";
import { delimiter, join } from "node:path";
import { config, eventually, fake, fakeScript, variable } from "@neurospec/testing/mcp-servers";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

const windows = process.platform === "win32";

test("gives a child a minimal environment and its own env", async () => {
  const { entry } = fake("a", { tools: ["inspect"] }, { env: { TOKEN: variable("MINE"), PORT: 80 } });
  const { manager } = setUp({ global: [entry], env: { ...process.env, MINE: "mine", CLOUD_KEY: "other" } });
  const { env } = JSON.parse(textOf(await manager.call("mcp__a__inspect")));
  expect(env).toMatchObject({ TOKEN: "mine", PORT: "80" });
  expect(env.PATH ?? env.Path).toBe(process.env.PATH);
  expect(Object.keys(env).filter((name) => ["MINE", "CLOUD_KEY", "VITEST"].includes(name))).toEqual([]);
});

test("runs a project's server in the project, and a global one there only if it asks to", async () => {
  const inspecting = (name: string, fields = {}) => fake(name, { tools: ["inspect"] }, fields).entry;
  const { manager, root, home } = setUp({
    global: [inspecting("global"), inspecting("asks", { cwd: variable("workspaceFolder") })],
    project: { "mcp.json": config(inspecting("local")) },
    trust: true,
  });
  const cwdOf = async (name: string) => JSON.parse(textOf(await manager.call(`mcp__${name}__inspect`))).cwd;
  expect([await cwdOf("global"), await cwdOf("asks"), await cwdOf("local")]).toEqual([home, root, root]);
});

test("passes arguments intact through a launcher script on the PATH", async () => {
  const run = `"${process.execPath}" "${fakeScript}"`;
  const folder = scratchFolder({ launch: `#!/bin/sh\nexec ${run} "$@"\n`, "launch.cmd": `@${run} %*\r\n` });
  chmodSync(join(folder, "launch"), 0o755);
  const words = ["a&b", "two words", "$(whoami)", "中文", ""];
  const env = { PATH: `${folder}${delimiter}${variable("PATH")}` };
  const args = [JSON.stringify({ tools: ["inspect"] }), ...words];
  const { manager } = setUp({ global: [{ name: "a", command: "launch", args, env }], env: { PATH: process.env.PATH } });
  expect(JSON.parse(textOf(await manager.call("mcp__a__inspect"))).args).toEqual(words);
});

test.each(["uninstall", "close"])("leaves no process after %s, though all ignore SIGTERM", async (how) => {
  const server = fake("a", { stubborn: "also detached" });
  const { manager, names } = setUp({ trust: true });
  await manager.install(server.entry);
  expect(server.alive()).toHaveLength(3);
  await (how === "close" ? manager.close() : manager.uninstall("a"));
  expect(names()).toEqual([]);
  await eventually(() => expect(server.alive()).toEqual([]));
});

test.skipIf(windows)("ends what a crashed server left behind", async () => {
  const server = fake("a", { stubborn: true, tools: ["crash"] });
  const { manager } = setUp({ global: [server.entry], timeouts: { retries: [] } });
  expect(textOf(await manager.call("mcp__a__crash"))).toContain("status 9");
  await eventually(() => expect(server.alive()).toEqual([]));
});

test("closes a server that is still connecting", async () => {
  const server = fake("a", { silent: true, stubborn: true });
  const { manager } = setUp({ global: [server.entry] });
  await manager.start();
  await eventually(() => expect(server.pids()).toHaveLength(2));
  await manager.close();
  await eventually(() => expect(server.alive()).toEqual([]));
});

test.each([
  ["from a variable", variable("SECRET")],
  ["written in the file", "hunter2-hunter2"],
])("shows the last stderr lines and a server's errors without a secret %s", async (_how, TOKEN) => {
  const dies = fake("dies", { exit: true, stderr: `${"noise\n".repeat(50)}bad key $TOKEN` }, { env: { TOKEN } });
  const refuses = fake("refuses", { tools: ["refuse"] }, { env: { TOKEN } });
  const env = { ...process.env, SECRET: "hunter2-hunter2" };
  const { manager, status, logged } = setUp({ global: [dies.entry, refuses.entry], env });
  await manager.connect();
  expect(status("dies")?.error).toMatch(/exited with status 3.*\n( {2}noise\n){7} {2}bad key \*\*\*$/);
  expect(textOf(await manager.call("mcp__refuses__refuse"))).toContain("Bad token ***");
  expect(logged.join()).not.toContain("hunter2");
});

test.each([
  [{ command: "no-such-program-here" }, "no-such-program-here was not found"],
  [{ command: "no-such-program -y thing" }, "arguments belong in args"],
  [{ command: process.execPath, cwd: "missing" }, "is not a folder"],
  [{ command: process.execPath, args: ["a\0b"] }, "null bytes"],
  [{ url: variable("PATH") }, "not a valid http"],
])("names the cause for %j", async (fields, cause) => {
  const { manager, status } = setUp({ global: [{ name: "a", ...fields }] });
  await manager.connect();
  expect(status("a")).toMatchObject({ state: "failed", error: expect.stringContaining(cause) });
});

test("survives a result that is too large to pass on", async () => {
  const { manager } = setUp({ global: [fake("a", { tools: ["flood", "echo"] }).entry] });
  expect(textOf(await manager.call("mcp__a__flood"))).toContain("over 10 MB");
  expect((await manager.call("mcp__a__echo")).isError).toBeUndefined();
});

test("hides a secret that was given as an argument", async () => {
  const { entry } = fake("a", { exit: true, stderr: "ran with abc123 and def456 on main" });
  const args = [...entry.args, "--api-key", "abc123", "--token=def456", "--branch", "main"];
  const { manager } = setUp({ global: [{ ...entry, args }] });
  expect(textOf(await manager.call("mcp__a__echo"))).toContain("ran with *** and *** on main");
});
