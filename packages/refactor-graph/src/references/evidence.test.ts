// What rules an occurrence out though its receiver is unknown, and the near misses that must stay in doubt.
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../test/project.js";

type Case = [string, Record<string, string>];

const CARD =
  "type Props = { «title»: string };\nexport default function Card({ «title|other: title» }: Props) { return title; }\n";
const SHOWN = 'import Card from "./card";\nexport const page = <Card «title»="a" />;\n';
const UNKNOWN = "export const read = (row: any) => row.title;\n";
const KIT = { "package.json": '{ "dependencies": { "kit": "1" } }' };
const MODE = "export enum Mode { «fast», slow }\nexport const read = (row: any) => row.fast;\n";

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (_basis, env) => {
  test.each<Case>([
    [
      "a number that would be called",
      { "a.ts": "export class A { «timeout» = 1; }\nexport const f = (t: any) => t.timeout(5);" },
    ],
    [
      "a string with a member that no string has",
      { "a.ts": "export class A { «name» = ''; }\nexport const f = (t: any) => t.name.first;" },
    ],
    ["an enum that is only selected from", { "a.ts": `${MODE}export const mode: Mode = Mode.«fast»;` }],
    ["props that every tag spells out", { "card.tsx": CARD, "page.tsx": SHOWN + UNKNOWN }],
    [
      "an attribute of a library's component",
      {
        ...KIT,
        "a.tsx":
          'import { Dialog } from "kit";\nexport class A { «title» = ""; }\nexport const page = <Dialog title="a" />;',
      },
    ],
    [
      "a literal that a test compares with the type",
      {
        "a.js": "export class A { «size» = 1; }\nexport class B { size = 1; }",
        "a.test.js":
          'import { A, B } from "./a.js";\nexpect(new A()).toEqual({ «size»: 1 });\nassert.deepEqual(new B(), { size: 1 });',
      },
    ],
    [
      "two literals that are only compared",
      {
        "a.js":
          "export class A { «size» = 1; }\nfunction f() { const a = { size: 1 }, b = { size: 2 }; assert.deepEqual(a, b); }",
      },
    ],
    [
      "a member that Node's streams lack",
      { "a.js": 'import { Writable } from "node:stream";\nexport class A extends Writable { «_chunks» = []; }' },
    ],
    [
      "a function whose module nothing takes whole",
      { "a.ts": "export function «has»() {}", "b.js": 'require("fs");\nexport const f = (set) => set.has(1);' },
    ],
    [
      "the length of a list",
      { "a.js": "export class A { «length» = 1; }\nexport const f = (rows) => rows.filter(Boolean).length;" },
    ],
    [
      "a call through the module's own exports",
      { "a.js": "exports.«run» = () => {};\nexports.all = () => exports.«run»();" },
    ],
    ["the default props of a component", { "card.tsx": `${CARD}Card.defaultProps = { «title»: "a" };` }],
    [
      "a spread into the page that leaves the prop out",
      { "a.tsx": "type P = { «id»: 1 };\nexport const A = ({ «id|other: id», ...rest }: P) => <b {...rest}>{id}</b>;" },
    ],
    [
      "a call with a type argument that is awaited",
      {
        "a.ts":
          "type A = { «size»: 1 };\nconst load = async <T>(): Promise<T> => null as T;\n(await load<A>()).«size»;\nexport {};",
      },
    ],
    [
      "a parameter that is named like its method",
      { "a.ts": "export const f = () => [{ «size»(size: 1) { return size; } }];" },
    ],
    ["a matcher of a test", { "a.js": "export class A { «match»() {} }\nexpect(new A()).to.match(/a/);" }],
  ])("a rename is applied beside %s", (_case, files) => checkRename("other", files, env));

  test.each<Case>([
    ["an enum that is handed on", { "a.ts": `${MODE}globalThis.keep(Mode);` }],
    [
      "props that a tag spreads",
      { "card.tsx": CARD, "page.tsx": `${SHOWN}${UNKNOWN}export const f = (row: any) => <Card {...row} />;` },
    ],
    [
      "props of a component that is wrapped",
      { "card.tsx": CARD, "page.tsx": `${SHOWN}const Wide = globalThis.wrap(Card);\n<Wide title="a" />;` },
    ],
    [
      "props of a component that is loaded later",
      {
        "card.tsx": CARD,
        "page.tsx": SHOWN,
        "late.tsx": 'const Late = globalThis.later(() => import("./card"));\n<Late title="a" />;',
      },
    ],
    [
      "props that their component hands on",
      {
        "a.tsx": `type Props = { «title»: string };\nconst Card = (props: Props) => globalThis.keep(props);\n<Card title="a" />;\n${UNKNOWN}`,
      },
    ],
    [
      "an attribute that a library's component may pass to ours",
      {
        ...KIT,
        "card.tsx": CARD,
        "page.tsx": 'import { Link } from "kit";\nimport Card from "./card";\n<Link as={Card} title="a" />;',
      },
    ],
    [
      "an attribute of a component behind an alias that is not known",
      { "src/parts/card.tsx": CARD, "page.tsx": 'import Tile from "@parts/card";\n<Tile title="a" />;' },
    ],
    [
      "a literal of the same shape that a library is given",
      {
        "a.ts":
          'import { expose } from "kit";\nexport interface Handle { «open»(): void; close(): void }\nexpose(() => ({ open() {}, close() {} }));',
      },
    ],
    [
      "a file that the class hands itself to",
      {
        "a.js":
          'import { show } from "./show.js";\nexport class A { «group»() {} all(list) { list.forEach(show); } }\nclass B { group() {} }',
        "show.js": "export const show = (each) => each.group();",
      },
    ],
    [
      "a name that is built for a definition",
      {
        "a.js":
          "export class A { «onopen» = null; }\nfor (const kind of ['open']) Object.defineProperty(A.prototype, 'on' + kind, {});",
      },
    ],
    [
      "an attribute that a library's component gives to its child",
      {
        "card.tsx": CARD,
        "page.tsx": `${SHOWN}import { Button } from "kit";\n<Button asChild title="a"><Card /></Button>;`,
        ...KIT,
      },
    ],
    [
      "an attribute of a component whose package nothing asks for",
      { "card.tsx": CARD, "page.tsx": 'import { Tile } from "remote";\n<Tile title="a" />;', ...KIT },
    ],
    [
      "the props of an element",
      { "card.tsx": CARD, "page.tsx": `${SHOWN}export const f = (child: any) => child.props.title;` },
    ],
    [
      "a prop that is spread into the page",
      {
        "a.tsx":
          "type P = { id: 1; «onClick»(): void };\nexport const A = ({ id, ...rest }: P) => <b {...rest}>{id}</b>;",
      },
    ],
    [
      "an assertion of Chai",
      { "a.js": "export class A { «count» = 0; }\nexport const f = (x) => x.count.should.equal(0);" },
    ],
    [
      "an enum under another name, from an alias that is not known",
      { "mode.ts": "export enum Mode { «fast» }", "a.ts": 'import { Mode as Speed } from "@domain";\nSpeed.fast;' },
    ],
    [
      "a hook of a plugin whose type is not installed",
      { "a.ts": 'import type { Plugin } from "kit";\nexport const f = (): Plugin => ({ «closeBundle»() {} });' },
    ],
    [
      "a type with the same fields, in a file that no compiler checks",
      {
        "a.ts": "export type A = { «open»: boolean };\nexport type B = { open: boolean };\nexport declare const a: A;",
        "b.vue": '<script setup lang="ts">\nimport { a, type B } from "./a";\nconst b: B = a;\nb.open;\n</script>',
      },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "other", files, env));
});

