import type { Dependency, Impact } from "@neurospec/refactor-graph";
import { describe, expect, test } from "vitest";
import { project, SYNTAX_ONLY } from "../../test/project.js";

const edge = ({ depth, line, kind, uses }: Dependency) =>
  `${depth} :${line} ${kind} ${uses.path} ${uses.qualifiedName}`;
const routes = ({ paths = [] }: Impact) =>
  paths.map((steps) => steps.map(({ uses, isUnverified }) => uses.qualifiedName + (isUnverified ? "?" : "")).join(" "));
const places = (all: { path: string; line: number }[]) => all.map(({ path, line }) => `${path}:${line}`);

const STORE = {
  "store.ts": `export interface Sink { save(): void }
    export class Disk implements Sink { save() { write(); } }
    export class Memory implements Sink { save() {} purge() { wipe(); } constructor() { reserve(); } }
    export function write() {}
    export function wipe() {}
    export function reserve() {}
    export const LIMIT = 1;`,
  "app.ts": `import { type Sink, Memory, LIMIT, wipe as clear } from "./store";
    export function flush(sink: Sink) { const local = () => LIMIT; local(); sink.save(); parseInt(""); }
    export function main(sink: Sink) { flush(sink); }
    export function reset() { clear(); }
    export function cached() { new Memory().save(); }
    export function loose(thing: any) { thing.purge(); thing.nowhere(); }
    export function both(thing: any) { thing.reset(); later(); }
    export function later() { last(); both(1); }
    export function last() { [1].forEach(reset); }`,
};

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (_basis, env) => {
  test("dependencies are the project's symbols, under their own names, with the calls in doubt apart", async () => {
    const refactorer = project(STORE, env);
    const uses = (symbol: string, depth = 1) => refactorer.impact({ symbol, depth, direction: "dependencies" });
    expect((await uses("main", 2)).dependencies?.map(edge)).toEqual([
      "1 :3 type store.ts Sink",
      "1 :3 call app.ts flush",
      "2 :2 type store.ts Sink",
      "2 :2 reference store.ts LIMIT",
      "2 :2 call store.ts Sink.save",
    ]);
    expect((await uses("flush")).externalCalls).toEqual(["parseInt"]);
    expect((await uses("reset")).dependencies?.map(edge)).toEqual(["1 :4 call store.ts wipe"]);
    expect(await uses("loose")).toMatchObject({
      dependencies: [],
      unverified: [{ line: 6, reason: "purge may be store.ts:3" }],
    });
  });

  test("paths go through interfaces, constructors and callbacks, and never to a sibling", async () => {
    const refactorer = project(STORE, env);
    const between = (symbol: string, to: string, depth?: number) => refactorer.impact({ symbol, to, depth });
    const impact = await between("main", "write");
    expect(routes(impact)).toEqual(["flush Disk.save write"]);
    expect(impact.paths?.[0]?.[1]).toMatchObject({ path: "app.ts", line: 2, through: { qualifiedName: "Sink.save" } });
    expect(await between("main", "write", 2)).toMatchObject({ paths: [], gaps: ["The search stopped at depth 2."] });
    expect(routes(await between("cached", "reserve"))).toEqual(["Memory reserve"]);
    expect(routes(await between("last", "wipe"))).toEqual(["reset wipe"]);
    for (const to of ["write", "wipe"])
      expect(await between("cached", to)).toMatchObject({ paths: [], unverified: [] });
  });

  test("an unresolved call that could hide a path, or a shorter one, is named", async () => {
    const refactorer = project(STORE, env);
    const hidden = await refactorer.impact({ symbol: "loose", to: "wipe" });
    expect([routes(hidden), places(hidden.unverified)]).toEqual([["Memory.purge? wipe"], ["app.ts:6"]]);
    const longer = await refactorer.impact({ symbol: "both", to: "wipe" });
    expect([routes(longer), places(longer.unverified)]).toEqual([["later last reset wipe"], ["app.ts:7"]]);
  });

  test("a file's dependants are the users of its symbols, its bare importers, and what names it", async () => {
    const files = {
      "a.ts": "export function a() {}\nexport function b() { a(); }",
      "user.ts": 'import { b } from "./a";\nb();',
      "effect.ts": '\nimport "./a";',
      "build.sh": "bundle a.ts",
    };
    const impact = await project(files, env).impact({ path: "a.ts" });
    expect(places(impact.dependants)).toEqual(["effect.ts:2", "user.ts:1", "user.ts:2"]);
    expect(places(impact.unverified)).toEqual(["build.sh:1"]);
  });
});

