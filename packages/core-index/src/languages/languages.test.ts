import { outlineOf, withSyntaxTree } from "@neurospec/core-index/syntax";
import { describe, expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../test/outline.js";

/** Each definition as `kind Container.name`, and each import as `specifier: names`. */
async function check(path, text, definitions, imports = undefined) {
  for (const variant of [text, text.replaceAll("\n", "\r\n")]) {
    const outline = await outlineOf(path, variant);
    const found = outline.definitions.map(
      ({ kind, container, name }) => `${kind} ${container ? `${container}.` : ""}${name}`,
    );
    expect(found).toEqual(definitions);
    if (imports) expect(outline.imports.map(({ specifier, names }) => `${specifier}: ${names}`)).toEqual(imports);
  }
}

describe("TypeScript and JavaScript", () => {
  test("declarations", () =>
    check(
      "a.ts",
      `import def, { a as b, type C } from "./x";
      export * from "./y";
      export abstract class Cart<T> { items = []; #id = 1; add = () => {}; get total() { return 1 } abstract pay(): void }
      interface Shop { name: string; open(): void }
      type Id = string;
      enum Size { Small, Large = 2 }
      namespace Tax { export const rate = 1 }
      export const load = async () => { const inner = () => import("./z"); let count = 0 };
      const api = { get() {}, put: () => {}, retries: 3 };
      declare function ambient(): void;`,
      [
        ...[
          "class Cart",
          "field Cart.items",
          "field Cart.#id",
          "method Cart.add",
          "method Cart.total",
          "method Cart.pay",
        ],
        ...["interface Shop", "field Shop.name", "method Shop.open", "type Id"],
        ...["enum Size", "variant Size.Small", "variant Size.Large", "module Tax", "constant Tax.rate"],
        ...[
          "function load",
          "function load.inner",
          "constant api",
          "method api.get",
          "method api.put",
          "function ambient",
        ],
      ],
      ["./x: default,a,C", "./y: *", "./z: *"],
    ));

  test("kind, signature, doc and range", async () => {
    const text =
      "/**\n * Adds up.\n *\n * More.\n */\nexport function total(\n  a: number,\n): number {\n  return a;\n}\n";
    expect((await outlineOf("a.ts", text)).definitions).toEqual([
      {
        name: "total",
        kind: "function",
        signature: "function total(a: number): number",
        doc: "Adds up.",
        line: 6,
        column: 17,
        startLine: 1,
        startColumn: 1,
        endLine: 10,
        endColumn: 2,
        local: false,
      },
    ]);
  });

  test("CommonJS", () =>
    check(
      "a.js",
      `var fs = require("fs");
      module.exports = function create() {};
      exports.parse = function () {};
      exports.LIMIT = 5;
      View.prototype.render = function render() {};
      (function () { function hidden() {} })();`,
      ["function create", "function parse", "variable LIMIT", "method View.render", "function hidden"],
      ["fs: *"],
    ));

  test("TSX", () =>
    check("a.tsx", "export const Card = memo(() => <div />);\nfunction Row() { return <p>it's</p> }", [
      "constant Card",
      "function Row",
    ]));

  test.each([
    ["variance", "export interface Box<in out A, out B = never> extends Base<A> {\n  value: A\n}"],
    [
      "call signatures",
      "export const map: {\n  <A>(f: A): Box<A>\n  /** Data first. */\n  <A, B>(self: B, f: A): Box<A>\n} = impl",
    ],
    [
      "signatures beside comments and arrows",
      "const f: {\n  <A>(a: A): A\n  // Or:\n  <B>(b: B): B\n} = () =>\n  <C>(c: C) => c",
    ],
    ["export type *", 'export type * from "./x"'],
    ["escaped backticks", `export type Quoted<T extends string> = \`\\\`\${T}\\\`\``],
  ])("the grammar's gap: %s", async (_, code) => {
    const text = `${code}\nexport function after() {}\n`;
    expect(await withSyntaxTree("a.ts", text, (root) => root.hasError)).toBe(false);
    expect((await outlineOf("a.ts", text)).definitions.at(-1)).toMatchObject({ name: "after", container: undefined });
  });

  test.each(["a.vue", "a.svelte"])("the script blocks of %s", async (path) => {
    const text =
      '<p>价格 function no() {}</p>\n<!-- <script>function old() {}</script> -->\n<script lang="ts" generic="T extends A<B>">\nimport x from "./x";\nfunction save() {}\n</script>';
    await check(path, text, ["class A", "function save"], ["./x: default"]);
    expect((await outlineOf(path, text)).definitions.map(({ line }) => line)).toEqual([1, 5]);
  });

  test.each(["user-card.vue", "UserCard.client.vue", "user_card/index.svelte"])("%s is a component", async (path) => {
    const text =
      "<script>\nclass A { b() {} }\n</script>\n<template>\n<p />\n</template>\n<style>\n.a-long-name-of-a-class {}\n</style>";
    expect((await outlineOf(path, text)).definitions.at(-1)).toMatchObject({ name: "UserCard", line: 4, endLine: 6 });
  });
});

describe("Rust", () => {
  test("items", () =>
    check(
      "a.rs",
      `use crate::{a::{self, B as C}, d::*};
      mod child;
      pub struct Cart { total: u8 }
      enum Size { Small }
      trait Pay { type Coin; fn pay(&self); }
      impl<'a, T> Pay for &'a shop::Cart<T> { fn pay(&self) -> [u8; 2] { let c = '{'; let s = r#"}"#; /* } */ fn inner() {} } }
      const MAX: u8 = 1;
      macro_rules! twice { ($x:expr) => { fn generated() {} } }
      fn last() { let s = "fn no() {"; }`,
      [
        ...[
          "module child",
          "struct Cart",
          "field Cart.total",
          "enum Size",
          "variant Size.Small",
          "trait Pay",
          "type Pay.Coin",
        ],
        ...[
          "method Pay.pay",
          "impl Cart",
          "method Cart.pay",
          "function pay.inner",
          "constant MAX",
          "macro twice",
          "function last",
        ],
      ],
      ["crate::a: a", "crate::a::B: B", "crate::d::*: *", "self::child: "],
    ));

  test.each(["const impl<T: [const] Drop> Vec<T>", "impl<T> const Push<T> for Vec<T>"])(
    "the const trait syntax of %s",
    (header) => check("a.rs", `${header} {\n    pub fn push(&mut self) {}\n}`, ["impl Vec", "method Vec.push"]),
  );

  test("items inside macros", async () => {
    const text = `cfg_rt! {
      /// Spawns a task.
      #[track_caller]
      pub fn spawn() { select! { a = b => {} } }
      cfg_net! { pub struct TcpStream; }
    }
    cfg_if::cfg_if! { if #[cfg(unix)] { fn on_unix() {} } else { fn elsewhere() {} } }
    table! { a => 1 }
    impl Handle { cfg_io! { fn io(&self) {} } }`;
    await check("a.rs", text, [
      "function spawn",
      "struct TcpStream",
      "function on_unix",
      "function elsewhere",
      "impl Handle",
      "method Handle.io",
    ]);
    expect((await outlineOf("a.rs", text)).definitions[0]).toMatchObject({
      doc: "Spawns a task.",
      startLine: 2,
      line: 4,
      signature: "pub fn spawn()",
    });
    expect(await withSyntaxTree("a.rs", text, (root) => root.descendantsOfType("struct_item")[0].startIndex)).toBe(
      text.indexOf("pub struct"),
    );
  });
});

test("Python", async () => {
  const text = `import os.path as p\nfrom ..shop import cart, tax as t\nLIMIT = 1\n@dataclass\nclass Cart:\n    """Holds items."""\n    size: int = 0\n    @property\n    def total(self):\n        count = 1\n        def inner(): pass\ntry:\n    fast = True\nexcept E:\n    def slow(): pass\n`;
  const definitions = [
    "constant LIMIT",
    "class Cart",
    "field Cart.size",
    "method Cart.total",
    "function total.inner",
    "variable fast",
    "function slow",
  ];
  await check("a.py", text, definitions, ["os.path: *", "..shop: cart,tax"]);
  expect((await outlineOf("a.py", text)).definitions[1]).toMatchObject({
    doc: "Holds items.",
    startLine: 4,
    signature: "class Cart",
  });
});

test("Go", () =>
  check(
    "a.go",
    `package a\nimport (\n"fmt"\nx "shop/tax"\n)\ntype Cart struct { A, B int }\ntype Payer interface { Pay() }\nconst (\nMax = 1\n)\nvar ok bool\nfunc (c *Cart[T]) Total() { var local int }\nfunc New() {}`,
    [
      "struct Cart",
      "field Cart.A",
      "field Cart.B",
      "interface Payer",
      "method Payer.Pay",
      "constant Max",
      "variable ok",
      "method Cart.Total",
      "function New",
    ],
    ["fmt: *", "shop/tax: *"],
  ));

test("Java", () =>
  check(
    "A.java",
    "import static a.B.c;\nclass Cart { int a, b; Cart() {} @Override void pay() {} enum Size { SMALL; int n() { return 1; } } }",
    [
      "class Cart",
      "field Cart.a",
      "field Cart.b",
      "method Cart.Cart",
      "method Cart.pay",
      "enum Cart.Size",
      "variant Size.SMALL",
      "method Size.n",
    ],
    ["a.B.c: c"],
  ));

test("C", () =>
  check(
    "a.c",
    '#include "a.h"\n#define MAX 1\n#ifdef X\ntypedef struct { int size; } Cart;\n#endif\nenum Size { SMALL };\nstatic char *name(struct Cart *c) { int local; }\nint (*callback)(void);',
    [
      "macro MAX",
      "struct Cart",
      "field Cart.size",
      "enum Size",
      "variant Size.SMALL",
      "function name",
      "variable callback",
    ],
    ["a.h: *"],
  ));

test("C++", () =>
  check(
    "a.hpp",
    "namespace shop {\ntemplate <class T> class SHOP_API Cart { public: int total() const; int size; };\nint& Cart<T>::total() const { return 1; }\nusing Id = int;\n}",
    ["module shop", "class shop.Cart", "method Cart.total", "field Cart.size", "method Cart.total", "type shop.Id"],
  ));

test("C#", () =>
  check(
    "a.cs",
    "using System.IO;\nnamespace Shop { public class Cart { int size; public int Total { get; } public void Pay() {} } enum Size { Small } }",
    [
      "module Shop",
      "class Shop.Cart",
      "field Cart.size",
      "field Cart.Total",
      "method Cart.Pay",
      "enum Shop.Size",
      "variant Size.Small",
    ],
    ["System.IO: *"],
  ));

test("Markdown is cut at headings, but not inside a fence", () =>
  check("a.md", "# Shop\n```sh\n# comment\n```\n## Pay\n# End", ["section Shop", "section Shop.Pay", "section End"]));

test.each([
  [
    "a class that extends a call",
    "class Cart extends mixin(Base) {\n  total() {}\n}",
    ["class Cart", "method Cart.total"],
  ],
  [
    "a class header of several lines",
    "class Cart extends mixin(\n  Base,\n) {\n  total() {}\n}",
    ["class Cart", "method Cart.total"],
  ],
  [
    "a template that ends the indent",
    "function a() {\n  return `\n}\nfunction no() {}`;\n}\nfunction b() {}",
    ["function a", "function b"],
  ],
  [
    "a body that is indented badly",
    "function a() {\n  if (x) {\n}\n  }\nfunction b() {}",
    ["function a", "function b"],
  ],
  ["code after a doc comment", "/**\n * Adds.\n */ function a() {}", ["function a"]],
  ["a function inside a body", "test(() => {\n  run();\n  function inner() {}\n});", ["function inner"]],
])("layout does not mislead the outline: %s", (_, text, definitions) => check("a.ts", text, definitions));

test.each([
  [
    "a.py",
    `class Acct(Base, Generic[T], metaclass=Meta):
    limit: int
    def __init__(self):
        self.balance = self.opening = 0
        self.limit, self.owner = 1, None
        self.owner.name = ""
    def add(self):
        self.balance = 1
        if self.balance == 1:
            self.last: int = 1
`,
    `class Acct < Base Generic, field Acct.limit, method Acct.__init__, field Acct.balance, field Acct.opening,
    field Acct.owner, method Acct.add, field Acct.last`,
  ],
  [
    "A.java",
    "record Span(int start, int end) implements Sized { int size(int unit) { return 1; } }",
    "class Span < Sized, field Span.start, field Span.end, method Span.size",
  ],
  ["a.cs", "record Span(int Start) : Range(1), ISized;", "class Span < Range ISized, field Span.Start"],
  ["a.cpp", "class Cart : public shop::Base<int>, Priced {};", "class Cart < shop::Base Priced"],
  ["a.go", "package a\ntype Cart struct { *Base; size int }", "struct Cart < Base, field Cart.size"],
  ["a.rs", "impl Pay for Cart {}", "impl Cart < Pay"],
])("members and supertypes in %s", expectOutline);

test("a supertype from a library is not taken for the project's namesake", () =>
  expectLookUps(
    {
      "shop/cart.py": "from django.db import models\nfrom .base import Priced\nclass Cart(models.Model, Priced): pass",
      "shop/base.py": "class Priced:\n    def __init__(self):\n        self.price = 0",
      "ml/net.py": "class Model:\n    def save(self): pass",
    },
    { symbols: { "Cart.price": "shop/base.py:3", "Cart.save": "" } },
  ));
