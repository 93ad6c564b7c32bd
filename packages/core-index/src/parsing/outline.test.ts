import { outlineOf, withSyntaxTree } from "@neurospec/core-index/syntax";
import { runNode } from "@neurospec/testing/process";
import { describe, expect, test } from "vitest";
import { parse } from "../../dist/parsing/parser.js";
import { openProject } from "../../test/project.js";
import { kotlin } from "../languages/kotlin/kotlin.js";

const definitionsOf = async (path, text) => (await outlineOf(path, text)).definitions;

async function check(path, text, expected) {
  for (const variant of [text, text.replaceAll("\n", "\r\n")]) {
    const found = await definitionsOf(path, variant);
    expect(found.map(({ container, name }) => (container ? `${container}.${name}` : name)).join(" ")).toBe(expected);
  }
}

describe("macros", () => {
  test.each([
    ["LIB_API Cart* open(int id);\nLIB_API const Cart* last();", "open last"],
    ["class A {\n  void pay() LOCKS_HELD(mu);\n  int size() const\n      LOCKS_HELD(mu) { }\n};", "A A.pay A.size"],
    ["class A {\n  Q_OBJECT\n  Cart* cart GUARDED_BY(mu);\n};", "A A.cart"],
    ["#ifndef CART_H_\n#define CART_H_\n#define DEBUG\n#define WIDTH_H 1\n#endif\n", "DEBUG WIDTH_H"],
    ["// Adds (twice)\nTEST_F(CartTest, Adds) {}\nTEST(Tax, Rounds) {}", "CartTest.Adds Tax.Rounds"],
    ["static int MD5_SUM(int a);\nUINT_PTR next(void);\n#define GUARDED_BY(x)\n", "MD5_SUM next GUARDED_BY"],
    ["class Cart::Builder { void add(); };\nenum { SMALL };", "Cart.Builder Builder.add SMALL"],
    ["typedef struct { int size; } Cart, *CartPointer;", "Cart Cart.size CartPointer"],
  ])("%j", (text, expected) => check("a.h", text, expected));

  test.each(["a.cs", "a.cpp"])("conditionals inside a declaration in %s", async (path) => {
    const text = `class A : B\n#if X\n, C\n#endif\n{\n#if X\nvoid Pay(Span s)\n#else\nvoid Pay(Text s)\n#endif\n{ }\n#if X\nvoid New() { }\n#else\nvoid Old() { }\n#endif\n};`;
    await check(path, text, "A A.Pay A.New A.Old");
    expect((await definitionsOf(path, text))[0].signature).toBe("class A : B , C");
  });
});

test.each([
  [
    "a.vue",
    "<script>export default { data() {}, methods: { pay() {}, add: function () {} } }</script>",
    "A data pay add",
  ],
  ["a.vue", '<script lang="ts">export default defineComponent({ computed: { total() {} } })</script>', "A total"],
  ["a.js", 'const useCart = defineStore("cart", { actions: { pay() {} }, size: { a: 1 } })', "useCart useCart.pay"],
  ["a.js", "module.exports = { pay() {}, add: () => {}, size: 1 }", "pay add"],
  ["a.js", "listen({ onError: () => require('a') })", ""],
  ["a.js", "const { a, b } = make(() => { function inner() {} })", "a a.inner b"],
])("functions in objects: %s %s", check);

test.each([
  ["a.cc", "void f() {\n  int n;\n  struct Sum { void add() {} } sum;\n#define STEP 1\n}", "f f.Sum Sum.add f.STEP"],
  ["a.c", "static struct { int code; } cases[2];", "code cases"],
  ["a.ml", "type verb = [ `GET | `Other of string ]", "verb verb.GET verb.Other"],
  ["a.hs", "pattern Zero :: Int\npattern Zero = 0\npattern One a <- Just a\n", "Zero One"],
])("definitions in unusual places: %s %j", check);

