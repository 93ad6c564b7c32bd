import { expect, test } from "vitest";
import { openProject } from "../../test/project.js";

const many = (count, pathOf, text) => Object.fromEntries(Array.from({ length: count }, (_, n) => [pathOf(n), text]));
const project = {
  "package.json": '{ "name": "shop", "main": "dist/index.js" }',
  "src/index.ts": 'export * from "./core/cart";',
  "src/core/cart.ts": "/** Holds what is bought. */\nexport class Cart {}\nexport class Unused {}",
  ...many(3, (n) => `src/web/page${n}.ts`, 'import { Cart } from "../index";'),
  ...many(3, (n) => `src/tools/tool${n}.py`, "x = 1"),
  ...many(40, (n) => `test/case${n}/a.ts`, "const a = 1;"),
};

test("names the languages, entry points, key symbols and dependencies", async () => {
  const text = await (await openProject(project)).ask({});
  expect(text).toMatch(/Languages: TypeScript \d+%, Python \d+%/);
  expect(text).toContain("Entry points: src/index.ts");
  expect(text).toMatch(/## Key symbols.*\n- class `Cart` src\/core\/cart.ts:2 \(4\): Holds what is bought\./);
  expect(text).toContain("- src/web → ./core");
});

test("C# files depend on the types that they name, and a partial class is listed once", async () => {
  const { search } = await openProject({
    "Core/ShopCart.cs": "partial class ShopCart {}",
    "Core/Totals.cs": "partial class ShopCart {}",
    ...many(2, (n) => `Web/Page${n}.cs`, "class Page { ShopCart cart; }"),
    ...many(2, (n) => `Tools/Tool${n}.cs`, "class Tool { int shop, cart; }"),
  });
  const { symbols, dependencies } = (await search("")).overview;
  expect(symbols.filter(({ name }) => name === "ShopCart")).toMatchObject([
    { path: "Core/ShopCart.cs", dependants: 3 },
  ]);
  expect(dependencies).toEqual([{ module: "Web", uses: ["Core"] }]);
});

test.each([
  ["src/main/java/com/shop", "- src/main/java/com/shop/web/api → ../core"],
  ["lib", "- lib/web/api → lib/core"],
])("a module under %s is named in the way that is easiest to read", async (top, line) => {
  const { ask } = await openProject({
    ...many(2, (n) => `${top}/web/api/a${n}.ts`, 'import "../../core/c0";'),
    ...many(2, (n) => `${top}/web/pages/p${n}.ts`, ""),
    ...many(2, (n) => `${top}/core/c${n}.ts`, ""),
  });
  expect(await ask({})).toContain(line);
});

test("tests and benchmarks are no entry points", async () => {
  const main = "class A { static void main() {} }";
  const { search } = await openProject({ "App.java": main, "CartBenchmark.java": main, "tests-io/Run.java": main });
  expect((await search("")).overview.entryPoints).toEqual(["App.java"]);
});

test("a manifest of any depth is survived", async () => {
  const { ask } = await openProject({
    ...project,
    "package.json": `{"bin":${"[".repeat(20_000)}${"]".repeat(20_000)}}`,
  });
  expect(await ask({})).toContain("`Cart`");
});

test("the tree is cut to its depth and nodes, and source has the room", async () => {
  const { search } = await openProject(project);
  const pathsOf = async (limits) => (await search("", limits)).overview.tree.nodes.map(({ path }) => path);
  expect(await pathsOf({ maxDepth: 1 })).toEqual(["src", "test", "package.json"]);
  const cut = await pathsOf({ maxNodes: 8 });
  expect(cut).toHaveLength(8);
  expect(cut.filter((path) => path.startsWith("test"))).toEqual(["test"]);
});

test("it stays within a small budget and says what was cut", async () => {
  const text = await (await openProject(project)).ask({ mode: "structure", max_chars: 700 });
  expect(text.length).toBeLessThanOrEqual(700);
  expect(text).toMatch(/src\/ \(8 files\)[\s\S]*raise max_chars/);
});

test("other requests are answered while it is being made", async () => {
  const { search } = await openProject(project);
  await search("Cart");
  const order = [];
  const ask = (query, mode) => search(query, { mode }).then(() => order.push(mode));
  await Promise.all([ask("", "structure"), ask("Cart", "symbol")]);
  expect(order).toEqual(["symbol", "structure"]);
});
