import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { runNode, serverBin } from "@neurospec/testing/process";
import { type Files, scratchFolder, scratchRepository } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const FILE = ".neurospec/memory.jsonl";

async function startMemory(files: Files = {}) {
  const root = scratchRepository(files);
  const server = await startServer({ cwd: root, args: ["--tools", "memory"] });
  const memory = (action: string, args: Record<string, unknown> = {}) => server.call("memory", { action, ...args });
  return { ...server, root, memory };
}

function manyEntries(count: number, contentOf = (number: number) => `Fact number ${number}`): Files {
  const entries = Array.from({ length: count }, (_, number) => ({
    id: `mem_${number}`,
    category: number % 2 ? "rule" : "context",
    content: contentOf(number),
  }));
  return { [FILE]: entries.map((entry) => JSON.stringify(entry)).join("\n") };
}

const idsIn = (text: string): string[] => text.match(/mem_[a-z0-9]+/g) ?? [];
const leftOutIn = (text: string) =>
  [...text.matchAll(/(\d+) more left out/g)].reduce((sum, [, n]) => sum + Number(n), 0);

test("the tool and its instructions are brief", async () => {
  const { client } = await startMemory();
  expect(JSON.stringify((await client.listTools()).tools).length).toBeLessThan(1400);
  expect(client.getInstructions()).toMatch(/^Before you start.*recall.*Remember when/m);
  expect(client.getInstructions()?.length).toBeLessThan(350);
});

test("an agent remembers, recalls, updates and deletes, and the command line sees the same entries", async () => {
  const { memory, root } = await startMemory({ "src/a.ts": "" });
  const remember = async (content: string) => (await memory("remember", { content, category: "RULE" })).text;
  const [id] = idsIn(await remember("Use port 7001"));
  expect(idsIn(await remember("Use port 7001"))).toEqual([id]);
  const [otherId, similarId] = idsIn(await remember("Use port 7002"));
  expect(similarId).toBe(id);

  expect((await memory("delete", { id: otherId })).text).toContain("Use port 7002");
  await memory("update", { id, files: '["src/a.ts", "src/gone.ts"]', content: null });
  await remember("Indent with two spaces");
  const { text } = await memory("recall", { context: "代码风格相关规则", project_path: join(root, "src") });
  expect(text).toMatch(/^1 match.*\n.*Indent with two spaces\n1 other rule.*\n.*7001.*missing: src\/gone.ts\)\n/);
  expect(text.endsWith(`Project: ${root}`)).toBe(true);
  expect(idsIn((await runNode([serverBin, "memory", "list", "--root", root])).stdout)).toEqual(idsIn(text));
});

test("bad input gets an error that names the cause, and changes nothing", async () => {
  const files = manyEntries(1);
  const { memory, root } = await startMemory(files);
  const calls: [string, Record<string, unknown>, RegExp][] = [
    ["forget", {}, /action/],
    ["remember", { content: "", category: "rule" }, /content.*empty/],
    ["remember", { content: " \n", category: "rule" }, /content.*empty/],
    ["remember", { content: "a".repeat(10_001), category: "rule" }, /content.*10,000/],
    ["remember", { content: "Fact" }, /category is needed/],
    ["remember", { content: "Fact", category: "law" }, /category/],
    ["remember", { content: "Fact", category: "rule", files: ["../a"] }, /outside the project/],
    ["remember", { content: "Fact", category: "rule", project_path: join(root, "gone") }, /does not exist/],
    ["recall", { context: "a".repeat(4001) }, /context.*4,000/],
    ["update", { content: "Fact" }, /id is needed/],
    ["update", { id: "mem_0" }, /content, category or files/],
    ["update", { id: "mem_0", content: "Fact", scope: "global" }, /cannot change the scope/],
    ["update", { id: "mem_nothing", content: "Fact" }, /not_found.*mem_nothing/],
    ["delete", { id: "mem_nothing" }, /not_found.*mem_nothing/],
    ["list", { page_size: 0 }, /page_size: must be 1 or more/],
  ];
  for (const [action, args, cause] of calls) {
    expect(await memory(action, args)).toMatchObject({ isError: true, text: expect.stringMatching(cause) });
  }
  expect(readFileSync(join(root, FILE), "utf8")).toBe(files[FILE]);
});

test("2,000 entries are recalled rules first, within the budget, with the number left out", async () => {
  const { memory } = await startMemory(manyEntries(2000));
  for (const max_chars of [undefined, 600, 30_000]) {
    const { text } = await memory("recall", { max_chars });
    expect(text.length).toBeLessThanOrEqual(max_chars ?? 8000);
    expect(text).not.toContain("[context]");
    expect(idsIn(text).length + leftOutIn(text)).toBe(2000);
  }
});

test("a flood of matches leaves room for the rules", async () => {
  const { memory } = await startMemory(
    manyEntries(2000, (number) => (number % 2 ? `Law ${number}` : `Cache ${number}`)),
  );
  const { text } = await memory("recall", { context: "cache" });
  expect(text).toMatch(/^1,000 matches.*\[context\].*1,000 other rules.*\[rule\].*Project: /s);
  expect(idsIn(text).length + leftOutIn(text)).toBe(2000);
});

test("long entries are cut so that a page is whole, and max_chars brings the rest", async () => {
  const { memory } = await startMemory(manyEntries(45, (number) => `${"word ".repeat(1990)}end${number}`));
  const pages = await Promise.all([1, 2, 3, 4].map(async (page) => (await memory("list", { page })).text));
  expect(new Set(pages.flatMap(idsIn)).size).toBe(45);
  expect(pages[0]).toMatch(/^Page 1 of 3, 45 entries in total.*raise max_chars/s);
  expect(pages[3]).toContain("past the last page");
  expect((await memory("list", { page_size: 1, max_chars: 11_000 })).text).toContain("end1\n");
});

test("a bad line is named beside the good entries", async () => {
  const { memory } = await startMemory({ [FILE]: `${manyEntries(1)[FILE]}\n{"cut` });
  expect((await memory("recall")).text).toMatch(/Fact number 0.*\.neurospec\/memory.jsonl line 2: not valid JSON/s);
});

test("global entries work where there is no project, and are seen from every project", async () => {
  const home = scratchFolder();
  const { call } = await startServer({ cwd: home, env: { HOME: home } });
  const entry = { action: "remember", content: "Keep answers short", category: "preference" };
  expect((await call("memory", entry)).text).toContain("no_project_root");
  await call("memory", { ...entry, scope: "global" });
  const { text } = await call("memory", { action: "recall", project_root: scratchFolder() });
  expect(text).toContain("[preference, global] Keep answers short");
  expect(readFileSync(join(home, "state/data/memory/global.jsonl"), "utf8")).toContain("Keep answers short");
});
