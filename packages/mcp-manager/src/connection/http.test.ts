import { variable } from "@neurospec/testing/mcp-servers";
import { Agent, getGlobalDispatcher, setGlobalDispatcher } from "undici";
import { expect, onTestFinished, test } from "vitest";
import { httpServer } from "../../test/http-server.js";
import { setUp, textOf } from "../../test/manager.js";

const headers = { Authorization: `Bearer ${variable("WIKI_TOKEN")}` };

test("sends the headers with every request, and ends the session on close", async () => {
  const wiki = await httpServer({ token: "s3cr3t-value" });
  const { manager } = setUp({
    global: [{ name: "wiki", url: wiki.url, headers }],
    env: { WIKI_TOKEN: "s3cr3t-value" },
  });
  expect(textOf(await manager.call("mcp__wiki__echo"))).toBe("done");
  await manager.close();
  expect(new Set(wiki.headers.map(({ authorization }) => authorization))).toEqual(new Set(["Bearer s3cr3t-value"]));
  expect(wiki.sessions.size).toBe(0);
});

test("says that sign-in failed, without the secret", async () => {
  const { url } = await httpServer({ token: "right" });
  const { manager, status, logged } = setUp({
    global: [{ name: "wiki", url, headers }],
    env: { WIKI_TOKEN: "wr0ng-t0ken" },
  });
  const result = await manager.call("mcp__wiki__echo");
  expect(status("wiki")).toMatchObject({ state: "failed", error: expect.stringContaining("Sign-in failed") });
  expect(logged).toEqual([expect.stringContaining("401")]);
  expect(JSON.stringify([result, manager.status(), logged])).not.toContain("wr0ng-t0ken");
});

test("opens a new session when the server has forgotten ours, and each call runs once", async () => {
  const wiki = await httpServer();
  const { manager } = setUp({ global: [{ name: "wiki", url: wiki.url }] });
  for (let round = 1; round <= 3; round++) {
    const results = await Promise.all([1, 2, 3].map(() => manager.call("mcp__wiki__echo")));
    expect(results.map(textOf)).toEqual(["done", "done", "done"]);
    expect(wiki.calls).toHaveLength(round * 3);
    wiki.sessions.clear();
  }
});

test.each(["drop", "fail", "flood"])("never repeats a call that may have run: %s", async (tool) => {
  const wiki = await httpServer();
  const { manager } = setUp({
    global: [{ name: "wiki", url: wiki.url, headers }],
    env: { WIKI_TOKEN: "s3cr3t-value" },
  });
  const result = await manager.call(`mcp__wiki__${tool}`);
  expect(result.isError).toBe(true);
  expect(textOf(result)).toContain("may have run");
  expect(textOf(result)).not.toContain("s3cr3t-value");
  expect(textOf(await manager.call("mcp__wiki__echo"))).toBe("done");
  expect(wiki.calls).toEqual([tool, "echo"]);
});

test("keeps a secret out of the error for a header that cannot be sent", async () => {
  const { url } = await httpServer();
  const { manager } = setUp({
    global: [{ name: "wiki", url, headers }],
    env: { WIKI_TOKEN: "first-half\nsecond-half" },
  });
  const text = textOf(await manager.call("mcp__wiki__echo"));
  expect(text).toContain("header");
  expect(text).not.toContain("-half");
});

test("waits for a silent server longer than fetch would by itself", async () => {
  const usual = getGlobalDispatcher();
  // This stands in for the default of 300 seconds.
  setGlobalDispatcher(new Agent({ headersTimeout: 100 }));
  onTestFinished(() => setGlobalDispatcher(usual));
  const { url } = await httpServer({ more: ["slow"] });
  const { manager } = setUp({ global: [{ name: "wiki", url }] });
  expect(textOf(await manager.call("mcp__wiki__slow"))).toBe("done");
});