describe("places", () => {
  /** The text of each definition, after the name at its column and that of its parent. */
  async function textsOf(path, text) {
    const lines = text.split("\n");
    const offset = (line, column) => lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, column - 1);
    const all = await definitionsOf(path, text);
    return all.map(({ name, line, column, startLine, startColumn, endLine, endColumn, parent }) => {
      const written = lines[line - 1].slice(column - 1, column - 1 + name.length);
      const whole = text.slice(offset(startLine, startColumn), offset(endLine, endColumn)).replaceAll("\r", "");
      return `${parent === undefined ? "" : `${all[parent].name}/`}${written}: ${whole}`;
    });
  }

  test.each([
    [
      "a.ts",
      '"😀价"; export function a() { function b() {} } function c() {}',
      ["a: export function a() { function b() {} }", "a/b: function b() {}", "c: function c() {}"],
    ],
    [
      "a.js",
      'class A {\n    /**\n     * Doc.\n     */\n    b() {\n      run();\n    } "c"() {}\n}',
      [
        expect.stringMatching(/^A: class/),
        "A/b: /**\n     * Doc.\n     */\n    b() {\n      run();\n    }",
        'A/c: "c"() {}',
      ],
    ],
    [
      "a.rs",
      "/* 价 */ fn a() { run(); } fn b() {\n  run();\n  } fn c() {}",
      ["a: fn a() { run(); }", "b: fn b() {\n  run();\n  }", "c: fn c() {}"],
    ],
    ["a.py", "@route(\n  1,\n)\ndef a(): pass\n", ["a: @route(\n  1,\n)\ndef a(): pass"]],
    ["a.rs", "#[cfg(x)]\nuse a::{\n  b,\n};\nfn a() {}", ["a: fn a() {}"]],
    ["a.ts", "run(); /* of\n   run */\nlet a;", ["a: let a;"]],
    ["a.rb", "run(<<A)\nA\nB = 1\nrun(<<C)\nC\n", ["B: B = 1"]],
    ["a.scala", "def a =\n  1\n\n\ndef b = 2", ["a: def a =\n  1", "b: def b = 2"]],
    ["a.c", "#define A 1\nint b;", ["A: #define A 1", "b: int b;"]],
    ["[id].vue", "<p>价</p><script>function a() {}</script>", ["a: function a() {}"]],
    ["a.md", "# A\n## B\ntext\n# C", ["A: # A\n## B\ntext", "A/B: ## B\ntext", "C: # C"]],
  ])("in %s", async (path, text, expected) => {
    expect(await textsOf(path, text)).toEqual(expected);
    expect(await textsOf(path, text.replaceAll("\n", "\r\n"))).toEqual(expected);
  });

  test.each([
    ["a.rs", '/// Doc.\n#[derive(\n  Debug,\n)]\n#[cfg_attr(x,\n  doc = "(")]\nstruct A;'],
    ["a.dart", "/// Doc.\n@Deprecated(\n  'x',\n)\nvoid a() {}"],
    ["a.ts", "/**\n  Matches src/*.ts\n */\nfunction a() {}"],
    ["a.rb", "# Doc.\nsig do\n  returns(String)\nend\ndef a = 1"],
    ["a.rb", "=begin\nDoc.\n=end\ndef a; end"],
    ["a.rb", "A = [<<~B, <<~C].join # why\n  b\nB\n  c\nC"],
    ["a.scala", "object A:\n  run()\nend A"],
  ])("%s %j is one definition", async (path, text) => {
    for (const variant of [`${text}\n`, `${text}\n`.replaceAll("\n", "\r\n")])
      expect((await textsOf(path, variant)).map((each) => each.slice("a: ".length))).toEqual([text]);
  });
});

describe("docs", () => {
  test.each([
    [
      "A.java",
      '/** Reads <a href="x">a</a> {@link Cart} of {@code List<T>}. */\nclass A {}',
      "Reads a Cart of List<T>.",
    ],
    [
      "a.cs",
      '/// <summary>\n/// A <see cref="Cart"/>.\n/// </summary>\n/// <param name="a">No.</param>\nclass A {}',
      "A Cart.",
    ],
    ["a.cs", "/// <inheritdoc/>\nclass A {}", undefined],
    ["a.js", "/**\n * @param {string} path\n */\nfunction a(path) {}", undefined],
    ["a.js", "/** Renders a `<p>`. */\nfunction a() {}", "Renders a `<p>`."],
  ])("lose their markup: %s %j", async (path, text, doc) => {
    expect((await definitionsOf(path, text))[0].doc).toBe(doc);
  });

  test.each([
    ["a.ts", "/** One. */\nenum A { B }"],
    ["a.rs", "/// One.\n#[test] fn a() {}\nfn b() {}"],
    ["a.c", "/* One. */\n# define A 1\n# define B 2\n"],
  ])("belong to one definition: %s", async (path, text) => {
    const [first, second] = await definitionsOf(path, text);
    expect([first.doc, second.doc, second.startLine]).toEqual(["One.", undefined, second.line]);
  });
});

