// An occurrence is a use, or another symbol, only on evidence.
import { git, scratchRepository } from "@neurospec/testing/project";
import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project, refactorerAt, SYNTAX_ONLY } from "../../test/project.js";

const placesOf = (list) => list.map(({ path, line }) => `${path}:${line}`);

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (_basis, env) => {
  test.each<[string, Record<string, string>]>([
    ["a pattern on an untyped value", { "a.js": "class A { «size» = 1 }\nfunction f(a) { const { size } = a; }" }],
    [
      "a module that is loaded by a computed path",
      {
        "a.js": "function «size»() {}\nmodule.exports = { size };",
        "b.js": "const { size } = require(process.argv[2]);",
      },
    ],
    [
      "a literal that is merged with its object",
      { "a.js": "const base = { «size»: 1 };\nconst make = (more) => ({ ...base, ...more });\nmake({ size: 2 });" },
    ],
    ["a library that is handed its object", { "a.js": "const traps = { «has»() {} };\nnew Proxy({}, traps);" }],
    [
      "a call on an untyped value anywhere, when nothing else has the name",
      { "a.js": "export class A { «size»() {} }", "b.js": "export const f = (a) => a.size();" },
    ],
    ["a name that is built", { "a.js": "export class A { «onOpen»() {}\n fire(kind) { this['on' + kind](); } }" }],
    [
      "a module that a barrel passes on and another file takes whole",
      {
        "a.js": "export function «size»() {}",
        "index.js": 'import { size } from "./a";\nexport { size };',
        "b.js": 'import * as all from "./index";\nconst f = (x) => x.size();\nrun(f, all);',
      },
    ],
  ])("a rename is refused over %s", (_case, files) => checkRefusal("unverified", "other", files, env));

  test.each<[string, Record<string, string>]>([
    [
      "an `in` guard",
      { "a.ts": 'type A = { «purr»: 1 };\ntype B = { bark: 1 };\nexport const f = (x: A | B) => "«purr»" in x;' },
    ],
    [
      "a prototype's method",
      {
        "a.js": "function A() {}\nA.prototype.«run» = function () {};\nexports.A = A;",
        "b.js": 'const { A } = require("./a");\nnew A().«run»();',
      },
    ],
    [
      "the other type that one call means",
      {
        "a.ts": "class A { «run»() {} }\nclass B { «run»() {} }\nfor (const each of [new A(), new B()]) each.«run»();",
      },
    ],
    [
      "a file with a NUL in a string",
      { "a.ts": "export function «f»() {}", "b.ts": 'import { «f» } from "./a";\n«f»("\0");' },
    ],
  ])("a rename takes along %s", (_case, files) => checkRename("other", files, env));

  test.each<[string, Record<string, string>, string[]]>([
    [
      "a default export under another name",
      { "a.ts": "export default function pack() {}", "b.ts": 'import wrap from "./a";\nwrap();' },
      ["b.ts:1", "b.ts:2"],
    ],
    [
      "a default export that a barrel names",
      {
        "a.ts": "export default function pack() {}",
        "i.ts": 'export { default as wrap } from "./a";',
        "b.ts": 'import { wrap } from "./i";\nwrap();',
      },
      ["b.ts:1", "b.ts:2", "i.ts:1"],
    ],
    [
      "a module that is loaded lazily",
      {
        "a.ts": "export default function pack() {}",
        "b.ts": 'declare const lazy: any;\nexport const page = lazy(() => import("./a"));',
      },
      ["b.ts:2"],
    ],
    [
      "module.exports",
      { "a.js": "function pack() {}\nmodule.exports = pack;", "b.js": 'const wrap = require("./a");\nwrap();' },
      ["a.js:2", "b.js:1", "b.js:2"],
    ],
    [
      "the object that a factory returns",
      {
        "a.ts": "export function make() {\n  const pack = () => 1;\n  return { pack };\n}",
        "b.ts": 'import { make } from "./a";\nconst { pack } = make();\npack();\nmake().pack();',
      },
      ["a.ts:3", "b.ts:2", "b.ts:3", "b.ts:4"],
    ],
  ])("impact follows a function through %s", async (_case, files, expected) => {
    const impact = await project(files, env).impact({ symbol: "pack", depth: 1 });
    expect([placesOf(impact.dependants), impact.unverified]).toEqual([expected, []]);
    const { uses, otherSymbols, text, unverified } = impact.occurrences;
    expect(uses + otherSymbols + text + unverified).toBe(
      Object.values(files)
        .join()
        .match(/\bpack\b/g)?.length,
    );
  });

  test("the users of a sibling override are left out, and the answer says so", async () => {
    const files = {
      "a.ts": `abstract class Base { abstract send(): void }
        class Mail extends Base { send() {} }
        class Text extends Base { send() {} }
        new Mail().send();
        new Text().send();
        export const all = (each: Base) => each.send();`,
    };
    const { dependants, gaps } = await project(files, env).impact({ symbol: "Mail.send" });
    expect(dependants).toMatchObject([{ line: 1, kind: "override", isOverridden: true }, { line: 4 }, { line: 6 }]);
    expect(gaps).toEqual(["Sibling overrides of send and their uses are left out: 2 in a.ts."]);
  });

  test.each([
    [
      "a decorator",
      { "a.ts": "declare const Column: any;\nexport class A { @Column mail = 1; }" },
      "@Column sees this name",
    ],
    [
      "serialising in another file",
      { "a.ts": "export class A { mail = 1; }", "b.ts": 'import { A } from "./a";\nJSON.stringify(new A());' },
      "If this is serialised",
    ],
  ])("a rename warns of %s", async (_case, files, note) => {
    const { status, notes } = await project(files, env).rename({ symbol: "A.mail", newName: "email" });
    expect([status, notes]).toEqual(["applied", [expect.stringContaining(note)]]);
  });
});

