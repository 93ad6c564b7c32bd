import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "lib/cart.ex";
const TEXT = `defmodule Shop.Cart do
  alias Shop.{Tax, Gone}
  @max 5
  @type t :: map
  defstruct [:items, size: 0]
  @doc "Adds up."
  @spec total(t) :: integer
  def total(cart) when is_nil(cart), do: 0
  def total(cart) do
    1
  end
  defp valid?(cart), do: true
  defmacro twice(x), do: x
end
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module Shop.Cart, constant Cart.max, type Cart.t, field Cart.items, field Cart.size, function Cart.total,
    function Cart.valid?, macro Cart.twice`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "def total(cart) when is_nil(cart)",
    startLine: 6,
    endLine: 11,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "lib/rates.ex": "defmodule Shop.Tax do\nend" },
    {
      imports: ["lib/rates.ex", ""],
      symbols: {
        "Shop.Cart": "lib/cart.ex:1",
        "Shop.Cart.total/1": "lib/cart.ex:8",
        "valid?": "lib/cart.ex:12",
        "@max": "lib/cart.ex:3",
      },
    },
  ));

test.each([
  ["deps/plug/a.ex", "generated"],
  ["mix.exs", "config"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
