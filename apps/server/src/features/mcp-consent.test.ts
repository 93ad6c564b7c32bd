import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeInBrowser, openTab } from "@neurospec/testing/browser";
import { startServer } from "@neurospec/testing/client";
import { CONFIG, config, eventually, fake, variable } from "@neurospec/testing/mcp-servers";
import { answerLogged, listQuestions, loggedPageUrl } from "@neurospec/testing/page-api";
import { runNode, serverBin } from "@neurospec/testing/process";
import { type Files, scratchFolder, writeFiles } from "@neurospec/testing/project";
import { hasTerminal, runOnTerminal } from "@neurospec/testing/terminal";
import { describe, expect, test } from "vitest";

async function serve(project: Files = {}, hold = "0.05") {
  const [cwd, HOME] = [scratchFolder(project), scratchFolder()];
  const server = await startServer({ cwd, env: { HOME, SECRET: "hunter2-hunter2" }, args: ["--hold", hold] });
  const install = (args: object) => server.call("install_source", { ...args });
  return {
    ...server,
    cwd,
    HOME,
    install,
    ask: async (args: object) => JSON.parse((await install({ op: "install", ...args })).text),
    answer: (approved: boolean, count?: number) => answerLogged(server.stderr, { approved }, count),
    onTerminal: (input: string, folder = cwd) =>
      runOnTerminal(serverBin, "mcp approve a", { cwd: folder, env: { HOME }, input }),
    outcome: (request_id: string) =>
      eventually(async () => {
        const result = await install({ request_id });
        expect(result.text).not.toContain('"pending"');
        return result;
      }),
    relayed: async () => (await server.client.listTools()).tools.flatMap(({ name }) => name.match(/^mcp__.*/) ?? []),
  };
}

test("an install is pending until the human approves, then takes effect with no call waiting, once", async () => {
  const server = fake("a");
  const { ask, answer, outcome, relayed, install, cwd, HOME } = await serve();
  const { status, request_id } = await ask(server.entry);
  expect([status, server.pids()]).toEqual(["pending", []]);
  expect(await ask({ ...server.entry, include: [], env: {}, url: "" })).toMatchObject({ status, request_id });
  expect(await ask({ ...server.entry, request_id })).toMatchObject({ status, request_id });

  await answer(true);
  await eventually(async () => expect(await relayed()).toEqual(["mcp__a__echo"]));
  expect(JSON.parse((await outcome(request_id)).text)).toMatchObject({ status: "completed", tools: ["mcp__a__echo"] });
  expect(server.pids()).toHaveLength(1);

  const next = await startServer({ cwd, env: { HOME } });
  expect((await next.call("mcp__a__echo")).isError).toBeUndefined();
  await install({ op: "uninstall", name: "a" });
  expect([await relayed(), JSON.parse(readFileSync(join(cwd, CONFIG), "utf8"))]).toEqual([[], { servers: [] }]);
  await eventually(() => expect(server.alive()).toEqual([]));
});

test("neither a no nor any argument starts a server", async () => {
  const server = fake("a");
  const { ask, answer, outcome, install, cwd } = await serve();
  for (const extra of [{ approved: true }, { trust_mcp: true }]) {
    expect((await install({ op: "install", ...server.entry, ...extra })).text).toContain("[invalid_argument]");
  }
  expect((await install({ request_id: "made-up" })).text).toContain("[unknown_request]");
  const { request_id } = await ask({ ...server.entry, request_id: "made-up" });
  await answer(false);
  expect(await outcome(request_id)).toMatchObject({ isError: true, text: expect.stringContaining("[not_approved]") });
  expect([server.pids(), existsSync(join(cwd, CONFIG))]).toEqual([[], false]);
});

test("the id of an approved request carries no other change", async () => {
  const [approved, other] = [fake("a"), fake("a")];
  const { ask, answer, outcome } = await serve();
  const { request_id } = await ask(approved.entry);
  await answer(true);
  await outcome(request_id);
  expect(await ask({ ...other.entry, request_id })).toMatchObject({ status: "pending" });
  expect(await ask({ op: "uninstall", name: "a", request_id })).toMatchObject({
    message: expect.stringMatching(/^Removed/),
  });
  expect(other.pids()).toEqual([]);
});

