// What has been parsed once is not parsed again: not after a switch of branch, and not in another worktree.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import { LiveIndex } from "../../dist/indexing/live-index.js";
import { openProject } from "../../test/project.js";

const FILES = {
  "app/cart.ts": "export function cartTotal() {}",
  "app/tax.ts": "export function taxRate() {}",
  "app/old.ts": "export function legacyRefund() {}",
};
const CHANGES = { "app/tax.ts": "export function vatRate() {}", "app/new.ts": "export function modernRefund() {}" };
const QUERIES = ["tax rate", "vatRate", "refund", "legacyRefnd", "modernRefnd", '"Rate"', ""];

/** Updates the index, and gives the paths that were parsed for it. Each parse gives a file a new id. */
async function parsedBy(root, cache) {
  const live = new LiveIndex(root, cache);
  onTestFinished(() => live.close());
  const files = () => live.withStore((store) => store.catalogue());
  const { byId, retired } = await files();
  const known = new Set([...byId.keys(), ...[...retired.values()].flat().map(({ id }) => id)]);
  await live.update({});
  const parsed = [...(await files()).byId.values()].filter(({ id }) => !known.has(id));
  return parsed.map(({ path }) => path).sort();
}

async function expectFresh(root, cache) {
  const answersOf = async (options) => {
    const { search } = await openProject({}, options);
    return Promise.all(QUERIES.flatMap((query) => [search(query), search(query, { mode: "symbol" })]));
  };
  expect(await answersOf({ root, cache })).toEqual(await answersOf({ root }));
}

function change(root) {
  writeFiles(root, CHANGES);
  rmSync(join(root, "app/old.ts"));
  git(root, "add", "--all");
  git(root, "commit", "-m", "Change");
}

function addWorktree(root) {
  const worktree = join(scratchFolder(), "second");
  git(root, "worktree", "add", worktree);
  return worktree;
}

test("a branch that comes back is not parsed again", async () => {
  const [root, cache] = [scratchRepository(FILES), scratchFolder()];
  await parsedBy(root, cache);
  git(root, "switch", "-c", "other");
  change(root);
  expect(await parsedBy(root, cache)).toEqual(["app/new.ts", "app/tax.ts"]);
  for (const branch of ["main", "other"]) {
    await expectFresh(root, cache);
    git(root, "switch", branch);
    expect(await parsedBy(root, cache)).toEqual([]);
  }
});

test.each(["", "app"])("another worktree parses only what differs (root: '%s')", async (folder) => {
  const [first, cache] = [scratchRepository(FILES), scratchFolder()];
  await parsedBy(join(first, folder), cache);
  const second = addWorktree(first);
  change(second);
  const differing = Object.keys(CHANGES).map((path) => (folder ? path.replace("app/", "") : path));
  expect(await parsedBy(join(second, folder), cache)).toEqual(differing.sort());
  for (const root of [first, second]) await expectFresh(join(root, folder), cache);
});

test("the main worktree starts from a linked one, but a rebuild from nothing", async () => {
  const [root, cache] = [scratchRepository(FILES), scratchFolder()];
  await parsedBy(addWorktree(root), cache);
  expect(await parsedBy(root, cache)).toEqual([]);
  const live = new LiveIndex(root, cache);
  live.folder.replace();
  await live.close();
  expect(await parsedBy(root, cache)).toEqual(Object.keys(FILES).sort());
});

test.each([0, 5000])("another worktree's index that is damaged from byte %i on does no harm", async (offset) => {
  const { root, cache, index } = await openProject({}, { root: scratchRepository(FILES) });
  const { location } = await index.update();
  await index.close();
  const file = join(location, "index-1.db");
  writeFileSync(file, readFileSync(file).fill("x", offset));
  const second = await openProject({}, { root: addWorktree(root), cache });
  expect(await second.paths("taxRate")).toEqual(["app/tax.ts"]);
  expect(readdirSync((await second.index.status()).location).join()).not.toContain("copy");
});

test("only the latest versions are kept, and none of a file that is excluded", async () => {
  const [root, cache] = [scratchFolder(), scratchFolder()];
  const parses = async (files) => {
    writeFiles(root, files);
    return (await parsedBy(root, cache)).includes("a.ts");
  };
  for (const version of [1, 2, 3, 4, 5]) await parses({ "a.ts": `// ${version}` });
  expect([await parses({ "a.ts": "// 2" }), await parses({ "a.ts": "// 1" })]).toEqual([false, true]);
  await parses({ ".neurospecignore": "a.ts" });
  expect(await parses({ ".neurospecignore": "", "a.ts": "// 2" })).toBe(true);
  await parses({ "a.ts": "word ".repeat(300_000) });
  await parses({ "a.ts": "" });
  expect(await parses({ "a.ts": "word ".repeat(300_000) })).toBe(true);
});
