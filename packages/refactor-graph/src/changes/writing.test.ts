import { chmodSync, readdirSync, readFileSync, statSync, symlinkSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runNode, workspaceRoot } from "@neurospec/testing/process";
import { git, scratchFolder, writeFiles } from "@neurospec/testing/project";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { contents, project, refactorerAt, SYNTAX_ONLY } from "../../test/project.js";

const USE = 'import { total } from "./a";\ntotal();\n';
const FILES = { "a.ts": "export function total() {}\n", "b.ts": USE, "c.ts": USE };
const REQUEST = { symbol: "total", newName: "sum", path: "a.ts" };
const posixOnly = test.skipIf(process.platform === "win32");

describe("every other byte stays", () => {
  const text = (name: string) => `import { ${name} } from "./a";\r\n// total\n"价格😀"; ${name}();\r\n\t${name}()`;
  const around = (bytes: number[]) => (name: string) =>
    Buffer.concat([
      Buffer.from(`import { ${name} } from "./a"; "`),
      Buffer.from(bytes),
      Buffer.from(`total"; ${name}();`),
    ]);

  test.each<[string, (name: string) => Buffer]>([
    ["UTF-8 with mixed endings", (name) => Buffer.from(text(name))],
    ["a BOM", (name) => Buffer.from(`\uFEFF${text(name)}`)],
    ["UTF-16LE", (name) => Buffer.from(`\uFEFF${text(name)}`, "utf16le")],
    ["UTF-16BE", (name) => Buffer.from(`\uFEFF${text(name)}`, "utf16le").swap16()],
    ["lone carriage returns and line separators", (name) => Buffer.from(`"\u2028";\r${text(name)}`)],
    ["GBK", around([0xbc, 0xdb, 0xb8, 0xf1])],
    ["Latin-1", around([0x63, 0xe9, 0x20])],
    ["Windows-1252 and its curly quotes", around([0x93, 0x63, 0x61, 0x66, 0xe9, 0x94, 0x20])],
    ["UTF-16 without a BOM", (name) => Buffer.from(text(name), "utf16le")],
    ["damaged UTF-8", around([...Buffer.from("价格价格价格"), 0xff])],
  ])("in a file with %s", async (_form, encode) => {
    const refactorer = project({ ...FILES, "b.ts": encode("total") });
    const { id = "", refusal } = await refactorer.rename(REQUEST);
    expect(refusal).toBeUndefined();
    expect(readFileSync(join(refactorer.root, "b.ts"))).toEqual(encode("sum"));
    await refactorer.undo(id);
    expect(readFileSync(join(refactorer.root, "b.ts"))).toEqual(encode("total"));
  });

  test("or the file is named, when its encoding cannot hold the new name", async () => {
    const refactorer = project({ ...FILES, "b.ts": around([0x63, 0xe9, 0x20])("total") });
    expect((await refactorer.rename({ ...REQUEST, newName: "合计" })).refusal).toMatchObject({
      code: "unwritable",
      message: expect.stringContaining("b.ts"),
    });
  });

  test("whatever stands around the name", async () => {
    const refactorer = project({}, SYNTAX_ONLY);
    const comment = fc.string({ unit: fc.constantFrom("total", "价", "😀", "é", " ", "\r\n", "\n", "\t") });
    const property = fc.asyncProperty(
      fc.array(comment, { minLength: 1 }),
      fc.constantFrom<BufferEncoding>("utf8", "utf16le"),
      async (comments, encoding) => {
        const encode = (name: string) =>
          Buffer.from(
            `\uFEFFfunction ${name}() {}${comments.map((each) => `/*${each}*/${name}();`).join("")}`,
            encoding,
          );
        writeFiles(refactorer.root, { "a.ts": encode("total") });
        await refactorer.rename({ ...REQUEST, newName: "合计" });
        expect(readFileSync(join(refactorer.root, "a.ts"))).toEqual(encode("合计"));
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  posixOnly("and so does the mode", async () => {
    const refactorer = project(FILES);
    chmodSync(join(refactorer.root, "b.ts"), 0o755);
    expect((await refactorer.rename(REQUEST)).status).toBe("applied");
    expect(statSync(join(refactorer.root, "b.ts")).mode & 0o777).toBe(0o755);
  });
});

test("a dry run writes nothing, and shows the plan that is then applied", async () => {
  const refactorer = project(FILES);
  const preview = await refactorer.rename({ ...REQUEST, dryRun: true });
  expect(preview).toMatchObject({ status: "preview", id: undefined, files: ["a.ts", "b.ts", "c.ts"] });
  expect(contents(refactorer.root)).toEqual(FILES);
  expect((await refactorer.rename(REQUEST)).changes).toEqual(preview.changes);
});

test("a read-only file stops the whole rename", async () => {
  const refactorer = project(FILES);
  chmodSync(join(refactorer.root, "c.ts"), 0o444);
  expect((await refactorer.rename(REQUEST)).refusal?.message).toBe("c.ts is read-only.");
  expect(contents(refactorer.root)).toEqual(FILES);
});

posixOnly("a file outside the root is never written", async () => {
  const outside = scratchFolder({ "shared.ts": USE });
  const refactorer = project(FILES);
  symlinkSync(join(outside, "shared.ts"), join(refactorer.root, "shared.ts"));
  expect((await refactorer.rename(REQUEST)).status).toBe("refused");
  await refactorer.rename({ ...REQUEST, allowUnverified: true });
  expect(contents(outside)).toEqual({ "shared.ts": USE });
});

test("a use in the folder above the root stops the rename", async () => {
  const files = { "tsconfig.json": "{}", "lib/a.ts": FILES["a.ts"], "main.ts": USE.replace("./a", "./lib/a") };
  const { refusal, unverified } = await refactorerAt(join(scratchFolder(files), "lib")).rename(REQUEST);
  expect(refusal?.code).toBe("unverified");
  expect(unverified[0]?.path).toMatch(/main\.ts$/);
});

test("undo refuses a file that was edited since, an unknown id, and a second undo", async () => {
  const refactorer = project(FILES, SYNTAX_ONLY);
  const { id = "" } = await refactorer.rename(REQUEST);
  const renamed = contents(refactorer.root);
  writeFiles(refactorer.root, { "b.ts": "// mine" });
  await expect(refactorer.undo(id)).rejects.toThrow("Edited since the rename: b.ts");
  expect(contents(refactorer.root)).toEqual({ ...renamed, "b.ts": "// mine" });
  await expect(refactorer.undo("../pending")).rejects.toMatchObject({
    code: "not_found",
    hint: expect.stringContaining(id),
  });
  writeFiles(refactorer.root, renamed);
  await refactorer.undo(id);
  await expect(refactorer.undo(id)).rejects.toMatchObject({ code: "not_found" });
});

test("a record of a newer version is refused and kept", async () => {
  const data = scratchFolder();
  const refactorer = refactorerAt(scratchFolder(FILES), {
    folders: { cache: scratchFolder(), data },
    env: SYNTAX_ONLY,
  });
  const { id = "" } = await refactorer.rename(REQUEST);
  const record = join(data, "renames", readdirSync(join(data, "renames"))[0] ?? "", `${id}.json`);
  writeFileSync(record, '{"version":99}');
  await expect(refactorer.undo(id)).rejects.toThrow("newer NeuroSpec");
  expect(readFileSync(record, "utf8")).toBe('{"version":99}');
});

describe("between two files", () => {
  function commandLine() {
    const [root, home] = [scratchFolder(FILES), scratchFolder()];
    const bin = join(workspaceRoot, "packages/refactor-graph/bin/neurospec-refactor.js");
    const preload = new URL("../../test/interfere.js", import.meta.url).href;
    const run = (INTERFERE: string, ...args: string[]) =>
      runNode(["--import", preload, bin, ...args], {
        cwd: root,
        env: { NEUROSPEC_HOME: home, INTERFERE, ...SYNTAX_ONLY },
      });
    return { root, run };
  }

  test("a kill is reported by a read and a dry run, and reverted by the next rename", async () => {
    const { root, run } = commandLine();
    await run("kill", "rename", "total", "sum");
    const crashed = contents(root);
    expect(crashed).toMatchObject({ "a.ts": "export function sum() {}\n", "c.ts": USE });
    const reported = /An interrupted rename of total to sum may have changed only some of its files.*--undo ren_/;
    expect((await run("", "impact", "sum")).stdout).toMatch(reported);
    expect((await run("", "impact", "total")).stderr).toMatch(reported);
    expect((await run("", "rename", "sum", "other", "--dry-run")).stdout).toMatch(reported);
    expect(contents(root)).toEqual(crashed);
    expect((await run("", "rename", "total", "due")).stdout).toMatch(
      /^An interrupted rename of total to sum was reverted\.\nApplied/,
    );
    expect(contents(root)).toEqual(JSON.parse(JSON.stringify(FILES).replaceAll("total", "due")));
  });

  test.each<[string, (root: string) => unknown]>([
    ["finished by hand", (root) => writeFiles(root, JSON.parse(JSON.stringify(FILES).replaceAll("total", "sum")))],
    [
      "taken one step further by hand",
      (root) => {
        writeFiles(root, { "b.ts": USE.replaceAll("total", "sum") });
        utimesSync(join(root, "b.ts"), new Date(), new Date(Date.now() + 60_000));
      },
    ],
    ["edited", (root) => writeFiles(root, { "c.ts": "// mine" })],
    ["committed", (root) => [git(root, "init"), git(root, "add", "--all"), git(root, "commit", "--message", "Half")]],
  ])("a killed rename that was %s since is reverted only on request", async (state, moveOn) => {
    const { root, run } = commandLine();
    await run("kill", "rename", "total", "sum");
    moveOn(root);
    writeFiles(root, { "d.ts": "export const other = 1;" });
    const { stdout } = await run("", "rename", "other", "another");
    expect(stdout).toContain("is left as it is");
    expect(readFileSync(join(root, "a.ts"), "utf8")).toBe("export function sum() {}\n");
    const id = /--undo (ren_\w+)/.exec(stdout)?.[1] ?? "";
    expect((await run("", "rename", "--undo", id)).status).toBe(0);
    expect(contents(root)).toMatchObject({
      "a.ts": FILES["a.ts"],
      "b.ts": USE,
      "c.ts": state === "edited" ? "// mine" : USE,
    });
  });

  test.each(["src/b.ts", "src/c.ts"])("a killed move of %s is reverted by the next change", async (from) => {
    const { root, run } = commandLine();
    // The first is killed between two edits, and the second between its edit and the move itself.
    const files = { "src/b.ts": 'import "../a";', "src/c.ts": 'import "../a";', "src/d.ts": 'import "./b";' };
    writeFiles(root, files);
    await run("kill", "move", from, "deep/er/");
    expect(contents(root)).not.toEqual({ ...FILES, ...files });
    expect((await run("", "move", "src/d.ts", "src/e.ts")).stdout).toMatch(/^An interrupted move of .* was reverted\./);
    const { "src/d.ts": moved, ...others } = files;
    expect(contents(root)).toEqual({ ...FILES, ...others, "src/e.ts": moved });
    expect(readdirSync(root)).not.toContain("deep");
  });

  test("a failed write takes back the earlier ones", async () => {
    const { root, run } = commandLine();
    expect(await run("fail", "rename", "total", "sum")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Nothing was changed"),
    });
    expect(contents(root)).toEqual(FILES);
  });

  test("what an editor saves is kept, and the rename is taken back", async () => {
    const { root, run } = commandLine();
    expect((await run("edit", "rename", "total", "sum")).stderr).toContain("c.ts was changed in the meantime");
    expect(contents(root)).toEqual({ ...FILES, "c.ts": `${USE}// saved by an editor` });
  });
});
