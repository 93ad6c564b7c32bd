import { eventually, fake } from "@neurospec/testing/mcp-servers";
import fc from "fast-check";
import { expect, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";

const numbered = (count: number) => Array.from({ length: count }, (_, index) => `tool${index}`);
const hostTool = (name: string) => ({ name, inputSchema: { type: "object" } });
const says = (text: string) => () => ({ content: [{ type: "text", text }] });

test("reads every page despite a banner, a repeating cursor and broken tools, and reports those", async () => {
  const broken = [
    { name: "odd", inputSchema: { type: "object", properties: { a: { type: "str" } } } },
    { title: "x" },
    7,
  ];
  const sloppy = { name: "sloppy", description: null, annotations: { readOnlyHint: "yes" } };
  const plan = { tools: [...broken, sloppy, ...numbered(120)], pageSize: 50, repeatCursor: true, banner: true };
  const { manager, status } = setUp({ global: [fake("big", plan).entry] });
  await manager.connect();
  expect(status("big")).toMatchObject({ state: "ready", toolCount: 122 });
  expect(status("big")?.warnings.join("\n")).toMatch(/malformed tool.*repeats a page.*mcp__big__odd .*"str"/s);
  expect(manager.offeredTools()).toHaveLength(121);
  for (const tool of ["tool119", "odd", "sloppy"])
    expect(textOf(await manager.call(`mcp__big__${tool}`))).toContain(tool);
});

test("gives awkward tools unique, valid names, and routes each to its own", async () => {
  const tools = ["b__c", "文件", "目录", "a.b", "a_b", "a b", "x".repeat(60), "x".repeat(61)];
  const { manager, names } = setUp({ global: [fake("a", { tools }).entry], maxNameLength: 46 });
  await manager.connect();
  expect(new Set(names()).size).toBe(tools.length);
  expect(names()).toContain("mcp__a__b__c");
  for (const [index, name] of names().entries()) {
    expect(name).toMatch(/^mcp__a__[\w-]{1,38}$/);
    expect(JSON.parse(textOf(await manager.call(name))).tool).toBe(tools[index]);
  }
  expect(JSON.parse(textOf(await manager.call("mcp__a__文件"))).tool).toBe("文件");
});

test("any set of names stays distinct, valid and independent of order", () => {
  const { another } = setUp({ maxNameLength: 30 });
  const namesOf = (tools: string[]) => {
    const manager = another();
    for (const tool of tools) manager.register("host", hostTool(tool), says(tool));
    return manager.tools().map(({ name }) => name);
  };
  const property = fc.property(
    fc.uniqueArray(fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 })),
    (tools) => {
      for (const name of namesOf(tools)) expect(name).toMatch(/^[\w-]{1,30}$/);
      expect(namesOf(tools.toReversed()).toReversed()).toEqual(namesOf(tools));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 50 });
});

test("passes a result, its progress and the request's _meta through unchanged", async () => {
  const { manager } = setUp({ global: [fake("a", { tools: ["reply", "inspect"] }).entry] });
  const content = [{ type: "image", data: "AAAA", mimeType: "image/png", extra: 1 }];
  const result = { content, structuredContent: { n: 1 }, isError: true, _meta: { trace: "t" } };
  const updates: unknown[] = [];
  expect(await manager.call("mcp__a__reply", { result, steps: 2 }, { onProgress: (it) => updates.push(it) })).toEqual(
    result,
  );
  expect(updates).toEqual([1, 2].map((progress) => ({ progress, total: 2, message: `step ${progress}` })));
  expect(JSON.parse(textOf(await manager.call("mcp__a__inspect", {}, { meta: { k: 1 } })))._meta).toEqual({ k: 1 });
  expect(textOf(await manager.call("mcp__a__reply", { result: { content: "text" } }))).toContain("not valid MCP");
});

test("cancels the running call on the server, and not those that the same signal saw finish", async () => {
  const server = fake("a", { tools: ["hang", "echo"] });
  const { manager } = setUp({ global: [server.entry] });
  const cancellation = new AbortController();
  await manager.call("mcp__a__echo", {}, cancellation);
  const call = manager.call("mcp__a__hang", {}, cancellation);
  await eventually(() => expect(server.events()).toContain("call hang"));
  cancellation.abort();
  expect(textOf(await call)).toContain("[cancelled]");
  await manager.call("mcp__a__echo");
  expect(server.events().slice(1)).toEqual(["call echo", "call hang", "cancelled", "call echo"]);
});

test("gives up on a silent call, and suggests a name for an unknown tool", async () => {
  const { manager } = setUp({ global: [fake("a", { tools: ["hang"] }).entry], timeouts: { call: 50 } });
  expect(textOf(await manager.call("mcp__a__hang"))).toMatch(/\[timeout\].*may have run/s);
  for (const name of ["mcp__a__hnag", "hang"])
    expect(textOf(await manager.call(name))).toContain("Did you mean mcp__a__hang?");
});

test("the host's tools coexist with a server's, win a clash and outlive close", async () => {
  const { manager, names } = setUp({ global: [fake("a", { tools: ["echo", "other"] }).entry] });
  const unregister = manager.register("a", hostTool("echo"), says("host"));
  manager.register("platform", hostTool("throws"), () => Promise.reject(new Error("no luck")));
  await manager.connect();
  expect(names()).toEqual(["mcp__a__echo", "mcp__a__other", "mcp__platform__throws"]);
  expect(textOf(await manager.call("mcp__a__echo"))).toBe("host");
  expect(() => manager.register("a", hostTool("echo"), says("again"))).toThrow("already registered");
  unregister();
  expect(textOf(await manager.call("mcp__a__echo"))).toContain('"tool":"echo"');

  await manager.close();
  expect(names()).toEqual(["mcp__platform__throws"]);
  expect(textOf(await manager.call("mcp__platform__throws"))).toBe("Error [tool_failed]: no luck");
  expect(textOf(await manager.call("mcp__a__echo"))).toContain("is stopped");
});

test("under a limit, eager servers come first and a large server does not crowd out a small one", async () => {
  const tools = numbered(9);
  const global = [fake("large", { tools }), fake("small"), fake("eager", { tools: ["x", "y"] }, { tier: "eager" })];
  const { manager } = setUp({ global: global.map(({ entry }) => entry) });
  await manager.connect();
  const offered = (limit: number) => manager.offeredTools({ limit }).map(({ name }) => name.slice(5));
  expect(offered(2)).toEqual(["eager__x", "eager__y"]);
  expect(offered(5)).toEqual(["large__tool0", "large__tool1", "small__echo", "eager__x", "eager__y"]);
});

test("include and exclude choose what is offered, while other clients' filters remove a tool", async () => {
  const tools = ["read_a", "read_b", "write", "drop"];
  const filters = { include: ["read_*"], exclude: ["*_b"], disabledTools: ["drop"] };
  const { manager } = setUp({ global: [fake("a", { tools }, filters).entry] });
  expect((await manager.call("mcp__a__write")).isError).toBeUndefined();
  expect(manager.offeredTools().map(({ name }) => name)).toEqual(["mcp__a__read_a"]);
  expect(textOf(await manager.call("mcp__a__drop"))).toContain("[unknown_tool]");
});
