import { expect, test } from "vitest";
import { checkRefusal, checkRename, contents, project } from "../../../test/project.js";

test("a method of a reopened class, with its override, beside a decoy and a local", () =>
  checkRename("sum_up", {
    "cart.rb": "class Cart\n  def «total» = 1\n  def self.total = 2\nend\n",
    "more.rb": "class Cart\n  def twice\n    a = «total»\n    total = 2\n    a * total\n  end\nend\n",
    "gift.rb": "class Gift < Cart\n  def «total» = super\nend\nclass Order\n  def total = 3\nend\n",
    "main.rb": 'cart = Cart.new\nputs "total #{cart.«total»}" # total\nOrder.new.total\nCart.total\n',
  }));

test("mixins serve instances through include, and the class through extend", () =>
  checkRename("sum_up", {
    "priced.rb": "module Priced\n  def «total» = 1\nend\n",
    "cart.rb": "class Cart\n  include Priced\n  def «total» = 2\nend\n",
    "shop.rb": "class Shop\n  extend Priced\n  class << self\n    def «total» = 3\n  end\nend\nShop.«total»\n",
  }));

const attribute = (first: string) => ({
  "cart.rb": `class Cart\n${first}\n  def clear\n    self.«items» += @«items»\n  end\nend\nCart.new.«items» = []\n`,
  "order.rb": "class Order\n  def initialize\n    @items = 1\n  end\nend\n",
});

test.each([
  "  attr_accessor :«items»",
  "  def initialize\n    @«items» = []\n  end\n  attr_accessor :«items»",
  "  def «items»=(all)\n    @«items» = all\n  end\n  attr_reader :«items»",
])("an attribute, its writer and its variable are one symbol: %j", (first) => checkRename("goods", attribute(first)));

test("a name can be written with its @ or =", async () => {
  const refactorer = project({
    "a.rb": "class A\n  def f\n    @n = 1\n    @n + n\n  end\n  def n = 2\n  def m=(v); end\nend\n",
  });
  await refactorer.rename({ symbol: "@n", newName: "@count" });
  await refactorer.rename({ symbol: "m=", newName: "mode=" });
  expect(contents(refactorer.root)).toEqual({
    "a.rb": "class A\n  def f\n    @count = 1\n    @count + n\n  end\n  def n = 2\n  def mode=(v); end\nend\n",
  });
});

test("paid?, paid! and paid are three names, and symbols that Ruby reads as methods follow", () =>
  checkRename("settled?", {
    "bill.rb": `class Bill
  def «paid?» = paid
  def paid! = send(:«paid?»)
  def paid = respond_to?("«paid?»")
  alias_method :done?, :«paid?»
  alias over? «paid?»
  public :«paid?»
end
bills.select(&:«paid?»)
`,
  }));

test("constants go by nesting, then by ancestors, then by the top level", () =>
  checkRename("CAP", {
    "base.rb": "module Shop\n  class Base\n    «LIMIT» = 1\n  end\nend\nLIMIT = 2\n",
    "cart.rb": "class Shop::Cart < Shop::Base\n  def f = «LIMIT» + ::LIMIT\nend\nShop::Cart::«LIMIT»\nLIMIT\n",
    "near.rb": "module Near\n  LIMIT = 3\n  class Cart < Shop::Base\n    def f = LIMIT\n  end\nend\n",
  }));

test("a class is renamed wherever it is reopened, however many files open its module", () =>
  checkRename("Basket", {
    "cart.rb": "module Shop\n  class «Cart»; end\n  autoload :«Cart», './cart'\nend\nclass Cart; end\n",
    "more.rb": "class Shop::«Cart»; end\nAlias = Shop::«Cart»\nCart.new\n",
    ...Object.fromEntries(Array.from({ length: 25 }, (_, index) => [`${index}.rb`, "module Shop; end\n"])),
  }));

test("an autoloaded class takes its file along", async () => {
  const refactorer = project({ "config/application.rb": "", "app/services/tax_rate.rb": "class TaxRate; end\n" });
  await refactorer.rename({ symbol: "TaxRate", newName: "VATRate" });
  expect(contents(refactorer.root)).toEqual({
    "config/application.rb": "",
    "app/services/vat_rate.rb": "class VATRate; end\n",
  });
});

test("a keyword parameter follows into calls, and a block's parameter shadows it", () =>
  checkRename("amount", {
    "a.rb":
      "class A\n  attr_reader :cents\n  def initialize(«cents»:)\n    [«cents»].each { |cents| cents }\n  end\nend\nA.new(«cents»: 1)\n",
  }));

