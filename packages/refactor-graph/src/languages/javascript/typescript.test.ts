import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project, SYNTAX_ONLY } from "../../../test/project.js";

describe("with TypeScript's types", () => {
  test("reaches tests under a second tsconfig", () =>
    checkRename("sum", {
      "src/a.ts": "export function «total»() {}",
      "tsconfig.json": '{ "include": ["src"] }',
      "test/tsconfig.json": '{ "include": ["."] }',
      "test/a.test.ts": 'import { «total» } from "../src/a"; «total»();',
    }));

  test("splits the shorthands of a field, and follows it into strings, types and JSDoc", () =>
    checkRename("sum", {
      "a.ts": `export interface Cart { «total»: number }
        export function f(cart: Cart) { const { «total|sum: total» } = cart; const copy: Cart = { «total|sum: total» }; return total; }
        /** See {@link Cart.«total»}. */
        export const g = (cart: Cart): Cart["«total»"] => cart["«total»"];
        export const other = { total: 1 }.total;`,
    }));

  test("renames a parameter property, a private member, and a type with its value", async () => {
    await checkRename("n", {
      "a.ts": "export class A { constructor(private «size»: number) { «size»; } f() { return this.«size»; } }",
    });
    await checkRename("#n", { "a.ts": "export class A { «#size» = 1;\n size() { return this.«#size»; } }" });
    await checkRename("Key", {
      "a.ts": "export type «Id» = string;\nexport const «Id» = 1;",
      "b.ts": 'import { «Id» } from "./a"; const x: «Id» = String(«Id»);',
    });
  });

  test("renames from a use, and an alias by itself", async () => {
    await checkRename("sum", {
      "b.ts": 'import { «total» } from "./a";\n«total»();',
      "a.ts": "export function «total»() {}",
    });
    await checkRename("u", {
      "b.ts": 'import { total as «t» } from "./a";\n«t»();',
      "a.ts": "export function total() {}",
    });
  });

  test("refuses an error in a file that never names the member", () =>
    checkRefusal("compiler_error", "size", {
      "list.ts": "export class List { [index: number]: string; «length» = 0; }",
      "main.ts": 'import { List } from "./list"; export const items: ArrayLike<string> = new List();',
    }));

  test("renames a destructured variable, and not the member that it comes from", () =>
    checkRename("sum", {
      "b.js":
        'import { cart } from "./a";\nconst { «total|total: sum» } = cart;\nexport const all = { «total|total: sum», twice: «total» * 2 };',
      "a.js": "export const cart = { total: 1 };\ncart.total;",
    }));

  test("renames the field of one type of a union, and of the others when a use means them too", async () => {
    const types = 'interface A { kind: "a"; «id»: 1 }\ninterface B { kind: "b"; id: 2 }\n';
    await checkRename("key", { "a.ts": `${types}export const a: A | B = { kind: "a", «id»: 1 };` });
    const both = `${types.replace(" id:", " «id»:")}export const f = (either: A | B) => either.«id»;`;
    await checkRename("key", { "a.ts": both });
  });

  test("rules out a receiver whose type is a library's, though that is not installed", () =>
    checkRename("listen", {
      "a.ts": `import { Stream } from "streams"; export class App { «on»() {} }
        export function f(out: NodeJS.Writable) { out.on(); const made = new Stream({ write() {} }); made.on(); }`,
    }));

  test("refuses to leave behind a literal that may fill an optional field", () =>
    checkRefusal("unverified", "tries", {
      "a.ts": "export function send(options: { url: string;\n «retries»?: number }) {}",
      "b.ts": 'import { send } from "./a"; const options = { url: "/", retries: 3 }; send(options as any);',
    }));

  test("splits a shorthand in a callback's result, but not one that only holds the member's value", () =>
    checkRename("verb", {
      "a.ts": `interface Data { «method»: string }
        interface Route { method: string }
        export const list = (routes: Route[]): Data[] => routes.map(({ method }) => ({ «method|verb: method» }));
        export const copy = ({ «method|verb: method» }: Data): Route => ({ method });`,
    }));

  test("leaves it to the compiler whether an indexed type means the member", async () => {
    const indexing = (keys) => ({
      "a.ts": `export interface Cart { «total»: number }\nexport type T = [Cart["«total»"], Record<${keys}, 1>["total"]];`,
    });
    await checkRename("sum", indexing("string"));
    await checkRefusal("compiler_error", "sum", indexing("keyof Cart"));
  });

  test("an old error is not new because its suggestion has gone", () =>
    checkRename("base", {
      "a.ts": `export interface Options { «prefix»?: string }
        export const options: Options = { prefixx: "/" };
        options.prefixx;`,
    }));

  test("reads a large file as it reads a small one", () => {
    const filler = "it('x', () => {\n  const text = `\n}) /* `;\n});\nit('y', () => {\n  run(1);\n});\n".repeat(100);
    const uses =
      "function f(total) {\n  return total;\n}\nfunction g() {\n  // total\n  return { «total|total: sum» };\n}\n";
    return checkRename("sum", { "a.js": `function «total»() {}\n${filler}${uses}${filler}` }, SYNTAX_ONLY);
  });

  test.each([
    [
      "a stub that may describe another",
      {
        "a.js": "export function «total»() {}",
        "b.js": "export function total() {}",
        "index.d.ts": "export function total(): void;",
      },
    ],
    ["the global that it describes", { "a.ts": "declare function «total»(): void;\ntotal();" }],
  ])("refuses to part a declaration from %s", (_case, files) => checkRefusal("unverified", "sum", files));

  test("takes x.name for a function only where its module is taken whole", async () => {
    const files = {
      "a.js": "export function «total»() {}",
      "b.js": 'import { «total» } from "./a"; export const f = (x) => x.total;',
    };
    await checkRename("sum", { ...files, "guide.mdx": "The total is shown." });
    await checkRefusal("unverified", "sum", {
      ...files,
      "c.js": 'import * as a from "./a"; import { f } from "./b"; run(f, a);',
    });
  });

  test("renames the test that guards a use", () =>
    checkRename("sum", {
      "a.ts": 'type A = { «total»?: 1 };\nexport const f = (a: A) => "«total»" in a && a.«total»;',
    }));

  test("follows a function into the destructuring of its module", () =>
    checkRename("sum", {
      "a.ts": "export function «total»() {}",
      "b.ts":
        'const load = () => import("./a");\nexport async function f() { const { «total|sum: total» } = await load(); total(); }',
    }));

  test("refuses to turn a component into an element", () =>
    checkRefusal("capture", "card", { "a.jsx": "export function «Card»() {}\nexport const a = <Card />;" }));

  test("is not stopped by errors that were there, nor by a name that others have too in an unrelated file", async () => {
    const refactorer = project({
      "a.ts": "export class Cart { total(): number { return 'x'; } }",
      "b.js": "export const f = (order) => order.total();",
      "c.ts": "export class Order { total() {} }",
    });
    const { status, unverified } = await refactorer.rename({ symbol: "Cart.total", newName: "sum" });
    expect(status).toBe("applied");
    expect(unverified).toMatchObject([{ path: "b.js", line: 1, likely: false }]);
  });
});
