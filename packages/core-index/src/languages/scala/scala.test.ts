import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "src/Cart.scala";
const TEXT = `package shop.web
import shop.tax.{Rate, Levy => L}, shop.tax._
case class Cart(items: Int) extends Base(1) with Payable {
  val a, b = 1
  /** Adds up. */
  def total: Int = {
    val local = 1
    def inner = 2
  }
}
trait Payable { def pay(): Unit }
object Carts { type Id = Int }
enum Size { case Small }
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module shop.web, class Cart < Base Payable, field Cart.items, field Cart.a, field Cart.b, method Cart.total,
    function total.inner, trait Payable, method Payable.pay, class Carts, type Carts.Id, enum Size, variant Size.Small`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "def total: Int",
    startLine: 5,
    endLine: 9,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "src/Tax.scala": "package shop\npackage tax\nclass Rate\nclass Levy" },
    {
      imports: ["src/Tax.scala", "src/Tax.scala", "src/Tax.scala"],
      symbols: { "shop.web.Cart": "src/Cart.scala:3", "Cart.pay": "src/Cart.scala:11" },
    },
  ));

test.each([
  ["src/CartSuite.scala", "test"],
  ["build.sbt", "config"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
