import { describe, expect, test } from "vitest";
import { contents, project, SYNTAX_ONLY } from "../../../test/project.js";

type Files = Record<string, string>;

/** `«text»` is to go, and `«text|other»` is to become the other. A file that is all one mark goes as a whole. */
const MARK = /«([^|»]*)(?:\|([^»]*))?»/g;

function unmark(marked: Files, isAfter: boolean): Files {
  const kept = Object.entries(marked).filter(([, text]) => !isAfter || !/^«[^|»]*»$/.test(text));
  return Object.fromEntries(
    kept.map(([path, text]) => [path, text.replace(MARK, (_mark, old, other = "") => (isAfter ? other : old))]),
  );
}

/** Expects exactly the marked changes, and then that undo restores everything. */
async function checkDelete(symbol: string, marked: Files, env: Record<string, string> = SYNTAX_ONLY) {
  const refactorer = project(unmark(marked, false), env);
  const result = await refactorer.delete({ symbol });
  expect(result.refusal, JSON.stringify(result.unverified)).toBeUndefined();
  expect(contents(refactorer.root)).toEqual(unmark(marked, true));
  expect(result.id).toMatch(/^chg_/);
  await refactorer.undo(result.id ?? "");
  expect(contents(refactorer.root)).toEqual(unmark(marked, false));
  return result;
}

