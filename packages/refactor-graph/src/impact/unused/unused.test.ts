import { describe, expect, test } from "vitest";
import { project, SYNTAX_ONLY } from "../../../test/project.js";

async function listed(files: Record<string, string>, path?: string) {
  const { unused } = await project(files, SYNTAX_ONLY).impact({ unused: true, path });
  const names = (list: typeof unused | NonNullable<typeof unused>["testOnly"]) =>
    [
      ...(list?.files ?? []).map((file) => file.path),
      ...(list?.definitions ?? []).map((each) => each.qualifiedName),
    ].sort();
  return { unused: names(unused), testOnly: names(unused?.testOnly) };
}

async function check(files: Record<string, string>, unused: string, testOnly = ""): Promise<void> {
  const words = (list: string) => list.split(/\s+/).filter(Boolean).sort();
  expect(await listed(files)).toEqual({ unused: words(unused), testOnly: words(testOnly) });
}

const SHOP = {
  "package.json": '{ "name": "shop", "private": true, "scripts": { "start": "node dist/start.js" } }',
  "src/start.ts": `import { Cart, total as sum } from "./shop/index.js";
import { Invoice } from "./shop/invoice.js";
import Banner from "./banner.js";
console.log(sum(), new Cart().render(), new Invoice().number(), "invoice", Banner, [1].includes(1), "we failed to format it");`,
  "src/banner.ts": "export default function banner() {}\nexport const WIDTH = 3;",
  "src/shop/index.ts": 'export * from "./cart.js";\nexport { round as rounded } from "./money.js";',
  "src/shop/cart.ts": `import { round } from "./money.js";
export function total() { return 1; }
// See legacy.
export function legacy() { return helper() + round(); }
function helper() { return 1; }
function ping(): number { return pong(); }
function pong(): number { return ping(); }
export function seed() {}
export class Cart { render() {} includes() {} private forget() {} toJSON() {} }`,
  "src/shop/invoice.ts":
    "export class Invoice { number() {} render() {} }\nexport function total() {}\nexport function format() {}",
  "src/shop/money.ts": "export function round() { return 0; }",
  "src/old/a.ts": 'import { b } from "./b.js";\nexport const a = () => b();',
  "src/old/b.ts": 'import { a } from "./a.js";\nexport const b = () => a();',
  "src/shop/cart.test.ts": 'import { seed } from "./cart.js";\nseed();',
};

