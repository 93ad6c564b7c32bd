import { describe, expect, test } from "vitest";
import { checkRefusal, checkRename, project } from "../../../test/project.js";

describe.each([
  ["required", ""],
  ["optional", "?"],
])("a %s field takes along", (_kind, mark) => {
  const SEND = `export interface Options { url: string;\n «retries»${mark}: number }
    export function send(options: Options) {}
    export function sendAll(batch: { jobs: Options[] }) {}
    export function defaults(): Options { return { url: "/", «retries»: 1 }; }`;
  const check = (text: string, more = {}) =>
    checkRename("tries", { "a.ts": SEND, "b.ts": `import { defaults, send, sendAll } from "./a";\n${text}`, ...more });

  test("the key of a literal that is passed for it, and what reads that key", () =>
    check('const options = { url: "/", «retries»: 3 }; send(options); options.«retries»;'));

  test("the other types that such a literal is passed for", () =>
    check(`const options = { url: "/", «retries»: 3 }; send(options);
      const log = (loose: { url: string; «retries»?: unknown }) => loose.«retries»; log(options);`));

  test("a member, whatever its comment says", () =>
    check('class Job { url = "/";\n// not private\n«retries» = 3 }\nsend(new Job());'));

  test("a quoted key", () => check('const options = { "url": "/", "«retries»": 3 }; send(options);'));

  test("a shorthand, without its variable", () =>
    check('const retries = 3; const options = { url: "/", «retries|tries: retries» }; send(options); retries + 1;'));

  test("every literal of one argument, however it got there", () =>
    check(`const base = { «retries»: 1 };
      const make = () => ({ url: "/", «retries»: 2 });
      const jobs = [{ ...base, url: "/" }, make(), { url: "/", «retries»: 3, extra: true }];
      const batch = { jobs }; sendAll(batch);`));

  test("a literal from a file that does not import it", () =>
    check('import { sample } from "./sample"; send(sample);', {
      "sample.ts": 'export const sample = { url: "/", «retries»: 3 };',
    }));

  test("the members of the types that it is assigned to and from, and theirs in turn, but no others", () =>
    check(`class Job { url = "/"; «retries» = 0; }
      interface Policy { url: string; «retries»?: number }
      interface Limits { url: string; «retries»?: number }
      interface Report { url: string; retries: number }
      send(new Job());
      const policy: Policy = defaults();
      const limits: Limits = policy;
      export const read = (report: Report) => report.retries + (limits.«retries» ?? 0);`));
});

test("a key of the same name at another depth stays", () =>
  checkRename("verb", {
    "a.ts": `export function handle(event: { «method»: string; context: object }) {}
      const event = { «method»: "GET", context: { method: "GET" } }; handle(event);`,
  }));

test("a literal that is passed for a union is found, whichever of its types the compiler complains of", () =>
  checkRename("verb", {
    "a.ts": `interface Plain { «method»: string; port: number }
      interface Rich { «method»: string; port: number; host: string; path: string; body: string }
      export const handle = (event: Plain | Rich) => event.«method»;
      const event = { «method»: "GET", port: 80, host: "", path: "" }; handle(event);`,
  }));

test("a named type that is passed for a union is found too", () =>
  checkRename("verb", {
    "a.ts": `interface Plain { «method»: string }
      interface Rich { host: string; path: string; body: string }
      interface Event { «method»: string; host: string; path: string }
      const handle = (event: Plain | Rich) => event;
      export const pass = (event: Event) => handle(event);`,
  }));

test("a method takes along that of a type which its class only fits, and the answer says so", async () => {
  const refactorer = project({
    "disk.ts": "export class Disk { save() {} }",
    "sink.ts": "export function flush(sink: { save(): void }) { sink.save(); }",
    "main.ts": 'import { Disk } from "./disk"; import { flush } from "./sink"; flush(new Disk());',
  });
  const { status, files, notes } = await refactorer.rename({ symbol: "Disk.save", newName: "store" });
  expect({ status, files }).toEqual({ status: "applied", files: ["disk.ts", "sink.ts"] });
  expect(notes).toEqual([expect.stringMatching(/Renamed with it.*sink\.ts:1/)]);
});

test("refuses when a literal also has to fit a library's type", () =>
  checkRefusal("compiler_error", "size", {
    "a.ts": `export function count(list: { «length»: number }) {}
      const empty = { length: 0 }; count(empty); export const items: ArrayLike<string> = empty;`,
  }));

test.each([
  [
    "a library's option",
    'const format = { url: "/", currency: "EUR" }; show(format); new Intl.NumberFormat("en", format);',
  ],
  ["a library's option, directly", 'export const format = (price: Price) => new Intl.NumberFormat("en", price);'],
  ["a key that is merged in", 'const price: Price = { url: "/" }; Object.assign(price, { currency: "EUR" });'],
  [
    "a type that describes a response",
    "declare const got: Response; show((await got.json()) as { url: string; currency: string });",
  ],
  ["a type that describes JSON", 'interface Row { url: string; currency: string }\nshow(JSON.parse("") as Row);'],
  [
    "a mapped type",
    'const read = (any: Partial<Record<"url" | "currency", unknown>>) => any.currency; read({} as Price);',
  ],
  [
    "the end of a long chain of types",
    [1, 2, 3, 4, 5, 6]
      .map((n) => `const show${n} = (each: { url: string; currency?: string }) => show${n - 1 || ""}(each);`)
      .join("\n"),
  ],
])("refuses to part an optional field from %s", (name, text) =>
  checkRefusal(/merged|mapped/.test(name) ? "unverified" : "capture", "unit", {
    "price.ts": "export interface Price { url: string; «currency»?: string }\nexport function show(price: Price) {}",
    "a.ts": `import { type Price, show } from "./price";\n${text}`,
  }),
);

test("a key that a generic type of the project selects is renamed, and an unrelated one is not", () =>
  checkRename("sum", {
    "a.ts": `export interface Cart { «total»?: number; tax?: number }
      type Needing<T, K extends keyof T> = T & Required<Pick<T, K>>;
      export type Column = Map<Cart, "total">;
      export type Full = Needing<Cart,
        | "tax"
        | "«total»">;`,
  }));
