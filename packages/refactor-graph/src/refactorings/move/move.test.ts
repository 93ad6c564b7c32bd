import { chmodSync, existsSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { checkMove, refusalOf } from "../../../test/move.js";
import { contents, project, refactorerAt, SYNTAX_ONLY } from "../../../test/project.js";

const FILES = { "src/a.ts": "export const a = 1;\n", "src/b.ts": 'import "./a";\n', "lib/c.ts": "" };

test.each([
  ["src/a.ts", "src/b.ts", "collision: src/b.ts already exists"],
  ["src/a.ts", "lib", "collision: lib already exists"],
  ["src/a.ts", "../a.ts", "outside_root"],
  ["src", "src/inner", "invalid_argument: src cannot be moved into itself"],
  ["src/a.ts", "src/b.ts/a.ts", "invalid_argument: src/b.ts is a file"],
  ["src/a.ts", "src/", "invalid_argument: src/a.ts is already there"],
  ["src/a.ts", ".git/a.ts", "invalid_argument"],
  ["src/a.ts", "a\0.ts", "invalid_argument"],
  ["src/a.ts", "it's.ts", "unsupported"],
  [".", "other", "invalid_argument"],
  ["a.ts", "d.ts", "not_found"],
])("%s to %s is %s", async (from, to, expected) => {
  expect(await refusalOf(from, to, FILES)).toContain(expected);
});

test("a change of case alone, and either slash", async () => {
  await checkMove("src\\a.ts", "src\\A.ts", { "src/«a|A».ts": "", "src/b.ts": 'import "./«a|A»";' });
});

test("a folder goes with all that it holds, git sees renames, and undo leaves no trace", async () => {
  const root = scratchRepository({
    ".gitignore": "*.log\n/src/old/ui/local.json\n",
    "src/old/ui/run.js": `import "../../main.js";\n${"run();\n".repeat(20)}`,
    "src/old/ui/logo.png": Buffer.from([0, 1, 2]),
    "src/main.js": "",
  });
  chmodSync(join(root, "src/old/ui/run.js"), 0o755);
  git(root, "commit", "--all", "--allow-empty", "--message", "Mode");
  writeFiles(root, { "src/old/ui/debug.log": "", "src/old/ui/local.json": "{}" });
  const { mode } = statSync(join(root, "src/old/ui/run.js"));
  const refactorer = refactorerAt(root, { env: SYNTAX_ONLY });
  const { id = "", notes } = await refactorer.move({ from: "src/old/ui", to: "web/new/ui" });
  expect(id).toMatch(/^mov_/);
  expect(notes.join("\n")).toMatch(/unread.*3 files.*git no longer ignores: web\/new\/ui\/local\.json/s);
  expect([existsSync(join(root, "src/old")), statSync(join(root, "web/new/ui/run.js")).mode]).toEqual([false, mode]);
  git(root, "add", "--all");
  expect(git(root, "status", "--short")).toMatch(/R {2}src\/old\/ui\/run\.js -> web\/new\/ui\/run\.js/);
  git(root, "reset");
  expect(await refactorer.undo(id)).toMatchObject({ kind: "move", oldName: "src/old/ui" });
  expect([git(root, "status", "--short").trim(), existsSync(join(root, "web"))]).toEqual(["", false]);
});

test("line ends, a BOM and a legacy encoding stay, also in added lines", async () => {
  const user = (imports: string) =>
    Buffer.from(`# café à côté, déjà payé\r\nfrom shop import ${imports}\r\n`, "latin1");
  const root = scratchFolder({
    "shop/__init__.py": "",
    "shop/cart.py": "\uFEFFfrom . import tax\r\n",
    "shop/tax.py": "",
    "shop/sales/__init__.py": "",
    "a.py": user("tax, cart"),
  });
  await refactorerAt(root, { env: SYNTAX_ONLY }).move({ from: "shop/cart.py", to: "shop/sales/" });
  expect(readFileSync(join(root, "a.py"))).toEqual(user("tax\r\nfrom shop.sales import cart"));
  expect(readFileSync(join(root, "shop/sales/cart.py"), "utf8")).toBe("\uFEFFfrom .. import tax\r\n");
});

test("the old path in settings, scripts and docs is listed and left", async () => {
  const { leftAlone } = await checkMove("src/jobs/send.ts", "lib/send.ts", {
    "«src/jobs|lib»/send.ts": "",
    Dockerfile: 'FROM node\nCMD ["node", "/app/src/jobs/send.ts"]',
    "package.json": '{ "scripts": { "send": "tsx ./src/jobs/send.ts" } }',
    "ci.yml": "paths: src/jobs/**\nname: send",
    "docs/a.md": "[send](../src/jobs/send.ts)\nNot src/jobs/sender.ts or other/jobs.",
  });
  expect(leftAlone.map(({ path, line }) => `${path}:${line}`)).toEqual([
    "Dockerfile:2",
    "ci.yml:1",
    "docs/a.md:1",
    "package.json:1",
  ]);
});

test("the imports of a language that is not mended stop a move until that is allowed", async () => {
  const files = { "lib/a.rb": "", "main.rb": 'require_relative "lib/a"\n' };
  expect(await refusalOf("lib/a.rb", "a.rb", files)).toMatch(
    /^unverified.*main\.rb:1.*imports of Ruby are not mended/s,
  );
  const refactorer = project(files, SYNTAX_ONLY);
  const { status, unverified } = await refactorer.move({ from: "lib/a.rb", to: "a.rb", allowUnverified: true });
  expect([status, unverified.length]).toEqual(["applied", 1]);
});

test.skipIf(process.platform === "win32")("a link is never moved, followed out of the root or broken", async () => {
  const refactorer = project(FILES, SYNTAX_ONLY);
  symlinkSync("../src/a.ts", join(refactorer.root, "lib/link.ts"));
  symlinkSync(scratchFolder(), join(refactorer.root, "out"));
  await expect(refactorer.move({ from: "lib/link.ts", to: "d.ts" })).rejects.toThrow("is a link");
  await expect(refactorer.move({ from: "lib/c.ts", to: "out/c.ts" })).rejects.toThrow("out of the project root");
  for (const [from, to] of [
    ["src/a.ts", "a.ts"],
    ["lib", "deep/lib"],
  ] as const)
    expect((await refactorer.move({ from, to })).unverified).toMatchObject([{ path: "lib/link.ts", likely: true }]);
});

test("a dry run writes nothing, and undo keeps a later edit", async () => {
  const refactorer = project(FILES, SYNTAX_ONLY);
  expect((await refactorer.move({ from: "src/a.ts", to: "lib/", dryRun: true })).status).toBe("preview");
  expect(contents(refactorer.root)).toEqual(FILES);
  const { id = "" } = await refactorer.move({ from: "src/a.ts", to: "lib/" });
  writeFiles(refactorer.root, { "src/b.ts": "// mine" });
  await expect(refactorer.undo(id)).rejects.toThrow("Edited since the move: src/b.ts");
});
