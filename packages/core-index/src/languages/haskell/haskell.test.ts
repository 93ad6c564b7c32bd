import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "src/Shop/Cart.hs";
const TEXT = `module Shop.Cart where
import qualified Shop.Tax as T (rate)
import Data.List
data Cart = Full { items, size :: Int } | Empty
type Id = Int
class Payable a where
  pay :: a -> Int
instance Payable Cart where
  pay _ = 1
-- | Adds up.
total' :: Cart -> Int
total' Empty = 0
total' cart = inner where inner = 1
a <+> b = a
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module Shop.Cart, struct Cart, variant Cart.Full, field Cart.items, field Cart.size, variant Cart.Empty, type Id,
    trait Payable, method Payable.pay, impl Cart < Payable, method Cart.pay, function total', function <+>`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total'")).toMatchObject({
    doc: "Adds up.",
    signature: "total' :: Cart -> Int",
    startLine: 10,
    endLine: 13,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "lib/Shop/Tax.hs": "module Shop.Tax where\n" },
    {
      imports: ["lib/Shop/Tax.hs", ""],
      symbols: {
        "total'": "src/Shop/Cart.hs:11",
        "Shop.Cart.total'": "src/Shop/Cart.hs:11",
        "<+>": "src/Shop/Cart.hs:14",
      },
    },
  ));

test.each([["src/CartSpec.hs", "test"]])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
