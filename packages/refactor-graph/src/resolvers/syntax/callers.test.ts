// Values that reach untyped code through calls, callbacks, promises and symbols. Each case has a decoy of the same name.
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const SCRIPT = "export class Cart { «total»() {} }\nexport class Bill { total() {} }\n";
const PYTHON = "class Cart:\n    def «total»(self): ...\nclass Bill:\n    def total(self): ...\n";

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("JavaScript with %s", (_basis, env) => {
  test.each([
    ["a lambda that a function calls", "function open(work) { work(new Cart()); }\nopen((x) => x.«total»());"],
    [
      "a callback that is handed on",
      "const open = (work) => run(work);\nfunction run(f) { f.call(null, new Cart()); }\nopen(function (x) { x.«total»(); });",
    ],
    ["a function that a list is visited with", "function show(x) { x.«total»(); }\n[new Cart()].forEach(show);"],
    ["a function that calls itself", "function walk(x, n) { x.«total»(); walk(x, n - 1); }\nwalk(new Cart(), 3);"],
    [
      "a function that returns its argument",
      "const same = (x) => { return x; };\nsame(new Cart()).«total»();\nsame(new Bill()).total();",
    ],
    ["a chain of promises", "Promise.resolve(new Bill()).then((x) => new Cart(x.total())).then((x) => x.«total»());"],
    ["promises that are gathered", "const [x] = await Promise.all([Promise.resolve(new Cart())]);\nx.«total»();"],
    ["what an unknown list is mapped to", "export const f = (rows) => rows.map(() => new Cart())[0].«total»();"],
    [
      "a constructor that returns another object",
      "class Shop { constructor() { return new Cart(); } }\nnew Shop().«total»();",
    ],
    [
      "a member that only other code assigns",
      "class Shop {}\nconst shop = new Shop();\nshop.open = new Cart();\nshop.open.«total»();",
    ],
    [
      "what is kept under a symbol",
      "const key = Symbol();\nexport const keep = (on) => { on[key] = new Cart(); };\nexport const read = (on) => on[key].«total»();",
    ],
    ["a string, which holds no cart", "export const f = () => `a b`.trim().split(' ').total;"],
  ])("%s", (_case, text) => checkRename("sum", { "a.js": SCRIPT + text }, env));

  test.each([
    [
      "a helper that also serves values of unknown type",
      "const each = (x, f) => f(x);\neach(new Cart(), () => {});\nexport const f = (y) => each(y, (z) => z.total());",
    ],
    [
      "a helper that serves two types",
      "const each = (x, f) => f(x);\neach(new Cart(), () => {});\neach(new Bill(), (z) => z.total());",
    ],
    ["what a list of strings is mapped to", "export const f = (make) => 'a b'.split(' ').map(make)[0].total();"],
  ])("%s stays unverified", (_case, text) => checkRefusal("unverified", "sum", { "a.js": SCRIPT + text }, env));

  test.each([
    [
      "ReturnType",
      "const make = async () => new Cart();\nexport const f = (x: Awaited<ReturnType<typeof make>>) => x.«total»();",
    ],
    ["InstanceType", "export const f = (x: InstanceType<typeof Cart>) => x.«total»();"],
    [
      "an overload",
      "function make(): Cart;\nfunction make() { return globalThis.load(); }\nfunction f(x: any) { x.«total»(); }\nf(make());",
    ],
  ])("a type is followed through %s", (_case, text) => checkRename("sum", { "a.ts": SCRIPT + text }, env));

  test("an index that also exports its importer leaves a type closed", () =>
    checkRename(
      "sum",
      {
        "a.js": SCRIPT,
        "index.js": 'export * from "./a.js";\nexport * from "./b.js";',
        "b.js": 'import { Bill } from "./index.js";\nexport const due = new Bill().total();',
      },
      env,
    ));

  test("any hides no type", () =>
    checkRename(
      "sum",
      { "a.ts": `${SCRIPT}function f(x: any) { x.«total»(); }\nf(new Cart());\n(new Cart() as any).«total»();` },
      env,
    ));

  test("an export of CommonJS is followed through the folder of its package", () =>
    checkRename(
      "Basket",
      {
        "lib/cart.js": "class «Cart» {}\nexports.«Cart» = «Cart»;",
        "package.json": '{ "main": "./shop.js" }',
        "shop.js": 'exports.«Cart» = require("./lib/cart").«Cart»;',
        "test/a.js": 'const { «Cart» } = require("../");\nnew «Cart»();',
      },
      env,
    ));

  test("an export of CommonJS may be what a module that is not found has", () =>
    checkRefusal(
      "unverified",
      "Basket",
      { "cart.js": "class «Cart» {}\nexports.Cart = Cart;", "a.js": 'const { Cart } = require("./gone");' },
      env,
    ));

  test("the import of a package's build leads to its source", () =>
    checkRename(
      "Basket",
      {
        "src/index.ts": "export class «Cart» {}",
        "package.json": '{ "main": "dist/shop.mjs" }',
        "test/a.mjs": 'import { «Cart» } from "../dist/shop.mjs";',
      },
      env,
    ));
});

