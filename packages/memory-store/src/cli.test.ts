import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@neurospec/testing/project";
import fc from "fast-check";
import { expect, test } from "vitest";
import { contentsOf, FILE, line, memoryAt, scratchMemory } from "../test/memory.js";

const AGENTS = `---
globs:
  - "*.ts"
---
# Agents

Some prose.

- Use pnpm
* 提交前运行测试,
  every time
  - also on CI

1. Numbered

\`\`\`yaml
- not a bullet
\`\`\`

## Never

- [ ] Force push
`;

test("a second path after --files is not taken for content, and a path that matches nothing is named", async () => {
  const { cli, store } = scratchMemory({ "a.ts": "", "b.ts": "" });
  const refused = await cli("remember", "Use tabs", "--category", "rule", "--files", "a.ts", "b.ts");
  expect(refused).toMatchObject({ status: 2, stderr: expect.stringContaining("Repeat it for b.ts") });
  expect(store.read().entries).toEqual([]);
  const { stdout } = await cli("remember", "--category", "rule", "--files", "a.ts", "--files", "c.ts", "Use", "tabs");
  expect(stdout).toMatch(/^Remembered.*\n⚠ No file matches c\.ts yet/);
});

test("an entry is remembered, listed as a table, changed, deleted and restored", async () => {
  const { cli, store } = scratchMemory({ "a.ts": "" });
  const remembered = await cli("remember", "Use", "port", "7001", "--category", "Rule", "--files", "a.ts", "--json");
  const { id } = JSON.parse(remembered.stdout).entry;
  const [header, row] = (await cli("list")).stdout.split("\n");
  expect(header).toMatch(/^ID +CATEGORY +SCOPE +CHANGED +CONTENT$/);
  expect(row).toMatch(new RegExp(`^${id} +rule +project +[\\d-]+ +Use port 7001 \\(files: a.ts\\)$`));
  expect(row?.indexOf("Use")).toBe(header?.indexOf("CONTENT"));

  await cli("update", id, "--content", "Use port 7002", "--files", "");
  expect((await cli("recall", "端口")).stdout).toContain(`1 match, best first:\n- ${id} [rule] Use port 7002\n`);
  const before = store.read();
  expect((await cli("delete", id)).stdout).toContain("Use port 7002");
  expect((await cli("restore")).stdout).toContain(id);
  expect((await cli("restore", id)).status).toBe(0);
  expect(store.read()).toEqual(before);
  expect(store.deleted()).toEqual([]);
  expect(await cli("restore", id)).toMatchObject({ status: 1, stderr: expect.stringContaining("is not deleted") });
});

test("an update names the command that takes it back, and that can be taken back too", async () => {
  const { cli, store } = scratchMemory({ [FILE]: line("mem_a", "Port 7001", { files: ["a.ts"] }) });
  const { stdout } = await cli("update", "mem_a", "--content", "Port 7002", "--category", "context", "--files", "");
  const undo = /^Undo: neurospec memory (.*)$/m.exec(stdout)?.[1] ?? "";
  await store.update("mem_a", { content: "Port 7003" });
  await cli(...undo.split(" "));
  expect(store.read().entries).toMatchObject([
    { id: "mem_a", content: "Port 7001", category: "rule", files: ["a.ts"] },
  ]);
  expect((await cli("restore")).stdout).toMatch(/^3 +mem_a .*7003\n2 +mem_a .*7002\n1 +mem_a .*7001/m);
  await store.delete("mem_a");
  await expect(store.revert("mem_a", 4)).rejects.toThrow("no revision 4 of mem_a");
  expect(await store.revert("mem_a", 3)).toMatchObject({ content: "Port 7003", category: "context", files: [] });
});

test("updates that race each leave a revision", async () => {
  const { root, home, store, contents } = scratchMemory({ [FILE]: line("mem_a", "0") });
  await Promise.all([..."1234"].map((content) => memoryAt(root, home).store.update("mem_a", { content })));
  expect(new Set([...contents(), ...contentsOf(store.replaced())])).toEqual(new Set("01234"));
});

test("bullets are imported whatever space follows their marker", async () => {
  const bullets = "-\u00a0One\n- \u00a0Two\n\n*\u3000Three\n\n1.\u00a0Four\u00a0km\n\n# More\n\n\u00a0- Five\n";
  const image = `\n![](data:image/png;base64,${"A".repeat(100_000)})\n`;
  const { cli, contents } = scratchMemory({ a: bullets + image, b: "<!-- neurospec-memory 1 -->\n-\u00a0Six" });
  for (const file of ["a", "b"]) await cli("import", file);
  expect(contents()).toEqual(["Five", "Four\u00a0km", "One", "Six", "Three", "Two"]);
});

test("bullets from a web page or a Chinese list are imported beside Markdown's", async () => {
  const { cli, contents } = scratchMemory({ a: "- One\n\n• Two\n\n1、三\n2． 四\n\n1、2 are no list\n" });
  await cli("import", "a");
  expect(contents()).toEqual(["One", "Two", "三", "四"]);
});

