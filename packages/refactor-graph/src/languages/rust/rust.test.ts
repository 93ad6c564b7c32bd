import { scratchFolder } from "@neurospec/testing/project";
import { beforeEach, describe, expect, test } from "vitest";
import {
  checkRefusal,
  checkRename,
  contents,
  needs,
  project,
  refactorerAt,
  SYNTAX_ONLY,
} from "../../../test/project.js";

const manifest = (name: string, rest = "") =>
  `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${rest}`;
const crate = (files: Record<string, string>) => ({ ...files, "Cargo.toml": manifest("shop") });

describe.each([
  ["rust-analyzer", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  if (basis === "rust-analyzer") beforeEach((context) => needs(basis, context));

  test("follows use, re-exports, paths, macros and code for other systems", () =>
    checkRename(
      "sum",
      crate({
        "src/math.rs": `pub fn «total»() -> u32 { 1 }
        #[cfg(target_os = "haiku")]
        fn rare() -> u32 { «total»() }`,
        "src/lib.rs": `mod math; mod other; pub use math::«total»;
        use crate::math::{«total» as t};
        pub fn run() { println!("total {}", «total»()); math::«total»(); other::total(); t(); }`,
        "src/other.rs": "pub fn total() {}",
        "tests/all.rs": "use shop::«total»;\n#[test] fn works() { «total»(); }",
      }),
      env,
    ));

  test("renames a use in a doc test", () =>
    checkRename(
      "sum",
      crate({ "src/lib.rs": "pub fn «total»() {}\n/// ```\n/// shop::«total»();\n/// ```\npub struct A;" }),
      env,
    ));

  test("renames a trait's method with its implementations", () =>
    checkRename(
      "store",
      crate({
        "src/lib.rs": `pub struct Disk; pub struct Other;
        impl Sink for Disk { fn «save»(&self) {} }
        pub trait Sink { fn «save»(&self); }
        impl Other { pub fn save(&self) {} }
        pub fn run(disk: &Disk, other: Other) { disk.«save»(); other.save(); }`,
      }),
      env,
    ));

  test("rules out the types of a crate that is not downloaded", () =>
    checkRename(
      "make",
      crate({
        "src/lib.rs":
          "use paint::Brush;\npub struct A;\nimpl A { fn «new»() {} }\nfn f(b: &Brush) { Brush::new(); b.new(); A::«new»(); }",
      }),
      env,
    ));

  test("splits a shorthand when its variable is renamed, and follows a format string", () =>
    checkRename(
      "n",
      crate({
        "src/lib.rs": `pub struct Cart { pub size: u32 }
        pub fn make(«size»: u32) -> Cart { println!("{«size»}"); Cart { «size|size: n» } }`,
      }),
      env,
    ));

  test("moves a module's file and folder, and undo moves them back", async () => {
    const files = crate({
      "src/lib.rs": "pub mod cart;\npub use cart::line::Line;",
      "src/cart.rs": "pub mod line;",
      "src/cart/line.rs": "pub struct Line;\npub fn f() -> crate::cart::line::Line { Line }",
    });
    const refactorer = project(files, env);
    const { refusal, id = "" } = await refactorer.rename({ symbol: "cart", newName: "basket", kind: "module" });
    expect(refusal).toBeUndefined();
    expect(contents(refactorer.root)).toEqual(JSON.parse(JSON.stringify(files).replaceAll("cart", "basket")));
    await refactorer.undo(id);
    expect(contents(refactorer.root)).toEqual(files);
  });

  test.each([
    ["a keyword", "invalid_name", "match", "pub fn «total»() {}"],
    ["a name that is taken", "collision", "sum", "pub fn «total»() {}\npub fn sum() {}"],
    [
      "a name that another impl block has",
      "collision",
      "sum",
      "pub struct A;\nimpl A { fn «total»() {} }\nimpl A { fn sum() {} }",
    ],
    ["a capture that compiles", "collision", "b", "pub fn f() -> u32 { let «a» = 1;\nlet b = 2; a + b }"],
    [
      "a member of a library's trait",
      basis === "syntax alone" ? "unverified" : "library_member",
      "end",
      "pub struct A;\nimpl Drop for A { fn «drop»(&mut self) {} }",
    ],
    ["a use in an attribute", "unverified", "sum", '#[error("{total}")]\npub struct A {\n «total»: u8 }'],
    [
      "a use in the body of a macro",
      "unverified",
      "sum",
      "pub fn «total»() {}\nmacro_rules! run { () => { total() } }",
    ],
  ])("refuses %s", (_case, code, name, text) => checkRefusal(code, name, crate({ "src/lib.rs": text }), env));
});

describe("with rust-analyzer's types", () => {
  beforeEach((context) => needs("rust-analyzer", context));

  test("crosses crates although a dependency cannot be downloaded", () =>
    checkRename("sum", {
      "core/src/lib.rs":
        "pub struct Cart { pub «total»: u32 }\npub fn make(total: u32) -> Cart { Cart { «total|sum: total» } }",
      "core/Cargo.toml": manifest("shop-core", '[dependencies]\nnot-downloaded = "1"'),
      "app/src/main.rs": `use shop_core::{make, Cart};
        fn main() { let all = vec![make(1).«total»]; let Cart { «mut total|sum: mut total» } = make(all[0]); total += 1;
          let _ = vec![Cart { «total|sum: total» }]; }`,
      "app/Cargo.toml": manifest("app", '[dependencies]\nshop-core = { path = "../core" }'),
      "Cargo.toml": '[workspace]\nmembers = ["core", "app"]',
    }));

  test("tells two Mutex types apart, runs nothing of the project and writes nothing", async () => {
    const files = crate({
      "build.rs": 'fn main() { std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/built"), "").unwrap(); }',
      "src/lib.rs": `pub struct Mutex; impl Mutex { pub fn lock(&self) {} }
        pub fn ours(all: Vec<Mutex>) { all[0].lock(); }
        pub fn theirs(mutex: std::sync::Mutex<u8>) { let _guard = mutex.lock(); }`,
    });
    const root = scratchFolder(files);
    const impact = await refactorerAt(root).impact({ symbol: "Mutex::lock" });
    expect(impact).toMatchObject({
      basis: [{ server: "rust-analyzer" }],
      dependants: [{ within: "ours" }],
      unverified: [],
    });
    expect(contents(root)).toEqual(files);
  });
});

test("a glob brings a private item only into the modules below its own", () =>
  checkRename(
    "Parsed",
    crate({
      "src/parse.rs": "mod word;\ntype «Result»<T> = Option<T>;\npub fn parse() -> «Result»<u8> { None }",
      "src/parse/word.rs": "use super::*;\nfn word() -> «Result»<u8> { None }",
      "src/lib.rs": "mod parse;\npub use crate::parse::*;\npub fn run() -> Result<(), ()> { Ok(()) }",
    }),
    SYNTAX_ONLY,
  ));