describe("TypeScript", () => {
  test("lists dead functions, methods, cycles and files, past their decoys, with those of the tests apart", () =>
    check(
      SHOP,
      "src/old/a.ts src/old/b.ts WIDTH legacy helper ping pong round Cart.includes Cart.forget Invoice.render total format",
      "seed",
    ));

  test("says what uses each entry, keeps to a folder, and refuses one that does not exist", async () => {
    const refactorer = project(SHOP, SYNTAX_ONLY);
    const { unused, gaps } = await refactorer.impact({ unused: true, path: "src/shop/cart.ts" });
    expect(unused?.files).toEqual([]);
    expect(unused?.definitions.find(({ name }) => name === "helper")).toMatchObject({ line: 5, usedBy: ["legacy"] });
    expect(gaps[0]).toMatch(/^Not examined: fields/);
    expect((await listed(SHOP, "src/old")).unused).toEqual(["src/old/a.ts", "src/old/b.ts"]);
    await expect(refactorer.impact({ unused: true, path: "nowhere" })).rejects.toMatchObject({ code: "not_found" });
    await expect(refactorer.impact({ unused: true, symbol: "total" })).rejects.toThrow(/only a file or a folder/);
  });

  test("reports progress, and stops when it is cancelled", async () => {
    const controller = new AbortController();
    const onProgress = ({ message }: { message: string }) => message.startsWith("Following") && controller.abort();
    const answer = project(SHOP, SYNTAX_ONLY).impact({ unused: true }, { signal: controller.signal, onProgress });
    await expect(answer).rejects.toMatchObject({ name: "AbortError" });
  });

  test("keeps a library's surface, with the members of all that it leads to", () =>
    check(
      {
        "package.json": '{ "name": "kit", "exports": { ".": "./dist/index.js", "./parts/*": "./dist/parts/*.js" } }',
        "src/index.ts": 'export { open } from "./open.js";\nexport * as tools from "./tools.js";',
        "src/open.ts":
          "class Handle { close() {} private dead() {} }\nexport const open = () => new Handle();\nexport function hidden() {}",
        "src/tools.ts": "export function tool() {}",
        "src/parts/deep/one.ts": "export function one() {}",
      },
      "Handle.dead hidden",
    ));

  test("keeps what is loaded by a page, a glob, a convention, a computed name or an unknown alias", () =>
    check(
      {
        "package.json": '{ "private": true, "dependencies": { "next": "15" } }',
        "index.html": '<script src="/src/boot.ts"></script><button onclick="greet()">',
        "legacy/page.js": "function greet() {}\nfunction deadGlobal() {}",
        "src/boot.ts": `import * as all from "./whole.js";
import * as some from "./some.js";
import { far } from "@nowhere/far";
import.meta.glob("./views/*.ts");
import("./lazy.js").then(console.log);
import(\`./locales/\${navigator.language}.ts\`);
new Worker(new URL("./sum.ts", import.meta.url));
console.log(Object.keys(all), some.picked, far);`,
        "src/whole.ts": "export const any = 1;",
        "src/some.ts": "export const picked = 1;\nexport const deadExport = 2;",
        "src/lib/far.ts": "export const far = 1;",
        "src/views/home.ts": "export const view = 1;",
        "src/lazy.ts": "export const lazy = 1;",
        "src/locales/de.ts": "export const words = 1;",
        "src/sum.ts": "export const sum = 1;",
        "src/app/orders/route.ts": "export function GET() {}\nfunction deadHelper() {}",
        "src/app/orders/dead.ts": "export default function () {}",
        "src/fill.ts": "export const rows = [1];\nconsole.log(rows);",
      },
      "deadGlobal deadExport deadHelper src/app/orders/dead.ts",
    ));

  test("keeps members that a library, an interface, a global or a computed name may reach", () =>
    check(
      {
        "src/main.ts": `import { Base, register, route } from "library";
interface Closes { close(): void }
class File { close() {} read() {} deadMethod() {} }
class View extends Base { mounted() {} private deadPrivate() {} }
class Plugin { name() {} apply() {} }
class Events { on() {} emitPublic() {} }
class Visitor { visit(kind: string) { this[\`visit\${kind}\`](); } visitText() {} deadVisitor() {} }
class Shell { run(command: string) { this[command](); } list() {} }
class Routes { @route("/") home() {} }
class Loose { first() {} second() {} }
const file: Closes = new File();
new File().read();
const plugin = new Plugin();
plugin.name();
register({ plugins: [plugin] });
window.events = new Events();
new Events().on();
window.events.emitPublic();
new Visitor().visit("Text");
new Shell().run("x");
new Loose().first();
const server = register();
const deadMap = new Map();
export function any(value) { value.second(); }
console.log(file, new View());`,
      },
      "File.deadMethod View.deadPrivate Visitor.deadVisitor deadMap",
    ));

  test("follows components into their templates", () =>
    check(
      {
        "package.json": '{ "private": true, "dependencies": { "vue": "3" } }',
        "src/main.ts": 'import App from "./App.vue";\nconsole.log(App);',
        "src/App.vue": `<script setup>
import PriceTag from "./PriceTag.vue";
const colour = "red";
const vFocus = {};
function pay() {}
function deadHandler() {}
</script>
<template><price-tag v-focus @click="pay" /></template>
<style>a { color: v-bind(colour) }</style>`,
        "src/PriceTag.vue": "<script>\nconst Tag = {};\nexport default Tag;\n</script>",
        "src/shared.ts": "export function update() {}",
        "src/pages.ts": 'import Page from "./Page.vue";\nconsole.log(Page);',
        "src/Page.vue":
          '<script setup lang="tsx">\nimport { update } from "./shared";\nopen(() => (\n  <>\n    <el-button\n      onClick={() => {\n        update(1);\n      }}\n    >\n      next\n    </el-button>\n  </>\n));\n</script>',
        "src/Dead.vue": "<template><p /></template>",
      },
      "deadHandler src/Dead.vue",
    ));

  test("takes the files that nothing imports for entry points where it finds none, and says so", async () => {
    const files = {
      "pay.ts": 'import { a } from "./sum.js";\nexport const pay = () => a;',
      "sum.ts": "export const a = 1, z = 2;\nexport function dead() {}",
    };
    const { unused, gaps } = await project(files, SYNTAX_ONLY).impact({ unused: true });
    expect(unused?.definitions.map(({ name }) => name)).toEqual(["z", "dead"]);
    expect(gaps.join()).toContain("No entry point leads to pay.ts");
  });
});

