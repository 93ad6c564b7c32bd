import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { tryLock } from "@neurospec/base/lock";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import fc from "fast-check";
import { describe, expect, onTestFinished, test } from "vitest";
import { openProject } from "../../test/project.js";

const CART = `import { Base } from "./base";

/** What a customer buys. */
export class Cart extends Base {
  items: number[] = [];

  /** The sum, in cents. */
  @cached()
  total(): number {
    const add = (a, b) => a + b;
    return this.items.reduce(add, 0);
  }
}

export function parse(text: string): Cart;
export function parse(bytes: Buffer): Cart;

export function parse(input) {
  return new Cart(input);
}
`;
const shop = {
  "src/cart.ts": CART,
  "src/base.ts": "export class Base {\n  save() {}\n}\nexport function save() {}\n",
  "src/billing/invoice.py": "class Invoice:\n    @property\n    def total(self):\n        return 1\n",
  "src/Order.java": "class Order {\n  Order() {}\n  void pay() {}\n  int id;\n  void pay(int cents) {}\n}\n",
  "notes.txt": "one\ntwo\n",
  "README.md": "# Shop\n\n## Set up\n\nRun it.\n",
  "empty.ts": "",
};
const cartLines = (first, last) =>
  CART.split("\n")
    .slice(first - 1, last)
    .join("\n");

/** Each part as its place, its error code or its kind. */
async function placesOf(index, ...targets) {
  const { parts } = await index.readCode(targets);
  return parts.map((part) =>
    part.kind === "source" ? `${part.path}:${part.startLine}-${part.endLine}` : (part.error?.code ?? part.kind),
  );
}

test("an answer has each target in its order, and a bad one spoils only its own part", async () => {
  const { read, root } = await openProject(shop);
  expect(await read(["Cart.total", "src/crat.ts", "src/cart.ts", "src", "total", "notes.txt", "empty.ts"])).toBe(
    `Root: ${root}

### \`src/cart.ts:7-12\` Cart.total
\`\`\`typescript
${cartLines(7, 12)}
\`\`\`

### \`src/crat.ts\`
Error [not_found]: src/crat.ts does not exist.
Did you mean src/cart.ts?

### \`src/cart.ts\` (outline of 20 lines)
3-13 class Cart extends Base
 5 items: number[] = []
 7-12 total(): number
15 function parse(text: string): Cart
16 function parse(bytes: Buffer): Cart
18-20 function parse(input)

### \`src/\` (4 files)
Order.java: Order
base.ts: Base, save
billing/invoice.py: Invoice
cart.ts: Cart, parse

### \`total\` has 2 definitions. Read one by its path and lines
- src/cart.ts:7-12 in Cart: \`total(): number\`
- src/billing/invoice.py:2-4 in Invoice: \`def total(self)\`

### \`notes.txt:1-2\`
\`\`\`txt
one
two
\`\`\`

### \`empty.ts\` is empty`,
  );
});

test("every form of target finds its lines, with and without an index", async () => {
  const { index, root } = await openProject({
    ...shop,
    "cafe\u0301/a:1.txt": "x",
    "env.d.ts": "declare global {\n  var BUILD: string;\n}",
  });
  const expected = {
    "src/cart.ts:4-5": ["src/cart.ts:4-5"],
    "src\\cart.ts#L4-L5": ["src/cart.ts:4-5"],
    "./src/cart.ts:18-99": ["src/cart.ts:18-20"],
    "src/cart.ts:18-": ["src/cart.ts:18-20"],
    "src/cart.ts:10": ["src/cart.ts:7-12"],
    [`${root}/src/cart.ts:11:5`]: ["src/cart.ts:7-12"],
    "src/cart.ts:6": ["src/cart.ts:3-13"],
    "src/cart.ts:1": ["src/cart.ts:1-11"],
    "src/cart.ts::Cart.total": ["src/cart.ts:7-12"],
    "src/cart.ts:total": ["src/cart.ts:7-12"],
    "src/cart.ts::Cart.save": ["src/base.ts:2-2"],
    "src/base.ts::save": ["src/base.ts:4-4"],
    "README.md::Set up": ["README.md:3-5"],
    "Invoice::total": ["src/billing/invoice.py:2-4"],
    "caf\u00e9/a:1.txt": ["cafe\u0301/a:1.txt:1-1"],
    parse: ["src/cart.ts:15-20"],
    BUILD: ["env.d.ts:2-2"],
    add: ["src/cart.ts:10-10"],
    save: ["candidates"],
    Order: ["src/Order.java:1-6"],
    "Order.pay": ["src/Order.java:3-3", "src/Order.java:5-5"],
  };
  for (const _ of ["before", "after"])
    for (const [target, places] of Object.entries(expected))
      expect(await placesOf(index, target), target).toEqual(places);
});