test("a method that is declared once is confirmed by its name, also in ERB, and the answer says so", async () => {
  const { dependants, unverified, gaps } = await project({
    "cart.rb": "class Cart\n  def net_price = 1\nend\nclass Order\n  def f = net_price\nend\n",
    "show.html.erb": "net_price <%# net_price %>\n<% if @cart # note %><%= @cart.net_price -%><% end %>\n",
    "show.html.haml": "= @cart.net_price\n",
  }).impact({ symbol: "net_price", depth: 1 });
  expect(dependants).toMatchObject([{ path: "show.html.erb", line: 2, byName: true }]);
  expect(unverified.map(({ path, line }) => `${path}:${line}`)).toEqual(["cart.rb:5", "show.html.haml:1"]);
  expect(gaps).toEqual([expect.stringContaining("1 use confirmed by name")]);
});

const cart = (name: string, rest: string) => ({ "a.rb": `class Cart\n  def «${name}» = 1\n${rest}\nend\n` });

test.each([
  ["a name that core classes have", "size", "def f(x) = x.size"],
  ["a name that is declared twice", "net", "def self.net = 1\ndef f(x) = x.net"],
  ["a name that a library declares too", "net", "def f(x) = x.net\nend\nclass Order\nhas_one :net"],
  ["a name that is called on a library's value", "net", "def f = Rails.application.net"],
  ["a callback", "net", "before_save :net"],
  ["a string", "net", "STEPS = %w[net]"],
  ["a template in a string", "net", "PAGE = '<b>{{ cart.net }}</b>'"],
  ["evaluated text", "net", "class_eval <<~CODE\n  def f = net\nCODE"],
  ["a name that is built", "net_price", 'def f(x) = send("#{x}_price")'],
  ["code in a heredoc", "net", "def code = <<-TEXT\n  cart.net\nTEXT"],
  ["a name that is joined", "net_price", 'def f(x) = send(x.to_s + "_price")'],
  ["the key of a pattern", "net", "def f(x)\ncase x\nin { net: } then 1\nend\nend"],
  ["a key that is its own value", "net", "def f = { net: }"],
  ["a mixin that nothing is seen to include", "net", "end\nmodule Patch\ndef net = 2"],
  ["a library's subclass", "net", "include Library::Hooks"],
])("%s is unverified", (_, name, rest) => checkRefusal("unverified", "gross", cart(name, rest)));

test.each([
  ["invalid_name", "end", cart("net", "")],
  ["invalid_name", "initialize", cart("net", "")],
  ["invalid_name", "basket", { "a.rb": "class «Cart»; end\n" }],
  ["invalid_name", "net?", { "a.rb": "class Cart\n  attr_reader :«net»\nend\n" }],
  ["unverified", "Basket", { "a.rb": "class «Cart»\n  def key = self.class.name.downcase\nend\n" }],
  [
    "unverified",
    "CAP",
    { "a.rb": "class A\n  «MAX» = 1\n  def self.f = self::MAX\nend\nclass B < A\n  MAX = 2\nend\n" },
  ],
  ["unverified", "Cash", { "a.rb": "require 'money'\nclass «Money»; end\n" }],
  ["collision", "gross", cart("net", "attr_reader :gross")],
  ["capture", "gross", cart("net", "def f(gross) = net")],
  ["capture", "net", { "a.rb": "class Cart\n  def net = 1\n  def f(«x») = net + «x»\nend\n" }],
])("refuses with %s: %s", (code, newName, files) => checkRefusal(code, newName, files));

test.each([
  'module Pay; class «CashHandler»; end; end\ndef f(x) = "Pay::#{x.camelize}Handler".constantize',
  'module Pay; class «Cash»; end; end\ndef f(x) = "Pay::#{x}".safe_constantize',
  "module Pay; class «Cash»; end; end\ndef f(x) = Pay.const_get(x)",
  "module Pay; class «Cash»; end\ndef self.f(x) = const_get(x.capitalize); end",
  "class A; def initialize(«cents»: 1); end; def self.build(**all) = new(**all); end\nA.build(cents: 2)",
  "def f; «note» = 1; ERB.new(page).result(binding); end",
])("a name that is reached without being spelt is unverified: %j", (code) =>
  checkRefusal("unverified", /«[A-Z]/.test(code) ? "Other" : "other", { "a.rb": `${code}\n` }),
);

test("a constant is renamed through a top-level include, past a title and another module's look-up", () =>
  checkRename("Coin", {
    "a.rb": 'module Pay; class «Cash»; end; end\ndef f(x) = "Ship::#{x}".constantize\n',
    "b.rb": "include Pay\n«Cash».new\nit 'makes a Pay::Cash' do end\n",
    "c.rb": "class Till\n  include Pay\n  class Fake < «Cash»; end\nend\n",
  }));

test("a method with its overrides is confirmed by name, also where a test mocks it", () =>
  checkRename("gross", {
    "a.rb": "class Gift < Cart; def «net» = 2; end\nclass Cart < Hash; def «net» = 1; end\ndef f(x) = x.«net»\n",
    "b.rb": "Cart.new.stubs(:«net»)\nallow(cart).to receive(:«net»)\n",
  }));

test("an operator's keyword parameter is renamed", () =>
  checkRename("by", { "a.rb": "class A\n  def +(«step»: 1) = «step»\nend\n" }));
