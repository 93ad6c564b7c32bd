// The same five cases for every resolved language, with no language server. In each project the marked names, and no
// others, must change. A language that lacks a construct says so in place of the case.
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../test/project.js";
import { LANGUAGES, languageOf } from "./languages.js";

type Project = Record<string, string>;

interface Cases {
  /** Another type or module has a symbol of the same name. */
  decoy: Project;
  /** The symbol is imported under another name, which stays. */
  alias: Project | "none";
  override: Project | "none";
  /** A variable hides the symbol. */
  shadowing: Project;
  keyword: string;
}

const CASES: Record<string, Cases> = {
  TypeScript: {
    decoy: {
      "a.ts": `class Cart { «total»(n: number) {} }\nclass Bill { total() {} }
export function f(c: Cart, b: Bill) { c.«total»(1); b.total(); }`,
    },
    alias: { "a.ts": "export function «total»() {}", "b.ts": 'import { «total» as all } from "./a";\nall();' },
    override: { "a.ts": "class A { «total»() {} }\nclass B extends A { «total»() { super.«total»(); } }" },
    shadowing: { "a.ts": "export const «total» = 1;\nconst f = (total: number) => total;\nf(«total»);" },
    keyword: "class",
  },
  JavaScript: {
    decoy: {
      "a.js": "export function «total»() {}",
      "b.js": "export function total() {}",
      "c.js": 'import { «total» } from "./a.js";\nimport * as b from "./b.js";\n«total»(b.total());',
    },
    alias: {
      "a.js": "exports.«total» = () => 1;",
      "b.js": 'const { «total»: all } = require("./a.js");\nall();',
    },
    override: { "a.js": "class A { «total»() {} }\nclass B extends A { «total»() {} }\nnew B().«total»();" },
    shadowing: { "a.js": "export function «total»() {}\n{ const total = 1; log(total); }\n«total»();" },
    keyword: "function",
  },
  Python: {
    decoy: {
      "a.py": `class Cart:\n    def «total»(self): ...\nclass Bill:\n    def total(self): ...
Cart().«total»()\nBill().total()`,
    },
    alias: { "a.py": "def «total»(): ...", "b.py": "from a import «total» as whole\nwhole()" },
    override: { "a.py": "class A:\n    def «total»(self): ...\nclass B(A):\n    def «total»(self): super().«total»()" },
    shadowing: { "a.py": "def «total»(): ...\ndef f(total): return total\nf(«total»)" },
    keyword: "lambda",
  },
  Go: {
    decoy: {
      "a.go": `package a\ntype Cart struct{}\ntype Bill struct{}\nfunc (Cart) «total»() {}\nfunc (Bill) total() {}
func f(c Cart, b Bill) { c.«total»(); b.total() }`,
    },
    alias: {
      "tax/tax.go": "package tax\nfunc «Total»() {}",
      "go.mod": "module shop",
      "main.go": 'package main\nimport t "shop/tax"\nfunc main() { t.«Total»() }',
    },
    override: {
      "a.go": `package a\ntype Priced interface{ «total»() int }\ntype Cart struct{}
func (Cart) «total»() int { return 1 }\nfunc f(p Priced) { p.«total»() }`,
    },
    shadowing: {
      "a.go": "package a\nfunc «total»() int { return 1 }\nfunc f() int { total := «total»(); return total }",
    },
    keyword: "range",
  },
  Rust: {
    decoy: {
      "src/lib.rs": `struct Cart;\nstruct Bill;\nimpl Cart { fn «total»(&self) {} }\nimpl Bill { fn total(&self) {} }
fn f(c: Cart, b: Bill) { c.«total»(); b.total(); }`,
    },
    alias: { "src/lib.rs": "mod tax { pub fn «total»() {} }\nuse tax::«total» as all;\nfn f() { all(); }" },
    override: {
      "src/lib.rs": `trait Priced { fn «total»(&self); }\nstruct Cart;\nimpl Priced for Cart { fn «total»(&self) {} }
fn f(c: Cart) { c.«total»(); }`,
    },
    shadowing: { "src/lib.rs": "fn «total»() -> u8 { 1 }\nfn f() -> u8 { let total = «total»(); total }" },
    keyword: "match",
  },
  Java: {
    decoy: {
      "A.java": `class Cart { void «total»() {} }\nclass Bill { void total() {} }
class A { void f(Cart c, Bill b) { c.«total»(); b.total(); } }`,
    },
    alias: "none",
    override: { "A.java": "interface A { void «total»(); }\nclass B implements A { public void «total»() {} }" },
    shadowing: { "A.java": "class A { int «total»;\n int f(int total) { return total + this.«total»; } }" },
    keyword: "final",
  },
  C: {
    decoy: {
      "a.c": `struct cart { int «total»; };\nstruct bill { int total; };
int f(struct cart *c, struct bill b) { return c->«total» + b.total; }`,
    },
    alias: "none",
    override: "none",
    shadowing: { "a.c": "int «total»;\nint f(int total) { return total; }\nint g(void) { return «total»; }" },
    keyword: "static",
  },
  "C++": {
    decoy: {
      "a.cpp": `struct Cart { void «total»() {} };\nstruct Bill { void total() {} };
void f(Cart &c, Bill *b) { c.«total»(); b->total(); }`,
    },
    alias: { "a.cpp": "namespace tax { void «total»() {} }\nnamespace t = tax;\nvoid f() { t::«total»(); }" },
    override: { "a.cpp": "struct A { virtual void «total»() {} };\nstruct B : A { void «total»() override {} };" },
    shadowing: { "a.cpp": "struct A { int «total»;\n int f(int total) { return total + this->«total»; } };" },
    keyword: "template",
  },
  "C#": {
    decoy: {
      "A.cs": `class Cart { public void «total»() {} }\nclass Bill { public void total() {} }
class A { void F(Cart c, Bill b) { c.«total»(); b.total(); } }`,
    },
    alias: {
      "A.cs": "namespace Shop { public class «Cart» {} }",
      "B.cs": "using Bag = Shop.«Cart»;\nclass B { Bag bag = new Bag(); }",
    },
    override: {
      "A.cs": "class A { public virtual void «total»() {} }\nclass B : A { public override void «total»() {} }",
    },
    shadowing: { "A.cs": "class A { int «total»;\n int F(int total) => total + this.«total»; }" },
    keyword: "event",
  },
  Ruby: {
    decoy: {
      "a.rb": `class Cart\n  def «total»; end\nend\nclass Bill\n  def total; end\nend\nCart.new.«total»\nBill.new.total`,
    },
    alias: "none",
    override: { "a.rb": "class A\n  def «total»; end\nend\nclass B < A\n  def «total»; end\nend\nB.new.«total»" },
    shadowing: { "a.rb": "class A\n  def «total»; end\n  def f(total)\n    total + self.«total»\n  end\nend" },
    keyword: "unless",
  },
  PHP: {
    decoy: {
      "a.php": `<?php\nclass Cart { function «total»() {} }\nclass Bill { function total() {} }
function f(Cart $c, Bill $b) { $c->«total»(); $b->total(); }`,
    },
    alias: {
      "Cart.php": "<?php\nnamespace Shop;\nfunction «total»() {}",
      "b.php": "<?php\nuse function Shop\\«total» as all;\nall();",
    },
    override: {
      "a.php":
        "<?php\nclass A { function «total»() {} }\nclass B extends A { function «total»() { parent::«total»(); } }",
    },
    shadowing: { "a.php": "<?php\nfunction «total»() {}\nfunction f($total) { return $total + «total»(); }" },
    keyword: "foreach",
  },
  Lua: {
    decoy: {
      "cart.lua": "local M = {}\nfunction M.«total»() end\nreturn M",
      "bill.lua": "local M = {}\nfunction M.total() end\nreturn M",
      "main.lua": 'require("cart").«total»()\nrequire("bill").total()',
    },
    alias: {
      "cart.lua": "local M = {}\nfunction M.«total»() end\nreturn M",
      "main.lua": 'local all = require("cart").«total»\nall()',
    },
    override: {
      "a.lua": `local A = {}\nfunction A:«total»() end\nlocal B = setmetatable({}, { __index = A })
function B:«total»() end\nB:«total»()`,
    },
    shadowing: { "a.lua": "local function «total»() end\nlocal function f(total) return total end\nf(«total»)" },
    keyword: "until",
  },
  Kotlin: {
    decoy: {
      "a.kt": "class Cart(val «total»: Int)\nclass Bill(val total: Int)\nfun f(c: Cart, b: Bill) = c.«total» + b.total",
    },
    alias: { "a.kt": "package a\nfun «total»() = 1", "b.kt": "package b\nimport a.«total» as all\nval n = all()" },
    override: {
      "a.kt": "interface A {\n  val «total»: Int\n}\nclass B(override val «total»: Int) : A\nval b = B(«total» = 1)",
    },
    shadowing: { "a.kt": "val «total» = 1\nfun f(): Int {\n  val total = «total»\n  return total\n}" },
    keyword: "when",
  },
  Scala: {
    decoy: {
      "a.scala": `case class Cart(«total»: Int)\ncase class Bill(total: Int)
object A { def f(c: Cart, b: Bill) = c.«total» + b.total }`,
    },
    alias: {
      "a.scala": "package a\nobject Tax { def «total»() = 1 }",
      "b.scala": "package b\nimport a.Tax.{«total» => all}\nobject B { val n = all() }",
    },
    override: { "a.scala": "trait A { def «total»: Int }\nclass B extends A { val «total» = 1 }" },
    shadowing: { "a.scala": "object A { val «total» = 1\n  val n = «total» match { case total => total } }" },
    keyword: "implicit",
  },
  Swift: {
    decoy: {
      "a.swift": `struct Cart { var «total»: Int }\nstruct Bill { var total: Int }
func f(c: Cart, b: Bill) -> Int { c.«total» + b.total }`,
    },
    alias: "none",
    override: {
      "a.swift": "protocol A { func «total»() }\nclass B { func «total»() {} }",
      "b.swift": "extension B: A {}\nclass C: B { override func «total»() { super.«total»() } }",
    },
    shadowing: {
      "a.swift": `let «total»: Int? = 1
func f() {\n  if let total = «total» { print(total) } else { print(«total») }\n}`,
    },
    keyword: "guard",
  },
  Dart: {
    decoy: {
      "a.dart": `class Cart { int «total» = 1; }\nclass Bill { int total = 2; }
int f(Cart c, Bill b) => c.«total» + b.total;`,
    },
    alias: { "a.dart": "int «total»() => 1;", "b.dart": "import 'a.dart' as a;\nint total() => a.«total»();" },
    override: { "a.dart": "abstract class A { int get «total»; }\nclass B implements A { final «total» = 1; }" },
    shadowing: { "a.dart": "class A { int «total» = 1;\n int f(int total) => total + this.«total»; }" },
    keyword: "switch",
  },
  Prisma: {
    decoy: { "a.prisma": "model A {\n «total» Int\n a Int\n @@index([«total»])\n}\nmodel B {\n total Int\n b Int\n}" },
    alias: "none",
    override: "none",
    shadowing: { "a.prisma": "model «Cart» {\n Cart «Cart»[]\n}" },
    keyword: "String",
  },
};

const asSaved = (files: Project): Project =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, `${text}\n`]));

/** A capital may make a name public. */
const newNameFor = (files: Project) => (/«[A-Z]/.test(Object.values(files).join()) ? "Sum" : "sum");

describe.each(Object.entries(CASES))("%s", (_language, { keyword, ...projects }) => {
  const present = Object.entries(projects).flatMap(([name, files]) => (files === "none" ? [] : [{ name, files }]));
  test.each(present)("$name", ({ files }) => checkRename(newNameFor(files), asSaved(files), SYNTAX_ONLY));

  test("a keyword as the new name", () =>
    checkRefusal("invalid_name", keyword, asSaved(projects.shadowing), SYNTAX_ONLY));
});

test("every resolved language has its cases", () => {
  const covered = Object.values(CASES).flatMap(({ decoy }) => Object.keys(decoy).map((path) => languageOf(path)));
  expect(LANGUAGES.filter((language) => !covered.includes(language)).map(({ title }) => title)).toEqual([]);
});