test("a string that the compiler takes for a key is renamed, and another is not", () =>
  checkRename("years", {
    "a.ts": `interface User { «age»: number }
      const get = <T, K extends keyof T>(from: T, key: K) => from[key];
      export const f = (user: User) => [get(user, "«age»"), String("age")];`,
  }));

test("a test whose use is unverified is among those to run", async () => {
  const files = { "a.js": "export class A { size() {} }", "a.test.js": "export const f = (a) => a.size();" };
  expect((await project(files, SYNTAX_ONLY).impact({ symbol: "A.size" })).tests).toEqual(["a.test.js"]);
});

test("a sparse checkout hides no importer", async () => {
  const use = 'import { total } from "../lib/a";';
  const root = scratchRepository({ "lib/a.ts": "export const total = 1;", "app/b.ts": use, "app/c.ts": "export {};" });
  git(root, "sparse-checkout", "set", "lib");
  const { refusal, unverified } = await refactorerAt(root, { env: SYNTAX_ONLY }).rename({
    symbol: "total",
    newName: "sum",
  });
  expect(refusal?.code).toBe("unverified");
  expect(unverified).toMatchObject([{ path: "app/b.ts", reason: "a sparse checkout leaves this file out" }]);
});

test("a result says which checks ran, and why another did not", async () => {
  const checksWith = async (env) => {
    const { checks } = await project({ "a.ts": "export const a = 1;" }, env).rename({ symbol: "a", newName: "b" });
    return checks.map(({ name, status, reason }) => [name, status, reason].join(" ").trim());
  };
  const own = ["library", "collision", "unverified", "capture", "writable"].map((name) => `${name} passed`);
  expect(await checksWith({})).toEqual([...own, "compiler passed"]);
  expect(await checksWith(SYNTAX_ONLY)).toEqual([
    ...own,
    "compiler skipped no language server for TypeScript and JavaScript is in use",
  ]);
});

test.each(['import title from "./title";\nexport { title };', 'export { default as title } from "./title";'])(
  "a default export may be a member of a module that passes it on: %s",
  async (barrel) => {
    const { unverified } = await project(
      {
        "title.ts": "export default function title() {}",
        "helpers.ts": barrel,
        "main.ts": 'import * as helpers from "./helpers";\nObject.assign({}, helpers).title();',
      },
      SYNTAX_ONLY,
    ).impact({ symbol: "title", path: "title.ts" });
    expect(unverified).toMatchObject([{ path: "main.ts", line: 2 }]);
  },
);

test("an index signature in a subtype loses no value", () =>
  checkRename(
    "picture",
    {
      "tags.ts": `type Props = { id?: string };
        export interface Known { «figure»: Props }
        export interface All extends Known { [tag: string]: Props }`,
    },
    {},
  ));
