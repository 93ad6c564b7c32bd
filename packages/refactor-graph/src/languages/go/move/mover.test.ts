import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../../test/move.js";

const MODULE = { "go.mod": "module example.com/shop\n" };

test("a folder takes its import path and its name along, and the imports stay sorted", async () => {
  await checkMove("cart", "sales/basket", {
    ...MODULE,
    "«cart|sales/basket»/cart.go":
      "// Package «cart|basket» adds up.\npackage «cart|basket»\n\nfunc Total() int { return 1 }\n",
    "«cart|sales/basket»/cart_test.go":
      'package «cart|basket»_test\n\nimport "example.com/shop/«cart|sales/basket»"\n\nvar _ = «cart|basket».Total\n',
    "«cart|sales/basket»/line/line.go": "package line\n",
    "pay/pay.go": "package pay\n",
    "main.go": `package main\n\nimport (\n\t"fmt"\n\n«\t"example.com/shop/cart"\n\t_ "example.com/shop/cart/line" // setup\n|»\t_ "example.com/shop/pay"
«|\t"example.com/shop/sales/basket"\n\t_ "example.com/shop/sales/basket/line" // setup\n»)\n
func main() { fmt.Println(«cart|basket».Total(), "cart.Total") }\nfunc other(cart T) { cart.Total() }\ntype S struct{ cart «cart|basket».Cart }\n`,
    "taken.go":
      'package main\n\nimport «"example.com/shop/cart"|cart "example.com/shop/sales/basket"»\n\nfunc f() { basket := cart.Total() }\n',
  });
});

test("a file goes to another package", async () => {
  await checkMove("cart/tax.go", "money/tax.go", {
    ...MODULE,
    "«cart|money»/tax.go":
      'package «cart|money»\n«\nimport "example.com/shop/money"\n|»\nfunc Tax() «money.|»Cents { return rate }\n\nconst rate = 1\n',
    "cart/cart.go": 'package cart\n«|\nimport "example.com/shop/money"\n»\nvar Due = «|money.»Tax()\n',
    "money/money.go": "package money\n\ntype Cents int\n",
    "main.go": 'package main\n\nimport (\n\t"example.com/shop/«cart|money»"\n)\n\nvar a = «cart|money».Tax()\n',
  });
});

test.each<[string, Record<string, string>, string]>([
  ["b/x.go", { "a/y.go": "package a\nvar Y = x" }, "uses x of a/x.go"],
  ["b/x.go", { "a/y.go": "package a\nfunc (t *T) Run() {}" }, "has methods of T"],
  ["b/x.go", { "a/y.go": "package a\nfunc f(t T) int { return t.size }" }, "uses the unexported size"],
  [
    "b/x.go",
    { "a/y.go": "package a\nvar Y T", "b/z.go": 'package b\nimport "example.com/shop/a"\nvar Z = a.Y' },
    "import cycle",
  ],
  ["b/internal/x.go", { "a/y.go": "package a\nvar Y T" }, "internal to another folder"],
  ["b/x.go", { "a/y.go": "//go:build js\n\npackage a\ntype T int" }, "for another build"],
  ["a/x_linux.go", {}, "changes when it is built"],
])("a/x.go cannot go to %s: %#", async (to, files, expected) => {
  const moved = { "a/x.go": "package a\nvar x = 1\ntype T struct{ size int }\n" };
  expect(await refusalOf("a/x.go", to, { ...MODULE, ...moved, ...files })).toContain(expected);
});

test("an embedded file cannot be left behind", async () => {
  const files = { ...MODULE, "a/x.go": "package a\n\n//go:embed pages/*.html\nvar X FS\n", "a/pages/a.html": "" };
  expect(await refusalOf("a/pages", "a/views", files)).toContain("embeds a file");
  expect(await refusalOf("a/x.go", "b/x.go", files)).toContain("embeds a file");
});
