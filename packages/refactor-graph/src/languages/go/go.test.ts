import { beforeEach, describe, test } from "vitest";
import { checkRefusal, checkRename, needs, SYNTAX_ONLY } from "../../../test/project.js";

const module = (files: Record<string, string>) => ({ ...files, "go.mod": "module example.com/shop\n\ngo 1.21\n" });

describe.each([
  ["gopls", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  if (basis === "gopls") beforeEach((context) => needs(basis, context));

  test.each([
    ["func «Total»() {}", "ExampleTotal_empty"],
    ["type Cart struct{}\n\nfunc (Cart) «Total»() {}", "ExampleCart_Total"],
  ])("%s keeps the name that an example is named after", (code, example) =>
    checkRefusal(
      "unverified",
      "Sum",
      module({ "cart.go": `package shop\n\n${code}\n`, "cart_test.go": `package shop\n\nfunc ${example}() {}\n` }),
      env,
    ),
  );

  test("reaches the package, its importers and its variants for other systems", () =>
    checkRename(
      "Sum",
      module({
        "cart/total_unix.go": "//go:build unix\n\npackage cart\n\nfunc «Total»() int { return 1 }\n",
        "cart/total_windows.go": "package cart\n\nfunc «Total»() int { return 2 }\n",
        "cart/use.go": "package cart\n\nfunc twice() int { Total := «Total»(); return Total }\n",
        "main.go":
          'package main\n\nimport "example.com/shop/cart"\n\nfunc Total() {}\nfunc main() { cart.«Total»(); Total() }\n',
      }),
      env,
    ));

  test("tells methods apart by their receivers", () =>
    checkRename(
      "Read",
      module({
        "a.go": `package shop\n\ntype Cache struct{}\ntype HTTP struct{}\nfunc (c *Cache) «Get»() {}\nfunc (h HTTP) Get() {}
func run(c *Cache) { h := HTTP{}; c.«Get»(); h.Get() }\n`,
      }),
      env,
    ));

  test("refuses a name that another file of the package has", () =>
    checkRefusal(
      "collision",
      "sum",
      module({ "a.go": "package shop\n\nfunc «total»() {}\n", "b.go": "package shop\n\nfunc sum() {}\n" }),
      env,
    ));

  test("refuses to hide a name from its importers", () =>
    checkRefusal(
      basis === "syntax alone" ? "capture" : "compiler_error",
      "total",
      module({
        "cart/a.go": "package cart\n\nfunc «Total»() {}\n",
        "main.go": 'package main\n\nimport "example.com/shop/cart"\n\nfunc main() { cart.Total() }\n',
      }),
      env,
    ));
});

test("gopls renames the field that an embedded type gives", async (context) => {
  needs("gopls", context);
  const text =
    "package shop\n\ntype «base» struct{}\ntype A struct{ «base» }\nfunc f(a A) A { return A{«base»: a.«base»} }\n";
  await checkRename("core", module({ "a.go": text }));
});

test("gopls renames a method with the interface that it satisfies", async (context) => {
  needs("gopls", context);
  await checkRename(
    "Store",
    module({
      "a.go": `package shop\n\ntype Disk struct{}\nfunc (Disk) «Save»() {}\ntype Sink interface{ «Save»() }\ntype Net struct{}
func (Net) «Save»() {}\nfunc run(s Sink) { s.«Save»(); run(Disk{}); run(Net{}) }\n`,
    }),
  );
  await checkRefusal(
    "library_member",
    "Text",
    module({
      "a.go": 'package shop\n\nimport "io"\n\ntype A int\nfunc (A) «Close»() error { return io.EOF }\n',
    }),
  );
});
