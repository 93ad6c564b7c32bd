import { test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

test.each([
  [
    "fields that a constructor assigns",
    `class Cart {
  constructor() {
    this.size = 0;
    this.size = 1;
    this.pay = this.pay.bind(this);
    on(function () {
      this.other = 1;
    });
  }
  pay() {
    this.paid = true;
    this.undo = () => {};
  }
}`,
    "class Cart, method Cart.constructor, field Cart.size, method Cart.pay, method Cart.undo",
  ],
  [
    "a constructor function and its prototype",
    `function Repo() {
  this.items = [];
  this.add = function () {};
}
Repo.prototype.limit = 5;
Tag.prototype = { show() {}, hide: function () {} };`,
    "function Repo, field Repo.items, method Repo.add, field Repo.limit, method Tag.show, method Tag.hide",
  ],
  [
    "exports",
    "exports.total = sum;\nexports.sum = sum;\nexports.api = { get() {} };",
    "variable total, variable api, method api.get",
  ],
  [
    "objects that are returned",
    `function makeTabs() {
  run({ onError: () => {} });
  return {
    size: 1,
    open: (n) => set(n),
    close(n) {},
  };
}
const useCart = create((set) => ({ add: () => set(1) }));
function makeApi() {
  const api = { get() {} };
  const options = { onError: () => {} };
  return api;
}`,
    `function makeTabs, method makeTabs.open, method makeTabs.close, constant useCart, method useCart.add,
    function makeApi, method makeApi.get`,
  ],
  [
    "a default function",
    "export default async function () { function inner() {} }",
    "function default, function default.inner",
  ],
  ["a default arrow", "export default () => {};", "function default"],
  ["a default class", "export default class extends Base { pay() {} }", "class default < Base, method default.pay"],
  ["a wrapped default", "export default handler(async (event) => {});", "function default"],
  ["a named default", "export default function pay() {}", "function pay"],
])("%s", (_, text, expected) => expectOutline("a.js", text, expected));

test("in TypeScript a parameter may declare a field, and an assignment does not", () =>
  expectOutline(
    "a.ts",
    `class Cart extends Base<Item> implements Payable {
  constructor(private tax: Tax, readonly size?: number, other = 1) {
    this.name = "cart";
  }
}`,
    "class Cart < Base Payable, method Cart.constructor, field Cart.tax, field Cart.size",
  ));

test("an inherited member is found by its subclass, and a namesake of the base is not", () =>
  expectLookUps(
    {
      "cart.ts": `import { Base } from "./core/base.js";
import { Component } from "react";
class Cart extends Base {}
class Gift extends Cart { wrap() {} }
class View extends Component {}
class Loop extends Loop {}`,
      "core/base.ts": "export class Base {\n  pay() {}\n  wrap() {}\n}",
      "other/unit.ts": "export class Base { pay() {} }\nexport class Component { pay() {} }",
      "main.js": "module.exports = function () {};",
    },
    {
      symbols: {
        "Gift.pay": "core/base.ts:2",
        "Gift.wrap": "cart.ts:4",
        "View.pay": "",
        "Loop.pay": "",
        "Base.prototype.wrap": "core/base.ts:3",
        "main.js::default": "main.js:1",
      },
    },
  ));
