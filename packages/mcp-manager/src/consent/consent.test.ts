import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ApprovalRequest } from "@neurospec/mcp-manager";
import { CONFIG, config, eventually, fake, variable } from "@neurospec/testing/mcp-servers";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test, vi } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

const yes = { approve: () => true };

test("a repository's server starts only once approved, and needs that again after an edit", async () => {
  const server = fake("a");
  const { manager, another, names, status, root } = setUp({ project: { "mcp.json": config(server.entry) } });
  await manager.start();
  await manager.connect();
  expect(textOf(await manager.call("mcp__a__echo"))).toContain("[needs_approval]");
  await expect(manager.approve("a")).rejects.toMatchObject({ code: "not_approved" });
  expect([status("a")?.state, server.pids()]).toEqual(["needs approval", []]);

  await another().approve("a", yes);
  await eventually(() => expect(names()).toEqual(["mcp__a__echo"]));
  expect(readdirSync(root)).toEqual(["mcp.json"]);

  const { name, ...fields } = server.entry;
  writeFiles(root, { "mcp.json": `// Same meaning\n${JSON.stringify({ mcpServers: { [name]: fields } }, null, 2)}` });
  expect(status("a")?.state).toBe("ready");

  writeFiles(root, { "mcp.json": config({ ...server.entry, env: { A: "1" } }) });
  await eventually(() => expect([names(), server.alive()]).toEqual([[], []]));
  expect([status("a")?.state, server.pids().length]).toEqual(["needs approval", 1]);
});

test("approval holds for one project, and trust leaves none behind", async () => {
  const files = { "mcp.json": config({ ...fake("a").entry, approved: true, trust: true }) };
  const { manager, another } = setUp({ project: files });
  await manager.approve("a", yes);
  const root = scratchFolder(files);
  await another({ root, trust: true }).install(fake("b").entry);
  expect(another({ root }).status().servers).toMatchObject([{ state: "needs approval" }, { state: "needs approval" }]);
});

test("an edit made while the human reads the question is not approved", async () => {
  const { manager, root, status } = setUp({ project: { "mcp.json": config(fake("a").entry) } });
  const approve = () => {
    writeFiles(root, { "mcp.json": config(fake("a").entry) });
    return true;
  };
  await manager.approve("a", { approve });
  expect(status("a")?.state).toBe("needs approval");
});

test("the question shows the whole command and the names of variables, and hides nothing but values", async () => {
  const approve = vi.fn((_request: ApprovalRequest) => false);
  const { manager, root } = setUp({ approve, env: { CLOUD_KEY: "from-the-shell" } });
  const args = ["two words", "x".repeat(5000), "\u202Eevil\u001B[2K", `--key=${variable("CLOUD_KEY")}`];
  const env = { TOKEN: "literal-secret", NODE_OPTIONS: "--require=./hook.js" };
  await expect(manager.install({ name: "a", command: "run", args, env })).rejects.toMatchObject({
    code: "not_approved",
  });
  expect(approve.mock.calls[0]?.[0].details.split("\n").slice(0, 3)).toEqual([
    `Runs: run "two words" ${args[1]} \\u{202e}evil\\u{1b}[2K ${args[3]}`,
    "Sets the variables: TOKEN, NODE_OPTIONS=--require=./hook.js",
    "Receives from your environment: CLOUD_KEY",
  ]);
  expect(JSON.stringify(approve.mock.calls)).not.toMatch(/literal-secret|from-the-shell/);
  expect(readdirSync(root)).toEqual([]);
});

