import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "lua/shop/cart.lua";
const TEXT = `local tax = require("shop.tax")
local json = require "json"
local M = { pay = function() end, size = 1 }
--- Adds up.
function M.total(items)
  local sum = 0
  local function inner() end
end
function Cart:new() self.items = {} end
M.clear = function() end
M.max = 5
return M
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `variable M, method M.pay, method M.total, function total.inner, method Cart.new, field Cart.items, method M.clear,
    field M.max`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "total")).toMatchObject({
    doc: "Adds up.",
    signature: "function M.total(items)",
    startLine: 4,
    endLine: 8,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    { [PATH]: TEXT, "lua/shop/tax/init.lua": "", "lua/formats/json.lua": "" },
    {
      imports: ["lua/shop/tax/init.lua", ""],
      symbols: {
        "Cart:new": "lua/shop/cart.lua:9",
        "cart.total": "lua/shop/cart.lua:5",
        "M.total": "lua/shop/cart.lua:5",
      },
    },
  ));

test.each([["lua/cart_spec.lua", "test"]])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
