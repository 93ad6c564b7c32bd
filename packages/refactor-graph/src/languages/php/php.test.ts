import { expect, test } from "vitest";
import { checkRefusal, checkRename, contents, project } from "../../../test/project.js";

test("a class through imports, an alias, full names and docblocks, beside one of another namespace", () =>
  checkRename("Basket", {
    "shop.php":
      "<?php\nnamespace Shop;\nclass «Cart» {}\nfunction f(?«Cart» $cart) { return new namespace\\«Cart»; }\n",
    "other.php": "<?php\nnamespace Other;\nclass Cart {}\nnew Cart; new \\Shop\\«Cart»;\n",
    "main.php": `<?php
use Shop\\{«Cart», «Cart» as Bag};
use Other as O;
/** A Cart.
 * @param array<int, «Cart»> $all
 * @return «Cart»[]|null */
function g($all) { return $all instanceof «Cart» ? [new Bag] : [O\\Cart::class, «Cart»::class]; }
`,
  }));

test("a class takes its file along under PSR-4", async () => {
  const refactorer = project({ "src/Cart.php": "<?php\nnamespace Shop;\nclass Cart {}\n" });
  await refactorer.rename({ symbol: "Cart", newName: "Basket" });
  expect(contents(refactorer.root)).toEqual({ "src/Basket.php": "<?php\nnamespace Shop;\nclass Basket {}\n" });
});

test("a method of a trait, with its override, its callables and the types of docblocks", () =>
  checkRename("addUp", {
    "cart.php": `<?php
trait Priced { function «total»() { return array_map([$this, '«total»'], []); } }
class Cart { use Priced { «total» as base; } public $total; }
class Gift extends Cart { function «total»() { return parent::«total»() + $this->total; } }
class Order { static function total() {} }
/** @param Cart[] $carts */
function total($carts, Order $order) {
  foreach ($carts as $cart) echo "{$cart->«total»()}";
  /** @var Gift $gift */
  $gift = load();
  return [$gift?->«total»(), $order->total(), [Order::class, 'total'], total()];
}
`,
  }));

test("a promoted property is also its parameter and a named argument", () =>
  checkRename("goods", {
    "cart.php": `<?php
class Cart {
  /** @param int[] $«items» */
  function __construct(private array $«items») { count($«items»); }
  function items($items) { $this->«items» = $items; return "$this->«items»"; }
}
new Cart(«items»: []);
`,
  }));

test("a static property, under a name with its $", async () => {
  const source = (name: string) =>
    `<?php\nclass A { static $${name};  function f($n) { return static::$${name} + $n; } }\n`;
  const refactorer = project({ "a.php": source("n") });
  await refactorer.rename({ symbol: "A::$n", newName: "$count" });
  expect(contents(refactorer.root)).toEqual({ "a.php": source("count") });
});

test("a variable reaches arrow functions, and closures only through use", () =>
  checkRename("list", {
    "a.php": `<?php
function f($«n») {
  return [fn() => $«n», fn($n) => $n, function () use (&$«n») { $«n» = 1; }, function () { $n = 2; }];
}
`,
  }));

test("Blade is read as code, and Twig is unverified", async () => {
  const { dependants, unverified } = await project({
    "cart.php": "<?php\nclass Cart { function getNet() {} }\n",
    "a.blade.php": `@if($cart->getNet()) getNet {{-- $cart->getNet() --}}
@foreach($carts as $cart){{ $cart->getNet() }}@endforeach
<x-price :net="$cart->getNet()" />
@php $net = $cart->getNet() @endphp
`,
    "a.twig": "getNet\n{{ cart.getNet() }}\n{{ cart.net }}\n",
  }).impact({ symbol: "getNet", depth: 1 });
  expect(dependants.map(({ line, byName }) => [line, byName])).toEqual([1, 2, 3, 4].map((line) => [line, true]));
  expect(unverified.map(({ path, line }) => `${path}:${line}`)).toEqual(["a.twig:2", "a.twig:3"]);
});

const cart = (name: string, rest: string) => ({ "a.php": `<?php\nclass Cart { function «${name}»() {} }\n${rest}\n` });

test.each([
  ["a name that a library's class has", "format", "function f($x) { $x->format(); }"],
  ["a callable in a string", "net", "call_user_func('Cart::net');"],
  ["a property that may stand for it", "net", "function f($x) { $x->net; }"],
  ["a name in another case", "getNet", "(new Cart)->GetNET();"],
  ["a callable that is built", "onOpen", 'function f($x, $y) { call_user_func([$x, "on$y"]); }'],
  ["a name that is built", "getNet", "function f($x, $y) { $x->{'get' . $y}(); }"],
])("%s is unverified", (_, name, rest) => checkRefusal("unverified", "gross", cart(name, rest)));

test.each([
  ["invalid_name", "List", { "a.php": "<?php\nclass «Cart» {}\n" }],
  ["invalid_name", "__get", cart("net", "")],
  ["collision", "gross", cart("net", "class Gift extends Cart { function gross() {} }")],
  ["unverified", "m", { "a.php": "<?php\nfunction f($«n») { return compact('n'); }\n" }],
])("refuses with %s: %s", (code, newName, files) => checkRefusal(code, newName, files));

test.each([
  "namespace Pay; class «CashHandler» {} function f($x) { $c = 'Pay\\\\' . ucfirst($x) . 'Handler'; }",
  'namespace App\\Pay; class «Cash» {} function f($x) { return "App\\\\Pay\\\\{$x}"; }',
  "namespace Pay; class «Cash» {} function f($x) { $c = __NAMESPACE__ . '\\\\' . $x; }",
  "class «Cash» {} new CASH;",
  "$«n» = 1; function f() { return $GLOBALS['n']; }",
  "function f($all) { extract($all); return $«n»; }",
  "function f() { $«n» = 1; include 'page.php'; }",
])("a name that is reached without being spelt is unverified: %j", (code) =>
  checkRefusal("unverified", "Other", { "a.php": `<?php\n${code}\n` }),
);

test("a function in a callback's place, and a mocked method, follow", async () => {
  await checkRename("tidy", { "a.php": "<?php\nfunction «clean»() {}\narray_map('«clean»', []);\n" });
  await checkRename("gross", cart("net", "$mock->method('«net»')->willReturn(1);"));
});

test("a library's value that is tested for the project's type has its members", async () => {
  const { dependants, unverified } = await project({
    "a.php": `<?php class Failure extends Exception { function getRequest() {} }
function f(Lib\\Thing $e) { if ($e instanceof Failure) { $e->getRequest(); } }
function g(Lib\\Thing $e) { assert($e instanceof Failure); $e->getRequest(); }
function h(Throwable $e) { $e->getRequest(); }
function i(Lib\\Thing $e) { $e->getRequest(); }`,
  }).impact({ symbol: "getRequest", depth: 1 });
  expect([dependants, unverified].map((all) => all.map(({ line }) => line))).toEqual([[2], [3, 4]]);
});

test("PHPUnit's attributes and a class's full name in a string follow", async () => {
  await checkRename("rows", {
    "a.php": `<?php class ATest { static function «cases»() {}
  #[DataProvider('«cases»'), CoversMethod(ATest::class, '«cases»'), CoversFunction('cases')]
  function testA() {} }`,
  });
  await checkRename("Bag", { "a.php": "<?php namespace Shop; class «Cart» {} $c = 'Shop\\«Cart»';" });
});