test("a bad target gets near names or the cause", async () => {
  const { read } = await openProject({ ...shop, "a.bin": Buffer.alloc(9), "node_modules/x/a.js": "" });
  for (const [target, answer] of Object.entries({
    Invoise: /not_found.*\nDid you mean Invoice\?/,
    "Cart.pay": /not_found.*\nDid you mean Order.pay\?/,
    "cart.ts": /not_found.*\nDid you mean src\/cart.ts\?/,
    "cart.ts::total": /not_found.*\nDid you mean src\/cart.ts\?/,
    "src/cart": /not_found.*\nDid you mean src\/cart.ts, Cart\?/,
    "src/biling/": /not_found.*\nDid you mean src\/billing\?/,
    "src/crat.ts::Cart": /src\/crat.ts does not exist.\nDid you mean src\/cart.ts\?/,
    "src/cart.ts::totl": /does not define totl.\nDid you mean src\/cart.ts::Cart.total\?/,
    "src/cart.ts:21": /has only 20 lines/,
    "src/cart.ts:9-3": /invalid_argument.*from its first line to its last/,
    "src:3": /src is a folder/,
    "a.bin": /not_readable.*it is binary/,
    "node_modules/x": /not_indexed.*node_modules is left out, as it holds installed dependencies/,
    " ": /invalid_argument.*1 to 1000 characters/,
  }))
    expect(await read([target])).toMatch(answer);
  for (const targets of [[], Array(21).fill("Cart")])
    expect(await read(targets)).toMatch(/^Error \[invalid_argument\]: Give 1 to 20 targets/);
});

test("a language that is not parsed is said to be so", async () => {
  const { read } = await openProject({ "tax.erl": "tax_rate() -> 1.\n" });
  expect(await read(["tax.erl"])).toContain("Its language is not parsed");
  expect(await read(["tax_rate"])).toContain("It may be in tax.erl, whose language is not parsed.");
});

test("a file reads the same however it was saved", async () => {
  const text = "# coding: latin-1\n\ndef größe():\n    return 1\n";
  const { index } = await openProject({
    "crlf.py": `\uFEFF${text.replaceAll("\n", "\r\n")}`,
    "wide.py": Buffer.from(text, "utf16le"),
    "latin.py": Buffer.from(text, "latin1"),
  });
  const { parts } = await index.readCode(["crlf.py::größe", "wide.py::größe", "latin.py::größe"]);
  expect(parts.map(({ code }) => code)).toEqual(Array(3).fill("def größe():\n    return 1"));
});

test("an edit, a new file and a new namesake are seen at once", async () => {
  const { index, root, read } = await openProject(shop);
  await index.update();
  writeFiles(root, { "src/cart.ts": `\n\n${CART}`, "src/new.ts": "export function fresh() {}" });
  expect(await placesOf(index, "src/cart.ts::total", "src/cart.ts:12")).toEqual(Array(2).fill("src/cart.ts:9-14"));
  expect(await read(["src"])).toContain("new.ts: fresh");
  expect(await placesOf(index, "fresh")).toEqual(["src/new.ts:1-1"]);
  writeFiles(root, { "other.ts": "function fresh() {}" });
  expect(await placesOf(index, "fresh")).toEqual(["candidates"]);
});

test("it answers while another process is still to write the index", async () => {
  const { index, read } = await openProject(shop, { waitMs: 0 });
  const lock = tryLock(join((await index.status()).location, "writer.lock"));
  onTestFinished(() => lock.release());
  expect(await placesOf(index, "src/cart.ts", "src", "Cart.total", "total", "Cart.save")).toEqual([
    "outline",
    "folder",
    "src/cart.ts:7-12",
    "candidates",
    "src/base.ts:2-2",
  ]);
  expect(await read(["Invoise"])).toContain("The index is still being built");
  expect((await index.status()).files).toBe(0);
});

