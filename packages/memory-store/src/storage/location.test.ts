import { existsSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { FILE, line, memoryAt, scratchMemory, type TestMemory } from "../../test/memory.js";

function worktreeOf({ root, home }: TestMemory): TestMemory {
  const path = join(scratchFolder(), "feature");
  git(root, "worktree", "add", "-b", "feature", path);
  return memoryAt(path, home);
}

function commit(root: string): void {
  git(root, "add", "--all");
  git(root, "commit", "--message", "Remember");
}

test("entries are seen from a subfolder and a worktree, but not from a project of the same name", async () => {
  const parent = scratchFolder({ "x/api/src/a.ts": "", "y/api/a.ts": "" });
  for (const name of ["x/api", "y/api"]) git(join(parent, name), "init");
  const api = memoryAt(join(parent, "x/api"));
  commit(api.root);
  await memoryAt(join(api.root, "src")).rule("Ours");
  expect(api.text()).toContain("Ours");
  expect(memoryAt(join(api.root, "src")).contents()).toEqual(["Ours"]);
  expect(worktreeOf(api).contents()).toEqual(["Ours"]);
  expect(memoryAt(join(parent, "y/api"), api.home).contents()).toEqual([]);
});

test("outside git, a subfolder belongs to the folder that has entries", async () => {
  const { root, rule } = scratchMemory({ "src/a.ts": "" });
  await rule("Ours");
  expect(memoryAt(join(root, "src")).contents()).toEqual(["Ours"]);
});

test("entries outlive a move, a clone and the cache", async () => {
  const { store, root, home, rule } = memoryAt(scratchRepository({}));
  await rule("Project");
  await store.remember({ content: "Global", category: "preference", scope: "global" });
  await store.import([{ id: "mem_a", content: "Deleted", category: "rule" }]);
  await store.delete("mem_a");
  expect(git(root, "status", "--porcelain", "--untracked-files=all", "--ignored")).toBe(`?? ${FILE}\n`);
  commit(root);
  rmSync(join(home, "cache"), { recursive: true, force: true });
  const elsewhere = scratchFolder();
  git(elsewhere, "clone", root, "clone");
  renameSync(root, join(elsewhere, "moved"));
  expect(memoryAt(join(elsewhere, "clone")).contents()).toEqual(["Project"]);
  const moved = memoryAt(join(elsewhere, "moved"), home);
  await moved.store.restore("mem_a");
  expect(moved.contents()).toEqual(["Deleted", "Global", "Project"]);
});

test("reading and refused writes create nothing", async () => {
  const { store, root, home, rule } = scratchMemory();
  await store.recall({ context: "anything" });
  store.entriesFor(["src/a.ts"]);
  store.deleted();
  await Promise.allSettled([store.delete("mem_a"), store.restore("mem_a"), rule(" "), rule("Far", ["../a"])]);
  expect([...readdirSync(root), ...readdirSync(home)]).toEqual([]);
});

test("a worktree writes an untracked file in the main worktree, where entries outlive it", async () => {
  const main = memoryAt(scratchRepository({}));
  const linked = worktreeOf(main);
  await linked.store.update((await linked.rule("First")).id, { content: "Kept" });
  await linked.store.delete((await linked.rule("Dropped")).id);
  expect(existsSync(linked.file)).toBe(false);
  git(main.root, "worktree", "remove", linked.root);
  expect(main.contents()).toEqual(["Kept"]);
});

test("a worktree changes a tracked file on its own branch only", async () => {
  const lines = [line("mem_a", "Stale"), line("mem_b", "Wrong"), line("mem_c", "Back"), ""];
  const main = memoryAt(scratchRepository({ [FILE]: lines.join("\n") }));
  const linked = worktreeOf(main);
  await linked.rule("Added");
  await linked.store.update("mem_a", { content: "Fresh" });
  await linked.store.delete("mem_b");
  await linked.store.delete("mem_c");
  await linked.store.restore("mem_c");
  expect(linked.contents()).toEqual(["Added", "Back", "Fresh"]);
  expect(linked.store.read().problems).toEqual([]);
  expect(git(main.root, "status", "--porcelain")).toBe("");
  commit(linked.root);
  git(main.root, "merge", "feature");
  expect(main.contents()).toEqual(["Added", "Back", "Fresh"]);
  await main.rule("Later");
  expect(linked.contents()).toContain("Later");
});

test("two branches that each added entries merge without a conflict", async () => {
  const { store, root, contents } = memoryAt(scratchRepository({}));
  const add = async (...ids: string[]) => {
    await store.import(ids.map((id) => ({ id: `mem_${id}`, content: id, category: "rule" })));
    commit(root);
  };
  await add("c", "k", "s");
  git(root, "checkout", "-b", "feature");
  await add("a", "m");
  git(root, "checkout", "main");
  await add("e", "x");
  git(root, "merge", "feature", "--no-edit");
  expect(contents()).toEqual([..."acekmsx"]);
});
