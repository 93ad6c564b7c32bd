// Uses that pass through a library, a mock or a subclass. None may be taken for another symbol, or for mere text.
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../test/project.js";

type Case = [string, Record<string, string>];

const USER = "export interface User { «email»: string; id: number }\n";
const SERVICE = "export class Shop { «load»() {} save() {} }\nnew Shop().load();\n";
const SEND = "def send(«to»): ...\n";
const TWO = "class Cart:\n    def «total»(self): ...\nclass Bill:\n    def «total»(self): ...\n";

describe("with TypeScript", () => {
  test.each<Case>([
    ["a string that a library reads", { "a.ts": `${USER}import { sortBy } from "kit";\nsortBy([], "email");` }],
    ["the key of a column", { "a.ts": `${USER}export const columns = [{ accessorKey: "email" }];` }],
    [
      "a mock of a method",
      { "a.ts": SERVICE, "a.test.ts": 'import "./a";\nprovide({ useValue: { load: jest.fn(), save: jest.fn() } });' },
    ],
    [
      "a member that the project adds to a library's type",
      {
        "a.d.ts": "declare namespace NodeJS { interface ProcessEnv { «API_URL»: string } }",
        "b.ts": "process.env.API_URL;",
      },
    ],
    [
      "a stub that gives the class another name",
      {
        "a.js": "class Shop { «use»() {} }\nmodule.exports = Shop;",
        "a.d.ts": "declare class Shop_ { use(): void }\ndeclare class Shop extends Shop_ {}\nexport = Shop;",
      },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "other", files));

  test.each([
    ["inside the argument of a library", 'import { find } from "kit";\nfind({ where: { email: "" } });'],
    ["that is cast", 'export const user = { email: "", id: 1, token: "" } as any;'],
  ])("a literal %s is listed", async (_case, text) => {
    const { unverified } = await project({ "a.ts": USER.replace(/[«»]/g, "") + text }).impact({ symbol: "User.email" });
    expect(unverified.map(({ reason }) => reason)).toEqual([expect.stringContaining("untyped literal")]);
  });

  test("a variable that is taken from a module keeps its name", () =>
    checkRename("other", {
      "a.ts": "export const «load» = () => 1;",
      "b.ts": 'import * as all from "./a";\nconst { «load|other: load» } = all;\nload();',
    }));

  test("a member that is declared under a symbol has its type on any object", () =>
    checkRename("other", {
      "a.ts": `export const KEY: unique symbol = Symbol();
      export interface State { «base»: 1 }
      export interface Draft { [KEY]: State }
      export const read = (value: any) => value[KEY].«base»;`,
      "b.ts": "const KEY = Symbol();\nclass Own { base = 1; }\nexport const kept = { [KEY]: new Own() };",
    }));

  test("a default value is not the only type of its parameter", () =>
    checkRename("other", {
      "a.js":
        "class Disk { «put»() {} }\nclass Cloud { «put»() {} }\nfunction keep(on = new Disk()) { on.«put»(); }\nkeep(new Cloud());\nkeep();",
    }));
});

test.each<Case>([
  ["the keyword of a mock's assertion", { "a.py": `${SEND}def check(sent): sent.assert_called_once_with(to=1)` }],
  ["a keyword that a library passes on", { "a.py": `${SEND}import asyncio\nasyncio.to_thread(send, to=1)` }],
  ["a keyword of a task", { "a.py": `${SEND}send.delay(to=1)` }],
  [
    "a keyword of a partial call",
    { "a.py": `${SEND}from functools import partial\nlater = partial(send)\nlater(to=1)` },
  ],
  [
    "a setting that another module extends",
    { "base.py": "«APPS» = []", "dev.py": "from base import *\nAPPS = APPS + ['a']" },
  ],
  [
    "a member of a value that is said to be any error",
    { "a.py": "class Denied(Exception):\n    «status» = 403\ndef f(error: Exception): error.status" },
  ],
  [
    "a fake that a test puts in its place",
    { "a.py": "class Mailer:\n    def «send»(self): ...", "test_a.py": "class Fake:\n    def send(self): ..." },
  ],
  [
    "the name of a method in a mock of Go",
    { "a.go": 'package a\ntype A struct{}\nfunc (A) «Fetch»() {}\nfunc f(m Mock) { m.On("Fetch") }' },
  ],
  [
    "the name of a field in a test of Java",
    { "A.java": 'class A { int «size»; void f() { setField(this, "size", 1); } }' },
  ],
  [
    "a method that an enum inherits",
    { "Named.java": "interface Named { String «name»(); }", "Color.java": "enum Color implements Named { RED }" },
  ],
  [
    "a method that Go's flags look for",
    { "a.go": "package a\ntype A struct{}\nfunc (A) «IsBoolFlag»() bool { return true }" },
  ],
])("without a server, a rename is refused over %s", (_case, files) =>
  checkRefusal("unverified", "Other", files, SYNTAX_ONLY),
);

test.each<Case>([
  [
    "the type that a subclass puts in an attribute",
    {
      "a.py": `${TWO}class A:\n    def __init__(self): self.it = Bill()\n    def f(self): self.it.«total»()\nclass B(A):\n    def __init__(self): self.it = Cart()`,
    },
  ],
  [
    "the keyword of an object that is called",
    { "a.py": "class A:\n    def __call__(self, «salt»): ...\nhash_ = A()\nhash_(«salt»=1)" },
  ],
  [
    "the nearest of two embedded fields",
    {
      "a.go":
        "package a\ntype Meta struct{ «ID» int }\ntype Base struct{ ID int }\ntype Owner struct{ Base }\ntype Doc struct{ Owner; Meta }\nfunc f(d Doc) int { return d.«ID» }",
    },
  ],
  [
    "a field after a pattern or a resource of its name",
    {
      "A.java": `class A { String «name»;
        void f(Object o) { if (o instanceof String name) { name.trim(); } «name».trim(); }
        void g() { try (var name = open()) { name.close(); } finally { «name».trim(); } } }`,
    },
  ],
  [
    "a macro between a type and its function",
    { "a.h": "#define «LIB_CALL»", "a.c": '#include "a.h"\nint «LIB_CALL» main(void) { return 0; }' },
  ],
  [
    "a method beside a type that is written with its package",
    {
      "A.java": "class A { void «put»() {} }",
      "B.java": "class B extends A { java.util.Map<A, A> all; void f() { all.put(this, this); } }",
    },
  ],
])("without a server, a rename follows %s", (_case, files) => checkRename("Other", files, SYNTAX_ONLY));

test.each([
  [
    "a field that only a framework fills",
    "slug",
    "a.ts",
    "type P = { slug: string };\nexport const page = (p: P) => p.slug;\nexport type { P };",
    "no code of the project gives it",
  ],
  [
    "a parameter of a decorated function",
    "count",
    "a.py",
    '@click.option("--count")\ndef main(count): print(count)',
    "@click.option sees",
  ],
  [
    "a method of Go that nothing calls",
    "TableName",
    "a.go",
    "package a\ntype A struct{}\nfunc (A) TableName() {}",
    "No use of it",
  ],
  [
    "a method that code in a string selects",
    "join",
    "a.py",
    'class A:\n    def join(self): ...\nA().join()\nwrite("it = env.join")',
    "may hold code",
  ],
  [
    "a method that a piece of code starts with",
    "load",
    "a.py",
    'class A:\n    def load(self): ...\nA().load()\nwrite(f"load{suffix}")',
    "may hold code",
  ],
])("a rename of %s has a note", async (_case, symbol, path, text, note) => {
  const { notes } = await project({ [path]: text }, SYNTAX_ONLY).rename({ symbol, path, newName: "Other" });
  expect(notes).toEqual([expect.stringContaining(note)]);
});

test("a rename names a snapshot that has the old name", async () => {
  const files = {
    "a.ts": "export class A { size = 1; }\nnew A().size;",
    "__snapshots__/a.test.ts.snap": '{ "size": 1 }',
  };
  const { notes } = await project(files, SYNTAX_ONLY).rename({ symbol: "size", newName: "count" });
  expect(notes).toEqual([expect.stringContaining("__snapshots__/a.test.ts.snap")]);
});
