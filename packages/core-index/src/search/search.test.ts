import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openProject } from "../../test/project.js";

const shop = {
  "src/billing/invoice.rs":
    "pub struct Invoice;\n\nimpl Invoice {\n    pub fn total(&self) -> Cents {\n        self.sum()\n    }\n}\n",
  "web/cart.ts":
    "export class Cart {\n  total() {\n    return discount(1);\n  }\n}\nexport function other() {\n  return discount(2);\n}\n",
  "web2/cart.ts": "export const discount = () => 0;\n",
};
const scoped = (scope, query = "discount") => ({ query, profile: { smart_structure: { scope } } });

test("a result has its fixed form", async () => {
  const { ask, root } = await openProject(shop);
  const text = await ask({ query: "Invoice::total", mode: "text", max_results: 1 });
  expect(text.replace(/Score: 0\.\d\d/, "Score: S")).toBe(
    [
      "[Index: ✅ Ready | Files: 3]",
      "Found 1 relevant snippets (Mode: Text):",
      `Root: ${root}\n`,
      "### 📄 `src/billing/invoice.rs` (Score: S)",
      "📍 impl Invoice → total (lines 4-6)",
      "📝 `pub fn total(&self) -> Cents`",
      "```rust\n    pub fn total(&self) -> Cents {\n        self.sum()\n    }\n```",
    ].join("\n"),
  );
});

test("the default profile adds a summary, and falls back to the overview", async () => {
  const { ask } = await openProject(shop);
  expect(await ask({ query: "cart total" })).toMatch(
    /Matches by folder: web \(1\).*\nKey symbols: .*`Cart` web\/cart\.ts:1/,
  );
  expect(await ask({ query: "zebra" })).toMatch(/No match[\s\S]*Languages: /);
  expect(await ask({ query: "zebra", mode: "text" })).not.toContain("Languages");
  expect(await ask({ query: "zebra cart" })).toContain("In no file: zebra");
});

test("a profile wins over a mode", async () => {
  const { ask } = await openProject(shop);
  expect(await ask({ query: "cart", mode: "text", profile: { structure_only: {} } })).toContain("Mode: Structure");
  expect(await ask({ query: "cart", mode: "structure", profile: '{"smart_structure":{"max_results":"1"}}' })).toContain(
    "Found 1 ",
  );
});

