import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { type Files, scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const IMPACT = "neurospec_graph_impact_analysis";
const RENAME = "neurospec_refactor_rename";
const MOVE = "neurospec_refactor_move";
const USE = 'import { total } from "./a";\nexport function run() { total(); }\n';
const FILES = {
  "a.ts": "export function total() {}\nexport function unused() {}\n",
  "b.ts": `${USE}// the total\n`,
  "b.test.ts": USE,
};

async function serverFor(files: Files) {
  const root = scratchFolder(files);
  return {
    root,
    ...(await startServer({ args: ["--root", root] })),
    read: (path: string) => readFileSync(join(root, path), "utf8"),
  };
}

test("the tools are short and truly annotated", async () => {
  const { tools } = await (await serverFor({})).client.listTools();
  const [impact, rename] = [IMPACT, RENAME].map((wanted) => tools.find(({ name }) => name === wanted));
  expect(JSON.stringify(impact).length).toBeLessThan(1400);
  expect(JSON.stringify(rename).length).toBeLessThan(1450);
  expect([impact?.annotations?.readOnlyHint, rename?.annotations?.destructiveHint]).toEqual([true, true]);
});

test("impact gives the definition, the basis, the uses, the tests, and last what is unverified", async () => {
  const { root, call } = await serverFor({
    ...FILES,
    "App.vue": '<script setup>import { total } from "./a"</script>\n<template lang="pug">p {{ total() }}</template>',
  });
  const { text } = await call(IMPACT, { symbol_name: "total", depth: "1" });
  expect(text).toContain(`Root: ${root}`);
  expect(text).toMatch(
    /function total at a\.ts:1.*TypeScript language server.*- b\.ts:2 in run: `.*## Tests to run.*\n- b\.test\.ts/s,
  );
  expect(text).toMatch(/## Unverified \(1\)\n- App\.vue:2 in a template[^\n]*$/);

  const none = await call(IMPACT, { symbol_name: "unused" });
  expect(none.text).toContain("None found, with 0 unverified");
  expect(none.text).not.toMatch(/safe/i);
  expect(await call(IMPACT, { symbol_name: "totl" })).toMatchObject({
    isError: true,
    text: expect.stringContaining("Did you mean: total"),
  });
});

test("impact shows the code, folds imports and tests, and leads with what is unsure", async () => {
  const { root, call } = await serverFor({
    "cart.ts": "export function total() {}\nexport class Cart { drain() {} }",
    "pay.ts": 'import { total } from "./cart";\nexport function pay() {\n  total();\n  return total();\n}',
    "app.ts": 'import { pay } from "./pay";\nexport const app = (x: any) => pay() ?? x.drain();',
    "cart.test.ts": 'import { total } from "./cart";\ntotal();\ntotal();',
    "jobs.yml": "run: total",
  });
  const ask = async (input: Record<string, unknown>) => (await call(IMPACT, input)).text;
  expect((await ask({ symbol_name: "total" })).split("\n").slice(1)).toEqual([
    `Root: ${root} | Basis: TypeScript language server`,
    "## Uses (2, and 2 in tests)",
    "- pay.ts:3 in pay: `total();`",
    "  :4 in pay: `return total();`",
    "## Depth 2: 1 use in 1 file; give depth to list them",
    "app.ts",
    "## In strings, comments or other files (1)",
    "- jobs.yml:1: `run: total`",
    "## Tests to run",
    "- cart.test.ts:2, 3",
    "## Unverified (0)",
  ]);
  expect(await ask({ symbol_name: "total", depth: 2 })).toContain("## Depth 2 (1)\n- app.ts:2 in app: `export");
  expect(await ask({ symbol_name: "drain" })).toMatch(/^No use is confirmed, but 1 unverified place/);
  expect(await ask({ symbol_name: "pay", direction: "dependencies" })).toContain("- cart.ts:1 total (at 3, 4)");
  expect(await ask({ symbol_name: "app", to: "total" })).toMatch(
    /^1 path of 2 steps.*app\.ts:2 in app.*pay\.ts:3 in pay/s,
  );
  expect(await ask({ file_path: "pay.ts" })).toContain("- app.ts:2 in app");
});

test("the code of other uses gives way before a dependent test is dropped", async () => {
  const tests = Array.from({ length: 40 }, (_, index) => `tests/test_part_${index}.py`);
  const uses = `from lib import pay\n${"amount_that_is_due = pay()\n".repeat(40)}`;
  const files = Object.fromEntries([...tests, "app.py"].map((path) => [path, uses]));
  const root = scratchFolder({ ...files, "lib.py": "def pay(): ..." });
  const { call } = await startServer({ args: ["--root", root], env: { NEUROSPEC_PYRIGHT: "off" } });
  const { text } = await call(IMPACT, { symbol_name: "pay", max_chars: 2200 });
  expect([...tests, "app.py"].filter((path) => !text.includes(`${path}:`))).toEqual([]);
});

test("within a budget, lines collapse before a dependent file is dropped", async () => {
  const paths = Array.from({ length: 120 }, (_, index) => `src/features/part${index}.js`);
  const text = `import * as a from "../../a"; import { total } from "../../a";\n${"total();\n".repeat(12)}export const f = (x) => x.total;`;
  const { call } = await serverFor({ ...FILES, ...Object.fromEntries(paths.map((path) => [path, text])) });
  const whole = await call(IMPACT, { symbol_name: "total" });
  expect(paths.filter((path) => !whole.text.split("## Unverified")[0]?.includes(`${path}:`))).toEqual([]);
  for (const limit of [8000, 3000, 1000]) {
    const impact = await call(IMPACT, { symbol_name: "total", max_chars: limit });
    const rename = await call(RENAME, { old_name: "total", new_name: "sum", max_chars: limit });
    for (const result of [impact, rename]) {
      expect(result.text.length).toBeLessThanOrEqual(limit);
      expect(result.text).toMatch(/## Unverified \(120\).*max_chars/s);
    }
  }
});

test("a string that equals the old name comes first and in full, however much prose there is", async () => {
  const { call } = await serverFor({
    "README.md": "A Timeout is thrown when the server is slow to answer.\n".repeat(300),
    "z.ts": 'export class Timeout extends Error { name = "Timeout"; }',
  });
  const { text } = await call(RENAME, { old_name: "Timeout", new_name: "Late", dry_run: true });
  expect(text).toMatch(
    /## Left alone \(301\)\nStrings that equal.*\n- z\.ts:1 `.*name = "Timeout".*\nThe rest:\n- README/,
  );
});

test("rename previews, applies, reports what it left alone, and is undone by its id", async () => {
  const { call, read } = await serverFor(FILES);
  const args = { old_name: "total", new_name: "sum", file_path: "b.ts", kind: "Function" };
  expect((await call(RENAME, { ...args, dry_run: "true" })).text).toMatch(/^Dry run/);
  expect((await call(RENAME, { ...args, preview: true })).text).toMatch(/^Error \[invalid_argument\].*preview/);
  expect(read("a.ts")).toBe(FILES["a.ts"]);

  const { text } = await call(RENAME, args);
  expect(text).toMatch(
    /^Applied: total to sum, 5 edits in 3 files.*- b\.ts: 2.*\+export function sum\(\).*## Left alone \(1\)\n- b\.ts:3/s,
  );
  expect((await call("search", { query: "sum", mode: "symbol" })).text).toContain("a.ts");
  expect((await call(RENAME, { undo: /ren_\w+/.exec(text)?.[0] })).text).toMatch(/^Undone/);
  expect(read("b.ts")).toBe(FILES["b.ts"]);
});

test("an unverified use comes first and stops the rename, until it is allowed", async () => {
  const { call, read } = await serverFor({
    ...FILES,
    "App.vue": '<script setup>import { total } from "./a"</script>\n<template lang="pug">p {{ total() }}</template>',
  });
  const args = { old_name: "total", new_name: "sum", file_path: "a.ts" };
  const refused = await call(RENAME, args);
  expect(refused.isError).toBe(true);
  expect(refused.text).toMatch(/^Error \[unverified\].*App\.vue:2.*## Planned edits/s);
  expect(read("a.ts")).toBe(FILES["a.ts"]);
  expect((await call(RENAME, { ...args, allow_unverified: true })).text).toMatch(
    /^Applied.*## Unverified \(1\).*## Edits/s,
  );
});

test("kind and line choose among equal names", async () => {
  const { call } = await serverFor({ "a.ts": "export class A {\n  size = 1;\n}\nexport class B {\n  size() {}\n}\n" });
  const args = { old_name: "size", new_name: "count", file_path: "a.ts", dry_run: true };
  expect(await call(RENAME, args)).toMatchObject({ isError: true, text: expect.stringMatching(/B\.size at a\.ts:5/) });
  expect((await call(RENAME, { ...args, kind: "function" })).text).toContain("Symbol: method B.size");
  expect((await call(RENAME, { ...args, line: 2 })).text).toContain("Symbol: field A.size");
});

test("move previews, applies, lists the old path, and is undone through any of the tools", async () => {
  const { call, read } = await serverFor({ ...FILES, "README.md": "Start at ./a.ts" });
  const args = { from: "a.ts", to: "lib/" };
  expect((await call(MOVE, { ...args, dry_run: "true" })).text).toMatch(/^Dry run/);
  expect(await call(MOVE, { from: "a.ts" })).toMatchObject({ isError: true, text: expect.stringContaining("to: is") });
  const { text } = await call(MOVE, args);
  expect(text).toMatch(/^Applied: a\.ts to lib\/a\.ts, 2 edits in 2 files.*compiler.*"\.\/lib\/a".*- README\.md:1/s);
  expect((await call("search", { query: "total", mode: "symbol" })).text).toContain("lib/a.ts");
  expect((await call(RENAME, { undo: /mov_\w+/.exec(text)?.[0] })).text).toMatch(/^Undone: lib\/a\.ts is a\.ts again/);
  expect(read("b.ts")).toBe(FILES["b.ts"]);
});

test("what is listed as unused can be deleted and brought back, and what is used cannot", async () => {
  const { call, read } = await serverFor({ ...FILES, "main.ts": 'import { run } from "./b";\nrun();\n' });
  const DELETE = "neurospec_refactor_delete";
  expect((await call(IMPACT, { unused: "true" })).text).toMatch(/^Unused: 1 definition.*\n- a\.ts:2 function unused$/s);
  const refused = await call(DELETE, { symbol_name: "total" });
  expect(refused).toMatchObject({ isError: true, text: expect.stringContaining("- b.ts:2 in run:") });
  const { text } = await call(DELETE, { symbol_name: "unused" });
  expect(text).toMatch(/^Applied: delete unused, 1 edit in 1 file.*compiler.*-export function unused/s);
  expect(read("a.ts")).toBe("export function total() {}\n");
  expect((await call(MOVE, { undo: /chg_\w+/.exec(text)?.[0] })).text).toMatch(/^Undone: unused is back/);
  expect(read("a.ts")).toBe(FILES["a.ts"]);
});