test("Python: keeps what decorators, settings, templates and computed names reach", async () => {
  const files = {
    "manage.py":
      "from django.core.management import execute_from_command_line\nfrom shop import cart, steps\nexecute_from_command_line()\ncart.Cart().add()\ngetattr(steps, input())()\n",
    "shop/__init__.py": "",
    "shop/settings.py": 'MIDDLEWARE = ["shop.guard.Guard"]\nDEBUG = True\n',
    "shop/guard.py": "class Guard:\n    def process_view(self): pass\n    def extra(self): pass\n",
    "shop/steps.py": "def first(): pass\n",
    "shop/dead_module.py": "import logging\nlog = logging.getLogger()\ndef run(): pass\n",
    "shop/templates/cart.html": "{{ cart.grand_total }}",
    "jobs.yaml": "nightly: sweep_carts",
    "shop/cart.py": `import functools
from library import app, View
@app.route("/")
def home(): return _page()
def _page(): pass
def _dead(): pass
@functools.cache
def dead_cached(): pass
def sweep_carts(): pass
def tested(): pass
class Page(View):
    def get(self): pass
class Cart:
    def add(self): getattr(self, "on_" + input())()
    def on_empty(self): pass
    def grand_total(self): pass
    def dead_method(self): pass
    def __len__(self): return 0
`,
    "tests/test_cart.py": "from shop.cart import tested\ndef test_it(): tested()\n",
  };
  await check(files, "shop/dead_module.py _dead dead_cached Cart.dead_method", "tested");
  const { unused, unverified } = await project(files, SYNTAX_ONLY).impact({ unused: true });
  expect(unused?.definitions.find(({ name }) => name === "dead_cached")?.decorators).toEqual(["@functools.cache"]);
  expect(unverified).toContainEqual(expect.objectContaining({ keeps: "shop/cart.py::sweep_carts", path: "jobs.yaml" }));
});

