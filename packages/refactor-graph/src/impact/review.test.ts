import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Impact } from "@neurospec/refactor-graph";
import { git, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { needs, refactorerAt, SYNTAX_ONLY } from "../../test/project.js";

const names = (symbols: Impact["symbols"] = []) => symbols.map(({ qualifiedName }) => qualifiedName);
const places = (all: { path: string; line: number }[] = []) => all.map(({ path, line }) => `${path}:${line}`);
const commit = (root: string) => [git(root, "add", "-A"), git(root, "commit", "-m", "Change")];

const PRICE = "export function price(a: number) { return a; }\n";
const SHOP = {
  "package.json": '{ "devDependencies": { "vitest": "4" } }',
  "price.ts": `${PRICE}export function old() {}\n`,
  "cart.ts": 'import { price, old } from "./price";\nconst broken: string = 1;\nexport const sum = () => price(1);\n',
  "my cart.test.ts": 'import { sum } from "./cart";\nsum();\n',
};

test("a branch is compared with its merge base, and only its own compiler errors are given", async () => {
  const root = scratchRepository(SHOP);
  git(root, "checkout", "-b", "trunk");
  writeFiles(root, { "later.ts": "export function later() {}" });
  commit(root);
  git(root, "checkout", "-b", "work", "HEAD~");
  const price = PRICE.replace("a: number", "a: number, b: number");
  writeFiles(root, { "price.ts": price, "cart.ts": `\n${SHOP["cart.ts"]}` });
  commit(root);
  writeFiles(root, {
    "tax.ts": 'import { price } from "./price";\nimport pad from "left-pad";\nexport const tax = price(1, 2);\n',
  });

  const refactorer = refactorerAt(root);
  const { symbols, removed, review, dependants } = await refactorer.impact({ changed: true, base: "trunk", depth: 1 });
  expect([symbols, review?.added, removed].map(names)).toEqual([["price", "tax"], ["tax"], ["old"]]);
  expect(places(dependants.filter(({ inDiff }) => !inDiff))).toEqual(["cart.ts:2", "cart.ts:4"]);
  const errors = review?.errors.filter(({ mayBeMissingDependency }) => !mayBeMissingDependency);
  expect(errors).toMatchObject([
    { path: "cart.ts", line: 2, message: expect.stringContaining("no exported member 'old'") },
    { path: "cart.ts", line: 4, message: "Expected 2 arguments, but got 1." },
  ]);
  expect(review).toMatchObject({ checks: [{ status: "failed" }], testCommands: ["npx vitest run 'my cart.test.ts'"] });

  const uncommitted = await refactorer.impact({ changed: true });
  expect([names(uncommitted.symbols), uncommitted.review?.checks[0]?.status]).toEqual([["tax"], "passed"]);
  for (const base of ["trunc", "--output=x", "trunk..work"])
    await expect(refactorer.impact({ base })).rejects.toMatchObject({
      code: "unknown_revision",
      hint: expect.stringContaining("trunk"),
    });
  git(root, "checkout", "--orphan", "apart");
  commit(root);
  await expect(refactorer.impact({ base: "trunk" })).rejects.toMatchObject({ code: "no_merge_base" });
});

test("a deleted file breaks its importers, and a moved one brings no error along", async () => {
  const root = scratchRepository({ ...SHOP, "bad.ts": "export const bad: string = 1;\n" });
  for (const path of ["price.ts", "bad.ts"]) rmSync(join(root, path));
  writeFiles(root, { "moved.ts": "export const bad: string = 1;\n" });
  const { review } = await refactorerAt(root).impact({ changed: true });
  expect(review?.errors).toMatchObject([{ path: "cart.ts", line: 1, mayBeMissingDependency: undefined }]);
});

test("a library that is not installed is told from a broken import of the project's own", async (context) => {
  needs("pyright", context);
  const root = scratchRepository({ "shop/price.py": "def price(a): ...\n" });
  const cart = "from absent.core import Base\nfrom shop.prise import other\nfrom shop.price import price\nprice()\n";
  writeFiles(root, { "shop/cart.py": cart });
  const { review } = await refactorerAt(root).impact({ changed: true });
  const errors = review?.errors.map(({ line, mayBeMissingDependency }) => [line, mayBeMissingDependency]);
  expect(errors?.sort()).toEqual([
    [1, true],
    [2, undefined],
    [4, undefined],
  ]);
});

test("a member that a type may have from a missing library is told from one that it surely lacks", async () => {
  const types =
    'import { Base } from "absent";\nexport interface Wide extends Base { a: 1 }\nexport interface Own { a: 1 }\n';
  const root = scratchRepository({ "types.ts": types });
  writeFiles(root, { "use.ts": 'import type { Own, Wide } from "./types";\n(x: Wide) => x.b;\n(x: Own) => x.b;\n' });
  const { review } = await refactorerAt(root).impact({ changed: true });
  expect(review?.errors.map(({ line, mayBeMissingDependency }) => [line, mayBeMissingDependency]).sort()).toEqual([
    [2, true],
    [3, undefined],
  ]);
});

test("without a compiler the check is skipped", async () => {
  const root = scratchRepository(SHOP);
  writeFiles(root, { "price.ts": PRICE });
  const { review } = await refactorerAt(root, { env: SYNTAX_ONLY }).impact({ changed: true });
  expect(review?.checks).toMatchObject([{ status: "skipped" }]);
});

test.each([
  [
    "an overload",
    "A.java",
    'class A {\nvoid f(int a) {}\nvoid f(String a) {«/* new */|»}\nvoid g() { f(1); }\nvoid h() { f(""); }\n}',
    5,
  ],
  ["a constructor", "a.py", "class A:\n  def __init__(self«|, b»): ...\nA()", 3],
  ["an import", "a.py", "from «b|c» import f\ndef g(): f()\ndef h(): x.f('f')\ng()\nh()", 4],
  ["an override that is gone", "a.rb", "class A; def f; end; end\nclass B < A\n«def f; end|»\nend\nB.new.f", 5],
])("the users of %s are the dependants of a change to it", async (_what, path, text, line) => {
  const version = (side: string) => ({ [path]: text.replace(/«(.*)\|(.*)»/, side) });
  const root = scratchRepository(version("$1"));
  writeFiles(root, version("$2"));
  const { dependants } = await refactorerAt(root, { env: SYNTAX_ONLY }).impact({ changed: true, depth: 1 });
  expect(places(dependants)).toEqual([`${path}:${line}`]);
});

const USER = 'import { price } from "./lib/price";\nprice(1);\n';
const afterEdit = async (root: string) => {
  writeFiles(root, { "lib/price.ts": PRICE.replace("return a", "return a * 2") });
  const { symbols, dependants } = await refactorerAt(root, { env: SYNTAX_ONLY }).impact({ changed: true });
  return [names(symbols), places(dependants)];
};

test("an edit in a submodule is seen", async () => {
  const root = scratchRepository({ "user.ts": USER });
  git(root, "-c", "protocol.file.allow=always", "submodule", "add", scratchRepository({ "price.ts": PRICE }), "lib");
  commit(root);
  expect(await afterEdit(root)).toEqual([["price"], ["user.ts:1", "user.ts:2"]]);
});

test("an edit in a tracked file that .gitignore matches is seen", async () => {
  const root = scratchRepository({ "user.ts": USER, "lib/price.ts": PRICE });
  writeFiles(root, { ".gitignore": "lib/\n" });
  expect(await afterEdit(root)).toEqual([["price"], ["user.ts:1", "user.ts:2"]]);
});

test("git's own reason is passed on", async () => {
  const refactorer = refactorerAt(scratchRepository(SHOP), {
    env: { GIT_TEST_ASSUME_DIFFERENT_OWNER: "1", GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_GLOBAL: "" },
  });
  for (const request of [{ changed: true }, { base: "HEAD" }])
    await expect(refactorer.impact(request)).rejects.toMatchObject({
      code: "git_failed",
      message: expect.stringContaining("dubious ownership"),
    });
});