describe("scope", () => {
  test.each(["web", "web\\", "./web", "web/"])("the folder %s leaves web2 out", async (path) => {
    const { paths } = await openProject(shop);
    for (const query of ["discount", '"discount"']) {
      expect(new Set(await paths(query, { scope: { kind: "folder", path } }))).toEqual(new Set(["web/cart.ts"]));
    }
  });

  test("filters before the list is cut", async () => {
    const louder = Object.fromEntries(
      Array.from({ length: 200 }, (_, n) => [`discount/${n}.ts`, "function discount() {}"]),
    );
    const { paths } = await openProject({ ...louder, ...shop });
    expect(await paths("discount", { scope: { kind: "folder", path: "web" } })).toEqual(["web/cart.ts"]);
  });

  test("a file gives several hits, and a symbol only its own lines", async () => {
    const { search } = await openProject(shop);
    const places = async (query, scope) =>
      (await search(query, { scope })).hits.map(({ location }) => location.join(".")).sort();
    expect(await places("discount", { kind: "file", path: "web/cart.ts" })).toEqual(["Cart.total", "other"]);
    expect(await places("discount", { kind: "symbol", symbol: "Cart" })).toEqual(["Cart.total"]);
    expect(await places("/disc/", { kind: "symbol", symbol: "other" })).toEqual(["other"]);
    expect(await places("sum", { kind: "symbol", symbol: "Invoice" })).toEqual(["impl Invoice.total"]);
  });

  test.each([
    { "cart.h": "class Cart { void pay(); };", "pay.cc": "void Cart::pay() { charge(); }\nvoid f() { charge(); }" },
    { "cart.go": "package a\ntype Cart struct{}", "pay.go": "package a\nfunc (c Cart) pay() { charge() }" },
    { "cart.rs": "struct Cart;", "pay.rs": "impl Cart { fn pay() { charge() } }\nfn f() { charge() }" },
  ])("a type includes the methods that other files give it: %#", async (files) => {
    const { search } = await openProject(files);
    const { hits, total } = await search('"charge"', { scope: { kind: "symbol", symbol: "Cart" } });
    expect([hits[0].definition.name, total.matches]).toEqual(["pay", 1]);
  });

  test("a path is found in either Unicode form", async () => {
    const { paths } = await openProject({ "cafe\u0301/a.ts": "discount();", "b.ts": "discount();" });
    for (const path of ["caf\u00e9", "caf\u00e9/a.ts"])
      expect(await paths("discount", { scope: { kind: "folder", path } })).toEqual(["cafe\u0301/a.ts"]);
  });

  test.each([
    [{ path: "web/crat.ts" }, /not_found.*\nDid you mean web\/cart.ts/],
    [{ path: "web/**/*.ts" }, /not_found.*\n.*without wildcards/],
    [{ kind: "folder", path: "wbe" }, /not_found.*\nDid you mean web\?/],
    [{ kind: "file", path: "cart.ts" }, /not_found.*\nDid you mean web\/cart.ts/],
    [{ kind: "folder", path: "../elsewhere" }, /outside_root/],
    [{ kind: "symbol", symbol: "Invoise" }, /not_found.*\nDid you mean Invoice\?/],
    [{ kind: "file" }, /invalid_argument.*needs path/],
  ])("%j is an error", async (scope, error) => {
    expect(await (await openProject(shop)).ask(scoped(scope))).toMatch(error);
  });
});

describe("symbol mode", () => {
  test.each([
    ["total", ["src/billing/invoice.rs", "web/cart.ts"]],
    ["Cart.total", ["web/cart.ts"]],
    ["Invoice::total", ["src/billing/invoice.rs"]],
    ["billing::invoice::Invoice", ["src/billing/invoice.rs"]],
    ["Cart#total", ["web/cart.ts"]],
    ["Cart<T>.total(int, string)", ["web/cart.ts"]],
    ["class Cart", ["web/cart.ts"]],
    ["cart", []],
  ])("%s", async (symbol, expected) => {
    expect((await (await openProject(shop)).paths(symbol, { mode: "symbol" })).sort()).toEqual(expected);
  });

  test.each(["namespace Shop.Core;\nclass Cart {}", "namespace Shop.Core {\nclass Cart {}\n}"])(
    "a namespace qualifies a name: %j",
    async (text) => {
      const { paths } = await openProject({ "a.cs": text, "b.cs": "namespace Other { class Cart {} }" });
      expect(await paths("Shop.Core.Cart", { mode: "symbol" })).toEqual(["a.cs"]);
    },
  );

  test("a class precedes its constructor, and a method outside it is shown under it", async () => {
    const { search } = await openProject({
      "a.cc": "namespace shop {\nclass Cart {};\nCart::Cart() {\n  open();\n}\n}",
    });
    const { hits } = await search("Cart", { mode: "symbol" });
    expect(hits.map(({ location }) => location.join("."))).toEqual(["shop.Cart", "shop.Cart.Cart"]);
  });

  test("points to a definition outside the scope, and to a file of that name", async () => {
    const { ask } = await openProject({ ...shop, "ui/Basket/index.vue": "<template />" });
    expect(await ask({ query: "Invoice", mode: "symbol", path: "web" })).toContain("`src/billing/invoice.rs::Invoice`");
    expect(await ask({ query: "Basket", mode: "symbol" })).toContain("`ui/Basket/index.vue`");
  });

  test("suggests near names", async () => {
    const { ask } = await openProject(shop);
    expect(await ask({ query: "discuont", mode: "symbol" })).toMatch(/No definition.*\nNear names: `discount`/);
    expect(await ask({ query: "Basket.total", mode: "symbol" })).toContain("`Cart.total`");
  });
});