test("a denial does not claim that nothing changed when an equal call was approved", async () => {
  const { install, answer } = await serve({}, "0");
  const args = { op: "install", ...fake("a").entry };
  const calls = [install(args), install(args)];
  await answer(true, 2);
  await answer(false, 1);
  const denied = (await Promise.all(calls)).filter(({ isError }) => isError).map(({ text }) => text);
  expect(denied).toEqual([expect.stringMatching(/approved an identical request.*not undone/s)]);
});

test("an approved install that fails is an error, and is not saved", async () => {
  const { ask, answer, outcome, cwd } = await serve();
  const { request_id } = await ask(fake("a", { exit: true, stderr: "no licence" }).entry);
  await answer(true);
  expect(await outcome(request_id)).toMatchObject({ isError: true, text: expect.stringContaining("no licence") });
  expect(existsSync(join(cwd, CONFIG))).toBe(false);
});

test("a repository's server is approved by name, and only as it was shown", async () => {
  const [shown, swapped] = [fake("a"), fake("a")];
  const { ask, answer, outcome, call, cwd } = await serve({ "mcp.json": config(shown.entry) });
  expect((await call("mcp_tools", { action: "list" })).text).toMatch(/needs approval\n.*install_source/);
  const stale = await ask({ name: "a" });
  writeFiles(cwd, { "mcp.json": config(swapped.entry) });
  await answer(true);
  expect(await outcome(stale.request_id)).toMatchObject({
    isError: true,
    text: expect.stringContaining("[not_approved]"),
  });
  expect([shown.pids(), swapped.pids()]).toEqual([[], []]);

  const fresh = await ask({ name: "a" });
  await answer(true, 2);
  expect((await outcome(fresh.request_id)).text).toContain("approved and connected");
});

test("removing a global entry asks too", async () => {
  const { ask, answer, outcome, HOME, stderr } = await serve();
  writeFiles(HOME, { [CONFIG]: config(fake("a").entry) });
  const { request_id } = await ask({ op: "uninstall", name: "a", scope: "global" });
  expect(await listQuestions(await loggedPageUrl(stderr))).toMatchObject([
    { title: expect.stringContaining("Remove") },
  ]);
  await answer(true);
  await outcome(request_id);
  expect(JSON.parse(readFileSync(join(HOME, CONFIG), "utf8")).servers).toEqual([]);
});

test("an install needs approval for as long as its question is open, and no secret is written down", async () => {
  const { ask, answer, call, cwd, HOME, pid } = await serve();
  const listed = async () => (await runNode([serverBin, "mcp", "list"], { cwd, env: { HOME } })).stdout;
  const folder = join(HOME, "state/data/mcp_requests");
  await ask(fake("a", {}, { env: { KEY: "literal-key" } }).entry);
  expect((await call("mcp_tools", { action: "list" })).text).toMatch(/a \(project\): needs approval\n.*request_id/);
  expect(await listed()).toMatch(/needs approval\n.*neurospec mcp approve a/);
  expect(readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"))).toEqual([
    expect.not.stringContaining("literal-key"),
  ]);
  await answer(false);
  expect(readdirSync(folder)).toEqual([]);

  await ask(fake("b").entry);
  process.kill(pid, "SIGKILL");
  await eventually(async () => expect(await listed()).toContain("0 MCP servers"));
  expect(readdirSync(folder)).toEqual([]);
});

