import { existsSync } from "node:fs";
import { join } from "node:path";
import { runNode, workspaceRoot } from "@neurospec/testing/process";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { openProject } from "../../test/project.js";

const NEEDLE = "export const needle = 1;\n";

function withTrackedFiles(): string {
  const root = scratchRepository({ ".gitignore": "*.gen.ts\nbuild/\n.env\nnode_modules/\n", "web/a.ts": "" });
  const tracked = ["web/价格.gen.ts", "web/build/deep/kept.ts", ".env", "web/build/id_rsa", "node_modules/x/a.js"];
  const untracked = ["web/b.gen.ts", "web/build/out.ts", "web/build/deep/out.ts", "web/build/other/out.ts"];
  writeFiles(root, Object.fromEntries([...tracked, ...untracked].map((path) => [path, NEEDLE])));
  // Git lets no rule bring back what is inside an ignored folder.
  writeFiles(root, { "web/build/.gitignore": "!out.ts" });
  git(root, "add", "--force", ...tracked);
  return root;
}

async function why(root: string, path: string, env: Record<string, string>): Promise<string | undefined> {
  const bin = join(workspaceRoot, "packages/core-index/bin/neurospec-index.js");
  return JSON.parse((await runNode([bin, "--why", path, "--json"], { cwd: root, env })).stdout).reason;
}

test("a tracked file is searched although .gitignore matches it, unless it is a secret or a dependency", async () => {
  const root = withTrackedFiles();
  const { paths, index } = await openProject({}, { root });
  for (const query of ["needle", '"needle"'])
    expect((await paths(query)).sort()).toEqual(["web/build/deep/kept.ts", "web/价格.gen.ts"]);
  expect((await index.explain("web/build/deep/out.ts")).reason).toBe(".gitignore has the pattern build/");
  const inner = await openProject({}, { root: join(root, "web") });
  expect(await inner.indexed()).toEqual(["a.ts", "build/deep/kept.ts", "价格.gen.ts"]);
});

test.each(["", "web"])("tracking and untracking take effect at once, with the root at %j", async (folder) => {
  const top = withTrackedFiles();
  const { paths } = await openProject({}, { root: join(top, folder) });
  const names = async () => (await paths("needle")).map((path) => path.replace("web/", "")).sort();
  expect(await names()).toEqual(["build/deep/kept.ts", "价格.gen.ts"]);
  git(top, "add", "--force", "web/build/other/out.ts");
  git(top, "rm", "--cached", "web/价格.gen.ts", "web/build/deep/kept.ts");
  expect(await names()).toEqual(["build/other/out.ts"]);
});

test("a submodule has its own tracked files and exclude file", async () => {
  const root = scratchRepository({ ".gitignore": "lib/\n" });
  git(
    root,
    "-c",
    "protocol.file.allow=always",
    "submodule",
    "add",
    "--force",
    scratchRepository({ "a.ts": NEEDLE }),
    "lib",
  );
  writeFiles(root, { ".git/modules/lib/info/exclude": "/a.ts\n/b.ts", "lib/b.ts": NEEDLE, "lib/c.ts": NEEDLE });
  expect((await (await openProject({}, { root })).paths("needle")).sort()).toEqual(["lib/a.ts", "lib/c.ts"]);
});

test("a linked worktree follows the exclude file of its repository", async () => {
  const [main, root] = [scratchRepository({ "web/a.ts": "" }), scratchFolder()];
  git(main, "worktree", "add", "--detach", root);
  writeFiles(root, { "web/notes.md": "" });
  const [whole, inner] = [await openProject({}, { root }), await openProject({}, { root: join(root, "web") })];
  expect([await whole.indexed(), await inner.indexed()]).toEqual([
    ["web/a.ts", "web/notes.md"],
    ["a.ts", "notes.md"],
  ]);
  writeFiles(main, { ".git/info/exclude": "/web/notes.md" });
  expect([await whole.indexed(), await inner.indexed()]).toEqual([["web/a.ts"], ["a.ts"]]);
});

test("the global ignore file is found where git finds it, and is the weakest", async () => {
  const root = scratchRepository({ ".gitignore": "!kept.md" });
  writeFiles(root, { "notes.md": "", "kept.md": "" });
  const HOME = scratchFolder({ ".config/git/ignore": "*.md", "xdg/git/ignore": "notes.*", mine: "n*" });
  const usual = { HOME, XDG_CONFIG_HOME: "" };
  expect(await why(root, "notes.md", usual)).toBe(`${join(HOME, ".config/git/ignore")} has the pattern *.md`);
  expect(await why(root, "kept.md", usual)).toBeUndefined();
  expect(await why(scratchFolder({ "notes.md": "" }), "notes.md", usual)).toBeUndefined();
  expect(await why(root, "notes.md", { HOME, XDG_CONFIG_HOME: join(HOME, "xdg") })).toContain("the pattern notes.*");
  writeFiles(HOME, { ".gitconfig": "[core]\nexcludesFile = ~/mine\n" });
  expect(await why(root, "notes.md", usual)).toBe(`${join(HOME, "mine")} has the pattern n*`);
});

test("the user's config folder reaches a search too", async () => {
  const cwd = scratchRepository({ "a.ts": NEEDLE });
  writeFiles(cwd, { "notes.md": NEEDLE });
  const env = { HOME: scratchFolder(), XDG_CONFIG_HOME: scratchFolder({ "git/ignore": "notes.*" }) };
  const bin = join(workspaceRoot, "packages/core-index/bin/neurospec-index.js");
  const { hits } = JSON.parse((await runNode([bin, "search", "needle", "--json"], { cwd, env })).stdout);
  expect(hits.map(({ path }) => path)).toEqual(["a.ts"]);
});

test("a change to core.excludesFile, or to its file, takes effect at once", async () => {
  const [root, elsewhere] = [scratchRepository({}), scratchFolder({ rules: "a.ts" })];
  writeFiles(root, { "a.ts": "", "b.ts": "" });
  const { indexed } = await openProject({}, { root });
  expect(await indexed()).toEqual(["a.ts", "b.ts"]);
  git(root, "config", "core.excludesFile", join(elsewhere, "rules"));
  expect(await indexed()).toEqual(["b.ts"]);
  writeFiles(elsewhere, { rules: "b.ts" });
  expect(await indexed()).toEqual(["a.ts"]);
});

test("without git, the ignore files decide alone", async () => {
  const root = withTrackedFiles();
  writeFiles(root, { ".git/info/exclude": "a.ts" });
  const env = { PATH: scratchFolder() };
  expect(await why(root, "web/a.ts", env)).toBe(".git/info/exclude has the pattern a.ts");
  expect(await why(root, "web/价格.gen.ts", env)).toBe(".gitignore has the pattern *.gen.ts");
});

test("the file monitor that a repository names is not run", async () => {
  const root = withTrackedFiles();
  git(root, "config", "core.fsmonitor", "echo > monitor-ran");
  expect(await (await openProject({}, { root })).indexed()).toContain("web/build/deep/kept.ts");
  expect(existsSync(join(root, "monitor-ran"))).toBe(false);
  git(root, "ls-files");
  expect(existsSync(join(root, "monitor-ran"))).toBe(true);
});
