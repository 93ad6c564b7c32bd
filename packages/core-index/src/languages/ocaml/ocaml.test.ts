import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "lib/cart.ml";
const TEXT = `open Tax
type size = Small | Large of int
type t = { items : int }
exception Empty
(** Adds up. *)
let total cart =
  let local = 1 in List.length cart
let max = 5
module Gift (X : S) = struct let wrap () = () end
module type S = sig val pay : t -> int end
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `enum size, variant size.Small, variant size.Large, struct t, field t.items, variant Empty, function total,
    constant max, module Gift, function Gift.wrap, interface S, function S.pay`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "total cart",
    startLine: 5,
    endLine: 7,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "lib/tax.ml": "", "lib/tax.mli": "val rate : int\nmodule Levy : sig val due : int end" },
    {
      imports: ["lib/tax.ml", ""],
      symbols: {
        "Cart.total": "lib/cart.ml:6",
        "Cart.Gift.wrap": "lib/cart.ml:9",
        "Tax.rate": "lib/tax.mli:1",
        "Levy.due": "lib/tax.mli:2",
      },
    },
  ));

test.each([["_build/default/a.ml", "generated"]])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
