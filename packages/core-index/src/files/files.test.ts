import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { git, scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { describe, expect, test } from "vitest";
import { openProject } from "../../test/project.js";

const posix = process.platform !== "win32";

describe("ignore rules", () => {
  test("hold without git; nested repositories and .github are indexed, worktrees are not", async () => {
    const root = scratchFolder({
      ".gitignore": "out/\n*.log\n",
      "out/a.ts": "",
      "a.log": "",
      ".github/ci.yml": "",
      "lib/a.ts": "",
      "lib/kept.log": "",
    });
    git(join(root, "lib"), "init");
    git(join(root, "lib"), "add", "a.ts");
    git(join(root, "lib"), "commit", "-m", "Start");
    git(join(root, "lib"), "worktree", "add", join(root, ".claude/worktrees/fix"));
    const { indexed, index } = await openProject({}, { root });
    expect(await indexed()).toEqual([".github/ci.yml", ".gitignore", "lib/a.ts", "lib/kept.log"]);
    expect((await index.explain(".claude/worktrees/fix/a.ts")).reason).toContain("another git worktree");
    expect((await index.explain("out\\a.ts")).reason).toBe("out is left out, as .gitignore has the pattern out/");
  });

  test(".neurospecignore excludes and re-includes", async () => {
    const { indexed } = await openProject({
      ".gitignore": "gen/\n*.tmp",
      ".neurospecignore": "private/\n!gen/\n!Cargo.lock\n.*ignore",
      "private/a.ts": "",
      "gen/deep/a.ts": "",
      "gen/a.tmp": "",
      "Cargo.lock": "",
    });
    expect(await indexed()).toEqual(["Cargo.lock", "gen/deep/a.ts"]);
  });

  test("a .gitignore cannot bring secrets back", async () => {
    expect(
      await (await openProject({ ".gitignore": "!.env\n!*/", ".env": "", "node_modules/a.js": "" })).indexed(),
    ).toEqual([".gitignore"]);
  });

  test.each([
    ["a BOM and CRLF", Buffer.from("\uFEFFout/\r\n*.log\r\n")],
    ["UTF-16", Buffer.from("\uFEFFout/\r\n*.log", "utf16le")],
  ])("are read from a file with %s", async (_, rules) => {
    expect(await (await openProject({ ".gitignore": rules, "out/a.ts": "", "a.log": "" })).indexed()).toEqual([
      ".gitignore",
    ]);
  });

  test("of the repository around the root hold, unless they hide the root itself", async () => {
    const top = scratchRepository({ ".gitignore": "dist/\n", "web/a.ts": "", "web/dist/b.js": "" });
    expect(await (await openProject({}, { root: join(top, "web") })).indexed()).toEqual(["a.ts"]);
    expect(await (await openProject({}, { root: join(top, "web/dist") })).indexed()).toEqual(["b.js"]);
  });

  test("take effect at once when they change", async () => {
    const { root, indexed } = await openProject({ "a/b/c.ts": "" });
    expect(await indexed()).toContain("a/b/c.ts");
    writeFiles(root, { ".gitignore": "c.ts" });
    expect(await indexed()).not.toContain("a/b/c.ts");
    writeFiles(root, { ".gitignore": "d.ts" });
    expect(await indexed()).toContain("a/b/c.ts");
  });
});

test.each([
  ["node_modules/x/index.js", "secretWord", "dependencies"],
  [".env", "secretWord", "secrets"],
  ["config/.env.production", "secretWord", "secrets"],
  ["certs/server.key", "secretWord", "secrets"],
  ["deploy_key", "-----BEGIN OPENSSH PRIVATE KEY-----\nsecretWord", "private key"],
  ["pnpm-lock.yaml", "secretWord", "lock file"],
  ["app.min.js", "secretWord", "minified"],
  ["bundle.js", "function secretWord(a){return a+1};".repeat(200), "minified"],
  ["logo.ai", "%PDF-1.6\nsecretWord", "binary"],
  ["binary.ts", "secretWord\0\x01", "binary"],
  ["huge.txt", "secretWord ".repeat(2_000_000), "larger than 2 MB"],
])("%s is not searched, and the index says why", async (path, content, reason) => {
  const { index, paths } = await openProject({ [path]: content, "a.ts": "// secretWord" });
  expect(await paths("secretWord")).toEqual(["a.ts"]);
  expect(await paths('"secretWord"')).toEqual(["a.ts"]);
  expect(await index.explain(path)).toMatchObject({ indexed: false, reason: expect.stringContaining(reason) });
  expect(await index.explain("a.ts")).toMatchObject({ indexed: true });
});

test("a NUL byte in a string or a comment does not hide a source file", async () => {
  const { paths } = await openProject({ "a.ts": 'const gap = "\0"; // \0\nexport function needle() {}\n' });
  expect(await paths("needle", { mode: "symbol" })).toEqual(["a.ts"]);
  expect(await paths('"needle"')).toEqual(["a.ts"]);
});

test.runIf(posix)("links and unreadable files are counted, and everything else works", async () => {
  const { root, index, paths, ask } = await openProject({ "a.ts": "// needle", "locked.ts": "// hidden" });
  symlinkSync(scratchFolder({ "outside.ts": "// needle" }), join(root, "out"));
  symlinkSync(root, join(root, "loop"));
  symlinkSync("self", join(root, "self"));
  chmodSync(join(root, "locked.ts"), 0);
  expect(await paths("needle")).toEqual(["a.ts"]);
  expect((await index.status()).skipped).toEqual(process.getuid() === 0 ? { link: 3 } : { link: 3, unreadable: 1 });
  expect(await ask({ query: "needle" })).toMatch(/\d files skipped/);
  expect((await index.explain("out/outside.ts")).reason).toContain("link");
});

test.each(["ts", "rs", "py", "go", "cpp"])("20,000 nested brackets in a .%s file are indexed", async (extension) => {
  const deep = (open, close) => `needle = ${open.repeat(20_000)}\nfunction inner() {}\n${close.repeat(20_000)}`;
  const files = {
    [`a.${extension}`]: deep("[", "]"),
    [`b.${extension}`]: deep("(", ")"),
    [`c.${extension}`]: deep("{", ""),
  };
  const { paths } = await openProject({ ...files, "z.ts": "export function after() {}" });
  expect((await paths("needle")).sort()).toEqual(Object.keys(files));
  expect(await paths("after", { mode: "symbol" })).toEqual(["z.ts"]);
});

const source = "// 计算退款金额\r\n\r\nexport function refund() {}\r\n";
const gbk = Buffer.concat([
  Buffer.from("// "),
  Buffer.from("bcc6cbe3cdcbbfeebdf0b6ee", "hex"),
  Buffer.from(source.slice(9)),
]);

test.each([
  ["UTF-8 with a BOM", Buffer.from(`\uFEFF${source}`)],
  ["UTF-16 LE", Buffer.from(`\uFEFF${source}`, "utf16le")],
  ["UTF-16 BE", Buffer.from(`\uFEFF${source}`, "utf16le").swap16()],
  ["GBK", gbk],
])("a file in %s with CRLF answers as a clean one does", async (_, bytes) => {
  const [saved, clean] = [
    await openProject({ "a.ts": bytes }),
    await openProject({ "a.ts": source.replaceAll("\r", "") }),
  ];
  for (const query of ["退款", "refund", '"退款金额"', "/refund.*}$/", "/^// 计/"]) {
    const { hits } = await saved.search(query);
    expect(hits).toHaveLength(1);
    expect(hits).toEqual((await clean.search(query)).hits);
  }
});