describe("what is not read", () => {
  const SECRET = "export const token = 'hunter2';\n";

  test("secrets, and what the user has hidden, in any form of target", async () => {
    const hidden = [
      ".env",
      "dist/.env.local",
      "certs/a.pem",
      ".aws/a.ts",
      ".git/config",
      "private/a.ts",
      "dist/own.ts",
    ];
    const { index, read } = await openProject({
      ...Object.fromEntries(hidden.map((path) => [path, SECRET])),
      "deploy.txt": `-----BEGIN RSA PRIVATE KEY-----\nhunter2\n`,
      ".gitignore": "dist\n",
      ".neurospecignore": "private/\nown.ts\n!test.pem\n",
      "test.pem": "wanted\n",
      ".env.example": "wanted\n",
      "dist/app.txt": "wanted\n",
    });
    for (const path of [...hidden, "deploy.txt"])
      expect(await placesOf(index, path, `${path}:1`, `${path}:1-2`, `${path}::token`), path).toEqual(
        Array(4).fill("withheld"),
      );
    expect(await read([".", ".aws", "private", "token"])).not.toMatch(/hunter2|a\.ts/);
    expect((await read(["test.pem", ".env.example", "dist/app.txt"])).match(/wanted/g)).toHaveLength(3);
  });

  test.skipIf(process.platform === "win32")("what is outside the root, behind a link to there, or a pipe", async () => {
    const outside = scratchFolder({ "a.ts": SECRET });
    const { index, root } = await openProject({ ".env": SECRET, "real.txt": "x" });
    const links = { out: outside, "out.ts": join(outside, "a.ts"), "env.txt": ".env", "in.txt": "real.txt" };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    execFileSync("mkfifo", [join(root, "pipe")]);
    const refused = [join(outside, "a.ts"), "../a.ts:1", "out", "out/a.ts::token", "out/none.ts", "out.ts:1-2"];
    expect(await placesOf(index, ...refused)).toEqual(refused.map(() => "outside_root"));
    expect(await placesOf(index, "token", "env.txt", "pipe", "in.txt")).toEqual([
      "not_found",
      "withheld",
      "not_readable",
      "real.txt:1-1",
    ]);
  });
});

describe("the budget", () => {
  const members = Array.from({ length: 200 }, (_, n) => `  field${n} = 0;\n  method${n}(first: string) {}\n`).join("");
  const big = `class Big {\n${members}}\n`;

  test("a long part leaves room for a short one, and names the target that goes on from it", async () => {
    const { read } = await openProject({ ...shop, "big.ts": big });
    const text = await read(["Big", "Cart.total"], { max_chars: 1500 });
    expect(text.length).toBeLessThanOrEqual(1500);
    expect(text).toContain(cartLines(7, 12));
    const [, last, code, next] = /`big.ts:1-(\d+)` Big\n```typescript\n(.*?)\n```\n… Left out: read `(.*?)`/s.exec(
      text,
    );
    expect([code, next]).toEqual([big.split("\n", Number(last)).join("\n"), `big.ts:${Number(last) + 1}-402`]);
  });

  test("an outline loses detail before it loses its end", async () => {
    const { read } = await openProject({ "big.ts": big });
    expect(await read(["big.ts"])).toMatch(/Left out: fields.*\n 401 method199\(first: string\)$/s);
    expect(await read(["big.ts"], { max_chars: 4000 })).toMatch(/Left out: signatures.*\n 401 method199$/s);
  });

  test("fields that would fill an outline are listed only when max_chars is raised", async () => {
    const { read } = await openProject({ "a.ts": `interface A {\n${"  aFieldOfTheType: string;\n".repeat(50)}}` });
    expect(await read(["a.ts"])).toMatch(/Left out: fields.*\n1-52 interface A$/);
    expect((await read(["a.ts"], { max_chars: 9000 })).match(/aField/g)).toHaveLength(50);
  });

  test("an outline has one row for a declaration, and cuts long values before it drops anything", async () => {
    const types = Array.from({ length: 9 }, (_, n) => `type T${n} = ${"'value' | ".repeat(12)}null;\n`).join("");
    const { read } = await openProject({ "a.ts": `const { a, b } = load();\n${types}` });
    expect(await read(["a.ts"])).toMatch(/lines\)\n1 const { a, b }\n2 type T0 = 'value'.{10,20}…\n/);
    expect(await read(["a.ts"], { max_chars: 9000 })).not.toContain("…");
  });

  test("a large folder counts the files in its folders", async () => {
    const many = Array.from({ length: 61 }, (_, n) => [`app/main/com/shop/f${n}.txt`, ""]);
    const { read } = await openProject({ ...Object.fromEntries(many), "app/run.ts": "function run() {}" });
    expect(await read(["app"])).toMatch(/`app\/` \(62 files\)\nmain\/com\/shop\/ \(61 files\)\nrun.ts: run$/);
  });

  test("any targets give an answer within it, with closed fences and no internal error", async () => {
    const { read } = await openProject({ ...shop, "big.ts": big });
    const piece = fc.constantFrom(..."src/cart.ts big.ts src Big total : :: # - . .. / \\ 0 7 \0 \n ( * 价".split(" "));
    const target = fc.array(piece, { minLength: 1, maxLength: 4 }).map((pieces) => pieces.join(""));
    const targets = fc.array(target, { minLength: 1, maxLength: 8 });
    const property = fc.asyncProperty(targets, fc.integer({ min: 200, max: 3000 }), async (each, max_chars) => {
      const text = await read(each, { max_chars });
      expect(text.length).toBeLessThanOrEqual(max_chars);
      expect(text).not.toMatch(/internal_error|io_error/);
      expect((text.match(/^```/gm) ?? []).length % 2).toBe(0);
    });
    await fc.assert(property, { seed: 13, numRuns: 100 });
  });
});
