import { readdirSync } from "node:fs";
import { startServer } from "@neurospec/testing/client";
import { isRunning } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const manyFiles = () =>
  Object.fromEntries(
    Array.from({ length: 1500 }, (_, n) => [`src/f${n}.ts`, `export function item${n}() {}\n`.repeat(30)]),
  );

test("one server searches several roots, sees edits at once and leaves no trace", async () => {
  const [shop, blog] = [
    scratchFolder({ "cart.ts": "export function addItem() {}" }),
    scratchFolder({ "post.py": "def add_item(): pass" }),
  ];
  const server = await startServer({ cwd: shop });
  const result = await server.call("search", { query: "add item" });
  expect(result).toMatchObject({ text: expect.stringContaining("📄 `cart.ts`") });
  expect(result).not.toHaveProperty("structuredContent");
  expect((await server.call("search", { query: "add item", project_root_path: blog })).text).toContain("📄 `post.py`");
  writeFiles(shop, { "cart.ts": "export function removeItem() {}" });
  expect((await server.call("search", { query: "removeItem", mode: "SYMBOL" })).text).toContain("Found 1 ");
  expect(readdirSync(shop)).toEqual(["cart.ts"]);
});

test("when one of two servers is killed while indexing, the other answers in full", async () => {
  const options = { cwd: scratchFolder(manyFiles()), env: { NEUROSPEC_HOME: scratchFolder() } };
  const [victim, survivor] = [await startServer(options), await startServer(options)];
  const survivorSearch = () => survivor.call("search", { query: "item1499" });
  let waiting = null;
  const onprogress = () => {
    waiting ??= survivorSearch();
    setTimeout(() => isRunning(victim.pid) && process.kill(victim.pid, "SIGKILL"), 200);
  };
  await victim.call("search", { query: "item1" }, { onprogress }).catch(() => {});
  expect((await waiting).isError).toBeUndefined();
  await expect
    .poll(async () => (await survivorSearch()).text, { timeout: 90_000 })
    .toMatch(/^\[Index: ✅ Ready \| Files: 1500\][\s\S]*?📄 `src\/f1499.ts`/);
});

test("a call can be cancelled while indexing, and the server answers meanwhile", async () => {
  const server = await startServer({ cwd: scratchFolder(manyFiles()) });
  const cancellation = new AbortController();
  const onprogress = ({ total }) => cancellation.abort(`of ${total}`);
  await expect(server.call("search", { query: "item1" }, { signal: cancellation.signal, onprogress })).rejects.toThrow(
    "of 1500",
  );
  expect(await server.client.ping()).toEqual({});
  await server.client.close();
  expect(isRunning(server.pid)).toBe(false);
});