const DELETIONS: [title: string, symbol: string, files: Files][] = [
  [
    "overloads, the doc comment, re-exports and imports that only it needed",
    "old",
    {
      "cart.ts": `// Copyright the shop.
import "./polyfill.js";
import { «round, »sum } from "./money.js";
«import fs from "node:fs";
»import path«, { join }» from "node:path";
«import { rate } from "./rates.js";|import "./rates.js";»

export const a = sum(path);

«/** Old. */
export function old(a: string): void;
export function old(a: unknown) {
  old(round(fs, join(), rate, sum));
} // gone

»export const b = 1;
`,
      "money.ts": "export const round = 1, sum = 2;\n",
      "rates.ts": "export const rate = 1;\nconsole.log(rate);\n",
      "polyfill.ts": "",
      "index.ts":
        'export {\n  a,\n«  old, // soon\n»  b,\n} from "./cart.js";\n«export { old as older } from "./cart.js";\n»',
      "idle.ts": 'import { a«, old» } from "./index.js";\nconsole.log(a);\n',
    },
  ],
  [
    "a default export and its idle import",
    "Old",
    {
      "old.ts": "«function Old() {}\n\nexport default Old;\n»export const a = 1;\n",
      "b.ts": '«import Older from "./old.js";\n»export const b = 1;\n',
    },
  ],
  [
    "the last export of a module that is passed on",
    "old",
    { "a.ts": "«export function old() {}\n|export {};\n»", "b.ts": 'export * from "./a.js";\n' },
  ],
  ["the first of two declarators", "old", { "a.ts": "export const «old = 1, »b = 2;\n" }],
  ["the last of two declarators", "old", { "a.ts": "export const a = 1«,\n  old = new Map()»;\n" }],
  [
    "the first method, with decorators that only wrap",
    "A.old",
    {
      "a.ts":
        "function logged(target: unknown) { return target; }\nexport class A {\n«  /** Old. */\n  @logged\n  @logged old() {}\n\n»  b() {}\n}\n",
    },
  ],
  [
    "the last method, in a file with a BOM and CRLF",
    "A.old",
    { "a.ts": "\uFEFFexport class A {\r\n  b() {}\r\n«\r\n  old() {}\r\n»}\r\n" },
  ],
  [
    "a CommonJS export",
    "old",
    {
      "a.js":
        '«const fs = require("fs");\n\nfunction old() { return fs; }\n»function b() {}\n\nmodule.exports = { «old, »b };\n',
    },
  ],
  [
    "a definition under a licence",
    "old",
    { "a.ts": "// Copyright the shop.\n«// Old.\nfunction old() {}\n»export const b = 1;\n" },
  ],
  ["a component", "Old", { "Old.vue": "«<template><p /></template>\n»", "a.ts": "export const a = 1;\n" }],
  [
    "a Python function with its __all__ entries",
    "old",
    {
      "shop/cart.py": `«import functools
»import os«, sys»
from typing import (
«    Any,
»    List,
)

__all__ = ("kept",« "old"»)


«@functools.cache
def old() -> Any:
    """Old."""
    return sys.argv, os


»def kept() -> List:
    return os
`,
      "shop/__init__.py": 'from .cart import kept«, old»\n\n__all__ = [«"old", »"kept"]\n',
    },
  ],
  [
    "the only method of a Python class",
    "A.old",
    { "a.py": "class A:\n    «def old(self):\n        return 1|pass»\n\n\nA()\n" },
  ],
  [
    "not an import that another module takes from there",
    "old",
    { "a.py": "from os import sep\n«\n\ndef old():\n    return sep\n»", "b.py": "from a import sep\n" },
  ],
  [
    "a Go type with its methods",
    "Old",
    {
      "go.mod": "module shop\n",
      "a.go":
        'package a\n\nimport (\n\t"fmt"\n«\t"strings"\n»\n\t«"shop/db"|_ "shop/db"»\n)\n\n«// Old is old.\ntype Old struct{ b strings.Builder; c db.Conn }\n\n»func A() { fmt.Println() }\n',
      "b.go": 'package a\n«\nimport "os"\n\nfunc (o *Old) Run() { os.Exit(1) }\n»',
      "db/db.go": "package db\n\ntype Conn struct{}\n\nfunc init() {}\n",
    },
  ],
  [
    "a Rust type with its impl blocks",
    "Old",
    {
      "Cargo.toml": '[package]\nname = "shop"\n',
      "src/main.rs": "mod cart;\n«pub use cart::Old;\n»\nfn main() {}\n",
      "src/cart.rs":
        "use std::{«collections::{HashMap}, »fmt};\n\n«/// Old.\n#[derive(Debug)]\npub struct Old(HashMap<u8, u8>);\n\nimpl Old {\n    fn size(&self) {}\n}\n\n»pub fn b() -> fmt::Result { Ok(()) }\n",
    },
  ],
  ["a Go constant with its keyword", "old", { "a.go": "package a\n\n«const old = 3\n\n»func A() {}\n" }],
  ["a Go variable of a group", "old", { "a.go": "package a\n\nvar (\n«\told = 3\n»\tb   = 4\n)\n" }],
  ["a Go type without a comment", "old", { "a.go": "package a\n\n«type old string\n\n»func A() {}\n" }],
  ["a C typedef with its struct", "old", { "a.c": "«typedef struct {\n  int a;\n} old;\n\n»int b;\n" }],
  ["a C++ template", "old", { "a.cpp": "«template <class T>\nT old() { return T(); }\n\n»int b;\n" }],
  ["a Java constant", "A.OLD", { "A.java": "class A {\n«  private static final int OLD = 1;\n»  int b;\n}\n" }],
  ["a Swift function", "old", { "a.swift": "«@discardableResult\nprivate func old() -> Int { 1 }\n\n»func b() {}\n" }],
  ["a Dart variable", "_old", { "a.dart": "«const int _old = 1;\n»void b() {}\n" }],
  ["a Scala method", "A.old", { "A.scala": "object A {\n«  private def old(): Int =\n    1\n\n»  def b = 2\n}\n" }],
  ["a Lua local", "old", { "a.lua": "«local old = 1\n»return {}\n" }],
  [
    "a Java method",
    "A.old",
    {
      "A.java":
        "«import java.util.List;\n»import java.util.Map;\n\nclass A {\n  Map a;\n«\n  /** Old. */\n  @Deprecated\n  List old(Map a) { return null; }\n»}\n",
    },
  ],
  [
    "a Java class with its file",
    "Old",
    {
      "p/Old.java": "«package p;\n\npublic class Old {}\n»",
      "q/B.java": "package q;\n\n«import p.Old;\n\n»class B {}\n",
    },
  ],
  [
    "a C function with its prototype",
    "old",
    {
      "a.h": "int a(void);\n«/* Old. */\nint old(void);\n»",
      "a.c": '#include "a.h"\n\n«int old(void) {\n  return 1;\n}\n\n»int a(void) { return 0; }\n',
    },
  ],
  [
    "a PHP method",
    "A.old",
    {
      "A.php":
        "<?php\n\n«use Shop\\Cart;\n\n»class A\n{\n«    private function old(Cart $cart) {}\n\n»    public function b() {}\n}\n",
    },
  ],
  ["a Ruby method", "A.old_total", { "a.rb": "class A\n  def b\n  end\n«\n  # Old.\n  def old_total\n  end\n»end\n" }],
  ["a Kotlin function", "old", { "a.kt": '«import java.io.File\n\nprivate fun old() = File("a")\n\n»fun b() {}\n' }],
  [
    "a C# method",
    "A.Old",
    {
      "a.cs":
        "class A\n{\n«    /// <summary>Old.</summary>\n    [Obsolete]\n    void Old() {}\n\n»    void B() {}\n}\n",
    },
  ],
];

test.each(DELETIONS)("deletes %s", async (_title, symbol, files) => void (await checkDelete(symbol, files)));

