import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "Sources/Cart.swift";
const TEXT = `import Foundation
class Cart: Base, Payable {
  var a = 1, b = 2
  init() {}
  /// Adds up.
  func total(of items: [Int]) -> Int {
    let local = 1
  }
#if DEBUG
  var label: String { "" }
#endif
}
protocol Payable { associatedtype Coin }
enum Size { case small, large(Int) }
extension Payable { func pay() {} }
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `class Cart < Base Payable, field Cart.a, field Cart.b, method Cart.init, method Cart.total, field Cart.label,
    interface Payable, type Payable.Coin, enum Size, variant Size.small, variant Size.large, impl Payable,
    method Payable.pay`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "func total(of items: [Int]) -> Int",
    startLine: 5,
    endLine: 8,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT },
    { imports: [""], symbols: { "Cart.total(of:)": "Sources/Cart.swift:6", "Cart.pay": "Sources/Cart.swift:15" } },
  ));

test.each([
  ["ShopTests/Cart.swift", "test"],
  ["Pods/A/A.swift", "generated"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
