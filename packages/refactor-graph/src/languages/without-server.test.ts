import { expect, test } from "vitest";
import { checkRefusal, checkRename, contents, project } from "../../test/project.js";

test("Java: a method beside a variable and another class's method of its name", () =>
  checkRename("sum", {
    "shop/Cart.java":
      "package shop;\npublic class Cart { public int «total»() { return 1; }\n int twice() { int total = «total»(); return total; } }",
    "shop/Order.java": "package shop;\nclass Order { int total() { return 2; } }",
    "app/Main.java": "package app;\nimport shop.Cart;\nclass Main { void run(Cart cart) { cart.«total»(); } }",
  }));

test("Java: a class takes its file along", async () => {
  const refactorer = project({
    "shop/Cart.java": "package shop;\npublic class Cart { public Cart() {} }",
    "app/Main.java": "package app;\nimport shop.Cart;\nclass Main { Cart cart = new Cart(); }",
  });
  await refactorer.rename({ symbol: "Cart", newName: "Basket", kind: "class" });
  expect(contents(refactorer.root)).toEqual({
    "shop/Basket.java": "package shop;\npublic class Basket { public Basket() {} }",
    "app/Main.java": "package app;\nimport shop.Basket;\nclass Main { Basket cart = new Basket(); }",
  });
});

test("C: a function with its prototype, beside a static one", () =>
  checkRename("sum", {
    "cart.c": '#include "cart.h"\nint «total»(int n) { return n; }',
    "cart.h": "int «total»(int n);",
    "main.c": '#include "cart.h"\nint main(void) { return «total»(1); }',
    "other.c": "static int total(void) { return 0; }\nint other(void) { return total(); }",
  }));

test("C#: a method through a typed variable", () =>
  checkRename("Sum", {
    "Cart.cs": "namespace Shop { public class Cart { public int «Total»() => 1;\n int Twice() => «Total»(); } }",
    "Main.cs":
      "using Shop;\nclass Order { int Total() => 2; void Run() { var cart = new Cart(); cart.«Total»(); Total(); } }",
  }));

test.each([
  ["A.java", "class A { int «total»() { return 1; }\n void f() { Library.wrap(this).total(); } }"],
  ["a.cpp", "struct A { int «total»(); };\ntemplate <class T> int f(T t) { return t.total(); }"],
])("%s: refuses what syntax cannot prove", (path, text) => checkRefusal("unverified", "sum", { [path]: text }));

const task = (member: string) => ({ "A.java": `class A implements Runnable {\n  ${member}\n}\n` });

test.each(["private int «count»;", "int «count» = 1;", "static void «count»() {}", "private void «count»() {}"])(
  "Java: %s overrides nothing",
  (member) => checkRename("sum", task(member)),
);

test("Java: what a library may call or read keeps its name", async () => {
  await checkRefusal("unverified", "sum", task("public void «run»() {}"));
  await checkRefusal("invalid_name", "sum", task("private static final long «serialVersionUID» = 1L;"));
});

test.each(["A.java", "A.cs", "a.cpp"])("%s: a class is not ambiguous with its constructors", async (path) => {
  const refactorer = project({ [path]: "class A {\n  A() {}\n  A(int n) {}\n};\n" });
  expect(await refactorer.impact({ symbol: "A" })).toMatchObject({ status: "analysed", symbols: [{ kind: "class" }] });
});
