import type { Category, NewEntry } from "@neurospec/memory-store";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, memoryAt, scratchMemory } from "../../test/memory.js";

const UNRELATED = [
  "The staging database is reset every night",
  "Invoices are numbered per year",
  "Run the importer before noon",
  "退款金额不能超过订单金额",
  "Unit tests use vitest",
];

async function memoryWith(...entries: (string | NewEntry)[]) {
  const memory = scratchMemory();
  for (const entry of [...entries, ...UNRELATED]) {
    await memory.store.remember(typeof entry === "string" ? { content: entry, category: "rule" } : entry);
  }
  const matches = async (context: string, category?: Category) =>
    contentsOf((await memory.store.recall({ context, category })).matches);
  return { ...memory, matches };
}

test.each([
  ["提交前必须运行pnpm测试", ["测试", "pnpm", "提交测试", "run tests before commit", "測試"]],
  ["Indent with two spaces", ["code style", "代码风格相关规则", "缩进", "indentation", "INDENT"]],
  ["We store orders in PostgreSQL", ["postgres", "postgersql"]],
  ["Call parseHeaders only once", ["parse_headers", "header parsing"]],
  ["The pool holds 20", ["pool", 'pool AND NOT (* "']],
])("%s comes first", async (content, contexts) => {
  const { matches } = await memoryWith(content);
  for (const context of contexts) expect((await matches(context))[0], context).toBe(content);
});

test("the other rules follow the matches, and nothing else does", async () => {
  const { store } = await memoryWith("Indent with two spaces", { content: "We are in Oslo", category: "context" });
  const { matches, others, totals } = await store.recall({ context: "indent", limit: 4 });
  expect(contentsOf(matches)).toEqual(["Indent with two spaces"]);
  expect(contentsOf(others)).toEqual(UNRELATED.toReversed().slice(0, 4));
  expect(totals).toEqual({ matches: 1, others: 5 });
  expect(await store.recall({ context: "?!" })).toMatchObject({ totals: { matches: 0, others: 6 } });
});

test("without a context, rules come first, and the newest first", async () => {
  const { store } = scratchMemory();
  for (const [number, category] of (["rule", "context", "rule", "pattern"] as const).entries()) {
    await store.remember({ content: `${category} ${number}`, category });
  }
  expect(contentsOf((await store.recall()).others)).toEqual(["rule 2", "rule 0", "pattern 3", "context 1"]);
});

test("a category in the context is favoured, and one in the query filters", async () => {
  const { matches } = await memoryWith(
    { content: "Log as JSON", category: "rule" },
    { content: "Log in colour", category: "preference" },
    { content: "Keep answers short", category: "preference" },
  );
  expect((await matches("logging rules"))[0]).toBe("Log as JSON");
  expect((await matches("日志偏好"))[0]).toBe("Log in colour");
  expect(await matches("my preferences")).toContain("Keep answers short");
  expect(await matches("log", "preference")).toEqual(["Log in colour"]);
});

test("a repeat keeps its id, and a variation is stored with the similar entry named", async () => {
  const { store } = await memoryWith();
  const remember = (content: string) => store.remember({ content, category: "context" });
  const first = await remember("Use port 7001");
  expect(first).toMatchObject({ repeat: false, similar: [] });
  expect(await remember(" Use port 7001\n")).toEqual({
    entry: first.entry,
    repeat: true,
    similar: [],
    missingFiles: [],
  });
  expect(await remember("Use port 7002")).toMatchObject({ repeat: false, similar: [first.entry] });
  expect(store.list({ category: "context" }).total).toBe(2);
});

test.each([
  ["Indent with two spaces", "Indent with tabs", true],
  ["提交前必须运行测试", "Run the tests before a commit", true],
  ["接口超时是三十秒", "接口超时是六十秒", true],
  ["Use port 7001", "Use tabs", false],
  ["Never log a password", "Never deploy on a Friday", false],
])("whether %s is similar to %s", async (old, content, isSimilar) => {
  const { store } = await memoryWith(old);
  const { similar } = await store.remember({ content, category: "rule" });
  expect(contentsOf(similar).includes(old)).toBe(isSimilar);
});

test("after any changes a store recalls what a fresh one does", async () => {
  const text = fc.subarray(["port", "cache", "测试", "indent", "constructor"], { minLength: 1 }).map(String);
  const steps = fc.array(fc.tuple(fc.constantFrom("remember", "update", "delete"), text), {
    size: "medium",
    maxLength: 20,
  });
  const check = fc.asyncProperty(steps, async (changes) => {
    const { store, root, rule } = scratchMemory();
    for (const [action, content] of changes) {
      const id = store.read().entries.at(-1)?.id;
      if (!id || action === "remember") await rule(content);
      else await (action === "update" ? store.update(id, { content }) : store.delete(id));
      expect(await store.recall({ context: content })).toEqual(await memoryAt(root).store.recall({ context: content }));
    }
  });
  await fc.assert(check, { seed: 4, numRuns: 15 });
});
