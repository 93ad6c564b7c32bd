import { describe, test } from "vitest";
import { checkRefusal, checkRename, SYNTAX_ONLY } from "../../../test/project.js";

describe.each([
  ["TypeScript", {}],
  ["syntax alone", SYNTAX_ONLY],
])("with %s", (basis, env) => {
  test("changes only the true uses of a method", () =>
    checkRename(
      "read",
      {
        "cache.ts": "export class Cache { «get»(key: string) { return key; } twice() { this.«get»('/get'); } }",
        "http.ts": "export class Http { get(url: string) { return url; } }",
        "app.ts": `import { Cache } from "./cache"; import { Http } from "./http";
        const cache = new Cache(); const map = new Map<string, number>();
        // get them all
        export function run(http: Http) { cache.«get»("a"); http.get("/get"); map.get("b"); }`,
      },
      env,
    ));

  test("finds uses at top level, as a value, as a shorthand and in JSX", () =>
    checkRename(
      "Neat",
      {
        "tidy.tsx": "export function «Tidy»() { return null; }\nexport const Tidy_all = 1;",
        "use.tsx": `import { «Tidy» } from "./tidy";
        «Tidy»(); [1].map(«Tidy»); const all = { «Tidy|Tidy: Neat» }; type T = typeof «Tidy»;
        export const view = <«Tidy»></«Tidy»>;
        function local(Tidy: number) { return Tidy; }`,
      },
      env,
    ));

  test("follows barrels, export *, path aliases and .js endings, and keeps an alias", () =>
    checkRename(
      "Panel",
      {
        "ui/card.ts": "export class «Card» {}",
        "tsconfig.json": '{ "compilerOptions": { "module": "preserve", "paths": { "@ui/*": ["./ui/*"] } } }',
        "ui/named.ts": 'export { «Card» } from "./card.js";',
        "ui/index.ts": 'export * from "./named";',
        "a.ts": 'import { «Card» as Tile } from "./ui"; new Tile();',
        "b.ts": 'import type { «Card» } from "@ui/card"; export let b: «Card»;',
        "c.ts": 'import * as ui from "./ui"; new ui.«Card»();',
        "d.ts": "export class Card {} new Card();",
      },
      env,
    ));

  test.each([
    ["absent", {}],
    ["built output", { "node_modules/@shop/core/index.d.ts": "export class Cart { total(): number }" }],
  ])("follows a workspace package when node_modules is %s", (_state, installed) =>
    checkRename(
      "sum",
      {
        "packages/core/src/index.ts": "export class Cart { «total»() { return 1; } }",
        "packages/core/package.json": '{ "name": "@shop/core", "main": "dist/index.js" }',
        "packages/core/tsconfig.json": "{}",
        "packages/app/tsconfig.json": '{ "compilerOptions": { "module": "nodenext" } }',
        "packages/app/main.ts": 'import { Cart } from "@shop/core"; new Cart().«total»();',
        ...installed,
      },
      env,
    ),
  );

  test("renames an interface's method together with its implementations", () =>
    checkRename(
      "store",
      {
        "disk.ts": 'import type { Sink } from "./sink"; export class Disk implements Sink { «save»() {} }',
        "sink.ts": "export interface Sink { «save»(): void }\nexport function flush(sink: Sink) { sink.«save»(); }",
        "net.ts": 'import type { Sink } from "./sink"; export class Net implements Sink { «save»() {} }',
      },
      env,
    ));

  test("follows CommonJS and dynamic imports", () =>
    checkRename(
      "neat",
      {
        "tidy.js": "function «tidy»() {}\nmodule.exports = { «tidy» };",
        "a.js": 'const { «tidy» } = require("./tidy");\n«tidy»();',
        "b.js": 'const all = require("./tidy");\nall.«tidy»();\nconst { «tidy»: t } = require("./tidy");',
      },
      env,
    ));

  test("renames a parameter, and a destructured variable", async () => {
    await checkRename("n", { "a.ts": "export const f = («count»: number) => «count» + 1;\nconst count = 2;" }, env);
    await checkRename(
      "n",
      { "a.ts": "export function f(o: any) { const { «size|size: n» } = o; return «size»; }" },
      env,
    );
  });

  test("takes $sum as a name", () => checkRename("$sum", { "a.ts": "export function «total»() {}\n«total»();" }, env));

  test.each(["class", "1 bad", "a-b", "total", "await"])("refuses %s as a name", (name) =>
    checkRefusal("invalid_name", name, { "a.ts": "export function «total»() {}" }, env),
  );

  test.each<[string, Record<string, string>]>([
    ["is taken in the file", { "a.js": "export function «total»() {}\nfunction sum() {}" }],
    [
      "is taken in an importer",
      { "a.ts": "export function «total»() {}", "b.ts": 'import { total } from "./a"; const sum = 1;' },
    ],
    ["is taken by a member", { "a.js": "export class A { «total»() {}\n sum() {} }" }],
    ["is hidden by a local", { "a.js": "export const «total» = 1;\nexport function f(sum) { return total + sum; }" }],
    [
      "hides an outer name",
      { "a.js": "const sum = 1;\nexport function f() {\n const «total» = 2; return total + sum; }" },
    ],
    [
      "overrides an inherited member",
      { "a.ts": "class A { sum() {} run() { this.sum(); } }\nexport class B extends A { «total»() {} }" },
    ],
    [
      "is overridden by a subclass",
      {
        "a.ts": "export class A { «total»() {} }",
        "b.ts": 'import { A } from "./a"; export class B extends A { sum() {} }',
      },
    ],
    [
      "is hidden in a barrel",
      {
        "a.js": "export const «total» = 1;",
        "index.js": 'export * from "./a"; export const sum = 2;',
        "b.js": 'import { total } from "./index"; total;',
      },
    ],
  ])("refuses a name that %s", (name, files) =>
    checkRefusal(name.includes("barrel") ? "capture" : "collision", "sum", files, env),
  );

  test("refuses to capture a global", () =>
    checkRefusal("capture", "parseInt", { "a.js": "export function «total»(x) { return parseInt(x); }" }, env));

  test("refuses to rename the override of a library's member", () =>
    checkRefusal(
      basis === "syntax alone" ? "unverified" : "library_member",
      "read",
      { "a.ts": "export class A extends Map { «get»(k: any) { return k; } }" },
      env,
    ));

  test.each([
    ["an Astro page", "page.astro", '---\nimport { PriceTag } from "./a";\n---'],
    ["a file too large to index", "big.ts", `import { PriceTag } from "./a";\n${"// filler\n".repeat(220_000)}`],
  ])("refuses when a use may be in %s", (_case, path, text) =>
    checkRefusal("unverified", "Tag", { "a.ts": "export function «PriceTag»() {}", [path]: text }, env),
  );

  test.each([
    ["App.vue", "<template>{{ «PriceTag»() }}<«price-tag|cost-tag» /></template>"],
    ["App.svelte", "{$«PriceTag»}"],
  ])("renames in the template of %s", (path, template) =>
    checkRename(
      "CostTag",
      {
        "a.ts": "export function «PriceTag»() {}",
        [path]: `<script setup>import { «PriceTag» } from "./a";</script>${template}`,
      },
      env,
    ),
  );

  test("follows a store into its subscriptions in a Svelte script", () =>
    checkRename(
      "total",
      {
        "a.ts": "export const «count» = 1;",
        "App.svelte": '<script>import { «count» } from "./a"; $«count»;</script>',
      },
      env,
    ));

  test("refuses when an importer calls the name on a value of unknown type", () =>
    checkRefusal(
      "unverified",
      "sum",
      {
        "a.js": "export class Cart { «total»() {} }",
        "b.js": 'import { Cart } from "./a"; const f = (cart) => cart.total(); run(f, new Cart());',
      },
      env,
    ));
});
