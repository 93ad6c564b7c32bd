import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CONFIG, config, fake, variable } from "@neurospec/testing/mcp-servers";
import { runNode } from "@neurospec/testing/process";
import { type Files, scratchFolder } from "@neurospec/testing/project";
import { hasTerminal, runOnTerminal } from "@neurospec/testing/terminal";
import { expect, test } from "vitest";
import { httpServer } from "../test/http-server.js";
import { cliScript } from "../test/scripts.js";

function cliIn(project: Files = {}, global: Files = {}) {
  const [cwd, HOME] = [scratchFolder(project), scratchFolder(global)];
  const run = (...args: string[]) => runNode([cliScript, ...args], { cwd, env: { HOME }, input: "y\n" });
  const onTerminal = (words: string, input: string) => runOnTerminal(cliScript, words, { cwd, env: { HOME }, input });
  return { run, onTerminal, cwd };
}

test("lists each server's state, tool count and last error", async () => {
  const global = config(fake("good").entry, fake("bad", { exit: true, stderr: "no licence" }).entry);
  const { run } = cliIn({ "mcp.json": config(fake("new").entry) }, { [CONFIG]: global });
  const { status, stdout } = await run("list");
  expect(stdout).toMatch(
    /good \(global\): ready, 1 tool\n- bad \(global\): failed\n.*no licence.*neurospec-mcp approve new/s,
  );
  expect(status).toBe(0);
  expect(JSON.parse((await run("list", "--json")).stdout).servers[2]).toMatchObject({ state: "needs approval" });
});

test("searches, describes and calls tools, and a call starts only its own server", async () => {
  const tools = [{ name: "find", description: "Finds tickets. At length.", inputSchema: { type: "object" } }, "refuse"];
  const other = fake("other");
  const { run } = cliIn({}, { [CONFIG]: config(fake("a", { tools }).entry, other.entry) });
  expect(await run("call", "mcp__a__find", '{"q":1}')).toMatchObject({
    status: 0,
    stdout: '{"tool":"find","args":{"q":1}}\n',
  });
  expect(await run("call", "mcp__a__refuse")).toMatchObject({ status: 1 });
  expect(await run("call", "mcp__a__find", "{oops")).toMatchObject({ status: 2 });
  expect(other.pids()).toEqual([]);
  expect((await run("tools", "ticket")).stdout).toMatch(/1 tool for "ticket"\nmcp__a__find: Finds tickets\.\n$/);
  expect((await run("tools", "mcp__a__find")).stdout).toContain('Arguments: {"type":"object"}');
});

test("a pipe cannot approve: it adds an entry that waits, and only to a project", async () => {
  const server = fake("a");
  const { run, cwd } = cliIn();
  const words = ["--env", "K=a=b", "--", server.entry.command, ...server.entry.args, "--flag"];
  expect((await run("add", "a", ...words)).stdout).toContain("needs approval");
  expect(JSON.parse(readFileSync(join(cwd, CONFIG), "utf8")).servers).toEqual([
    { ...server.entry, args: [...server.entry.args, "--flag"], env: { K: "a=b" } },
  ]);
  for (const refused of [await run("approve", "a"), await run("add", "b", "--scope", "global", ...words)]) {
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("[no_terminal]") });
  }
  expect(server.pids()).toEqual([]);
  expect(await run("call", "mcp__a__echo", "--trust-mcp")).toMatchObject({ status: 0 });
});

test("adds and removes an HTTP server", async () => {
  const { url } = await httpServer({ token: "abc" });
  const { run } = cliIn();
  const add = (token: string) =>
    run("add", "wiki", url, "--header", `Authorization: Bearer ${token}`, "--scope", "global", "--trust-mcp");
  expect(await add("wrong")).toMatchObject({ status: 1, stderr: expect.stringContaining("Sign-in failed") });
  expect((await add("abc")).stdout).toContain("4 tools");
  expect((await run("remove", "wiki", "--scope", "global")).status).toBe(0);
  expect((await run("list")).stdout).toContain("0 MCP servers");
});

test.runIf(hasTerminal)("approves on a terminal, at a yes only", async () => {
  const server = fake("a");
  const { run, onTerminal } = cliIn({ "mcp.json": config(server.entry) });
  expect(await onTerminal("approve a", "\n")).toMatchObject({
    status: 1,
    output: expect.stringContaining("fake-mcp-server.js"),
  });
  expect(server.pids()).toEqual([]);
  expect(await onTerminal("approve a", "y\n")).toMatchObject({ status: 0 });
  expect((await run("list")).stdout).toContain("a (project): ready");
});

test("names the clients' own files, and imports their servers, which then need approval", async () => {
  const keyed = { url: "https://wiki.invalid/mcp", headers: { key: variable("input:key"), user: variable("NO_SUCH") } };
  const { run } = cliIn({
    ".mcp.json": JSON.stringify({ mcpServers: { db: { command: "db" }, us: { command: "neurospec" } } }),
    ".vscode/mcp.json": JSON.stringify({
      servers: { db: { command: "other" }, wiki: { ...keyed, envFile: ".env" }, bad: {} },
    }),
    ".cursor/mcp.json": "{oops",
  });
  const before = (await run("list")).stdout;
  expect(before).toContain("Not read: .mcp.json has db. Copy them with: neurospec-mcp import");
  expect(before).toContain("Not read: .vscode/mcp.json has wiki.");
  expect(await run("import", "dv")).toMatchObject({ status: 1, stderr: expect.stringContaining("db, wiki") });
  expect((await run("import")).stdout).toMatch(
    /Copied 2 servers.*has another db.*envFile of wiki.*bad in \S+ was not copied.*Nothing was copied from \.cursor/s,
  );
  const after = (await run("list")).stdout;
  expect(after).toMatch(
    /db \(project\): needs approval.*wiki \(project\): needs approval.*input:key.*NO_SUCH is not set/s,
  );
  expect(after).not.toContain("Not read");
});