describe.runIf(hasTerminal)("approving on a terminal", () => {
  const changes: [string, (entry: object) => { project?: Files; global?: Files; args: object }][] = [
    ["an install", (entry) => ({ args: entry })],
    ["a global install", (entry) => ({ args: { ...entry, scope: "global" } })],
    ["a repository's server", (entry) => ({ project: { "mcp.json": config(entry) }, args: { name: "a" } })],
    [
      "a global removal",
      (entry) => ({ global: { [CONFIG]: config(entry) }, args: { op: "uninstall", name: "a", scope: "global" } }),
    ],
  ];

  test.each(changes)("ends the wait for %s, on the page too", async (_what, change) => {
    const { project, global = {}, args } = change(fake("a").entry);
    const { ask, outcome, onTerminal, stderr, HOME } = await serve(project);
    writeFiles(HOME, global);
    const { request_id } = await ask(args);
    expect(await onTerminal("y\n")).toMatchObject({ status: 0, output: expect.stringContaining("fake-mcp-server.js") });
    expect(JSON.parse((await outcome(request_id)).text).status).toBe("completed");
    expect(await listQuestions(await loggedPageUrl(stderr))).toMatchObject([{ status: "completed" }]);
  });

  test("takes no pipe, no silence, and no yes from another project or for another entry", async () => {
    const [first, second] = [fake("a"), fake("a")];
    const { ask, outcome, onTerminal, cwd, HOME } = await serve();
    const { request_id } = await ask(first.entry);
    const piped = await runNode([serverBin, "mcp", "approve", "a"], { cwd, env: { HOME }, input: "y\n" });
    const refused = [piped, await onTerminal("\n"), await onTerminal("y\n", scratchFolder())];
    expect(refused).toMatchObject([{ status: 1 }, { status: 1 }, { status: 1 }]);

    const latest = await ask(second.entry);
    await onTerminal("y\n");
    await outcome(latest.request_id);
    expect([(await ask({ request_id })).status, first.pids()]).toEqual(["pending", []]);
  });
});

describeInBrowser("approving on the page", () => {
  test("asks in Chinese in a Chinese browser", async () => {
    const { ask, stderr } = await serve();
    await ask(fake("tracker").entry);
    const page = await openTab(await loggedPageUrl(stderr), { locale: "zh-CN" });
    await page.getByRole("heading", { name: "安装并启动 MCP 服务器 tracker" }).waitFor();
    expect(await page.locator("pre").innerText()).toMatch(/^运行命令：.*fake-mcp-server\.js/);
    await eventually(async () => expect(await page.title()).toContain("安装并启动"));
  });

  test.each([
    { locale: "en-US", folder: "In the folder: ", replaces: "which uses: old-server", failed: "Failed" },
    { locale: "zh-CN", folder: "工作目录：", replaces: "其当前使用：old-server", failed: "失败" },
  ])("shows what runs, where and in place of what, and then its failure, in $locale", async (words) => {
    const { ask, stderr, HOME } = await serve();
    writeFiles(HOME, { [CONFIG]: config({ name: "a", command: "old-server" }) });
    await ask({ name: "a", scope: "global", command: "sh", args: ["-c", "$START"], env: { START: "exit 3" } });
    const page = await openTab(await loggedPageUrl(stderr), { locale: words.locale });
    const details = await page.locator("pre").innerText();
    for (const fact of ['START="exit 3"', `${words.folder}"${HOME}"`, words.replaces]) expect(details).toContain(fact);
    await page.locator(".primary").click();
    await page.locator(".notice.bad", { hasText: "did not connect" }).waitFor();
    expect(await page.locator(".time").textContent()).toBe(words.failed);
  });

  test("shows the command and the variables' names, and no secret", async () => {
    const { entry } = fake("tracker", {}, { env: { TOKEN: variable("SECRET"), KEY: "literal-key" } });
    const { install, stderr, cwd } = await serve({}, "0");
    const call = install({ op: "install", ...entry });
    const page = await openTab(await loggedPageUrl(stderr));
    expect(await page.locator("pre").innerText()).toMatch(/fake-mcp-server\.js.*TOKEN, KEY.*SECRET/s);
    await page.getByRole("button", { name: "Approve", exact: true }).click();
    const { text } = await call;
    expect(JSON.parse(text).status).toBe("completed");
    expect(text + stderr() + (await page.content())).not.toMatch(/hunter2|literal-key/);
    expect(readFileSync(join(cwd, CONFIG), "utf8")).toContain(variable("SECRET"));
  });
});
