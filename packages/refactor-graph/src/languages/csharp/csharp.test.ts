import { expect, test } from "vitest";
import { checkRefusal, checkRename, project } from "../../../test/project.js";

/** A class with the property to rename, a namesake, and a method with these statements. */
const using = (statements: string) => ({
  "Cart.cs": `record Cart { public int «Total» { get; set; } public Cart Next; }
  class Order { public int Total; }
  class Till {
    void Visit(Func<Cart, int> visitor) {}
    async Task<Cart> Run(Cart cart, List<Cart> carts, List<Order> orders, object any) { ${statements} }
  }`,
});

test.each([
  [
    "a query",
    "var all = from c in carts join o in orders on c.«Total» equals o.Total let n = c.Next select n into m select m.«Total»;",
  ],
  ["patterns", "if (any is Cart { «Total»: 1, Next.«Total»: 2, Next: var next } c) Use(c.«Total», next.«Total»);"],
  ["a switch", "var n = cart switch { { «Total»: 0 } => 0, var c => c.«Total» };"],
  ["a copy", "var copy = cart with { «Total» = 1 };"],
  ["an anonymous object", "var view = new { Total = 1, Own = cart }; Use(view.Total, view.Own.«Total»);"],
  ["a lambda for a delegate", "Visit(c => c.«Total»);"],
  ["an object whose type is implied", "Cart[] all = [new() { «Total» = 1 }]; return new() { «Total» = 2 };"],
  ["nameof", "Use(nameof(Cart.«Total»), nameof(Order.Total));"],
])("renames a property in %s", (_case, statements) => checkRename("Sum", using(statements)));

test.each<[string, Record<string, string>]>([
  [
    "a field beside every kind of local",
    {
      "A.cs": `class A { int «value»;
        int P { get => «value»; set => Use(value); }
        void F((int, int) pair) { var (value, n) = pair; Use(value); }
        void G(Pairs all) { foreach (var (key, value) in all) Use(value); Use(«value»); }
        void H(int[] all) { Use(from value in all select value); Use((value: 1, «value»)); } }`,
    },
  ],
  [
    "a type through the global using of its project",
    {
      "App/Cart.cs": "namespace Shop; public class «Cart» {}",
      "App/App.csproj": "<Project />",
      "App/Usings.cs": "global using Shop;",
      "App/Till.cs": "namespace Tills; class Till { «Cart» cart; }",
      "Old/Old.csproj": "<Project />",
      "Old/Usings.cs": "global using Legacy;",
      "Old/Cart.cs": "namespace Legacy { class Cart {} }\nclass Till2 { Cart cart; }",
    },
  ],
  [
    "a type beside a generic one",
    { "A.cs": "class «Result» { «Result»() {} }\nclass Result<T> : «Result» { Result() {} Result<int> other; }" },
  ],
  [
    "a type beside a property of its name",
    { "A.cs": "class «Cart» {}\nclass Till { «Cart» Cart { get; } = new «Cart»(); void F() { Use(Cart); } }" },
  ],
  [
    "an extension of every type",
    {
      "A.cs":
        "static class More { public static string «Json»<T>(this T any) => null; }\nclass A { string F(A a) => a.«Json»(); }",
    },
  ],
  [
    "an extension method",
    {
      "Lib.cs":
        "namespace Lib; public class Cart {}\npublic static class More { public static Cart «Taxed»(this Cart cart) => cart; }",
      "App.cs": "using Lib;\nclass App { void F(Cart cart) { cart.«Taxed»().«Taxed»(); } }",
    },
  ],
  [
    "a method of a partial class",
    { "A.cs": "partial class Mail { int «Send»() => 1; }", "B.cs": "partial class Mail { int Retry() => «Send»(); }" },
  ],
  [
    "a method through a constraint",
    {
      "A.cs":
        "interface ISink { void «Save»(); }\nclass A { void F<T, U>(U sink) where T : new() where U : ISink => sink.«Save»(); }",
    },
  ],
  ["a member that is private by default", { "A.cs": "class A : Controller { int «Count»() => 1; }" }],
])("renames %s", (_case, files) => checkRename("Sum", files));

test("renames an attribute under both of its names", () =>
  checkRename("LoggedAttribute", {
    "A.cs": "class «AuditedAttribute» : Attribute {}",
    "B.cs": "class Till { [«Audited|Logged»] void Open() {} [«AuditedAttribute»] void Close() {} }",
  }));

test.each([
  ["a property", "class Till { User User = User.Guest; }"],
  ["an inherited property", "class Home : Controller { object F() => User.Identity; }"],
])("refuses a type that %s may hide", (_case, text) =>
  checkRefusal("unverified", "Sum", { "User.cs": "class «User» { public static User Guest; }", "A.cs": text }),
);

test("warns where the name becomes data", async () => {
  const refactorer = project({
    "A.cs": "class A { int Total;\nobject F() => new { Total };\nstring G() => nameof(Total); }",
  });
  const { status, unverified } = await refactorer.rename({ symbol: "A.Total", newName: "Sum" });
  expect([status, unverified.map(({ line }) => line)]).toEqual(["applied", [2, 3]]);
});