describe("Python", () => {
  const STORE = "class Store:\n    def __init__(self): self.«limit» = 1\n";

  test.each([
    ["a call that the method would reject", "class A:\n    def «get»(self, key, kind): ...\ndef f(row): row.get('a')"],
    ["a number that would be called", "class A:\n    «count» = 0\ndef f(row): row.count('a')"],
    ["a keyword that no plain class takes for an attribute", `${STORE}def f(call): call(limit=1)`],
  ])("a rename is applied beside %s", (_case, text) => checkRename("other", { "a.py": text }, SYNTAX_ONLY));

  test.each<Case>([
    [
      "a call that the method accepts",
      { "a.py": "class A:\n    def «get»(self, key, kind=0): ...\ndef f(row): row.get('a')" },
    ],
    [
      "a keyword that the class may take",
      { "a.py": `${STORE}    def set(self, **all): self.__dict__.update(all)\ndef f(call): call(limit=1)` },
    ],
    [
      "a fake that a test may pass for it",
      {
        "a.py": "class Store:\n    def «save»(self): ...\ndef f(x: Store): x.save()",
        "test_a.py": "class Fake:\n    def save(self): ...",
      },
    ],
    [
      "a name that is built a line before its look-up",
      {
        "a.py":
          "class A:\n    def «on_sum»(self): ...\n    def go(self, kind):\n        name = f'on_{kind}'\n        getattr(self, name.lower())",
      },
    ],
    [
      "a keyword that a function may set",
      {
        "a.py": `${STORE}def update(it, **all):\n    for key in all: setattr(it, key, all[key])\nupdate(load(), limit=1)`,
      },
    ],
    [
      "the fallback of a standard function",
      { "a.py": `${STORE}import os\ndef f(usual): os.environ.get("A", usual).limit` },
    ],
    [
      "an option that a library reads from an inner class",
      { "a.py": "from kit import Form\nclass A(Form):\n    class Meta:\n        «model» = 1" },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "other", files, SYNTAX_ONLY));

  test("a rename names a string that may call the method", async () => {
    const files = {
      "a.py": 'class A:\n    def fetch(self):\n        """Call a.fetch() first."""\nA().fetch()\ncode = "env.fetch(1)"',
    };
    const { notes } = await project(files, SYNTAX_ONLY).rename({ symbol: "fetch", newName: "other" });
    expect(notes).toEqual(["A string may hold code that uses it: a.py:5."]);
  });

  test("a rename names a template in a string", async () => {
    const files = { "a.py": 'class A:\n    depth = 1\nA().depth\npage = "{{ loop.depth }}"' };
    const { notes } = await project(files, SYNTAX_ONLY).rename({ symbol: "depth", newName: "other" });
    expect(notes).toEqual(["A string may hold code that uses it: a.py:4."]);
  });

  test("a constant of a Django model is the project's to name", () =>
    checkRename(
      "OTHER",
      {
        "models.py":
          "from django.db import models\nclass A(models.Model):\n    «DONE» = 1\n    state = models.IntegerField(default=«DONE»)",
      },
      SYNTAX_ONLY,
    ));
});

const LOG =
  "package a\ntype Log interface { «Logf»(string) }\nfunc Run(log Log) {}\ntype own struct{}\nfunc (own) Logf(string) {}";

test.each([
  ["an argument in a file that does not name it", 'package a\nimport "testing"\nfunc f(t *testing.T) { Run(t) }'],
  ["a variable", 'package a\nimport "testing"\nfunc f(t *testing.T) { var _ Log = t }'],
])("Go: a library's type stands for an interface as %s", (_case, text) =>
  checkRefusal("unverified", "Other", { "a.go": LOG, "b.go": text }, SYNTAX_ONLY),
);

test.each<Case>([
  ["the name of an attribute in XML", { "A.java": "class A { int «type»; }", "changes.xml": '<a type="fix">A</a>' }],
  [
    "the full name of a class in another package",
    { "B.java": "package org.shop.next;\nclass «Cart» {}", "beans.xml": '<bean class="org.shop.old.Cart"/>' },
  ],
  ["the message of an #error", { "a.c": "int «total»;\n#if 0\n#error total is old\n#endif" }],
  ["a macro that no longer looks like one", { "a.h": "#define «SHOP_API»(type) type\n«SHOP_API»(int) total(void);" }],
])("a rename is applied beside %s", (_case, files) => checkRename("other", files, SYNTAX_ONLY));

test("C++: a member type that the standard templates look for keeps its name", () =>
  checkRefusal("unverified", "item", { "a.cpp": "struct Bag { using «value_type» = int; };" }, SYNTAX_ONLY));

test("an override behind a mixin follows its method", () =>
  checkRename("other", {
    "a.js":
      "class Plain { «label»() {} }\nconst Mixed = (Base) => class extends Base {};\nclass Fancy extends Mixed(Plain) { «label»() {} }\nnew Plain().«label»();",
  }));