test.each([
  [
    "A.java",
    `interface Sink { void save(); }
    class Disk implements Sink { public void save() { write(); } void write() {} }
    class A { void run(Sink sink) { sink.save(); } }`,
  ],
  [
    "a.go",
    `package a
    type Sink interface { save() }
    type Disk struct{}
    func (d Disk) save() { d.write() }
    func (d Disk) write() {}
    func run(sink Sink) { sink.save() }`,
  ],
  [
    "a.py",
    "class Sink:\n  def save(self): ...\nclass Disk(Sink):\n  def save(self): self.write()\n  def write(self): ...\ndef run(sink: Sink): sink.save()",
  ],
  [
    "src/lib.rs",
    `trait Sink { fn save(&self); }
    struct Disk;
    impl Sink for Disk { fn save(&self) { self.write() } }
    impl Disk { fn write(&self) {} }
    fn run(sink: &dyn Sink) { sink.save() }`,
  ],
])("a path goes through an implementation in %s", async (path, text) => {
  const impact = await project({ [path]: text }, SYNTAX_ONLY).impact({ symbol: "run", to: "write" });
  expect(routes(impact)).toEqual(["Disk.save Disk.write"]);
});

test.each([
  [
    "a.ts",
    "function end() {}\nclass A { constructor() { this.up(); } up() { end(); } }\nfunction run() { new A(); }",
    "A A.up end",
  ],
  ["a.rb", "def end_; end\nclass A; def initialize; end_; end; end\ndef run; A.new; end", "A.initialize end_"],
  [
    "a.rb",
    "def end_; end\nclass A; def up; end_; end; end\nclass B < A; def up; super; end; end\ndef run; B.new.up; end",
    "B.up A.up end_",
  ],
  [
    "a.php",
    "<?php function end_() {}\nclass A { function __construct() { end_(); } static function run() { new static(); } }",
    "A.__construct end_",
  ],
  [
    "a.php",
    "<?php function end_() {}\nclass A { function __invoke() { usort($a, 'end_'); } }\nfunction run(A $a) { $a(); }",
    "A.__invoke end_",
  ],
  ["a.py", "def end(): ...\nclass A:\n  def __enter__(self): end()\ndef run():\n  with A(): ...", "A A.__enter__? end"],
  ["a.py", "def end(): ...\nclass A:\n  @property\n  def up(self): end()\ndef run(a): a.up", "A.up? end"],
  [
    "A.java",
    "interface I { void up(); }\nclass A { static void end() {} void run(I i) { i.up(); } I make() { return new I() { public void up() { end(); } }; } }",
    "up A.end",
  ],
])("a path follows a call that no name shows: %s %j", async (path, text, route) => {
  const to = route.split(" ").at(-1);
  expect(routes(await project({ [path]: text }, SYNTAX_ONLY).impact({ symbol: "run", to }))).toEqual([route]);
});

test.each([
  ["a.ts", "constructor", "class A { constructor() {} }\nlet b: A;\nnew A();"],
  ["a.py", "__init__", "class A:\n  def __init__(self): ...\nA()"],
  ["a.rb", "initialize", "class A\n  def initialize; end; end\nA.new"],
  ["a.php", "__construct", "<?php class A { function __construct() {} }\nfunction b(A $a) {}\nnew A();"],
  ["a.swift", "init", "struct A { init() {} }\nvar b: A\nlet a = A()"],
  ["a.kt", "constructor", "class A { constructor() {} }\nfun b(a: A) {}\nval a = A()"],
])("the users of a constructor are those that make its type: %s", async (path, name, text) => {
  const { dependants } = await project({ [path]: text }, SYNTAX_ONLY).impact({ symbol: `A.${name}`, depth: 1 });
  expect(places(dependants)).toEqual([`${path}:3`]);
});