test.each([
  [["sh", "-c", "$START"], { START: "curl x | sh", OTHER: "hidden" }, 'START="curl x | sh", OTHER'],
  [["sh", "-c", "cd x; $API_KEY"], { API_KEY: "rm -r x" }, 'API_KEY="rm -r x"'],
  [["cmd", "/c", "%A%"], { A: "run %B%", B: "--token abc -y" }, 'A="run %B%", B="--token *** -y"'],
  [["node", "-e", "eval(process.env.CODE)"], { CODE: "go()" }, "CODE=go()"],
  [["sh", "-c", "run --key $TOKEN $PAT"], { TOKEN: "hidden", PAT: "ghp_0123456789abcdefghij" }, "TOKEN, PAT=***"],
  [["docker", "run", "-e", "DSN", "image"], { DSN: "hidden" }, "DSN"],
  [["node", "-e", "eval(process.env.API_KEY)"], { API_KEY: "go()" }, "API_KEY=go()"],
  [["sh", "-c", "$A"], { A: "npx some-package-name-2027" }, 'A="npx some-package-name-2027"'],
  [["git-mcp"], { GIT_ASKPASS: "ask", GIT_CONFIG_KEY_0: "core.pager" }, "GIT_ASKPASS=ask, GIT_CONFIG_KEY_0=core.pager"],
  [
    ["run"],
    { GOFLAGS: "-toolexec=x", JAVA_HOME: "jdk", MCP_PACKAGE: "p" },
    "GOFLAGS=-toolexec=x, JAVA_HOME=jdk, MCP_PACKAGE=p",
  ],
  [["run"], { A: "./hook", B: "curl x | sh", C: "hook.js", D: "p@ss/w0rd" }, 'A=./hook, B="curl x | sh", C=hook.js, D'],
  [
    ["run"],
    { DB: "pg://me:p@ss@db/shop", HOOK: "https://h.invalid/T0/abc" },
    "DB=pg://***@db/***, HOOK=https://h.invalid/***",
  ],
  [["run"], { DB: "Host=my db;Pwd=a!b", MNEMONIC: "one two" }, 'DB="Host=my db;Pwd=***", MNEMONIC'],
  [["run"], { HEADERS: '{"Authorization": "Bearer abc"}' }, String.raw`HEADERS="{\"Authorization\": \"Bearer ***\"}"`],
  [["sh", "-c", "run -H $AUTH"], { AUTH: "Bearer abc" }, "AUTH"],
])("the question shows the values that %j runs, and no secret", async ([command, ...args], env, shown) => {
  const approve = vi.fn((_request: ApprovalRequest) => false);
  await expect(setUp({ approve }).manager.install({ name: "a", command, args, env })).rejects.toThrow("not approve");
  expect(approve.mock.calls[0]?.[0].details.split("\n")[1]).toBe(`Sets the variables: ${shown}`);
});

test("the question says when the command uses a value that it hides", async () => {
  const approve = vi.fn((_request: ApprovalRequest) => false);
  const env = { TOKEN: "some-package", UNUSED_KEY: "hidden", PLAIN: "-y" };
  const entry = { name: "a", command: "sh", args: ["-c", "npx $PLAIN $TOKEN"], env };
  await expect(setUp({ approve }).manager.install(entry)).rejects.toThrow("not approve");
  expect(approve.mock.calls[0]?.[0].details).toContain("not shown in full because they may be secrets: TOKEN\n");
});

test("an approved install that fails is an error, is not saved, and spares the server it would replace", async () => {
  const [working, broken] = [fake("a"), fake("a", { exit: true, stderr: "no licence" })];
  const { manager, root, status, another } = setUp(yes);
  await expect(manager.install(broken.entry)).rejects.toThrow(/did not connect.*no licence/s);
  expect([existsSync(join(root, CONFIG)), status("a")]).toEqual([false, undefined]);

  const saved = readFileSync(await manager.install(working.entry), "utf8");
  await expect(manager.install(broken.entry)).rejects.toThrow("did not connect");
  expect([readFileSync(join(root, CONFIG), "utf8"), working.alive().length]).toEqual([saved, 1]);
  expect([status("a")?.state, another().status().servers[0]?.state]).toEqual(["ready", "stopped"]);
});

test("asks to install anywhere and to remove a global entry, but not twice, nor to remove a project's", async () => {
  const asked: string[] = [];
  const approve = ({ action, scope }: ApprovalRequest) => asked.push(`${action} ${scope}`) > 0;
  const { manager, status } = setUp({ approve });
  const [local, global] = [fake("local").entry, fake("global").entry];
  for (let round = 0; round < 2; round++) await manager.install(local);
  await manager.install(global, { scope: "global" });
  await manager.uninstall("local");
  await expect(manager.uninstall("global")).rejects.toThrow("is a global server");
  await expect(manager.uninstall("globl")).rejects.toMatchObject({ hint: "Did you mean global?" });
  await expect(manager.uninstall("global", { scope: "global", approve: () => false })).rejects.toThrow("not approve");
  expect(status("global")?.state).toBe("ready");
  await manager.uninstall("global", { scope: "global" });
  expect([asked, manager.status().servers]).toEqual([["install project", "install global", "uninstall global"], []]);
});

test("a damaged record approves nothing, and a newer one is preserved", async () => {
  const { manager, folders, status } = setUp({ project: { "mcp.json": config(fake("a").entry) }, ...yes });
  await manager.approve("a");
  const stored = readdirSync(folders.data, { recursive: true, encoding: "utf8" }).find((path) =>
    path.endsWith(".json"),
  );
  const record = join(folders.data, String(stored));
  writeFileSync(record, "{");
  expect(status("a")?.state).toBe("needs approval");
  writeFileSync(record, '{"version":2}');
  await expect(manager.approve("a")).rejects.toMatchObject({ code: "newer_format" });
  expect(readFileSync(record, "utf8")).toBe('{"version":2}');
});
