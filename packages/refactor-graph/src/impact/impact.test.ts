import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Impact } from "@neurospec/refactor-graph";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { describe, expect, test } from "vitest";
import { contents, project, refactorerAt, SYNTAX_ONLY } from "../../test/project.js";

const edges = ({ dependants }: Impact) =>
  dependants.map(({ depth, path, line, kind, within }) => `${depth} ${path}:${line} ${kind} ${within ?? "-"}`);

const SHOP = {
  "price.ts": "export function price() { return 1; }\nexport function unused() {}\n",
  "index.ts": 'export { price as cost } from "./price";\n',
  "cart.ts": 'import { cost } from "./index";\nexport class Cart {\n  total() { return cost(); }\n}\n',
  "order.ts": 'import { Cart } from "./cart";\nexport function order(cart: Cart) {\n  return cart.total();\n}\n',
  "order.test.ts": 'import { order } from "./order";\norder(null!);\n',
};

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  test("follows dependants through an alias to the given depth, and names the tests", async () => {
    const refactorer = project(SHOP, env);
    const impact = await refactorer.impact({ symbol: "price", depth: 3 });
    expect(edges(impact)).toEqual([
      "1 cart.ts:1 import -",
      "1 cart.ts:3 call Cart.total",
      "1 index.ts:1 re-export -",
      "2 order.ts:3 call order",
      "3 order.test.ts:1 import -",
      "3 order.test.ts:2 call -",
    ]);
    expect(impact).toMatchObject({ tests: ["order.test.ts"], files: ["price.ts", "cart.ts", "index.ts"] });
    expect(impact.basis[0]?.server).toBe(basis === "TypeScript" ? basis : undefined);
    expect(edges(await refactorer.impact({ symbol: "price", depth: 1 }))).toHaveLength(3);
    expect(contents(refactorer.root)).toEqual(SHOP);
  });

  test("gives every occurrence of the name a verdict", async () => {
    const files = {
      "a.ts": "export class Cache { get() {} }\nexport class Http { get() {} }\nnew Cache().get();\nnew Http().get();",
      "b.js": "// get\nexport const route = (x) => x.get('/get');",
      "README.md": "Call get, not get_all.",
    };
    const impact = await project(files, env).impact({ symbol: "Cache::get" });
    expect(edges(impact)).toEqual(["1 a.ts:3 call -"]);
    expect(impact.occurrences).toEqual({ uses: 2, otherSymbols: 2, text: 3, unverified: 1 });
    expect(impact.unverified).toMatchObject([{ path: "b.js", line: 2, column: 31 }]);
  });

  test("reports a call through an interface, type uses and implementations", async () => {
    const refactorer = project(
      {
        "a.ts": `export interface Sink { save(): void }
        export class Disk implements Sink { save() {} }
        export function flush(sink: Sink) { sink.save(); }`,
      },
      env,
    );
    expect(edges(await refactorer.impact({ symbol: "Disk.save", depth: 1 }))).toContain("1 a.ts:3 call flush");
    expect(edges(await refactorer.impact({ symbol: "Sink", depth: 1 }))).toEqual([
      "1 a.ts:2 implementation Disk",
      "1 a.ts:3 type flush",
    ]);
    expect((await refactorer.impact({ symbol: "save" })).status).toBe("analysed");
  });

  test("doubts a call through an interface that a class only fits", async () => {
    const files = {
      "disk.ts": "export class Disk { save() {} }",
      "sink.ts": "export interface Sink { save(): void }\nexport function flush(sink: Sink) { sink.save(); }",
      "main.ts": 'import { Disk } from "./disk"; import { flush } from "./sink"; flush(new Disk());',
    };
    const { unverified } = await project(files, env).impact({ symbol: "Disk.save" });
    expect(unverified.map(({ path, line }) => `${path}:${line}`)).toEqual(["sink.ts:1", "sink.ts:2"]);
  });

  test.each([undefined, 2])("finds a symbol from a file that has it in a shorthand, at line %s", async (line) => {
    const files = {
      "a.ts": "export function tidy() {}",
      "b.ts": 'import { tidy } from "./a";\nconst all = { tidy };\nall.tidy();',
    };
    const { symbols } = await project(files, env).impact({ symbol: "tidy", path: "b.ts", line });
    expect(symbols).toMatchObject([{ path: "a.ts", kind: "function" }]);
  });

  test("finds a re-exported alias from a file that imports it", async () => {
    const refactorer = project(SHOP, env);
    const impact = await refactorer.impact({ symbol: "cost", path: "cart.ts" });
    expect(impact.symbols).toMatchObject([{ path: "index.ts", name: "cost" }]);
    expect(edges(impact)).toContain("1 cart.ts:3 call Cart.total");
    expect((await refactorer.rename({ symbol: "cost", newName: "fee", path: "cart.ts" })).refusal).toBeUndefined();
    const renamed = Object.entries(SHOP).map(([path, text]) => [path, text.replaceAll("cost", "fee")]);
    expect(contents(refactorer.root)).toEqual(Object.fromEntries(renamed));
  });

  test("lists no symbol as its own dependant", async () => {
    const files = {
      "a.ts": "export interface Store {\n  get(): void;\n}\nexport class Cache implements Store {\n  get() {}\n}",
      "b.ts":
        'export function tidy(text: string) {}\nconst s = "x"; tidy(s);\nconst t = [";", () => { 1; tidy(""); }];',
    };
    const refactorer = project(files, env);
    expect(edges(await refactorer.impact({ symbol: "Cache.get" }))).toEqual(["1 a.ts:2 override Store.get"]);
    expect(edges(await refactorer.impact({ symbol: "tidy" }))).toEqual(["1 b.ts:2 call -", "1 b.ts:3 call t"]);
  });

  test("ends in a cycle", async () => {
    const files = { "a.ts": "export function a() { b(); }\nexport function b() { a(); }" };
    expect(edges(await project(files, env).impact({ symbol: "a", depth: 10 }))).toEqual([
      "1 a.ts:2 call b",
      "2 a.ts:1 call a",
    ]);
  });
});

