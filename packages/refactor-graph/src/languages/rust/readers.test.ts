import { test } from "vitest";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

const crate = (text: string) => ({ "src/lib.rs": text, "Cargo.toml": '[package]\nname = "shop"\n' });
const carts = (rest: string) =>
  crate(`#[derive(Clone, Default)] pub struct Cart;
  impl Cart { pub fn «total»(&self) {} }
  pub struct Order; impl Order { pub fn total(&self) {} }
  ${rest}`);

test.each([
  ["a closure inside a macro", "fn f(all: Vec<Cart>) { assert!(all.iter().any(|c| dbg!(c.«total»()))); }"],
  ["a derived method", "fn f(cart: Cart) { cart.clone().«total»(); Cart::default().«total»(); }"],
  ["a shared pointer", "fn f(order: Arc<Order>) { order.clone().total(); }"],
  ["Deref", "struct W(Cart); impl Deref for W { type Target = Cart; }\nfn f(w: W) { w.«total»(); }"],
  [
    "an iterator of the project",
    "struct All; impl Iterator for All { type Item = Cart; }\nfn f(all: All) { for c in all { c.«total»(); } }",
  ],
  ["a bound on a closure", "fn visit<F: Fn(u8, &Cart)>(f: F) {}\nfn f() { visit(|_, c| c.«total»()); }"],
  [
    "the Output of each trait",
    `impl Neg for Cart { type Output = Cart; fn neg(c: Self::Output) { c.«total»(); } }
    impl Not for Cart { type Output = Order; fn not(o: Self::Output) { o.total(); } }`,
  ],
  [
    "a lock with or without a Result",
    "async fn f(m: Mutex<Cart>) { m.lock().unwrap().«total»(); m.lock().«total»(); let g = m.lock().await; g.«total»(); }",
  ],
  ["branches", "fn f(o: Option<Cart>) { let c = match o { None => return, Some(c) => c }; c.«total»(); }"],
  [
    "an example",
    "/// ```\n/// # use shop::*;\n/// let cart = Cart::default();\n/// cart.«total»(); // total\n/// ```\nfn f() {}",
  ],
  [
    "the rules of a macro",
    "macro_rules! all { ($($total:expr),*) => { $( $crate::Cart::default().«total»(); $total; )* } }",
  ],
])("follows a value through %s", (_case, text) => checkRename("sum", carts(text), SYNTAX_ONLY));

test.each([
  [
    "the method of a blanket impl",
    "trait Show { fn «show»(&self); }\nimpl<T> Show for T { fn «show»(&self) {} }\nstruct A;\nfn f(a: A) { a.«show»(); }",
  ],
  [
    "an associated type",
    `trait Source { type «Item»; fn next() -> Self::«Item»; }
    struct A; impl Source for A { type «Item» = u8; fn next() -> Self::«Item» { 1 } }
    fn f<S: Source<«Item» = u8>>(item: S::«Item», other: impl Iterator<Item = u8>) {}`,
  ],
  [
    "a function through an alias of its type",
    "pub struct A; impl A { fn «make»() {} }\npub type B = A;\nmod m { fn f() { crate::B::«make»(); } }",
  ],
  [
    "a function beside a lifetime and an attribute",
    "fn «test»<'test>(a: Ref<'test>) {}\n#[cfg(test)] fn f() { «test»(); }",
  ],
  ["a type beside a derive", "#[derive(Error)]\nenum «Error» {}"],
  ["a variable beside a named argument", 'fn f(«n»: u8) { println!("{n}", n = «n» + 1); }'],
])("renames %s", (_case, text) => checkRename(/«[A-Z]/.test(text) ? "Sum" : "sum", crate(text), SYNTAX_ONLY));

test.each([
  ["a word that a macro may make a field of", "struct A { «size»: u8 }\ngetter!(size);"],
  [
    "a method that a macro defines",
    "trait T { fn «run»(); }\nmacro_rules! m { () => { fn run() {} } }\nimpl T for u8 { m!(); }",
  ],
  ["an example that does not parse", "/// ```\n/// shop::total( {\n/// ```\npub fn «total»() {}"],
  ["a foreign function", 'extern "C" { fn «total»(); }'],
])("refuses %s", (_case, text) => checkRefusal("unverified", "sum", crate(text), SYNTAX_ONLY));
