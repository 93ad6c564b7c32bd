import { test } from "vitest";
import { checkRefusal, checkRename } from "../../../test/project.js";

const DECOY = "class Order { val total = 2\n  def add(): Unit = () }\n";

test.each<[string, string]>([
  [
    "a field of a case class in named arguments, copies, patterns and strings",
    `case class Cart(id: Int, «total»: Int) { def show = s"$«total» \${this.«total»} total" }
object A {
  def f(o: Order) = Cart(«total» = o.total, id = 1).copy(«total» = 2).«total»
  def g(x: Any) = x match { case Cart(_, total) => total; case c: Cart => c.«total» }
}`,
  ],
  [
    "placeholders, lambdas and generators",
    `class Cart(val «total»: Int)
object A {
  def f(all: List[Cart], orders: Seq[Order]) = {
    all.filter(_.«total» > 1).foreach { c =>
      println(1)
      c.«total»
    }
    for (c <- all; o <- orders if o.total > c.«total») yield c.«total»
  }
}`,
  ],
  [
    "a method of a companion, beside one of the class",
    `object Cart { def «add»(): Cart = new Cart
  def twice = «add»().add() }
class Cart { def add(): Cart = Cart.«add»().add() }`,
  ],
  ["a named argument of another constructor", "class Cart(val «total»: Int) { def this() = this(«total» = 1) }"],
  ["a class with its companion", "class «Cart»\nobject «Cart» { def apply(): «Cart» = new «Cart» }\nval c = «Cart»()"],
  [
    "a self type, an infix call and an import in a class",
    `trait Carts { def «add»(n: Int): Int = n }
trait Shop { self: Carts => def f = «add»(1) + (self «add» 2) }
class Till(carts: Carts) {
  import carts._
  def g(o: Order) = { o.add(); «add»(3) }
}`,
  ],
  [
    "an extension, beside a method of another type",
    "class Cart\nextension (c: Cart) def «total»: Int = 1\ndef f(c: Cart, o: Order) = c.«total» + o.total",
  ],
])("%s", (_, text) => checkRename("sum", { "a.scala": `${text}\n`, "Order.scala": DECOY }));

test.each([
  ["an implicit class", 'object A { implicit class Rich(s: String) { def «total» = 1 }\n  val n = "a".total }'],
  [
    "a conversion",
    "class Cart { def «total» = 1 }\nobject A { implicit def f(n: Int): Cart = ???\n  val n = 1.total }",
  ],
  ["a setter", "class Cart { def «total» = 1\n  def total_=(n: Int): Unit = () }"],
])("%s is never another symbol", (_, text) => checkRefusal("unverified", "sum", { "a.scala": `${text}\n` }));

test("Scala and Java see each other", async () => {
  await checkRename("sum", {
    "shop/Cart.scala": "package shop\nclass Cart { def «total»(n: Int): Int = n }\n",
    "app/Big.java":
      "package app;\nimport shop.Cart;\nclass Big extends Cart { public int «total»(int n) { return super.«total»(n); } }",
  });
  await checkRename("sum", {
    "shop/Cart.java": "package shop;\npublic class Cart { public int «total»() { return 1; } }",
    "app/A.scala": "package app\nimport shop._\nobject A { def f(c: Cart) = c.«total» }\n",
  });
});

test.each(["def f(a: { def «total»(): Int }) = 1", "class A { @BeanProperty var «total» = 1 }"])(
  "%s is tied to its name",
  (code) => checkRefusal("unverified", "sum", { "a.scala": `${code}\n` }),
);

test("a member that Java reaches through MODULE$ is unverified", () =>
  checkRefusal("unverified", "sum", {
    "Cart.scala": "object Cart { def «total» = 1 }\n",
    "A.java": "class A { int f() { return Cart$.MODULE$.total(); } }",
  }));
