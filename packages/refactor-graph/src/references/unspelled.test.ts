// Uses that no compiler ties to a declaration: computed look-ups, names in strings, stubs and prototypes.
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, checkUses, project, SYNTAX_ONLY } from "../../test/project.js";

type Case = [string, Record<string, string>];

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (_basis, env) => {
  test.each<Case>([
    ["a table with computed keys", { "a.js": "const ops = { «plus»: 1 };\nexport const f = (op) => ops[op];" }],
    [
      "a table that another file indexes",
      {
        "a.ts": "export const labels: Record<string, string> = { «draftLabel»: 'D' };",
        "b.ts": "import { labels } from './a';\nexport const f = (state: string) => labels[state + 'Label'];",
      },
    ],
    ["a table whose keys are listed", { "a.js": "const sizes = { «small»: 1 };\nconsole.log(Object.keys(sizes));" }],
    [
      "a string that a supertype may look up",
      { "a.js": "class A { run(step) { this[step](); } }\nclass B extends A { «halt»() {} }\nnew B().run('halt');" },
    ],
    [
      "an interface of a library that is reopened",
      { "a.ts": "export {};\ndeclare global { interface «Array»<T> {} }" },
    ],
    [
      "a module that is indexed",
      {
        "commands.js": "export function «buildCmd»() {}",
        "b.js": "import * as all from './commands.js';\nexport const f = (verb) => all[verb + 'Cmd']();",
      },
    ],
    [
      "an object that is kept in a global",
      { "a.js": "export class A { «fire»() {} }\nwindow.$events = new A();", "b.js": "window.$events.fire();" },
    ],
    [
      "a script without an extension",
      { "app.js": "exports.«run» = function () {};", "bin/www": "#!/usr/bin/env node\nrequire('../app').run();" },
    ],
    [
      "the handler of a deployment",
      { "src/orders.js": "export function «create»() {}", "serverless.yml": "handler: src/orders.create" },
    ],
    [
      "a visitor that goes by class names",
      {
        "a.js":
          "export class «Sum» {}\nexport class V { visitSum() {}\n visit(node) { this['visit' + node.constructor.name](); } }",
      },
    ],
    ["a path of keys", { "a.js": "export const texts = { nav: { «home»: 'Home' } };", "b.js": "t('nav.home');" }],
    [
      "a listener that nothing calls",
      { "a.js": "class A { «handleEvent»() {} }\nglobalThis.addEventListener('x', new A());" },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "other", files, env));

  test.each<Case>([
    [
      "an index into another object",
      { "a.js": "const a = { «size»: 1 }, b = [];\nconsole.log(a.«size», b[a.«size»]);" },
    ],
    ["a test for a private field", { "a.js": "class A { «#n|#other» = 1; is(x) { return «#n|#other» in x; } }" }],
    [
      "`this` that is handed to a callback",
      {
        "a.js":
          "class A { «run»() { [].forEach(function () { this.«run»(); }, this); (function () { this.«run»(); }.bind(this)); } }",
      },
    ],
    ...[
      "B.prototype = Object.create(A.prototype);",
      "B.prototype = new A();",
      "util.inherits(B, A);",
      "Object.setPrototypeOf(B.prototype, A.prototype);",
    ].map(
      (link): Case => [
        link,
        {
          "a.js": `function A() {}\nA.prototype.«run» = function () {};\n${link}\nfunction B() {}\nB.prototype.«run» = function () {};`,
        },
      ],
    ),
    [
      "a CommonJS file that passes it on",
      {
        "index.js": 'exports.«Cart» = require("./cart").«Cart»;',
        "cart.js": "class «Cart» {}\nexports.«Cart» = «Cart»;",
        "use.js": 'new (require("./index").«Cart»)();',
      },
    ],
    [
      "a function, and not the key that holds it",
      {
        "a.ts": "export const «load» = () => 1;",
        "b.ts": "import { «load» } from './a';\nexport const api = { «load|load: other» };",
        "c.ts": "import { api } from './b';\napi.load();",
      },
    ],
    [
      "a class whose instance is given options",
      { "a.js": "class A { «run»() {} }\nObject.assign(new A(), JSON.parse(''));\nnew A().«run»();" },
    ],
    [
      "the title of a test",
      { "a.js": "class A { «run»() {} get(key) { return this[key]; } }\ndescribe('run', () => new A().«run»());" },
    ],
    ["a stub beside it", { "a.js": "export function «total»() {}", "a.d.ts": "export function «total»(): void;" }],
    [
      "the stub of a CommonJS package",
      {
        "lib/cart.js": "class Cart { «total»() {} }\nexports.Cart = Cart;",
        "index.js": 'exports.Cart = require("./lib/cart").Cart;',
        "index.d.ts": "export class Cart { «total»(): void }",
        "use.js": 'const { Cart } = require("./index");\nnew Cart().«total»();',
      },
    ],
    ["the code of a stub", { "a.d.ts": "export function «total»(): void;", "a.js": "export function «total»() {}" }],
    [
      "the stub of its package",
      {
        "lib/cart.js": "export class Cart { «total»() {} }",
        "index.js": 'export * from "./lib/cart.js";',
        "index.d.ts": "export class Cart { «total»(): void }",
        "use.js": 'import { Cart } from "./index.js";\nnew Cart().«total»();',
      },
    ],
    [
      "a parameter that every call gives its type",
      {
        "a.js":
          "export class A { «size»() {} }\nexport const inner = (a) => a.«size»();\nexport function outer(a) { inner(a); }",
        "b.js": 'import { A, outer } from "./a.js";\nouter(new A());',
      },
    ],
  ])("a rename follows %s", (_case, files) =>
    checkRename(JSON.stringify(files).includes("#n") ? "#other" : "other", files, env),
  );

  test("a method is not in doubt over a number of its name", () =>
    checkUses({ "a.ts": "class A { «size»() {} }\nconst f = (page: { size: number }) => page.size;" }, env));

  test.each([
    ["one call passes what is unknown", "f(new A());\nf(JSON.parse(''));"],
    ["the function is passed on", "f(new A());\n[].map(f);"],
    ["the calls pass only another type", "class B { size() {} }\nf(new B());"],
  ])("a use on a parameter stays unverified when %s", async (_case, calls) => {
    const files = { "a.js": `class A { size() {} }\nfunction f(a) { a.size(); }\n${calls}` };
    const { unverified } = await project(files, env).impact({ symbol: "A.size" });
    expect(unverified.map(({ line }) => line)).toContain(2);
  });
});

