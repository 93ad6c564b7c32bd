import { join } from "node:path";
import { CONFIG, config, eventually, fake } from "@neurospec/testing/mcp-servers";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test, vi } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

const eager = { tier: "eager" };

test("reports a configured server without starting it", () => {
  const server = fake("a");
  expect(setUp({ global: [server.entry] }).status("a")).toMatchObject({ state: "stopped", scope: "global" });
  expect(server.pids()).toEqual([]);
});

test("start waits for eager servers, which connect in parallel, and for no background one", async () => {
  const gate = scratchFolder();
  const gated = ["a", "b"].map((name) => fake(name, { waitFor: join(gate, "open") }, eager));
  const global = [...gated.map(({ entry }) => entry), fake("silent", { silent: true }).entry];
  const { manager, names } = setUp({ global, timeouts: { eager: 100_000 } });
  const started = manager.start();
  await eventually(() => expect(gated.flatMap(({ pids }) => pids())).toHaveLength(2));
  writeFiles(gate, { open: "" });
  await started;
  expect(names()).toEqual(["mcp__a__echo", "mcp__b__echo"]);
});

test("an eager server that misses its deadline goes on in the background", async () => {
  const gate = scratchFolder();
  const { manager, names, status } = setUp({
    global: [fake("slow", { waitFor: join(gate, "open") }, eager).entry],
    timeouts: { eager: 50 },
  });
  const changed = vi.fn();
  manager.onToolsChanged(changed);
  await manager.start();
  expect(status("slow")?.state).toBe("connecting");
  writeFiles(gate, { open: "" });
  await eventually(() => expect(names()).toEqual(["mcp__slow__echo"]));
  expect(changed).toHaveBeenCalledOnce();
});

test("a server that never answers is reported and ended", async () => {
  const server = fake("mute", { silent: true });
  const { manager, status, logged } = setUp({ global: [server.entry], timeouts: { connect: 1500 } });
  await manager.connect();
  expect(status("mute")).toMatchObject({ state: "failed", error: "The server did not answer within 1.5 seconds." });
  expect(logged).toHaveLength(1);
  await eventually(() => expect(server.alive()).toEqual([]));
});

test("a crash fails its call once, and the server comes back by itself with no change of tools", async () => {
  const server = fake("a", { tools: ["crash", "echo"] });
  const { manager, status } = setUp({ global: [server.entry] });
  await manager.connect();
  const changed = vi.fn();
  manager.onToolsChanged(changed);

  expect(textOf(await manager.call("mcp__a__crash"))).toMatch(/status 9.*out of memory.*may have run/s);
  await eventually(() => expect([server.pids().length, status("a")?.state]).toEqual([2, "ready"]));
  expect((await manager.call("mcp__a__echo")).isError).toBeUndefined();
  expect(server.events().filter((event) => event === "call crash")).toHaveLength(1);
  expect(changed).not.toHaveBeenCalled();
});

test("retries are bounded and spare other servers, and a later call tries again", async () => {
  const folder = scratchFolder();
  const broken = fake("broken", { exitUnless: join(folder, "mended") });
  const { manager, status, names, logged } = setUp({
    global: [broken.entry, fake("good").entry],
    timeouts: { retries: [1, 1] },
  });
  await manager.connect();
  await eventually(() => expect([broken.pids().length, broken.alive()]).toEqual([3, []]));
  await new Promise((resolve) => setTimeout(resolve, 1000));
  expect([broken.pids().length, status("broken")?.state, names()]).toEqual([3, "failed", ["mcp__good__echo"]]);
  expect(logged).toHaveLength(1);

  writeFiles(folder, { mended: "" });
  expect((await manager.call("mcp__broken__echo")).isError).toBeUndefined();
  expect(status("broken")).toMatchObject({ state: "ready", error: undefined });
});

test("follows a server's own list of tools", async () => {
  const { manager, names } = setUp({ global: [fake("a", { tools: ["grow"] }).entry] });
  await manager.call("mcp__a__grow");
  await eventually(() => expect(names()).toEqual(["mcp__a__grow", "mcp__a__grown"]));
});

test("follows edits to the config, and leaves unchanged servers running", async () => {
  const [kept, before, after] = [fake("kept"), fake("b", { tools: ["old"] }), fake("b", { tools: ["new"] })];
  const { manager, names, home, logged } = setUp();
  await manager.start();
  writeFiles(home, { [CONFIG]: config(kept.entry, before.entry) });
  await eventually(() => expect(names()).toEqual(["mcp__kept__echo", "mcp__b__old"]));

  writeFiles(home, { [CONFIG]: '{ "servers": [ {' });
  await eventually(() => expect(logged).toEqual([expect.stringContaining("not valid JSON at line 1")]));
  expect(names()).toEqual(["mcp__kept__echo", "mcp__b__old"]);

  writeFiles(home, { [CONFIG]: config(kept.entry, after.entry) });
  await eventually(() => expect(names()).toEqual(["mcp__kept__echo", "mcp__b__new"]));
  expect([kept.pids().length, before.alive()]).toEqual([1, []]);

  writeFiles(home, { [CONFIG]: config({ ...kept.entry, disabled: true }) });
  await eventually(() => expect([names(), kept.alive(), after.alive()]).toEqual([[], [], []]));
});

test("skips the host itself, however it is spelled, but not a server that merely mentions it", async () => {
  const host = { name: "shopkeeper", version: "1" };
  const plain = [
    { command: "shopkeeper", args: ["server"] },
    { command: "npx", args: ["-y", "shopkeeper@latest"] },
    { command: "cmd", args: ["/c", "npx", "shopkeeper"] },
    { command: "/usr/bin/node", args: ["/opt/app/bin/shopkeeper.js"] },
  ].map((fields, index) => ({ name: `plain-${index}`, ...fields }));
  const { entry } = fake("other");
  const global = [
    ...plain,
    fake("disguised", { name: host.name }).entry,
    { ...entry, args: [...entry.args, "/src/shopkeeper"] },
  ];
  const { manager, names, another } = setUp({ global, host });
  await manager.connect();
  expect(manager.status().servers.map(({ state }) => state)).toEqual([...Array(5).fill("skipped"), "ready"]);
  expect(names()).toEqual(["mcp__other__echo"]);

  const nested = another({ env: { MCP_MANAGER_HOSTS: host.name } });
  expect(new Set(nested.status().servers.map(({ state }) => state))).toEqual(new Set(["skipped"]));
});