test.each([
  ["one line", "word "],
  ["many lines", `${"word ".repeat(10)}\n  `],
])("a bullet of 20 MB on %s is refused with the limit", async (_name, piece) => {
  const { cli, contents } = scratchMemory({ saved: `- Short\n- ${piece.repeat(20e6 / piece.length)}` });
  expect(await cli("import", "saved")).toMatchObject({ status: 1, stderr: expect.stringContaining("over 10,000") });
  expect(contents()).toEqual([]);
});

test("wrong usage and failure have their own exit status, and control characters never reach the terminal", async () => {
  const { cli } = scratchMemory({ [FILE]: line("mem_a", "\u001b[2JRed") });
  expect(await cli("remember", "Fact")).toMatchObject({ status: 2, stderr: expect.stringContaining("category") });
  expect(await cli("delete", "mem_b")).toMatchObject({ status: 1, stderr: expect.stringContaining("mem_a?") });
  expect((await cli("list")).stdout).toContain("\uFFFD[2JRed");
});

test.each([[[]], [["--json"]]])("export %j and import give back any entries exactly", async (flags) => {
  const pieces = ["- ", "\n", "\n\n", "  ", "## Rules", "<!-- {", "-->", "```", "退款😀", '"', "\\", "word", "\t"];
  const texts = fc.sample(fc.array(fc.constantFrom(...pieces), { maxLength: 12 }), { seed: 4, numRuns: 100 });
  const source = scratchMemory();
  await source.store.import(texts.map((text, number) => ({ content: text.join("") + number, category: "pattern" })));
  await source.store.remember({ content: "Mine", category: "preference", scope: "global", files: ["*.py", "a-->b"] });
  const saved = join(scratchFolder({ saved: (await source.cli("export", ...flags)).stdout }), "saved");

  const target = scratchMemory();
  expect((await target.cli("import", saved)).stdout).toContain("Imported 101 entries");
  expect(target.store.read()).toEqual(source.store.read());
  await target.store.update(target.store.list({ category: "pattern" }).entries[0]?.id ?? "", { content: "Changed" });
  expect((await target.cli("import", saved)).stdout).toMatch(/Imported 0.*100 already.*Left as they are.*Changed/s);
});

test.each([
  ["UTF-8", Buffer.from(AGENTS)],
  ["UTF-16 with CRLF", Buffer.from(`\uFEFF${AGENTS.replaceAll("\n", "\r\n")}`, "utf16le")],
])("the bullet points of a file in %s are imported, and the file is untouched", async (_name, saved) => {
  const { cli, root, contents } = scratchMemory({ "AGENTS.md": saved });
  expect((await cli("import", "AGENTS.md", "--dry-run")).stdout).toContain("Would import 4 entries");
  expect(readdirSync(root)).toEqual(["AGENTS.md"]);
  await cli("import", "AGENTS.md");
  expect(contents()).toEqual([
    "Never: Force push",
    "Numbered",
    "Use pnpm",
    "提交前运行测试,\nevery time\n- also on CI",
  ]);
  expect(readFileSync(join(root, "AGENTS.md"))).toEqual(saved);
});

test.each([
  [undefined, "does not exist"],
  ["Only prose.", "no bullet points"],
  ["\0\0", "not text"],
  ['{"version":1,"entries":[', "JSON"],
  ['{"version":2,"entries":[]}', "format 2 needs a newer"],
  ["<!-- neurospec-memory 2 -->\n- Later", "format 2 needs a newer"],
  ['{"version":1,"entries":[{"content":"Good","category":"rule"},{"content":"Bad"}]}', "entries.1.category"],
  [
    '{"version":1,"entries":[{"content":"a","category":"rule"},{"content":"b","category":"rule","scope":"global","files":["../a"]}]}',
    "outside",
  ],
])("importing %j names the cause and adds nothing", async (saved, cause) => {
  const { cli, contents } = scratchMemory(saved === undefined ? {} : { saved });
  expect(await cli("import", "saved")).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  expect(contents()).toEqual([]);
});

test("another project's memory file is imported as it is served, or not at all", async () => {
  const [early, late] = ["2026-01-01T00:00:00.000Z", "2026-02-01T00:00:00.000Z"];
  const lines = [
    line("mem_a", "new", { updated: late }),
    line("mem_a", "old", { created: early }),
    line("mem_b", "gone", { created: early }),
    JSON.stringify({ v: 1, id: "mem_b", removed: late }),
  ];
  const files = { "good.jsonl": `\uFEFF${lines.join("\r\n")}\r\n`, "bad.jsonl": `${lines[0]}\n\n{"cut` };
  const { cli, store } = scratchMemory(files);
  expect(await cli("import", "bad.jsonl")).toMatchObject({ status: 1, stderr: expect.stringContaining("line 3") });
  expect(store.read().entries).toEqual([]);
  await cli("import", "good.jsonl");
  expect(store.read().entries).toMatchObject([{ id: "mem_a", content: "new", updated: late }]);
});
