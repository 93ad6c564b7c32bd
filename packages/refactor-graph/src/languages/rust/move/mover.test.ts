import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../../test/move.js";

const CARGO = { "Cargo.toml": '[package]\nname = "my-shop"\nedition = "2021"\n' };

test("a module goes under a new parent, with its children, attributes and paths", async () => {
  await checkMove("src/cart.rs", "src/sales/cart.rs", {
    ...CARGO,
    "src/lib.rs": `«/// The cart.\n#[allow(unused)]\npub mod cart;|pub mod sales;»\nmod tax;\npub use «|sales::»cart::Cart;\n/// [\`crate::«|sales::»cart\`]\nfn run() { println!("cart::x {}", «|sales::»cart::total()); }\n`,
    "«|src/sales.rs»": "/// The cart.\n#[allow(unused)]\npub mod cart;\n",
    "src/«|sales/»cart.rs":
      'mod line;\nuse «super|crate»::tax::rate;\nconst A: &str = include_str!("«|../»a.txt");\n#[cfg(test)]\nmod tests { use super::*; }\n',
    "src/«|sales/»cart/line.rs": "use super::Cart;\nuse «super::super|crate»::tax;\n",
    "src/tax.rs": "use crate::{«|sales::»cart::{self, Cart}, run};\nfn f() { cart::total(); }\n",
    "src/a.txt": "",
    "tests/all.rs": "use my_shop::«|sales::»cart::Cart;\n",
  });
});

test("what a module loses sight of is made visible to the crate", async () => {
  const { notes } = await checkMove("src/shop/cart.rs", "src/basket.rs", {
    ...CARGO,
    "src/main.rs": "mod shop;\n«|mod basket;\n»fn main() {}\n",
    "src/shop/mod.rs": `«mod cart;\n|»«|pub(crate) »mod tax;\nuse self::«{cart::total, tax::rate}|tax::rate;\nuse crate::basket::total»;
«|pub(crate) »struct Line { «|pub(crate) »price: u8, unused: u8 }\nimpl Line { «|pub(crate) »fn new() {} fn other() {} }\nfn private() {}\n`,
    "src/shop/tax.rs": "«pub(super)|pub(crate)» fn rate() {}\npub(super) fn unused() {}\n",
    "src/«shop/cart|basket».rs":
      "use «super|crate::shop»::{tax, Line};\npub(super) fn total(line: Line) { Line::new(); line.price; tax::rate() }\n",
  });
  expect(notes.join()).toContain("made more visible");
});

test("a renamed module is renamed where it is bound, but keeps a public name", async () => {
  await checkMove("src/a/cart", "src/a/basket", {
    ...CARGO,
    "src/lib.rs": "pub mod a;\nmod b;\npub use a::«|basket as »cart;\n",
    "src/a.rs": "pub mod «cart|basket»;\n",
    "src/a/«cart|basket»/mod.rs": "",
    "src/b.rs":
      "use crate::a::«cart|basket»;\nfn f(cart: u8) { «cart|basket»::total(cart) }\nmod tests { use super::*; fn g() { «cart|basket»::total() } }\n",
  });
});

test("a module that was hidden by its parent stays hidden", async () => {
  await checkMove("src/a/b.rs", "src/b.rs", {
    ...CARGO,
    "src/lib.rs": "mod a;\n«|pub(crate) mod b;\n»",
    "src/a.rs": "«pub mod b;\n|»",
    "src/«a/|»b.rs": "",
  });
});

test("mod.rs becomes a file beside its folder with no edit", async () => {
  await checkMove("src/a/mod.rs", "src/a.rs", {
    ...CARGO,
    "src/lib.rs": "mod a;",
    "src/a«/mod|».rs": "mod b;",
    "src/a/b.rs": "",
  });
});

test("a module that another crate uses cannot go into a private one", async () => {
  const files = {
    "src/lib.rs": "pub mod a;\nmod b;",
    "src/a.rs": "",
    "src/b.rs": "",
    "tests/t.rs": "use my_shop::a::X;",
  };
  expect(await refusalOf("src/a.rs", "src/b/a.rs", { ...CARGO, ...files })).toContain("inside the private b");
});

test.each<[string, string, string]>([
  ["other/a.rs", "mod a;", "no longer be a module of the crate"],
  ["src/a/b.rs", "mod a;", "inside itself"],
  ["src/my-a.rs", "mod a;", "not a path of modules"],
  ["src/b/a.rs", "mod a;\n#[cfg(unix)]\nmod b;", "only with #[cfg(unix)]"],
  ["src/b/a.rs", "mod b;\nmacro_rules! m { () => {} }\nmod a;", "capture"],
])("a.rs cannot go to %s: %#", async (to, root, expected) => {
  const files = { ...CARGO, "src/lib.rs": root, "src/a.rs": "m!();", "src/b.rs": "" };
  expect(await refusalOf("src/a.rs", to, files)).toContain(expected);
});
