import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "src/Cart.kt";
const TEXT = `package shop.web
import shop.core.Base as B
import shop.tax.rate
import shop.tax.*
import java.util.List
data class Cart(val items: Int, size: Int) : Base(1), Payable {
  companion object {
    const val MAX = 1
  }
  /** Adds up. */
  fun total(): Int {
    val local = 1
    fun inner() {}
  }
}
interface Payable
enum class Size { SMALL }
typealias Id = Int
fun String.\`is paid\`() = true
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module shop.web, class Cart < Base Payable, field Cart.items, field Cart.MAX, method Cart.total,
    function total.inner, interface Payable, enum Size, variant Size.SMALL, type Id, function is paid`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "fun total(): Int",
    startLine: 10,
    endLine: 14,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    {
      [PATH]: TEXT,
      "java/shop/core/Base.java": "class Base { void id() {} }",
      "src/Rates.kt": "package shop.tax\nfun rate() = 1\n",
    },
    {
      imports: ["java/shop/core/Base.java", "src/Rates.kt", "src/Rates.kt", ""],
      symbols: {
        "shop.web.Cart": "src/Cart.kt:6",
        "Cart.Companion.MAX": "src/Cart.kt:8",
        "fun total": "src/Cart.kt:11",
        "Cart.id": "java/shop/core/Base.java:1",
      },
    },
  ));

test.each([
  ["a/src/commonTest/A.kt", "test"],
  ["build.gradle.kts", "config"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
