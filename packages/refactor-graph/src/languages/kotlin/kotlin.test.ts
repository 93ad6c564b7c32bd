import { expect, test } from "vitest";
import { checkRefusal, checkRename, project } from "../../../test/project.js";

const DECOY = "class Order {\n  val total = 2\n  fun add() {}\n}\n";

test.each<[string, string]>([
  [
    "a property in named arguments, copies and templates",
    `data class Cart(val «total»: Int, val id: Int = 0) {
  fun show() = "$«total» \${this.«total»} total" + copy(«total» = 1).«total»
}
fun f(o: Order) = Cart(id = o.total, «total» = 1).copy(«total» = 2)`,
  ],
  [
    "the receivers and parameters of scope functions",
    `class Cart(var «total»: Int)
class Shop(val total: Int) {
  fun f(cart: Cart, all: List<Cart>, o: Order) {
    cart.apply { «total» = this@Shop.total }.also { it.«total» }
    with(cart) { o.run { total } + «total» }
    cart.let { total + it.«total» }
    all.filter { it.«total» > total }.forEach { each -> run { each.«total» } }
  }
}`,
  ],
  [
    "a lambda with a receiver",
    `class Cart {
  fun «add»() {}
}
fun cart(id: Int = 0, build: Cart.() -> Unit) {}
fun order(build: Order.() -> Unit) {}
fun f() = cart { «add»(); order { add() }; this.«add»() }`,
  ],
  [
    "an extension, beside one for another type",
    `fun Cart.«weigh»(): Int = 1
fun Order.weigh(): Int = 2
class Cart {
  fun f(o: Order) = «weigh»() + o.weigh() + Cart().«weigh»()
}`,
  ],
  [
    "an extension that is a member",
    `class Shop {
  private fun String.«weigh»() = length
  fun f(s: String) = s.«weigh»()
}`,
  ],
  [
    "an extension property of a library's type",
    `val String.«total»: Int get() = length
fun f(s: String, o: Order) = s.«total» + "a".«total» + o.total`,
  ],
  [
    "a member of a companion, beside one of the class",
    `class Cart {
  companion object {
    fun «add»(n: Int) = Cart()
  }
  fun add() = «add»(1)
}
fun f() = Cart.«add»(1).add() + Cart.Companion.«add»(2)`,
  ],
  [
    "one overload, chosen by names and types",
    `fun «add»(name: String, count: Int = 1) {}
fun add(order: Order) {}
fun f(o: Order) {
  «add»(count = 2, name = "a")
  «add»("a")
  add(o)
}`,
  ],
  [
    "a function that a variable does not hide, and its label",
    `fun «each»(work: () -> Unit) {}
fun f(each: Int) {
  «each» { if (each > 0) return@«each» }
}`,
  ],
  [
    "a smart cast",
    `sealed interface State
class Ready(val «total»: Int) : State
fun f(s: State) = when (s) {
  is Ready -> s.«total»
}
fun g(s: State): Int {
  if (s !is Ready) return 0
  return s.«total»
}`,
  ],
  [
    "a property beside the constructor's parameter of its name",
    `class Cart(total: Int) {
  val «total» = total + 1
  fun f() = «total» + Cart(total = 1).«total»
}`,
  ],
  [
    "the parameter of an invoke operator",
    `class Find {
  operator fun invoke(«total»: Int) = «total»
}
fun f(find: Find, o: Order) = find(«total» = o.total)`,
  ],
])("%s", (_, text) => checkRename("sum", { "a.kt": `${text}\n`, "Order.kt": DECOY }));

test.each([
  ["the receiver of apply", "class Shop(val total: Int) {\n  fun f() = find<Cart>().apply { total }\n}"],
  ["a library's lambda", "class Shop(val total: Int) {\n  fun f() = mock<Cart> { total }\n}"],
  ["a cast that is not followed", "fun f(e: Throwable) {\n  assertIs<Cart>(e)\n  e.total\n}"],
  ["a member that a library hands back", "class Row : Adapter<Cart>() {\n  fun f() = item.total\n}"],
])("%s may be the class, and is never another symbol", (_, text) =>
  checkRefusal("unverified", "sum", { "Cart.kt": "class Cart(val «total»: Int) : Exception()\n", "a.kt": `${text}\n` }),
);

test("an extension may apply to a value of unknown type, or to a library's subtype", async () => {
  const refactorer = project({
    "a.kt": "fun View.hide() {}\nfun f(button: Button, x: Any) {\n  button.hide()\n  find(x).hide()\n}\n",
  });
  const { unverified } = await refactorer.impact({ symbol: "hide" });
  expect(unverified.map(({ line }) => line)).toEqual([3, 4]);
});

test("an operator keeps its name", () =>
  checkRefusal("unverified", "sum", { "a.kt": "class A {\n  operator fun «plus»(a: A) = a\n}\nval b = A() + A()\n" }));

