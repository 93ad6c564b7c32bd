import { outlineOf, roleOf } from "@neurospec/core-index/syntax";
import { expect, test } from "vitest";
import { expectLookUps, expectOutline } from "../../../test/outline.js";

const PATH = "lib/cart.rb";
const TEXT = `require "shop/base"
require_relative "tax"
require "json"
module Shop
  class Cart < Base
    include Priced
    MAX = 5
    attr_accessor :items, :owner
    # Whether it can be paid.
    def valid?(strict)
      @checked ||= true
      @checked = false
    end
    def save!; end
    def save; end
    private def total=(value); end
    alias ok? valid?
    class << self
      def open; end
    end
  end
end
class Shop::Gift; def self.wrap; end; end
Point = Struct.new(:x) do
  def norm; end
end
`;

test("definitions", () =>
  expectOutline(
    PATH,
    TEXT,
    `module Shop, class Shop.Cart < Base Priced, constant Cart.MAX, field Cart.items, field Cart.owner,
    method Cart.valid?, field Cart.@checked, method Cart.save!, method Cart.save, method Cart.total=, method Cart.ok?,
    method Cart.open, class Shop.Gift, method Gift.wrap, class Point, field Point.x, method Point.norm`,
  ));

test("a definition has its doc, signature and lines", async () => {
  const { definitions } = await outlineOf(PATH, TEXT);
  expect(definitions.find(({ name }) => name === "valid?")).toMatchObject({
    doc: "Whether it can be paid.",
    signature: "def valid?(strict)",
    startLine: 9,
    endLine: 13,
  });
});

test("imports, and names as people type them", () =>
  expectLookUps(
    {
      [PATH]: TEXT,
      "lib/shop/base.rb": "class Base\n  def id; end\nend",
      "lib/tax.rb": "module Priced\n  def price; end\nend",
      "lib/formats/json.rb": "",
      "bin/run": "#!/usr/bin/env ruby\ndef launch; end",
    },
    {
      imports: ["lib/shop/base.rb", "lib/tax.rb", ""],
      symbols: {
        "valid?": "lib/cart.rb:10",
        "Shop::Cart#save!": "lib/cart.rb:14",
        "Cart.save": "lib/cart.rb:15",
        "open!": "",
        "@checked": "lib/cart.rb:11",
        "Cart#checked": "lib/cart.rb:11",
        "def self.wrap": "lib/cart.rb:23",
        "Cart#id": "lib/shop/base.rb:2",
        "Cart#price": "lib/tax.rb:2",
        launch: "bin/run:2",
      },
    },
  ));

test.each([
  ["db/schema.rb", "generated"],
  ["Gemfile", "config"],
  ["lib/cart_spec.rb", "test"],
])("%s is %s", (path, role) => expect(roleOf(path)).toBe(role));
