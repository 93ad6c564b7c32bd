import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "lib/cart.dart";
const TEXT = `import 'package:shop/src/base.dart' show Base;
import 'dart:io';
part 'cart.g.dart';
class Cart extends Base with Priced {
  final int a = 1, b;
  Cart.empty();
  /// Adds up.
  @override
  int total(int tax) {
    return 1;
  }
  int get size => 1;
}
mixin Priced {}
enum Size { small }
extension Text on Cart { void show() {} }
typedef Id = int;
const max = 1;
void main() {}
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `class Cart < Base Priced, field Cart.a, field Cart.b, method Cart.empty, method Cart.total, method Cart.size,
    trait Priced, enum Size, variant Size.small, class Text, method Text.show, type Id, constant max, function main`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "int total(int tax)",
    startLine: 7,
    endLine: 11,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    {
      [PATH]: TEXT,
      "pubspec.yaml": "name: shop\n",
      "lib/src/base.dart": "class Base { void id() {} }",
      "lib/cart.g.dart": "",
    },
    {
      imports: ["lib/src/base.dart", "", "lib/cart.g.dart"],
      symbols: { "Cart.empty": "lib/cart.dart:6", "Cart.id": "lib/src/base.dart:1" },
    },
  ));

test.each([
  ["lib/cart.g.dart", "generated"],
  ["lib/cart_test.dart", "test"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
