import { outlineOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "api/shop/cart.proto";
const TEXT = `syntax = "proto3";
package shop.v1;
import "shop/tax.proto";
// What is bought.
message Cart {
  map<string, int32> items = 1;
  oneof payment { string card = 2; }
  enum Size { SMALL = 0; }
}
service Carts { rpc Pay(Cart) returns (Cart); }
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module shop.v1, struct Cart, field Cart.items, field Cart.payment, field Cart.card, enum Cart.Size,
    variant Size.SMALL, interface Carts, method Carts.Pay`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "Cart")).toMatchObject({
    doc: "What is bought.",
    signature: "message Cart",
    startLine: 4,
    endLine: 9,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "api/shop/tax.proto": "" },
    {
      imports: ["api/shop/tax.proto"],
      symbols: { "shop.v1.Cart": "api/shop/cart.proto:5", "shop.v1.Carts/Pay": "api/shop/cart.proto:10" },
    },
  ));
