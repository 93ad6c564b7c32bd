import { rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { memoryOperations } from "@neurospec/memory-store/operations";
import { runNode } from "@neurospec/testing/process";
import { scratchRepository } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { contentsOf, FILE, line, memoryAt, scratchMemory } from "../../test/memory.js";

test.each([
  ["src/pay.ts", "src/pay.ts", "src/pay.tsx"],
  [".\\web\\", "web/deep/a.ts", "web2/a.ts"],
  ["src/**/*.test.ts", "src/a/b.test.ts", "src/a/b.ts"],
  ["*.sql", "db/up/1.sql", "db/sql"],
  ["packages/*/src", "packages/a/src/b.ts", "packages/a/test/b.ts"],
  ["src/*.{ts,tsx}", "src/.a.tsx", "src/deep/a.ts"],
  ["app/[id]/page.tsx", "app/[id]/page.tsx", "app/[slug]/page.tsx"],
  ["app/(shop)/[id]/*.tsx", "app/(shop)/[id]/page.tsx", "app/shop/[id]/page.tsx"],
  ["src/订单", "src/订单/退款.ts", "src/订单.ts"],
])("%s covers %s but not %s, and is flagged once that is gone", async (pattern, inside, outside) => {
  const { store, root, rule } = scratchMemory({ [inside]: "" });
  const entry = await rule("About files", [pattern]);
  await rule("About nothing");
  for (const path of [inside, join(root, inside), inside.replaceAll("/", "\\")]) {
    expect(store.entriesFor([outside, path])).toEqual([entry]);
  }
  expect(store.entriesFor([outside, "../elsewhere"])).toEqual([]);
  expect((await store.recall({ files: [inside] })).matches).toEqual([{ ...entry, missingFiles: [] }]);

  rmSync(join(root, inside.split("/")[0] ?? ""), { recursive: true });
  expect(store.list().entries[1]?.missingFiles).toEqual(entry.files);
  expect((await store.recall()).others[1]?.missingFiles).toEqual(entry.files);
});

test("files are stored relative to the root, and an update replaces or clears them", async () => {
  const { store, root, rule } = scratchMemory();
  const { id, files } = await rule("About files", [join(root, "src", "a.ts"), "./src/a.ts", root]);
  expect(files).toEqual(["src/a.ts", "."]);
  expect((await store.update(id, { category: "pattern" })).files).toEqual(files);
  expect((await store.update(id, { files: ["lib/"] })).files).toEqual(["lib"]);
  expect((await store.update(id, { files: [] })).files).toEqual([]);
});

test("a global entry applies to matching files of any project, and is never flagged", async () => {
  const { store, home } = scratchMemory();
  await store.remember({ content: "Use ruff", category: "preference", scope: "global", files: ["*.py"] });
  const other = memoryAt(scratchMemory().root, home).store;
  expect(contentsOf(other.entriesFor(["tools/a.py"]))).toEqual(["Use ruff"]);
  expect(other.list().entries[0]?.missingFiles).toEqual([]);
});

test("a pattern in the file never leads a search outside the project", () => {
  const { store } = scratchMemory({ [FILE]: line("mem_a", "Far", { files: ["../**"] }) });
  expect(store.list().entries[0]?.missingFiles).toEqual(["../**"]);
});

test("a glob that could take for ever to match is refused, also from the file", async () => {
  const glob = `${"*?".repeat(20)}#`;
  const { store, rule } = scratchMemory({ [FILE]: line("mem_a", "Slow", { files: [glob] }) });
  expect(store.read().problems[0]?.reason).toContain("wildcards");
  await expect(rule("Slow", [glob])).rejects.toThrow("wildcards");
});

test("a host may give paths that are relative to a folder inside the repository", async () => {
  const { root, home, rule } = memoryAt(scratchRepository({ "web/a.ts": "" }));
  const operation = memoryOperations({ cache: home, data: home }).withRules({
    run: async () => ({}),
    filesOf: () => ["a.ts"],
  });
  const run = () => operation.run({}, { root: async () => join(root, "web") });
  expect(await run()).toEqual({ rules: [] });
  const entry = await rule("About the web", ["web/*.ts"]);
  expect(await run()).toEqual({ rules: [entry] });
});

test("the entries for paths come without the search library", async () => {
  const { root, home } = scratchMemory({ [FILE]: line("mem_a", "About SQL", { files: ["*.sql"] }) });
  const script = fileURLToPath(new URL("../../test/without-flexsearch.js", import.meta.url));
  const { stdout, stderr } = await runNode([script, root, home, "db/1.sql"]);
  expect(stdout).toBe("About SQL");
  expect(stderr).toContain("flexsearch was loaded");
});
