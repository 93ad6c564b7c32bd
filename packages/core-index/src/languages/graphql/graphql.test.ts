import { outlineOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "cart.graphql";
const TEXT = `#import "./parts.graphql"

"""What is bought."""
type Cart implements Node & Priced {
  total(tax: Int): Int
}
extend type Query { cart: Cart }
enum Size { SMALL }
directive @auth on FIELD
query GetCart { cart { total } }
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `struct Cart < Node Priced, field Cart.total, impl Query, field Query.cart, enum Size, variant Size.SMALL,
    macro auth, function GetCart`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "Cart")).toMatchObject({
    doc: "What is bought.",
    signature: "type Cart implements Node & Priced",
    startLine: 3,
    endLine: 6,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "parts.graphql": "fragment Parts on Cart { total }" },
    {
      imports: ["parts.graphql"],
      symbols: { "Query.cart": "cart.graphql:7", "@auth": "cart.graphql:9", Parts: "parts.graphql:1" },
    },
  ));
