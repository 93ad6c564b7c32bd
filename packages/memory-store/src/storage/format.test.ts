import { mkdirSync, readFileSync, rmSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { decodeAs, type Encoding, encodeAs } from "@neurospec/base/decode";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { FILE, line, memoryAt, scratchMemory } from "../../test/memory.js";

const CLEAN = `${line("mem_a", "退款金额")}\n${line("mem_m", "Indent")}\n`;

test("an entry is one versioned line, and lines are in the order of their ids", async () => {
  const { rule, text } = scratchMemory();
  const entry = await rule("two\r\nlines", ["src"]);
  const { id, created } = entry;
  expect(text()).toBe(`${line(id, "two\nlines", { files: ["src"], created })}\n`);
  for (let number = 0; number < 20; number++) await rule(`fact ${number}`);
  const ids = text().match(/mem_[a-z0-9]+/g) ?? [];
  expect(ids).toHaveLength(21);
  expect(ids).toEqual(ids.toSorted());
});

test.each<[string, string | Buffer]>([
  ["a BOM", `\uFEFF${CLEAN}`],
  ["CRLF", CLEAN.replaceAll("\n", "\r\n")],
  ["CR", CLEAN.replaceAll("\n", "\r")],
  ["blank lines", `\n${CLEAN.replaceAll("\n", "\n  \n")}`],
  ["no last newline", CLEAN.trimEnd()],
  ["last commas", CLEAN.replace("}\n", "},\n").replace("}\n", ", }\n")],
  ["quoted versions", CLEAN.replaceAll('"v":1', '"v":"1"')],
  ["UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
])("a file with %s is read, and is still right after a write", async (_name, saved) => {
  const { store, root, rule, contents, text } = scratchMemory({ [FILE]: saved });
  expect(contents()).toEqual(["Indent", "退款金额"]);
  await rule("测试");
  expect(memoryAt(root).contents()).toEqual(["Indent", "测试", "退款金额"]);
  expect(store.read().problems).toEqual([]);
  expect(text()).toContain("退款金额");
});

test.each<[Encoding, string]>([
  ["gb18030", "退款金额"],
  ["shift_jis", "金額は整数で表示する"],
  ["big5", "提交前必須執行測試"],
  ["windows-1252", "Prices in € – “café”"],
])("a file in %s is read, and stays in that encoding", async (encoding, content) => {
  const saved = encodeAs(`${line("mem_a", content)}\r\n`, encoding);
  const { store, root, file, rule } = scratchMemory({ [FILE]: saved });
  await store.update((await rule("New")).id, { content: "新しい é 😀" });
  expect(memoryAt(root).contents()).toEqual([content, "新しい é 😀"].sort());
  expect(store.read()).toMatchObject({ problems: [], legacyFiles: [{ file, encoding }] });
  expect(readFileSync(file).includes(saved)).toBe(true);

  // What an editor does when told to convert it.
  writeFileSync(file, decodeAs(readFileSync(file), encoding));
  await rule("Später");
  expect(memoryAt(root).contents()).toEqual([content, "Später", "新しい é 😀"].sort());
  expect(store.read().legacyFiles).toEqual([]);
});

test("a file whose encoding is guessed wrong is named, and no write garbles it", async () => {
  const content = "Запускайте тесты перед коммитом";
  const saved = encodeAs(`${line("mem_a", content)}\n${line("mem_b", content)}\n`, "windows-1251");
  const { store, file, cli, contents } = scratchMemory({ [FILE]: saved });
  expect((await cli("remember", "Новое", "--category", "rule")).stdout).toMatch(/memory.jsonl is read as .* a guess/);
  await store.update("mem_b", { category: "context" });
  writeFileSync(file, decodeAs(readFileSync(file), "windows-1251"));
  expect(contents()).toEqual([content, content, "Новое"]);
});

test("the BOM and CRLF stay when the first line goes", async () => {
  const { store, text } = scratchMemory({ [FILE]: `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}` });
  await store.delete("mem_a");
  await store.update("mem_m", { content: "Changed" });
  expect(text()).toMatch(/^\uFEFF\{[^\n]*Changed[^\n]*\}\r\n$/);
});

test.each<[string, string | Buffer, RegExp]>([
  ["a cut-off line", '{"v":1,"id":"mem_z","cont', /not valid JSON/],
  ["a line cut inside a character", Buffer.from('{"content":"退款').subarray(0, -1), /not valid JSON/],
  ["zeros from a crash", Buffer.alloc(40), /not valid JSON/],
  ["a later format", line("mem_z", "Later", { v: 2 }), /format 2 needs a newer/],
  ["an unknown category", line("mem_z", "Odd", { category: "law" }), /category/],
  ["no content", '{"id":"mem_z","category":"rule"}', /content: is required/],
  ["a list", "[1]", /not a JSON object/],
])("%s is named, and outlives every kind of write", async (_name, bad, reason) => {
  const { store, root, file, rule, contents } = scratchMemory({
    [FILE]: Buffer.concat([Buffer.from(`\uFEFF${CLEAN}`), Buffer.from(bad)]),
  });
  expect(contents()).toEqual(["Indent", "退款金额"]);
  expect(store.read().problems).toEqual([{ file, line: 3, reason: expect.stringMatching(reason) }]);
  await store.import([{ id: "mem_zz", content: "Last", category: "rule" }]);
  await store.update((await rule("New")).id, { content: "Newer" });
  await store.delete("mem_m");
  expect(contents()).toEqual(["Last", "Newer", "退款金额"]);
  expect(memoryAt(root).store.read()).toEqual(store.read());
  expect(readFileSync(file).includes(Buffer.concat([Buffer.from(bad), Buffer.from("\n")]))).toBe(true);
});

test("any bytes between good lines are kept and cost no entry", async () => {
  const junk = fc.uint8Array({ minLength: 1, maxLength: 60 });
  const check = fc.asyncProperty(junk, async (bytes) => {
    const saved = Buffer.concat([Buffer.from(CLEAN), bytes, Buffer.from(`\n${line("mem_n", "After")}\n`)]);
    const { root, file, rule } = scratchMemory({ [FILE]: saved });
    await rule("New");
    expect(memoryAt(root).contents()).toEqual(["After", "Indent", "New", "退款金额"]);
    expect(readFileSync(file).includes(Buffer.from(bytes))).toBe(true);
  });
  await fc.assert(check, { seed: 4, numRuns: 40 });
});

test("any text up to the limit is one line, and a fresh store reads it back", async () => {
  const anyText = fc.string({
    unit: fc.oneof(fc.constantFrom(...'\n\u2028\0\uFEFF",}<\\'), fc.string({ unit: "binary", maxLength: 1 })),
  });
  const texts = [...fc.sample(anyText, { seed: 4, numRuns: 200 }), "😀".repeat(9998)];
  const wanted = [...new Set(texts.map((text) => `[${text.replaceAll("\r", "")}]`))].sort();
  const { store, root, text } = scratchMemory();
  await store.import(wanted.map((content) => ({ content, category: "rule" })));
  expect(text().trimEnd().split("\n")).toHaveLength(wanted.length);
  expect(memoryAt(root).contents()).toEqual(wanted);
});

test("both sides of a merge conflict are served, and no new entry lands inside it", async () => {
  const conflict = ["<<<<<<< HEAD", line("mem_a", "Ours"), "=======", line("mem_z", "Theirs"), ">>>>>>> b", ""];
  const { store, text, contents } = scratchMemory({ [FILE]: conflict.join("\n") });
  expect(store.read().problems.map(({ line }) => line)).toEqual([1, 3, 5]);
  await store.import([{ id: "mem_m", content: "New", category: "rule" }]);
  expect(contents()).toEqual(["New", "Ours", "Theirs"]);
  expect(text()).toContain(conflict.join("\n"));
});

test("of two lines with one id the newer is served, the other named, and a delete takes both", async () => {
  const lines = [line("mem_a", "New", { updated: "2026-02-01" }), line("mem_a", "Old", { updated: "2026-01-01" })];
  const { store, contents } = scratchMemory({ [FILE]: lines.join("\n") });
  expect(contents()).toEqual(["New"]);
  expect(store.read().problems).toMatchObject([{ line: 2, reason: "another version of mem_a is on line 1" }]);
  await store.delete("mem_a");
  expect(contents()).toEqual([]);
  expect((await store.restore("mem_a")).content).toBe("New");
});

test("a field from a later version survives update, delete and restore", async () => {
  const { store, text } = scratchMemory({ [FILE]: line("mem_a", "Old", { pinned: { by: "ci" } }) });
  await store.update("mem_a", { content: "New" });
  await store.delete("mem_a");
  await store.restore("mem_a");
  const saved = { v: 1, id: "mem_a", category: "rule", content: "New", pinned: { by: "ci" } };
  expect(JSON.parse(text())).toEqual({ ...saved, updated: expect.any(String) });
});

test("a line written by hand needs only a category and content", async () => {
  const { store, root } = scratchMemory({ [FILE]: '{ "category": "Rule", "content": "By hand" }' });
  const id = memoryAt(root).store.read().entries[0]?.id ?? "";
  await store.update(id, { content: "Changed" });
  expect(store.read().entries).toMatchObject([{ id, category: "rule", content: "Changed" }]);
});

test.each([0, 60_000])("an outside change of equal size and time is seen %i ms after the last", async (later) => {
  const { store, file, contents } = scratchMemory({ [FILE]: line("mem_a", "aaa") });
  vi.setSystemTime(Date.now() + later);
  onTestFinished(() => void vi.useRealTimers());
  expect((await store.recall({ context: "aaa" })).matches).toHaveLength(1);
  const { atime, mtime } = statSync(file);
  writeFileSync(file, line("mem_a", "bbb"));
  utimesSync(file, atime, mtime);
  expect((await store.recall({ context: "aaa" })).matches).toEqual([]);
  expect((await store.recall({ context: "bbb" })).matches).toHaveLength(1);
  rmSync(file);
  expect(contents()).toEqual([]);
});

test("a store that cannot be read is an error, not an empty store", async () => {
  const { file, rule } = scratchMemory({ [`${FILE}/inside`]: "" });
  await expect(rule("New")).rejects.toThrow(`${file} is not a file`);
});

test.skipIf(process.platform === "win32")("links are followed only to another memory file", async () => {
  const { root, file, rule } = scratchMemory({ "AGENTS.md": "# Agents\n", "shared.jsonl": "" });
  mkdirSync(dirname(file));
  symlinkSync("../AGENTS.md", file);
  await expect(rule("New")).rejects.toMatchObject({ code: "invalid_store" });
  rmSync(file);
  symlinkSync("../shared.jsonl", file);
  symlinkSync("AGENTS.md", join(root, ".shared.jsonl.neurospec-lock"));
  await rule("New");
  expect(readFileSync(join(root, "shared.jsonl"), "utf8")).toContain("New");
  expect(readFileSync(join(root, "AGENTS.md"), "utf8")).toBe("# Agents\n");
});
