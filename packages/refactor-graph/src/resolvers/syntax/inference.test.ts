// Each case has a decoy of the same name, so a wrong type changes the wrong call.
import { expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

const PYTHON = "from typing import *\nclass Cart:\n    def «total»(self): ...\nclass Bill:\n    def total(self): ...\n";

test.each([
  ["a return annotation", "def make() -> Optional['Cart']: ...\nmake().«total»()"],
  ["what a function returns", "def make():\n    return Cart()\nmake().«total»()"],
  [
    "an attribute that a set-up assigns",
    "class T:\n    def setUp(self):\n        self.a = Cart()\n    def test(self):\n        self.a.«total»()",
  ],
  ["a property", "class A:\n    @property\n    def a(self) -> Cart: ...\nA().a.«total»()"],
  [
    "a loop over a typed collection",
    "def f(a: list[Cart], b: dict[str, Bill]):\n    [x.«total»() for x in a]\n    for k, v in b.items(): v.total()",
  ],
  ["the latest assignment", "x = Cart()\nx.«total»()\nx = Bill()\nx.total()"],
  ["a test of the type", "def f(x):\n    if isinstance(x, Cart):\n        x.«total»()"],
  ["a value that replaces an annotated one", "def f(a: dict):\n    a = Cart()\n    a.«total»()"],
  ["a tuple", "def both():\n    return Cart(), Bill()\na, b = both()\na.«total»()\nb.total()"],
  ["getattr on a known value", 'getattr(Cart(), "«total»")\ngetattr(Bill(), "total")'],
  ["a patched path", 'patch("a.Cart.«total»")\npatch("a.Bill.total")'],
])("Python: %s", (_case, text) => checkRename("sum", { "a.py": `${PYTHON}${text}\n` }, SYNTAX_ONLY));

test.each([
  [
    "an attribute that is assigned from outside",
    "class H:\n    def __init__(self): self.a = Bill()\nh = H()\nh.a = Cart()\nh.a.«total»()",
  ],
  ["a list that grows", "a = [Bill()]\na.append(Cart())\nfor x in a: x.«total»()"],
])("Python: %s may hold either type, so both are renamed", (_case, text) =>
  checkRename("sum", { "a.py": `${PYTHON.replace("def total", "def «total»")}${text}\n` }, SYNTAX_ONLY),
);

test("Python: a method keeps its name where a mock is given it, and never takes a mangled one", async () => {
  await checkRefusal("unverified", "sum", { "a.py": `${PYTHON}patch.multiple(Cart, total=None)\n` }, SYNTAX_ONLY);
  await checkRefusal("invalid_name", "__sum", { "a.py": PYTHON }, SYNTAX_ONLY);
});

test("Python: a module under any of its aliases", () =>
  checkRename(
    "due",
    {
      "shop/tax.py": "def «levy»(): ...\n",
      "shop/__init__.py": "",
      "run.py":
        "import shop.tax\nimport shop.tax as t\nfrom shop import tax as u\nshop.tax.«levy»(); t.«levy»(); u.«levy»()\n",
    },
    SYNTAX_ONLY,
  ));

test("Python: an attribute is found by name, and a use after it belongs to the method", async () => {
  const text = "def f(): ...\nclass A:\n    def run(self):\n        self.size = f()\n        f()\nA().size\n";
  const refactorer = project({ "a.py": text }, SYNTAX_ONLY);
  const usesOf = async (symbol) =>
    (await refactorer.impact({ symbol, depth: 1 })).dependants.map(({ line, within }) => [line, within]);
  expect(await usesOf("f")).toEqual([
    [4, "A.run"],
    [5, "A.run"],
  ]);
  expect(await usesOf("A.size")).toEqual([[6, undefined]]);
});

test("Python: a protocol is renamed with what fits it", () =>
  checkRename(
    "store",
    {
      "a.py":
        "from typing import Protocol\nclass Disk:\n    def «save»(self): ...\nclass Sink(Protocol):\n    def «save»(self): ...\ndef f(s: Sink): s.«save»()\n",
    },
    SYNTAX_ONLY,
  ));

test("Python: a method that is looked up by a built name keeps it", () =>
  checkRefusal(
    "unverified",
    "see",
    { "a.py": 'class A:\n    def «visit_if»(self): ...\n    def visit(self, n): getattr(self, f"visit_{n}")\n' },
    SYNTAX_ONLY,
  ));

test("Python: a parameter goes with those of its overrides, and not past a spread dictionary", async () => {
  const classes =
    "class A:\n    def f(self, «size»): ...\nclass B(A):\n    def f(self, «size»): ...\ndef g(a: A): a.f(«size»=1)\n";
  await checkRename("n", { "a.py": classes }, SYNTAX_ONLY);
  await checkRefusal(
    "unverified",
    "n",
    { "a.py": "def f(«size»): ...\ndef g(**all): f(**all)\ng(size=1)\n" },
    SYNTAX_ONLY,
  );
});

const JAVA =
  "import java.util.*;\nclass Cart { int «total»() { return 1; } }\nclass Bill { int total() { return 1; } }\n";

test.each([
  [
    "a field, with and without this",
    "class A { Cart a; Bill b; void f() { this.a.«total»(); a.«total»(); b.total(); } }",
  ],
  [
    "a chain of calls",
    "class A { Cart a() { return null; } A me() { return this; } void f() { me().a().«total»(); } }",
  ],
  [
    "collections and lambdas",
    'class A { void f(List<Cart> a, Map<String, Bill> b) { a.forEach(x -> x.«total»()); b.get("").total(); for (var x : a) x.«total»(); } }',
  ],
  [
    "a generic type of the project",
    "class Box<T> { T get() { return null; } }\nclass A extends Box<Cart> { void f(Box<Bill> b) { get().«total»(); b.get().total(); } }",
  ],
  ["an anonymous class", "class A { Cart a = new Cart() { @Override int «total»() { return 2; } }; }"],
  [
    "an interface that a subclass implements with it",
    "interface I { int «total»(); }\nclass A extends Cart implements I {}",
  ],
  [
    "what a library returns when it was given nothing of the project",
    "class A { void f(Ledger l) { l.last().total(); } }",
  ],
])("Java: %s", (_case, text) => checkRename("sum", { "A.java": JAVA + text }, SYNTAX_ONLY));

test.each([
  "class A extends Service<Cart> { void f() { current.total(); } }",
  "class A extends Service<Cart> { void f() { byId(1).total(); } }",
  "@Generates class A extends Entity { void f(A a) { a.first().total(); } }",
])("Java: what a library's supertype or an annotation supplies may be the project's: %s", (text) =>
  checkRefusal("unverified", "sum", { "A.java": JAVA + text }, SYNTAX_ONLY),
);

test("Java: a record's component is its accessor", () =>
  checkRename(
    "from",
    {
      "S.java": "record S(int «start») { S { assert «start» > 0; } }",
      "U.java": "class U { int f(S s) { return s.«start»(); } }",
    },
    SYNTAX_ONLY,
  ));

test("Java: overloads are told apart by their arguments, or are unverified", async () => {
  const text = `class U {}\nclass A {\n void put(U u) {}\n void put(String s) {}\n void f() {\n put(new U());\n put("");\n put(Lib.any(this));\n }\n}`;
  const { dependants, unverified } = await project({ "A.java": text }, SYNTAX_ONLY).impact({
    symbol: "A.put",
    path: "A.java",
    line: 3,
    depth: 1,
  });
  expect([dependants, unverified]).toMatchObject([[{ line: 6 }], [{ line: 8 }]]);
});

test("Java: a field that is named like its type leaves the type alone", () =>
  checkRename(
    "HOME",
    { "A.java": "import java.net.URL;\nclass A { URL «URL»; Object f() { return «URL»; } }" },
    SYNTAX_ONLY,
  ));

test("Java: a class cannot take a name that a wildcard import supplies", () =>
  checkRefusal(
    "capture",
    "List",
    { "Bag.java": "class «Bag» {}", "R.java": "import java.util.*;\nclass R { List<String> rows; }" },
    SYNTAX_ONLY,
  ));

const GO =
  "package a\ntype Cart struct{}\nfunc (c *Cart) «Total»() {}\ntype Bill struct{}\nfunc (b Bill) Total(n int) {}\n";

test.each([
  ["a field", "type app struct{ c *Cart; b Bill }\nfunc (a *app) run() { a.c.«Total»(); a.b.Total(1) }"],
  ["several results", "func open() (*Cart, error) { panic(0) }\nfunc run() { c, _ := open(); c.«Total»() }"],
  ["a range", "func run(all map[string][]Cart) { for _, list := range all { list[0].«Total»() } }"],
  ["a type switch", "func run(x any) { switch v := x.(type) { case *Cart: v.«Total»()\ncase Bill: v.Total(1) } }"],
])("Go: %s", (_case, text) => checkRename("Sum", { "a.go": GO + text }, SYNTAX_ONLY));

test("Go: an interface that only a type which embeds it fits", () =>
  checkRename(
    "Sum",
    {
      "a.go": `${GO}type Node interface { «Total»(); Kind() }`,
      "b.go": "package a\ntype Leaf struct {\n\t*Cart\n}\nfunc (Leaf) Kind() {}",
    },
    SYNTAX_ONLY,
  ));

test("Go: a C function is followed into cgo", () =>
  checkRename(
    "sum",
    { "a.c": "int «total»(void) { return 1; }", "a.go": 'package a\n\nimport "C"\n\nfunc total() { C.«total»() }' },
    SYNTAX_ONLY,
  ));