test("bounds the fan-out, and says so", async () => {
  const callers = Array.from({ length: 60 }, (_, index) => `export function f${index}() { hub(); }`);
  const { gaps, dependants } = await project({ "a.ts": ["function hub() {}", ...callers].join("\n") }).impact({
    symbol: "hub",
  });
  expect(dependants).toHaveLength(60);
  expect(gaps).toEqual([expect.stringMatching(/^Depth 2 leaves out the users of 10 symbols/)]);
});

test("an unknown name is an error with near names, and an ambiguous one gives the candidates", async () => {
  const init = "export function init() {}";
  const refactorer = project({
    "a.ts": `${init}\nexport function loadUsers() {}`,
    "b.ts": init,
    "c.py": "def init(): ...",
  });
  await expect(refactorer.impact({ symbol: "loadUser" })).rejects.toMatchObject({
    code: "unknown_symbol",
    hint: /loadUsers/,
  });
  const { status, symbols } = await refactorer.impact({ symbol: "init" });
  expect([status, ...symbols.map(({ path }) => path).sort()]).toEqual(["ambiguous", "a.ts", "b.ts", "c.py"]);
  for (const request of [{ symbol: "init", path: ".\\b.ts" }, { symbol: "b.ts::init" }]) {
    expect(await refactorer.impact(request)).toMatchObject({ status: "analysed", symbols: [{ path: "b.ts" }] });
  }
  await expect(refactorer.impact({ symbol: "init", path: "../x.ts" })).rejects.toMatchObject({ code: "outside_root" });
  await expect(refactorer.impact({})).rejects.toMatchObject({ code: "invalid_argument" });
});

test("a module in a path means its folder before an inline module", async () => {
  const mutex = "pub struct Mutex; impl Mutex { pub fn lock(&self) {} }";
  const files = { "src/sync/mutex.rs": mutex, "src/mock.rs": `mod sync {\n${mutex}\n}` };
  const { symbols } = await project(files, SYNTAX_ONLY).impact({ symbol: "sync::Mutex::lock" });
  expect(symbols).toMatchObject([{ path: "src/sync/mutex.rs" }]);
});

describe("the uncommitted changes", () => {
  test("start from the symbols that differ, in a folder of the repository too", async () => {
    const inFolder = Object.fromEntries(Object.entries(SHOP).map(([path, text]) => [`网店/${path}`, text]));
    const root = join(scratchRepository(inFolder), "网店");
    const refactorer = refactorerAt(root);
    expect((await refactorer.impact({ changed: true })).symbols).toEqual([]);

    writeFiles(root, {
      "cart.ts": SHOP["cart.ts"].replace("cost()", "cost() * 2"),
      "new.ts": "export const fresh = 1;",
    });
    git(root, "add", "cart.ts");
    const impact = await refactorer.impact({ changed: true });
    expect(impact.symbols.map(({ qualifiedName }) => qualifiedName)).toEqual(["Cart.total", "fresh"]);
    expect(impact.tests).toEqual(["order.test.ts"]);
  });

  test("list what still names a removed symbol", async () => {
    const root = scratchRepository(SHOP);
    rmSync(join(root, "order.ts"));
    const impact = await refactorerAt(root).impact({ changed: true });
    expect(impact).toMatchObject({ removed: [{ name: "order" }], tests: ["order.test.ts"] });
    expect(impact.unverified.map(({ path, line }) => `${path}:${line}`)).toEqual([
      "order.test.ts:1",
      "order.test.ts:2",
    ]);
  });

  test("need a repository", () =>
    expect(refactorerAt(scratchFolder(SHOP)).impact({ changed: true })).rejects.toMatchObject({
      code: "not_a_repository",
    }));
});

test("with no test within the depth, the nearest beyond it are named, and nothing more is listed", async () => {
  const refactorer = project({
    "a.ts": "export function a() {}\nfunction b() { a(); }\nexport function c() { b(); }\nexport function d() { c(); }",
    "near.test.ts": 'import { c } from "./a"; c();',
    "far.test.ts": 'import { d } from "./a"; d();',
  });
  const impact = await refactorer.impact({ symbol: "a", depth: 1 });
  expect(impact).toMatchObject({ dependants: [{ within: "b" }], tests: ["near.test.ts"], testDepth: 3 });
});