describe("exact strings and regexes", () => {
  const files = { "a.ts": 'say("hi");\nconst x = a => b;\n// --files c++ AND NOT\n', "-b.ts": "SAY(1)\n" };

  test.each([
    ['"say("hi")"', ["a.ts"]],
    ['"say(\\"hi\\")"', ["a.ts"]],
    ["“SAY(”", ["-b.ts"]],
    ['");\nconst"', ["a.ts"]],
    ["/^say/i", ["-b.ts", "a.ts"]],
    ["/(?<=const )x/", ["a.ts"]],
    ["=>", ["a.ts"]],
    ['c++ "unclosed', ["a.ts"]],
    ["a AND NOT b*", ["-b.ts", "a.ts"]],
    ["--files", ["a.ts"]],
    ['"--files"', ["a.ts"]],
  ])("%s", async (query, expected) => {
    expect((await (await openProject(files)).paths(query)).sort()).toEqual(expected);
  });

  test.skipIf(process.platform === "win32")("a file is searched whatever its name", async () => {
    const names = ["-", "--", "a\nb", "a:1:2", "a\\b", "*"].sort();
    const { paths } = await openProject(Object.fromEntries(names.map((name) => [name, "needle"])));
    expect((await paths('"needle"')).sort()).toEqual(names);
  });

  test.each([files, {}])("a bad regex is a clear error", async (project) => {
    expect(await (await openProject(project)).ask({ query: "/(/" })).toMatch(
      /^Error \[invalid_argument\].*unclosed group/,
    );
  });

  test("every encoding is searched, with or without a byte order mark", async () => {
    const wide = (text) => Buffer.from(text, "utf16le");
    const text = "let first = 1;\nlet größe = 2;\n";
    const saved = {
      "be-bom.ts": wide(`\uFEFF${text}`).swap16(),
      "be.ts": wide(text).swap16(),
      "declared.py": Buffer.from("# coding: latin-1\nlet größe = 2;\n", "latin1"),
      "le-bom.ts": wide(`\uFEFF${text}`),
      "le.ts": wide(text),
    };
    const { search } = await openProject(saved);
    for (const query of ['"größe"', "/^let gr.ße/"]) {
      const { hits } = await search(query);
      expect(hits.map(({ path, matchingLines }) => [path, matchingLines])).toEqual(
        Object.keys(saved).map((path) => [path, [2]]),
      );
    }
  });

  test.each([{}, { "other.txt": "aaa\n" }])("a regex that gives up on a file says so: %j", async (others) => {
    const { ask, search } = await openProject({ "r.txt": `${"a".repeat(60)}! x\naaa\n`, ...others });
    const query = "/^(?=a)(a+)+$/";
    const { hits, abandonedFiles } = await search(query);
    expect([hits.map(({ path }) => path), abandonedFiles]).toEqual([Object.keys(others), ["r.txt"]]);
    const text = await ask({ query });
    expect(text).toMatch(/gave up on 1 file\..* r\.txt/);
    expect(text).not.toContain("No match");
  });

  test("8,000 hits and a 300 KB line give a short answer with the total", async () => {
    const long = `${"x ".repeat(75_000)}needle ${"y ".repeat(75_000)}`;
    const { ask } = await openProject({ "many.ts": "needle();\n".repeat(7999), "long.js": long });
    for (const query of ['"needle"', "needle"]) {
      const text = await ask({ query });
      expect(text.length).toBeLessThan(4000);
      expect(text).toMatch(/…[x ]+needle [y ]+…/);
      expect(text).toContain("Total: 8,000 matching lines in 2 files");
    }
  });
});

test("the fence holds around backticks", async () => {
  const { ask } = await openProject({ "a.md": "# Setup\n```sh\nmake\n```\n" });
  expect(await ask({ query: "setup" })).toContain("````markdown\n# Setup\n```sh\nmake\n```\n````");
});