test("a declaration that the grammar takes for an infix call", () =>
  checkRename("Sum", {
    "a.kt": "package a\n@Retention(RUNTIME)\n@Qualifier\nannotation class «Total»\n",
    "b.kt": "package b\nimport a.«Total»\nclass B(@«Total» val n: Int)\n",
  }));

test("a member of a class that the grammar takes for a call", () =>
  checkRename("sum", {
    "a.kt": "@RunWith(A::class)\n@Config\nclass B {\n  val «total» = 1\n  fun f() = «total»\n}\n",
  }));

test("Java uses a property through its accessors", () =>
  checkRename("sum", {
    "shop/Cart.kt": "package shop\nclass Cart(var «total»: Int)\n",
    "app/Main.java": `package app;
import shop.Cart;
class Main { int getTotal() { return 1; } void f(Cart c) { c.«setTotal|setSum»(c.«getTotal|getSum»() + getTotal()); } }`,
  }));

test("Java calls a top-level function, an object's and a companion's", async () => {
  const main = (call: string) => `package app;\nimport shop.*;\nimport shop.CartKt;\nclass Main { int n = ${call}; }`;
  const cases = [
    ["fun «total»() = 1", "CartKt.«total»()"],
    ["object Cart {\n  fun «total»() = 1\n}", "Cart.INSTANCE.«total»()"],
    ["class Cart {\n  companion object {\n    fun «total»() = 1\n  }\n}", "Cart.Companion.«total»()"],
  ];
  for (const [kotlin, call = ""] of cases)
    await checkRename("sum", { "shop/cart.kt": `package shop\n${kotlin}\n`, "app/Main.java": main(call) });
});

test("Kotlin uses Java's getter as a property, and overrides its methods", async () => {
  const cart = (getter: string, add: string) =>
    `public class Cart { private int total; public int ${getter}() { return total; }\n public void ${add}(int n) {} }`;
  const big = (total: string, add: string) =>
    `class Big : Cart() {\n  override fun ${add}(n: Int) {}\n}\nfun f(c: Cart) = c.${add}(c.${total})\n`;
  await checkRename("getSum", { "Cart.java": cart("«getTotal»", "add"), "Big.kt": big("«total|sum»", "add") });
  await checkRename("put", { "Cart.java": cart("getTotal", "«add»"), "Big.kt": big("total", "«add»") });
  await checkRefusal("capture", "sum", { "Cart.java": cart("«getTotal»", "add"), "Big.kt": big("total", "add") });
});

test("half of a property cannot be renamed across the two languages", async () => {
  await checkRefusal("capture", "getSum", {
    "Cart.java": "public class Cart { public int «getTotal»() { return 1; }\n public void setTotal(int n) {} }",
    "a.kt": "fun f(c: Cart) {\n  c.total = 1\n}\n",
  });
  await checkRefusal("unverified", "sum", {
    "Priced.kt": "interface Priced {\n  val «total»: Int\n}\n",
    "Cart.java": "class Cart implements Priced { public int getTotal() { return 1; } }",
  });
});

test.each([
  [
    "A.java",
    'enum Size { A; int «total»() { return 1; } }\nclass B { void f() { Size.valueOf("A").«total»();\nfor (var s : Size.values()) s.«total»(); } }',
  ],
  [
    "a.kt",
    'enum class Size(val «total»: Int) { A(1) }\nfun f() {\n  Size.valueOf("A").«total»\n  for (s in Size.values()) s.«total»\n}\n',
  ],
  ["a.dart", "enum Size { a; int get «total» => 1; }\nvoid f() { Size.values.byName('a').«total»; }\n"],
  [
    "a.swift",
    "enum Size: CaseIterable {\n  case a\n  var «total»: Int { 1 }\n}\nfunc f() { for s in Size.allCases { print(s.«total») } }\n",
  ],
  [
    "a.kt",
    "class Cart {\n  val «total» = 1\n}\nval cart by viewModels<Cart>()\nfun f() = mockk<Cart>().«total» + cart.«total»\n",
  ],
  ["a.dart", "class Cart { int «total» = 1; }\nint f(BuildContext context) => context.read<Cart>().«total»;\n"],
])("what a library gives of the project's type has its members: %s %j", (path, text) =>
  checkRename("sum", { [path]: text }),
);

test("a property that is kept in a map is unverified", () =>
  checkRefusal("unverified", "sum", { "a.kt": "class Cart(all: Map<String, Int>) {\n  val «total»: Int by all\n}\n" }));

test.each([
  ["A.java", 'enum Size { «SMALL» }\nclass B { Size s = Enum.valueOf(Size.class, "SMALL"); }'],
  ["a.kt", 'enum class Size { «SMALL» }\nval s = Size.valueOf("SMALL")\n'],
  ["a.dart", "enum Size { «SMALL» }\nvar s = Size.values.byName('SMALL');\n"],
])("a constant that is looked up by its name is unverified: %s", (path, text) =>
  checkRefusal("unverified", "TINY", { [path]: text }),
);