test.each([
  ["a lambda that a function calls", "def open_(work):\n    work(Cart())\nopen_(lambda x: x.«total»())"],
  [
    "an override that is called as its base",
    "class A:\n    def f(self, x): ...\n    def g(self): self.f(Cart())\nclass B(A):\n    def f(self, x): x.«total»()",
  ],
  [
    "a collection of the project",
    "class All:\n    def __getitem__(self, i): return Cart()\n    def __iter__(self): yield Bill()\nAll()[0].«total»()\nfor x in All(): x.total()",
  ],
  ["a list that starts empty", "def show(x): x.«total»()\nall = []\nall.append(Cart())\nfor each in all: show(each)"],
  ["an error that a test expects", "with pytest.raises(Cart) as caught: ...\ncaught.value.«total»()"],
  [
    "the values of a parametrized test",
    '@pytest.mark.parametrize("x, y", [(Cart(), Bill()), pytest.param(Cart(), Bill())])\ndef test_it(x, y):\n    x.«total»()\n    y.total()',
  ],
  [
    "a doc test",
    'def f():\n    """\n    >>> x = Cart(\n    ... )\n    >>> x.«total»()\n    >>> Bill().total()\n    """',
  ],
  ["what a standard module gives", "import re\ndef f(text): re.match('a', text).total()"],
])("Python: %s", (_case, text) => checkRename("sum", { "test_a.py": `${PYTHON}${text}\n` }, SYNTAX_ONLY));

test.each(["Self", "t.Self", '"te.Self"'])("Python: a method that returns %s", (type) =>
  checkRename(
    "sum",
    {
      "a.py": `import typing as t, typing_extensions as te\nclass A:\n    def «total»(self): ...\n    def copy(self) -> ${type}: ...\nA().copy().«total»()`,
    },
    SYNTAX_ONLY,
  ),
);

test.each([
  ["a type variable", 'from typing import TypeVar\n«Item» = TypeVar("«Item»")'],
  ["a format that takes the names of its module", "«size» = 1\ntext = ('{«size»}' '{{size}}').format(**globals())"],
])("Python: %s is renamed in its string", (_case, text) => checkRename("other", { "a.py": text }, SYNTAX_ONLY));

test("the answer about a circle of calls does not depend on where it is entered", async () => {
  const calls = ["function f(x) { x.total(); g(x); }", "function g(y) { y.total(); f(y); }"];
  for (const lines of [calls, calls.toReversed()]) {
    const files = { "a.js": `class Cart { total() {} }\n${lines.join("\n")}\nf(new Cart());` };
    const { dependants, unverified } = await project(files, SYNTAX_ONLY).impact({ symbol: "total", depth: 1 });
    expect([dependants.map(({ line }) => line), unverified]).toEqual([[2, 3], []]);
  }
});
