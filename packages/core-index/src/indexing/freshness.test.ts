import {
  existsSync,
  mkdirSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { CodeIndex } from "@neurospec/core-index";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openProject } from "../../test/project.js";

/** Until a file is this old, the index reads it again whatever its metadata says. */
const untilTrusted = () => sleep(2100);
/** Enough files for several batches. */
const TESTS = Object.fromEntries(Array.from({ length: 450 }, (_, n) => [`a/tests/t${n}.txt`, ""]));

test("an empty folder is ready, with 0 files", async () => {
  expect(await (await openProject()).ask({ query: "anything" })).toMatch(/^\[Index: ✅ Ready \| Files: 0\]\nNo match/);
});

test("a read without a refresh misses a new file, but never answers from an index that is not built", async () => {
  const { root, cache, index } = await openProject({ "a.ts": "" });
  const paths = () => index.read((view) => view.files().map(({ path }) => path), { refresh: false });
  expect(await paths()).toEqual(["a.ts"]);
  writeFiles(root, { "b.ts": "" });
  expect(await paths()).toEqual(["a.ts"]);

  const other = await openProject({}, { root, cache });
  await expect(other.index.update({ rebuild: true, signal: AbortSignal.abort() })).rejects.toMatchObject({
    name: "AbortError",
  });
  expect(await paths()).toEqual(["a.ts", "b.ts"]);
});

test("edits, additions, moves and deletions show in the next search", async () => {
  const { root, paths } = await openProject({ "a.ts": "// alpha", "deep/old/b.ts": "// bravo", "c.ts": "// charlie" });
  mkdirSync(join(root, "empty"));
  await untilTrusted();
  expect(await paths("alpha")).toEqual(["a.ts"]);
  writeFiles(root, { "a.ts": "// delta", "empty/e.ts": "// echo" });
  renameSync(join(root, "deep/old"), join(root, "deep/new"));
  rmSync(join(root, "c.ts"));
  expect(await paths("alpha charlie")).toEqual([]);
  expect((await paths("delta echo bravo")).sort()).toEqual(["a.ts", "deep/new/b.ts", "empty/e.ts"]);
});

test.each([false, true])(
  "a change that keeps the size and the modification time is seen (old file: %s)",
  async (old) => {
    const { root, paths } = await openProject();
    const write = (text) => {
      writeFileSync(join(root, "a.ts"), text);
      utimesSync(join(root, "a.ts"), 1e9, 1e9);
    };
    write("// aaa");
    if (old) await untilTrusted();
    expect(await paths("aaa")).toEqual(["a.ts"]);
    write("// bbb");
    expect([await paths("aaa"), await paths("bbb")]).toEqual([[], ["a.ts"]]);
  },
);

test("a file that is deleted while it is being indexed is gone, and not unreadable", async () => {
  const { root, index } = await openProject({ "a.ts": "", "b.ts": "", "old/c.ts": "" });
  const onProgress = () => {
    for (const path of ["b.ts", "old"]) rmSync(join(root, path), { force: true, recursive: true });
  };
  const { files, skipped } = await index.update({ onProgress });
  expect({ files, skipped }).toEqual({ files: 1, skipped: {} });
});

test("a switch of branch while nothing runs is seen", async () => {
  const root = scratchRepository({ "a.ts": "// alpha" });
  git(root, "switch", "-c", "other");
  writeFiles(root, { "a.ts": "// bravo", "new/b.ts": "// bravo" });
  git(root, "add", "--all");
  git(root, "commit", "-m", "Other");
  const before = await openProject({}, { root });
  expect(await before.paths("bravo")).toHaveLength(2);
  await before.index.close();
  git(root, "switch", "main");
  const { paths } = await openProject({}, { root, cache: before.cache });
  expect([await paths("alpha"), await paths("bravo")]).toEqual([["a.ts"], []]);
});

const damages = {
  "cut in half": (file) => truncateSync(file, Math.floor(statSync(file).size / 2)),
  emptied: (file) => truncateSync(file),
  overwritten: (file) => writeFileSync(file, Buffer.alloc(statSync(file).size, "x")),
  "deleted with the cache": (file) => rmSync(dirname(file), { recursive: true }),
};

test.each(
  Object.keys(damages).flatMap((name) => [[name, "closed"], ...(process.platform === "win32" ? [] : [[name, "open"]])]),
)("an index that is %s while %s mends itself", async (damage, state) => {
  const files = Object.fromEntries(Array.from({ length: 80 }, (_, n) => [`f${n}.ts`, `export function item${n}() {}`]));
  const first = await openProject(files);
  const { location } = await first.index.update();
  await first.index.close();
  const reopen = () => openProject({}, { root: first.root, cache: first.cache });
  const running = state === "open" ? await reopen() : undefined;
  await running?.paths("item1");
  damages[damage](
    join(
      location,
      readdirSync(location).find((name) => name.endsWith(".db")),
    ),
  );
  const result = await (running ?? (await reopen())).search("item79");
  expect([result.index.files, result.hits[0].path]).toEqual([80, "f79.ts"]);
});