test("long annotations do not push the name out of a signature", async () => {
  const [, method] = await definitionsOf("A.java", `class A {\n  @Doc("${"x".repeat(200)}")\n  void pay() {}\n}`);
  expect(method.signature).toBe("void pay()");
});

// Work that grows with the square of the size would take many minutes on each of these.
test.each([
  ["a.vue", "", "<script ", "", ["A"]],
  ["a.rs", "", 'r#"a ', "", []],
  ["a.rs", '"', '\\"', "", []],
  ["a.rs", "", "#[test] fn a_rather_long_name() {}\n", "", ["a_rather_long_name"]],
  ["a.c", "", "# define A_RATHER_LONG_NAME 1\n", "", ["A_RATHER_LONG_NAME"]],
  ["a.py", 'def f():\n  """a', "'", 'b"""', ["f"]],
  ["a.js", "function a() {", "const b = { c() {} }; /* a rather long comment that fills up the line */\n", "}", ["a"]],
  ["a.ts", "/*", "*", " a */\nlet a", ["a"]],
])("a large %s file of %j, many %j and %j is outlined", async (path, before, unit, after, names) => {
  const definitions = await definitionsOf(path, before + unit.repeat(1e6 / unit.length) + after);
  expect([...new Set(definitions.map(({ name }) => name))]).toEqual(names);
});

describe("a grammar that fails costs only its file", () => {
  // Ruby's scanner overruns its buffer on a long heredoc tag, and Kotlin's never leaves an annotation that ends the text.
  const crashing = `a = <<${"A".repeat(1019)}\nx\n`;

  test("a crash, also while other files wait for their grammars", async () => {
    const rootOf = (path, text) => withSyntaxTree(path, text, ({ type }) => type);
    const roots = await Promise.all([rootOf("a.rb", crashing), rootOf("b.rb", "b = 1"), rootOf("a.go", "package a")]);
    expect(roots).toEqual([undefined, "program", "source_file"]);
  });

  test("a crash, also when what it left is collected", async () => {
    const script = `import { withSyntaxTree } from ${JSON.stringify(new URL("../../dist/syntax.js", import.meta.url))};
      for (let round = 0; round < 3; round++) {
        await withSyntaxTree("a.go", "package a", () => 0);
        await withSyntaxTree("a.rb", ${JSON.stringify(crashing)}, () => 0);
        for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => setTimeout(resolve, 10, gc()));
      }`;
    expect(await runNode(["--expose-gc", "--input-type=module", "--eval", script])).toMatchObject({ status: 0 });
  });

  test("a crash in the index leaves the file's text searchable", async () => {
    const { paths } = await openProject({ "a.rb": `# refund\n${crashing}`, "b.rb": "def pay; end" });
    expect([await paths("refund"), await paths("pay", { mode: "symbol" })]).toEqual([["a.rb"], ["b.rb"]]);
  });

  test("an endless loop", async () => {
    expect(await parse(kotlin, "class A { val a = 1\n @A", () => "read", 200)).toBeUndefined();
    await check("a.kt", "class Cart\n", "Cart");
  });

  test("but a reader's own error is thrown", async () => {
    await expect(withSyntaxTree("a.rb", "a = 1", () => JSON.parse("{"))).rejects.toThrow(SyntaxError);
  });
});

test.each([
  ["a.ex", `${"defmodule A do\n".repeat(8000)}${"end\n".repeat(8000)}`],
  ["a.graphql", `type A implements ${"B & ".repeat(20_000)}B { a: B }`],
])("a deeply nested %s is outlined down to a limit", async (path, text) => {
  expect((await definitionsOf(path, text))[0].name).toBe("A");
});

test("a value in 20,000 brackets does not overflow the stack", () =>
  check("a.ts", `const a = ${"(".repeat(20_000)}() => {}${")".repeat(20_000)};`, "a"));
