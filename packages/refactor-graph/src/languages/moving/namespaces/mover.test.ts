import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../../test/move.js";

const MAIN = "src/main/java/com/shop";

test("a Java class leaves its package: imports both ways, full names, and access", async () => {
  const { notes } = await checkMove(`${MAIN}/Cart.java`, `${MAIN}/sales/`, {
    [`${MAIN}/«|sales/»Cart.java`]: `package com.shop«|.sales»;\n\n«|import com.shop.Tax;\n»import java.util.List;\n
/** See {@link «|com.shop.»Till}. */\n«|public »class Cart {\n  «|public »Cart() {}\n  @SuppressWarnings({"a"}) «|public »int total() { return Tax.RATE; }
  int unused;\n  «protected|public» void clear() {}\n  «|public »void hook() {}\n}\n`,
    [`${MAIN}/Tax.java`]:
      "package com.shop;\n\npublic class Tax {\n  «|public »static int RATE;\n  static int OTHER;\n}\n",
    [`${MAIN}/Till.java`]: `package com.shop;\n«|\nimport com.shop.sales.Cart;\n»\npublic class Till {\n  int due() { Cart c = new Cart(); c.clear(); return c.total(); }
  class Gift extends Cart { «|public »void hook() {} }\n}\n`,
    [`${MAIN}/web/Page.java`]: `package com.shop.web;\n\nimport com.shop.*;\n«|import com.shop.sales.Cart;\n»import static com.shop.«|sales.»Cart.EMPTY;\n
class Page { Cart a; com.shop.«|sales.»Cart b; Object c = Class.forName("com.shop.«|sales.»Cart"); }\n`,
    "src/main/kotlin/com/shop/Ext.kt":
      "package com.shop\n«|\nimport com.shop.sales.Cart\n»\nfun Cart.isEmpty() = true\n",
    "src/main/resources/mapper.xml": '<select resultType="com.shop.«|sales.»Cart"/><a b="com.shop.CartLine"/>',
  });
  expect(notes.join()).toContain("made public");
});

test("a Java package is renamed whole, and a class that joins its user needs no import", async () => {
  await checkMove("src/shop/util", "src/shop/tools", {
    "src/shop/«util|tools»/A.java": "package shop.«util|tools»;\npublic class A { B b; }",
    "src/shop/«util|tools»/B.java": "package shop.«util|tools»;\nclass B {}",
    "src/shop/Main.java": 'package shop;\nimport shop.«util|tools».*;\n@Scan("shop.«util|tools»")\nclass Main { A a; }',
  });
  await checkMove("a/A.java", "b/A.java", {
    "«a|b»/A.java": "package «a|b»;\npublic class A {}",
    "b/B.java": "package b;\n\n«import a.A;\n\n|»class B { A a; }",
  });
});

test.each<[string, Record<string, string>, string]>([
  ["a/B.java", {}, "named after its type"],
  ["b/A.java", { "b/Other.java": "package b; class A {}" }, "already declares A"],
  ["b/A.java", { "b/B.java": "package b; import lib.*; class B { A a; }" }, "capture"],
  ["b/A.java", { "a/C.java": "package a; class C { Hidden h; }" }, "cannot be public"],
  ["b/A.java", { "a/App.java": "package a;\n@SpringBootApplication\nclass App {}" }, "Spring Boot scans"],
])("A.java cannot go to %s: %#", async (to, files, expected) => {
  const moved = { "a/A.java": "package a;\n@Service\npublic class A {}\nclass Hidden {}" };
  expect(await refusalOf("a/A.java", to, { ...moved, ...files })).toContain(expected);
});

test("Kotlin's functions and extensions are imported too", async () => {
  await checkMove("src/shop/Money.kt", "src/shop/money/Money.kt", {
    "src/shop/«|money/»Money.kt":
      "package shop«|.money»\n«|\nimport shop.Cart\n»\nfun round(a: Int) = a\nfun Cart.due() = 1\nprivate val log = 1\n",
    "src/shop/Cart.kt":
      "package shop\n«|\nimport shop.money.due\nimport shop.money.round\n»\nprivate val log = 2\nclass Cart { fun f() = round(this.due() + log) }\n",
    "src/app/Main.kt": "package app\n\nimport shop.«|money.»round as r\n",
    "src/app/Old.java": "package app;\nimport shop.«|money.»MoneyKt;\nclass Old {}",
  });
});

test("a C# namespace follows its folder, and its users get a using", async () => {
  await checkMove("Shop/Models/Cart.cs", "Shop/Sales/Cart.cs", {
    "Shop/Shop.csproj": "<Project><RootNamespace>Acme.Shop</RootNamespace></Project>",
    "Shop/«Models|Sales»/Cart.cs":
      "«|using Acme.Shop.Models;\n\n»namespace Acme.Shop.«Models|Sales»;\n\npublic class Cart { Line line; Clock clock; }\npublic static class Carts { public static int Due(this Cart c) => 1; }\n",
    "Shop/Models/Line.cs":
      "«|using Acme.Shop.Sales;\n»using System;\n\nnamespace Acme.Shop.Models\n{\n  class Line { public Cart Cart { get; } }\n}\n",
    "Shop/Clock.cs": "namespace Acme.Shop;\nclass Clock { «Models|Acme.Shop.Sales».Cart cart; }\n",
    "Shop/Program.cs": "using Acme.Shop.Models;\n«|using Acme.Shop.Sales;\n»\nload().Due();\n",
  });
  await checkMove("Models/A.cs", "Other/A.cs", {
    "Shop.csproj": "",
    "«Models|Other»/A.cs": "namespace Shop;\nclass A {}",
  });
});

test("a PHP namespace follows Composer's map", async () => {
  await checkMove("app/Models/Cart.php", "app/Sales/Cart.php", {
    "composer.json": '{ "autoload": { "psr-4": { "App\\\\": "app/" }, "files": ["app/«Models|Sales»/Cart.php"] } }',
    "app/«Models|Sales»/Cart.php":
      "<?php\n\nnamespace App\\«Models|Sales»;\n«|\nuse App\\Models\\Line;\n»\nclass Cart { use Line; const A = __DIR__ . '/«|../Models/»a.txt'; }\n",
    "app/Models/Line.php":
      "<?php\nnamespace App\\Models;\n\ntrait Line { /** @return «|\\App\\Sales\\»Cart[] */ function f() { return $this->Cart; } }\n",
    "app/Http/Page.php":
      "<?php\nnamespace App\\Http;\n\n«use App\\Models\\{Cart, Line};|use App\\Sales\\Cart;\nuse App\\Models\\Line;»\nuse App\\Models;\n\nnew Cart(«Models|\\App\\Sales»\\Cart::A, \\App\\«Models|Sales»\\Cart::class, 'App\\\\«Models|Sales»\\\\Cart');\n",
    "boot.php": "<?php\nrequire_once __DIR__ . '/app/«Models|Sales»/Cart.php';\nuse App\\«Models|Sales»\\Cart as C;\n",
  });
});