test("a rebuild by one user of the index does not disturb another", async () => {
  const one = await openProject({ "a.ts": "// alpha" });
  const other = await openProject({}, { root: one.root, cache: one.cache });
  await one.paths("alpha");
  const [, paths] = await Promise.all([other.index.update({ rebuild: true }), one.paths("alpha")]);
  expect([paths, await one.paths("alpha")]).toEqual([["a.ts"], ["a.ts"]]);
});

test("an answer that cannot wait is labelled partial, and indexing goes on", async () => {
  const { ask, index } = await openProject({ ...TESTS, "src/a.ts": "// alpha" }, { waitMs: 0 });
  const answer = await ask({ query: "alpha", path: "src" });
  expect(answer).toMatch(/^\[Index: ⏳ Indexing \d+% \| Files: \d+\][\s\S]*partial/);
  expect(answer).not.toContain("has no files");
  expect((await index.update()).files).toBe(451);
});

test.each([
  [{ query: "alpha" }, "src/a.ts", true],
  [{ query: "omega" }, "a/tests/last/z.ts", false],
  [{ query: "alphaFixture" }, "a/tests/last/z.ts", false],
  [{ query: '"alpha"' }, "src/a.ts", false],
  [{ query: "alpha", mode: "symbol" }, "src/a.ts", false],
  [{ query: "alpha", scope: { kind: "folder", path: "src" } }, "src/a.ts", false],
])("only a question that the source answers does not wait for the tests: %j", async (request, path, isPartial) => {
  const { index } = await openProject({
    ...TESTS,
    "a/tests/last/z.ts": "// omega\nfunction alphaFixture() {}",
    "src/a.ts": "function alpha() {}",
  });
  const { hits, index: state } = await index.search(request, { sourceWaitMs: 0 });
  expect([hits[0].path, state.progress !== undefined]).toEqual([path, isPartial]);
});

test("a cancelled search ends, and the next one works", async () => {
  const { index, paths } = await openProject({ "a.ts": "// alpha" });
  const cancellation = new AbortController();
  await expect(
    index.search({ query: "alpha" }, { signal: cancellation.signal, onProgress: () => cancellation.abort() }),
  ).rejects.toThrow(/abort/);
  expect(await paths("alpha")).toEqual(["a.ts"]);
});

test("after any edits the index answers as a fresh one does", async () => {
  const word = fc.constantFrom("cart", "total", "refundTotal", "退款", "parse_cart", "tax");
  const line = fc.oneof(
    word.map((name) => `function ${name}() { ${name}() }`),
    word.map((text) => `// ${text}`),
    fc.constantFrom('import { cart } from "./cart";', "tax/", "\0"),
  );
  const path = fc.constantFrom("cart.ts", "cart.test.ts", "tax/index.ts", "tax/rate.rs", "notes.md", ".gitignore");
  const edit = fc.oneof(
    { weight: 3, arbitrary: fc.record({ path, lines: fc.array(line, { maxLength: 8 }) }) },
    fc.record({ path }),
    fc.record({ path, to: path }),
    { weight: 2, arbitrary: fc.record({ path, stepsBack: fc.integer({ min: 1, max: 4 }) }) },
  );
  const answersOf = (index) =>
    Promise.all(["cart total", "退款", "refundTotl", '"tax"', ""].map((query) => index.search({ query })));

  const { root, index } = await openProject();
  const history = new Map();
  const property = fc.asyncProperty(fc.array(edit, { minLength: 1, maxLength: 6 }), async (edits) => {
    for (const { path, to, stepsBack, lines = stepsBack && history.get(path)?.at(-stepsBack) } of edits) {
      if (lines) {
        writeFiles(root, { [path]: lines.join("\n") });
        history.set(path, [...(history.get(path) ?? []), lines]);
      } else if (!to) rmSync(join(root, path), { force: true });
      else if (existsSync(join(root, path)) && existsSync(dirname(join(root, to))))
        renameSync(join(root, path), join(root, to));
      await index.update();
    }
    const fresh = new CodeIndex({ root, folders: { cache: scratchFolder() } });
    const expected = await answersOf(fresh).finally(() => fresh.close());
    expect(await answersOf(index)).toEqual(expected);
  });
  await fc.assert(property, { seed: 7, numRuns: 15, endOnFailure: true });
});