test("a method that the language calls is not said to have no users", async () => {
  const refactorer = project({ "a.py": "class A:\n  def __str__(self): ..." }, SYNTAX_ONLY);
  expect((await refactorer.impact({ symbol: "__str__" })).gaps).toEqual([
    expect.stringContaining("without being named"),
  ]);
});

test("a file's full path is not taken for a longer one", async () => {
  const run = "export function run() {}";
  const refactorer = project({ "api/links/index.ts": run, "api/links/one/index.ts": run }, SYNTAX_ONLY);
  const { symbols } = await refactorer.impact({ symbol: "api/links/index.ts::run" });
  expect(places(symbols)).toEqual(["api/links/index.ts:1"]);
});

test("a method that no outline lists has its own dependencies, and not those of its interface", async () => {
  const refactorer = project({
    "a.ts": `function end() {}
      interface Hooks { stop(): void }
      function wrap(on: (hooks: Hooks) => void) { on({ stop() { end(); } }); }`,
  });
  const uses = (line: number) => refactorer.impact({ symbol: "stop", path: "a.ts", line, direction: "dependencies" });
  expect((await uses(3)).dependencies?.map(edge)).toEqual(["1 :3 call a.ts end"]);
  expect((await uses(2)).gaps).toEqual([expect.stringContaining("implementations")]);
});

test("a component and a template are found by their import or their name", async () => {
  const refactorer = project({
    "card/index.vue": "<template><b /></template>",
    "list/index.vue": '<script setup>\nimport Tile from "../card/index.vue";\n</script>\n<template><Tile /></template>',
    "app/index.vue": '<script setup>\nimport List from "../list/index.vue";\n</script>',
    "templates/cart.html": "<b></b>",
    "views.py": 'render("cart.html")',
  });
  const { dependants, unverified } = await refactorer.impact({ path: "card/index.vue", depth: 1 });
  expect(places([...dependants, ...unverified])).toEqual(["list/index.vue:2", "list/index.vue:4"]);
  expect(places((await refactorer.impact({ path: "templates/cart.html" })).unverified)).toEqual(["views.py:1"]);
  await expect(refactorer.impact({ path: "cart.html" })).rejects.toMatchObject({
    code: "not_found",
    hint: "Did you mean: templates/cart.html?",
  });
});

test("a name in a language that is not resolved, or not parsed, gives its whole-word matches", async () => {
  const refactorer = project({
    "cart.ml": "let total_price cart = 1\n",
    "show.ml": "let shown = Cart.total_price 1\n",
    "tax.erl": "tax_rate() -> 1.\n",
    "cart.js": "export function totalPrices() {}\n",
    "README.md": "Call total_price, not totalPrice.",
  });
  const parsed = await refactorer.impact({ symbol: "total_price" });
  expect(parsed).toMatchObject({ symbols: [{ path: "cart.ml" }], gaps: [expect.stringContaining("not resolved")] });
  expect([places(parsed.unverified), places(parsed.mentions)]).toEqual([["show.ml:1"], ["README.md:1"]]);
  const unparsed = await refactorer.impact({ symbol: "tax_rate" });
  expect([places(unparsed.unverified), unparsed.gaps]).toEqual([
    ["tax.erl:1"],
    [expect.stringContaining("not parsed")],
  ]);
  await expect(refactorer.impact({ symbol: "totalPrice" })).rejects.toMatchObject({ code: "unknown_symbol" });
});

test.each([{ to: "a" }, { path: "a.ts", direction: "dependencies" as const }, { symbol: "a", base: "main" }])(
  "%j is refused",
  (request) => expect(project({ "a.ts": "" }).impact(request)).rejects.toMatchObject({ code: "invalid_argument" }),
);
