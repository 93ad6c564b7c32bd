import { test } from "vitest";
import { checkRefusal, checkRename } from "../../../test/project.js";

const DECOY = "class Order { int total = 2; void add() {} }\n";

test.each<[string, string]>([
  [
    "a field in constructors, named arguments and strings",
    `class Cart {
  final int «total»;
  Cart({required this.«total»});
  Cart.of(int total) : «total» = total;
  String show() => '$«total» \${this.«total»} total';
}
class Big extends Cart { Big({required super.«total»}); }
final all = [Cart(«total»: 1), Big(«total»: Order().total)];`,
  ],
  [
    "cascades",
    `class Cart { void «add»() {} Order order = Order(); }
void f() { final c = Cart()..«add»()..order.add()..«add»(); c.«add»(); }`,
  ],
  [
    "closures, loops, futures and promotion",
    `class Cart { int «total» = 1; }
Future<void> f(List<Cart> all, Future<Cart> later, Object o) async {
  all.where((c) => c.«total» > 1).forEach((c) { c.«total»++; });
  for (final c in all) { c.«total» = (await later).«total»; }
  if (o is Cart) o.«total»;
  if (o case Cart(«total»: var total)) print(total);
}`,
  ],
  [
    "an extension",
    "extension on String { int get «total» => 1; int twice() => «total» * 2; }\nint f(Order o) => 'a'.«total» + o.total;",
  ],
  [
    "the widget of a state",
    `class Page extends StatefulWidget { final int «total» = 1; }
class PageState extends State<Page> { int f() => widget.«total»; }`,
  ],
  [
    "a top-level name, which an inherited one does not hide",
    "const «total» = 1;\nclass Big extends Order { int f() => «total» + this.total; }",
  ],
  [
    "a named constructor",
    "class Cart { const Cart.«add»(); factory Cart() = Cart.«add»; }\nfinal c = const Cart.«add»();",
  ],
])("%s", (_, text) => checkRename("sum", { "a.dart": `import 'order.dart';\n${text}\n`, "order.dart": DECOY }));

test("exports, show, and the parts of a library", () =>
  checkRename("sum", {
    "lib/src/tax.dart": "part of '../tax.dart';\nint «total»() => 1;\n",
    "pubspec.yaml": "name: shop\n",
    "lib/tax.dart": "part 'src/tax.dart';\nfinal n = «total»();\n",
    "lib/shop.dart": "export 'tax.dart' show «total»;\n",
    "bin/main.dart": "import 'package:shop/shop.dart';\nvoid main() { «total»(); }\n",
  }));

test.each([
  ["a dynamic value", "class Cart { int «total» = 1; }\nf(c) => c.total;"],
  ["a short pattern", "class Cart { int «total» = 1; }\nf(Cart c) { final Cart(:total) = c; }"],
  ["an override's named parameter", "class A { f({int? «total»}) {} }\nclass B extends A { f({int? total}) {} }"],
])("%s is never another symbol", (_, text) => checkRefusal("unverified", "sum", { "a.dart": `${text}\n` }));