describe("without a server", () => {
  test.each<Case>([
    [
      "getattr with a variable",
      { "a.py": "class A:\n  def «wipe»(self): pass\n  def do(self, verb): getattr(self, verb)()\nA().do('wipe')" },
    ],
    ["the name of an enum's member", { "a.py": "class Color(Enum):\n  «RED» = 1\nColor['RED']" }],
    ["the key of a TypedDict", { "a.py": "class Row(TypedDict):\n  «size»: int\ndef f(row): return row['size']" }],
    ["attrgetter", { "a.py": "class A:\n  «size» = 1\nkey = attrgetter('size')" }],
    ["a format string", { "a.py": "class A:\n  «size» = 1\n'{0.size}'.format(A())" }],
    ["locals()", { "a.py": "def f():\n  «size» = 1\n  return render(**locals())" }],
    ["a mangled member", { "a.py": "class A:\n  «__size» = 1\nA._A__size" }],
    ["the class of a mangled member", { "a.py": "class «A»:\n  __size = 1\nx._A__size" }],
    [
      "a keyword of a class",
      { "a.py": "class A:\n  def __init_subclass__(cls, «tag»): pass\nclass B(A, tag=1): pass" },
    ],
    ["the arguments of a thread", { "a.py": "def run(«job»): pass\nThread(target=run, kwargs={'job': 1})" }],
    ["a method of a file", { "a.py": "class Sink:\n  def «write»(self, text): pass\nprint(1, file=Sink())" }],
    [
      "getattr on a module",
      { "jobs.py": "def «open_job»(): pass", "b.py": "import jobs\ndef f(kind): getattr(jobs, kind + '_job')()" },
    ],
    ["globals() with a variable", { "a.py": "def «f»(): pass\ndef g(name): globals()[name]()" }],
    [
      "a fallback for a library's function",
      {
        "b.py": "def «dumps»(): pass",
        "a.py": "try:\n  from ujson import dumps\nexcept ImportError:\n  from b import dumps\ndumps()",
      },
    ],
    [
      "a library's proxy",
      {
        "a.py": "class User:\n  def «can»(self): pass",
        "b.py": "from flask_login import current_user\ncurrent_user.can()",
      },
    ],
    ["a C# override", { "A.cs": "class A : ControllerBase { public override void «Ok»() {} }" }],
    ["a C# interface", { "A.cs": "class A : IFilter { public void «Run»() {} }" }],
    [
      "a name that an f-string builds",
      { "a.py": "def «_old»(): pass\ndef __getattr__(name): return globals()[f'_{name}']" },
    ],
    [
      "a lock that only a template calls",
      { "a.cpp": "struct A { void «lock»() {} };\nA a;\nstd::lock_guard<A> held(a);" },
    ],
    ["the names of a module that fill a format", { "a.py": "«size» = 1\ntext = read().format(**globals())" }],
    [
      "a Python script without an extension",
      { "a.py": "def «total»(): pass", "bin/tool": "#!/usr/bin/python3\nfrom a import total" },
    ],
    [
      "a visitor that goes by class names",
      {
        "a.py":
          "class «Sum»: pass\nclass V:\n  def visit_Sum(self): pass\n  def visit(self, n): getattr(self, f'visit_{type(n).__name__}')()",
      },
    ],
    [
      "an interface that a library's type implements",
      {
        "a.go":
          'package a\nimport "net/http"\ntype Doer interface{ «Send»() }\ntype own struct{}\nfunc (own) Send() {}\nfunc use(d Doer) {}\nfunc f() { use(http.NewClient()) }',
      },
    ],
    ["a hook of pytest", { "conftest.py": "def «pytest_configure»(config): pass" }],
    ["a module that one word names", { "app.py": "«server» = 1", Procfile: "web: gunicorn app:server" }],
    [
      "a struct that is converted",
      { "a.go": "package a\ntype A struct{ «N» int }\ntype B struct{ N int }\nvar b = B(A{})" },
    ],
    ["nameless structs", { "a.go": "package a\nvar a struct{ «N» int }\nfunc f() { a = struct{ N int }{} }" }],
    [
      "a library's call of an unmarked override",
      { "A.java": "class A extends LinkedHashMap { boolean «removeEldestEntry»(Entry e) {} }" },
    ],
    [
      "a known interface behind an unknown class",
      { "A.java": "class A extends Thread implements AutoCloseable { void «close»() { «close»(); } }" },
    ],
    [
      "a method in a pointcut",
      {
        "A.java": "package com.shop;\nclass A { void «pay»() {} }",
        "B.java": '@Around("execution(* com.shop.A.pay(..))") class B {}',
      },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "Other", files, SYNTAX_ONLY));

  test.each<Case>([
    ["a Python module", { "a.py": "import «json»\njson.dumps(1)" }],
    ["a module of the project", { "a.py": "import «b»\nb.f()", "b.py": "def f(): pass" }],
    ["a Go package", { "a.go": 'package a\nimport "«fmt»"\nvar s = fmt.Sprint()' }],
    ["the value of an annotation", { "A.java": "@interface A { int «value»(); }\n@A(1) class B {}" }],
  ])("%s cannot be renamed", (_case, files) => checkRefusal("invalid_name", "other", files, SYNTAX_ONLY));

  test.each<Case>([
    ["an __all__ that is put together", { "a.py": "def «f»(): pass\n__all__ = ['«f»'] + []\n__all__.append('«f»')" }],
    [
      "__match_args__ and __dict__",
      { "a.py": "class A:\n  «size» = 1\n  __match_args__ = ('«size»',)\nA().__dict__['«size»']" },
    ],
    [
      "either of two imports",
      {
        "fast.py": "def «f»(): pass",
        "slow.py": "def «f»(): pass",
        "a.py": "try:\n  from fast import «f»\nexcept ImportError:\n  from slow import «f»\n«f»()",
      },
    ],
    [
      "a method of a file that the project calls",
      { "a.py": "class Log:\n  def «write»(self, text): pass\nLog().«write»('')" },
    ],
    [
      "a C# method that is not marked as an override",
      { "A.cs": "class A : ControllerBase { public void «Remove»() {} }" },
    ],
    ["a generic class", { "a.py": "class Box(Generic[T]):\n  «size» = 1\nBox[int]\nkey = 'size'" }],
    ["a docstring", { "shop/__init__.py": "", "shop/a.py": 'def «f»():\n  """Call shop.f() first."""' }],
    [
      "a keyword of a class of the project",
      { "a.py": "class A:\n  def «size»(self): pass\nclass B:\n  def __init__(self, **rest): pass\nB(size=1)" },
    ],
    [
      "the values of a dictionary",
      { "a.py": "class A:\n  def «run»(self): pass\nby_role = {1: A()}\nby_role[1].«run»()" },
    ],
    [
      "the lambdas of library types",
      {
        "A.java":
          "class A { int «size»;\nComparator<A> c = (a, b) -> a.«size» - b.«size»;\nvoid f(Map<String, A> all) { all.forEach((key, a) -> g(a.«size»)); } }",
      },
    ],
    [
      "a member that XML about something else spells",
      { "A.java": "class Cart { int «option»; }", "style.xml": '<property name="option"/>' },
    ],
    [
      "a file without an extension that is no script",
      { "a.py": "def «total»(): pass", NOTES: "the total", "bin/run": "#!/bin/sh\necho total" },
    ],
    [
      "the lambdas of built-in functions",
      {
        "a.py":
          "class A:\n  «size» = 1\nitems = [A()]\nsorted(items, key=lambda a: a.«size»)\nitems.sort(key=lambda a: a.«size»)\nmap(lambda a: a.«size», items)",
      },
    ],
    [
      "an interface that only the project's types implement",
      {
        "a.go":
          "package a\ntype Doer interface{ «send»() }\ntype own struct{}\nfunc (own) «send»() {}\nfunc use(d Doer) {}\nfunc f() { use(own{}); use(nil) }",
      },
    ],
    [
      "a prototype whose type a macro wraps",
      {
        "a.c": '#include "a.h"\nLIB_API(int *) «make»(void) { return 0; }\n',
        "a.h": "LIB_API(int *) first(const char *s);\nLIB_API(int *) «make»(void);\n",
      },
    ],
    [
      "a variable behind a macro of its storage",
      { "a.h": "#define internal static\ninternal uint8_t «table»[] = { 1 };\nint f(void) { return «table»[0]; }\n" },
    ],
    ["globals()", { "a.py": "def «f»(): pass\nglobals()['«f»']()" }],
    ["a stub", { "a.py": "def «f»(): pass", "a.pyi": "def «f»() -> None: ..." }],
    [
      "the line that declares an attribute",
      { "a.py": "class A:\n  def __init__(self, size):\n    self.«size» = size" },
    ],
    [
      "a keyword that a constructor passes up",
      {
        "a.py":
          "class A:\n  def __init__(self, «size»): pass\nclass B(A):\n  def __init__(self, **rest):\n    super().__init__(**rest)\nB(«size»=1)",
      },
    ],
    ["a keyword of str.format", { "a.py": "class A:\n  «size» = 1\n'{size}'.format(size=1)" }],
    [
      "an object that a constructor is given",
      {
        "a.py":
          "class Repo:\n  def «save»(self): pass\nclass Shop:\n  def __init__(self, n, repo): self.repo = repo\n  def f(self): self.repo.«save»()\nShop(repo=Repo(), n=1)",
      },
    ],
    [
      "dotted paths in settings",
      {
        "src/shop/cli.py": "def «main»(): pass",
        "pyproject.toml": '[project.scripts]\nshop = "shop.cli:«main»"\nold = "old.cli:main"',
        "settings.py": 'HOOKS = ["shop.cli.«main»"]',
        "README.md": "shop.cli.main",
        "shop/migrations/0001.py": 'PATH = "shop.cli.main"',
      },
    ],
    [
      "the full name of a class",
      {
        "All.java":
          'package com.shop;\nclass «Cart» { Object c = Class.forName("com.shop.«Cart»"), d = "org.shop.Cart"; }',
        "META-INF/services/x": "com.shop.«Cart»",
        "beans.xml": '<bean class="com.shop.«Cart»"/><a value="com.shop.«Cart»$Line"/>',
      },
    ],
    [
      "valueOf",
      { "A.java": 'enum A { «ONE» }\nclass B { A a = A.valueOf("«ONE»"); String s = String.valueOf("ONE"); }' },
    ],
    ["structs that are never converted", { "a.go": "package a\ntype A struct{ «n» int }\ntype B struct{ n int }" }],
  ])("a rename follows %s", (_case, files) => checkRename("other", files, SYNTAX_ONLY));

  test("reflection reaches a private field from another file", async () => {
    const files = {
      "A.java": "class A { private int size; }",
      "B.java": 'class B { Object f = A.class.getDeclaredField("size"); }',
    };
    const { dependants, unverified } = await project(files, SYNTAX_ONLY).impact({ symbol: "A.size" });
    expect([...dependants, ...unverified].map(({ path }) => path)).toEqual(["B.java"]);
  });

  test("a rename says when nothing uses what a tool may look for", async () => {
    const refactorer = project({ "a.py": "def handler(): pass\ndef used(): pass\nused()" }, SYNTAX_ONLY);
    const notesOf = async (symbol) => (await refactorer.rename({ symbol, newName: "other", dryRun: true })).notes;
    expect(await notesOf("handler")).toEqual([expect.stringContaining("No use of it was found")]);
    expect(await notesOf("used")).toEqual([]);
  });

  test("a rename names a test that expects the name of a type", async () => {
    const files = { "a.py": "class Unset: pass\nx = Unset()", "test_a.py": "assert repr(x) == '<Unset.ONE>'" };
    const { notes } = await project(files, SYNTAX_ONLY).rename({ symbol: "Unset", newName: "Other" });
    expect(notes).toEqual(["A test may expect the old name in output: test_a.py:1."]);
  });

  test("a file that is named like a standard package does not make that the project's", () =>
    checkUses(
      { "errors.go": "package a\nfunc «New»() {}", "b.go": 'package a\nimport "errors"\nvar e = errors.New("")' },
      SYNTAX_ONLY,
    ));

  test("a setting that names a class is one of its dependants", () =>
    checkUses({ "shop/auth.py": "class «Guard»: pass", "app.yaml": "guard: shop.auth.«Guard»" }, SYNTAX_ONLY));
});