test("later hits lose their code before any hit is dropped", async () => {
  const body = "  retry(aVeryLongArgumentName, anotherVeryLongArgumentName);\n".repeat(10);
  const { ask } = await openProject(
    Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`f${n}.ts`, `function retry() {\n${body}}`])),
  );
  const text = await ask({ query: "retry", max_chars: 2000 });
  expect(text.length).toBeLessThanOrEqual(2000);
  expect([text.match(/📍/g).length, text.match(/```typescript/g).length]).toEqual([10, 1]);
  expect(text).toContain("Left out: the code of 9");
});

test("a question's answer is brief: code for the best hits, and no signature twice after the first", async () => {
  const body = "  retry(aVeryLongArgumentName, anotherVeryLongArgumentName);\n".repeat(8);
  const { ask } = await openProject(
    Object.fromEntries(Array.from({ length: 10 }, (_, n) => [`f${n}.ts`, `function retry() {\n${body}}`])),
  );
  const counts = (text) => ["📍", "📝", "```typescript"].map((mark) => text.split(mark).length - 1);
  const text = await ask({ query: "retry" });
  expect(text.length).toBeLessThanOrEqual(3000);
  expect(counts(text)).toEqual([10, 1, 4]);
  expect(counts(await ask({ query: "retry", max_chars: 20_000 }))[2]).toBe(10);
  expect(counts(await ask({ query: '"function retry"' }))).toEqual([10, 1, 10]);
});

test("hits end where the scores fall away, unless max_results asks for more", async () => {
  const weak = Array.from({ length: 8 }, (_, n) => [`test/t${n}.ts`, "// upload\n"]);
  const { ask, paths } = await openProject({ "retry.ts": "function retryUpload() {}", ...Object.fromEntries(weak) });
  expect(await ask({ query: "retry upload" })).toMatch(/Found 3 .*\nMuch weaker hits are left out/);
  expect(await ask({ query: "retry upload", max_results: 10 })).toContain("Found 9 ");
  expect(await paths("retry upload")).toHaveLength(9);
});

test("the best hit shows its first lines when all of it does not fit", async () => {
  const { ask } = await openProject({ "a.ts": `function retry() {\n${"  waitForTheNextAttempt();\n".repeat(30)}}` });
  const text = await ask({ query: "retry", mode: "symbol", max_chars: 700 });
  expect(text.length).toBeLessThanOrEqual(700);
  const [, last, code] = /\(lines 1-(\d+)\) of 1-32.*```typescript\n(.*)\n```\n… up to line 32/s.exec(text);
  expect(code.split("\n")).toHaveLength(Number(last));
});

test("an argument that was ignored is named, within the budget", async () => {
  const text = await (await openProject(shop)).ask({ query: "cart", limit: 2, extra: null, max_chars: 300 });
  expect(text).toMatch(/^\[Index.*no such argument: limit$/s);
  expect(text.length).toBeLessThanOrEqual(300);
});

test("a query past the limit is refused", async () => {
  expect(await (await openProject()).ask({ query: "a".repeat(4001) })).toMatch(/limit_exceeded.*4000/);
});

test("any query gives an answer within its budget, or names what is wrong with it", async () => {
  const { ask } = await openProject(shop);
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom(...'" / \\ * ( : . \0 \n _ cart 退款 NEAR constructor __proto__ \uD800'.split(" ")),
  );
  const query = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(""));
  const wrapped = fc.tuple(query, fc.constantFrom("", '"', "/")).map(([text, mark]) => mark + text + mark);
  const property = fc.asyncProperty(
    wrapped,
    fc.constantFrom(undefined, "text", "symbol"),
    fc.integer({ min: 200, max: 3000 }),
    async (query, mode, max_chars) => {
      const text = await ask({ query, mode, max_chars });
      // Only a regex can be malformed.
      if (query.trim().startsWith("/") && text.startsWith("Error [invalid_argument]: The regex")) return;
      expect(text).toMatch(/^\[Index: ✅/);
      expect(text.length).toBeLessThanOrEqual(max_chars);
    },
  );
  await fc.assert(property, { seed: 11, numRuns: 200 });
});