const PROGRAMS: Record<string, [files: Record<string, string>, unused: string, testOnly?: string]> = {
  "a Python library": [
    {
      "pyproject.toml": '[project]\nname = "kit"',
      "kit/__init__.py": "from .core import Box\n",
      "docs/api.rst": ".. automodule:: kit.extras\n\nCall ``described``.",
      "kit/extras.py": "def extra(): pass\n",
      "kit/more.py": "def described(): pass\ndef undescribed(): pass\n",
      "kit/core.py": "class Box:\n    def open(self): pass\n    def _dead(self): pass\ndef _unused(): pass\n",
    },
    "Box._dead _unused undescribed",
  ],
  Go: [
    {
      "go.mod": "module shop\n",
      "main.go":
        'package main\nimport (\n\t"fmt"\n\t"shop/internal/cart"\n)\nfunc main() { c := cart.Cart{}; c.Add(); fmt.Println(c) }\nfunc dead() {}\n',
      "internal/cart/cart.go": `package cart
const (
	Small = iota
	Large
)
type sizer interface{ size() int }
var _ sizer = Cart{}
type Cart struct{ Total int }
func (c Cart) Add() {}
func (c Cart) size() int { return 0 }
func (c Cart) String() string { return "" }
func (c Cart) Dead() {}
type Old struct{}
func (o Old) Add() {}
func init() { prepare() }
func prepare() {}
func Tested() {}
`,
      "internal/cart/cart_test.go": "package cart\nfunc TestIt() { Tested() }\n",
    },
    "dead Cart.Dead Old",
    "Tested",
  ],
  Rust: [
    {
      "Cargo.toml": '[package]\nname = "kit"',
      "src/lib.rs": "pub mod open;\nmod inner;\npub use inner::offered;\n",
      "src/open.rs":
        "pub struct Door;\nimpl Door {\n    pub fn open(&self) {}\n    fn dead(&self) {}\n}\nimpl Drop for Door {\n    fn drop(&mut self) {}\n}\n",
      "src/inner.rs": `pub fn offered() { println!("{}", shown()); }
fn shown() -> u8 { 1 }
pub fn hidden() {}
struct Old;
impl Default for Old {
    fn default() -> Self { Old }
}
#[no_mangle]
extern "C" fn linked() {}
fn tested() {}
#[cfg(test)]
mod tests {
    #[test]
    fn it() { super::tested(); }
}
`,
    },
    "Door.dead hidden Old",
    "tested",
  ],
  Java: [
    {
      "pom.xml": "<project/>",
      "src/main/java/shop/App.java":
        "package shop;\npublic class App {\n  public static void main(String[] a) { Shape s = new Cart(); s.area(); }\n}",
      "src/main/java/shop/Shape.java": "package shop;\ninterface Shape { int area(); }",
      "src/main/java/shop/Cart.java": `package shop;
class Cart implements Shape, Runnable {
  private static final int DEAD = 1;
  private int stored;
  public int area() { return 1; }
  public void run() {}
  public String toString() { return ""; }
  @Scheduled void sweep() {}
  public void dead() {}
}`,
      "src/main/java/shop/Dead.java": "package shop;\npublic class Dead { int area() { return 0; } }",
      "src/main/java/shop/Driver.java": "package shop;\npublic class Driver { public void connect() {} }",
      "src/main/resources/META-INF/services/java.sql.Driver": "shop.Driver",
    },
    "Cart.DEAD Cart.dead src/main/java/shop/Dead.java",
  ],
  C: [
    {
      "main.c":
        '#include "cart.h"\nstatic int dead_static(void) { return 1; }\nint main(void) { return total() + LARGE; }\n',
      "cart.h":
        "#ifndef CART_H\n#define CART_H\nenum size { SMALL, LARGE };\nint total(void);\nint dead(void);\n#endif\n",
      "cart.c": '#include "cart.h"\nint total(void) { return 0; }\nint dead(void) { return 0; }\n',
    },
    "dead dead_static",
  ],
  "C#": [
    {
      "shop.csproj": "<OutputType>Exe</OutputType>",
      "Program.cs":
        "class Program {\n  static void Main() { Get().Twice(); }\n  static dynamic Get() => 1;\n  static void Dead() {}\n  [Fact] void Marked() {}\n}\nstatic class More {\n  public static int Twice(this int a) => a;\n}",
    },
    "Program.Dead",
  ],
  Ruby: [
    {
      "bin/run.rb": "Cart.new.add",
      "lib/cart.rb":
        "class Cart\n  def add\n    send(:check)\n  end\n\n  def dead_method\n  end\n\n  def to_s\n  end\n\n  private\n\n  def check\n  end\nend\n",
      "lib/text.rb": "class String\n  def shout_loudly\n  end\nend\n",
      "lib/dead.rb": "class Dead\nend\n",
    },
    "Cart.dead_method lib/dead.rb",
  ],
  PHP: [
    {
      "index.php": "<?php\n(new Cart())->add();",
      "Cart.php":
        "<?php\nclass Cart {\n  public function add() { array_map([$this, 'check'], []); }\n  private function check() {}\n  private function deadMethod() {}\n  public function __toString() {}\n}\nfunction dead_function() {}",
    },
    "Cart.deadMethod dead_function",
  ],
  Kotlin: [
    {
      "Main.kt":
        "fun main() {\n  Cart() + 1\n}\n\nclass Cart {\n  operator fun plus(a: Int) = a\n\n  fun deadMethod() {}\n}\n\nprivate fun dead() {}\n",
    },
    "Cart.deadMethod dead",
  ],
  Scala: [
    {
      "Main.scala":
        "object Main {\n  def main(a: Array[String]): Unit = used()\n  private def used(): Unit = ()\n  private def dead(): Unit = ()\n  implicit val size: Int = 1\n}\n",
    },
    "Main.dead",
  ],
  Swift: [
    {
      "Cart.swift":
        "public struct Cart {\n  public func add() { used() }\n  private func used() {}\n  private func dead() {}\n}\npublic extension String {\n  func shout() {}\n}\n",
    },
    "Cart.dead",
  ],
  Dart: [
    { "pubspec.yaml": "name: shop", "lib/main.dart": "void main() { _used(); }\nvoid _used() {}\nvoid _dead() {}\n" },
    "_dead",
  ],
  Lua: [
    {
      "cart.lua":
        "local M = {}\nlocal function used() end\nlocal function dead() end\nfunction M.add() used() end\nreturn M\n",
    },
    "dead",
  ],
};

test.each(Object.entries(PROGRAMS))("%s: lists what is dead and no more", (_title, [files, unused, testOnly]) =>
  check(files, unused, testOnly),
);
