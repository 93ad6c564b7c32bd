import { test } from "vitest";
import { checkRefusal, checkRename } from "../../../test/project.js";

test("a module's function through require under any name, beside another module's", () =>
  checkRename("sum", {
    "shop/cart.lua": "local M = {}\nfunction M.«total»() return M.«total» end\nreturn M\n",
    "shop/order.lua": "local M = {}\nfunction M.total() end\nreturn M\n",
    "main.lua": `local basket, order = require("shop.cart"), require "shop.order"
local total = basket.«total»() + basket["«total»"]() + order.total() -- total
require("shop.cart").«total» = function() return total end
`,
  }));

test("a method with its override, through metatables and a constructor", () =>
  checkRename("sum", {
    "a.lua": `local Cart = {}
Cart.__index = Cart
function Cart.new() return setmetatable({}, Cart) end
function Cart:«total»() return self:«total»() end
local Gift = setmetatable({}, { __index = Cart })
function Gift:«total»() return Cart.«total»(self) end
local Order = {}
function Order:total() end
print(Cart.new():«total»(), Order:total())
`,
  }));

test("a local holds from the statement after it, until another hides it", () =>
  checkRename("count", {
    "a.lua": `local «n» = n
for n = «n», 2 do print(n) end
repeat local n = «n» until n
local t = { n = «n», [«n»] = function(n) return n end }
local n = «n» + t.n
return n
`,
  }));

test("a global is one symbol in all files", () =>
  checkRename("sum", {
    "a.lua": "function «total»() end\n",
    "b.lua": "«total»(_G.«total»)\nlocal function total() end\ntotal()\n",
  }));

const module = (rest: string) => ({ "a.lua": `local M = {}\nfunction M.«total»() end\n${rest}\nreturn M\n` });

test.each([
  ["unverified", "sum", "function M.f(x) return x.total end"],
  ["unverified", "sum", "function M.f(x) x.total = 1 end"],
  ["unverified", "sum", "for _, key in ipairs({ 'total' }) do M[key]() end"],
  ["unverified", "sum", "vim.cmd [[lua require('a').total()]]"],
  ["unverified", "sum", "load('return M.total()')"],
  ["collision", "sum", "M.sum = 1"],
  ["invalid_name", "end", ""],
])("refuses with %s: %s, given %j", (code, newName, rest) => checkRefusal(code, newName, module(rest)));

test("a field whose name may be built is unverified", () =>
  checkRefusal("unverified", "opened", {
    "a.lua": "local M = {}\nfunction M.«on_open»() end\nfunction M.fire(event) M['on_' .. event]() end\n",
  }));