const REFUSALS: [title: string, code: string, symbol: string, files: Files][] = [
  [
    "a use under another name",
    "in_use",
    "old",
    { "a.ts": "export function old() {}", "b.ts": 'import { old as run } from "./a.js";\nrun();' },
  ],
  [
    "a module that is loaded whole",
    "in_use",
    "Old",
    { "a.ts": "export default function Old() {}", "b.ts": 'lazy(() => import("./a.js"));' },
  ],
  [
    "an override",
    "in_use",
    "B.run",
    { "a.py": "class A:\n    def run(self): pass\nclass B(A):\n    def run(self): pass\n" },
  ],
  ["main", "in_use", "main", { "a.go": "package main\nfunc main() {}" }],
  ["an enum whose constants are used", "in_use", "size", { "a.c": "enum size { SMALL };\nint a = SMALL;" }],
  [
    "an enum whose variants are imported",
    "in_use",
    "Size",
    { "a.rs": "enum Size { Small }\nuse Size::*;\nfn a() { Small; }" },
  ],
  [
    "a value that an export is computed from",
    "in_use",
    "old",
    { "a.js": "const old = 1;\nmodule.exports = { limit: 2 * old };" },
  ],
  [
    "a module that is handed on whole",
    "unverified",
    "old",
    { "a.ts": "export function old() {}", "b.ts": 'import * as all from "./a.js";\nrun(all);' },
  ],
  [
    "a look-up by a computed name",
    "unverified",
    "A.old",
    { "a.py": "class A:\n    def old(self): pass\n    def run(self, name): getattr(self, name)()\n" },
  ],
  ["a call in an initialiser", "side_effect", "old", { "a.ts": "export const old = start();" }],
  ["a function that is called at once", "side_effect", "old", { "a.ts": "export const old = (() => { start(); })();" }],
  ["a call in a Python assignment", "side_effect", "old", { "a.py": "old = start()\n" }],
  ["a name in a pattern", "unsupported", "old", { "a.ts": "export const { old, b } = c;" }],
  [
    "a receiver of unknown type",
    "unverified",
    "A.old",
    { "a.py": "class A:\n    def old(self): pass\ndef b(c): c.old()\n" },
  ],
  [
    "a member of a global",
    "unverified",
    "A.emitPublic",
    { "a.js": "export class A { emitPublic() {} }\nwindow.a.emitPublic();" },
  ],
  [
    "a decorator that registers",
    "unverified",
    "old",
    { "a.py": "ALL = {}\ndef task(f):\n    ALL[f.__name__] = f\n    return f\n@task\ndef old(): pass\n" },
  ],
  ["a name in a config file", "unverified", "old", { "a.py": "def old(): pass\n", "jobs.yaml": "run: a.old" }],
  [
    "a constant that others count from",
    "unverified",
    "Old",
    { "a.go": "package a\nconst (\n\tA = iota\n\tOld\n\tB\n)\n" },
  ],
  [
    "a member of a library's type",
    "unverified",
    "A.get",
    { "a.py": "from web import View\nclass A(View):\n    def get(self): pass\n" },
  ],
];

test.each(REFUSALS)("refuses over %s", async (_title, code, symbol, files) => {
  const refactorer = project(files, SYNTAX_ONLY);
  const { refusal } = await refactorer.delete({ symbol });
  expect(refusal?.code, refusal?.message).toBe(code);
  expect(contents(refactorer.root)).toEqual(files);
});

test("names the users, which allowUnverified does not overrule, and writes nothing in a dry run", async () => {
  const files = { "a.py": "def old(): pass\ndef idle(): pass\ndef pay():\n    old()\n", "jobs.yaml": "run: idle" };
  const refactorer = project(files, SYNTAX_ONLY);
  const { refusal, uses } = await refactorer.delete({ symbol: "old", allowUnverified: true });
  expect(refusal?.message).toBe("old has 1 use:\n- a.py:4 in pay: old()");
  expect(uses).toMatchObject([{ path: "a.py", line: 4 }]);
  expect(await refactorer.delete({ symbol: "idle", allowUnverified: true, dryRun: true })).toMatchObject({
    status: "preview",
  });
  expect(contents(refactorer.root)).toEqual(files);
});

test("asks which of two symbols is meant", async () => {
  const refactorer = project({ "a.py": "def old(): pass\n", "b.py": "def old(): pass\n" }, SYNTAX_ONLY);
  await expect(refactorer.delete({ symbol: "old" })).rejects.toMatchObject({ code: "ambiguous_symbol" });
  expect((await refactorer.delete({ symbol: "old", path: "b.py" })).files).toEqual(["b.py"]);
});

describe("with the compiler", () => {
  const tsconfig = '{ "compilerOptions": { "strict": true, "noUnusedLocals": true, "module": "nodenext" } }';

  test("passes though a helper is left unused, and names that", async () => {
    const files = {
      "tsconfig.json": tsconfig,
      "a.ts": "function helper() {}\n«export function old() { helper(); }\n»export const b = 1;\n",
    };
    const { checks, notes } = await checkDelete("old", files, {});
    expect(checks).toContainEqual(expect.objectContaining({ name: "compiler", status: "passed" }));
    expect(notes).toContain("Nothing else in the file uses: helper.");
  });

  test("refuses where a value would stop fitting a type", async () => {
    const files = {
      "tsconfig.json": tsconfig,
      "a.ts": "export class A { old() {} }\n",
      "b.ts": 'import { A } from "./a.js";\nexport const b: Record<Lowercase<"OLD">, unknown> = new A();\n',
    };
    const { refusal } = await project(files).delete({ symbol: "A.old", allowUnverified: true });
    expect(refusal?.code).toBe("compiler_error");
  });
});
