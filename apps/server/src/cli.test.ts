import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { runNode, serverBin, workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, test } from "vitest";

const neurospec = (args, options) => runNode([serverBin, ...args], options);

test("search prints text or JSON", async () => {
  const root = scratchFolder({ "a.ts": "export function retryUpload() {}" });
  expect(await neurospec(["search", "retry", "logic", "--root", root])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("📄 `a.ts`"),
  });
  const { stdout } = await neurospec(["search", "--json", "--", "--retry"], { cwd: root });
  expect(JSON.parse(stdout)).toMatchObject({ root, hits: [{ path: "a.ts" }] });
});

test("the server starts without loading a language", async () => {
  const hook = `import { appendFileSync, readFileSync } from "node:fs";
    export function load(url, context, next) {
      if (url.startsWith("file:")) appendFileSync("loaded.js", readFileSync(new URL(url)));
      return next(url, context);
    }`;
  const cwd = scratchFolder({
    "hook.mjs": hook,
    "register.mjs": 'import { register } from "node:module";\nregister("./hook.mjs", import.meta.url);',
  });
  await neurospec(["server"], { cwd, env: { NODE_OPTIONS: "--import ./register.mjs" }, input: "" });
  // In the bundle, each module begins with its path.
  const modules = readFileSync(join(cwd, "loaded.js"), "utf8")
    .match(/^\/\/ \S+$/gm)
    .join("\n");
  expect(modules).toContain("operations/render/impact.js");
  expect(modules).not.toContain("/languages/");
});

test("read is the same in both programs, and fails only when no target could be read", async () => {
  const cwd = scratchFolder({ "a.ts": "function retry() {}" });
  for (const bin of [serverBin, join(workspaceRoot, "packages/core-index/bin/neurospec-index.js")]) {
    const { status, stdout } = await runNode([bin, "read", "retry", "b.ts:1", "--json"], { cwd });
    expect([status, JSON.parse(stdout).parts]).toMatchObject([
      0,
      [{ path: "a.ts", code: "function retry() {}" }, { error: { code: "not_found" } }],
    ]);
  }
  expect((await neurospec(["read", "b.ts:1"], { cwd })).status).toBe(1);
});

test("index builds, reports, rebuilds and explains", async () => {
  const options = { cwd: scratchFolder({ "a.ts": "x\n", ".env": "" }), env: { NEUROSPEC_HOME: scratchFolder() } };
  const index = async (...flags) => (await neurospec(["index", ...flags], options)).stdout;
  expect(await index("--status")).toContain("Indexed: 0 files");
  for (const flags of [[], ["--status"], ["--rebuild"]])
    expect(await index(...flags)).toContain("Indexed: 1 file, 1 line");
  expect(await index("--why", ".env")).toContain(".env is not indexed: it may hold secrets.");
});

test.each([
  [["serach"], 2, "Did you mean search?"],
  [["search", "--mode", "fuzzy"], 2, "mode: Invalid option"],
  [["search", "--colour"], 2, "unknown option"],
  [["server", "--tools", "nothing"], 2, "no tool named nothing"],
  [["search", "x", "--root", "missing"], 1, "does not exist"],
])("%j exits with %i", async (args, status, cause) => {
  expect(await neurospec(args, { cwd: scratchFolder() })).toMatchObject({
    status,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

test("every command has help with an example, a version, a size limit and JSON", async () => {
  const commands = [
    ...(await neurospec(["--help"])).stdout.split("Commands:")[1].matchAll(/^ {2}(?!neurospec)(\w+)/gm),
  ].map(([, name]) => name);
  expect(commands).toContain("search");
  for (const name of commands) {
    const [help, version] = await Promise.all([neurospec([name, "--help"]), neurospec([name, "--version"])]);
    expect(help.stdout).toMatch(
      new RegExp(`(--max-chars[\\s\\S]*--json|Commands:)[\\s\\S]*Example:\n  neurospec ${name}`),
    );
    expect(version.stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  }
});

test("--max-chars cuts a command that has no limit of its own, and is the server's default", async () => {
  const uses = Array.from({ length: 30 }, (_, n) => [`user${n}.py`, "from lib import pay\npay()\n"]);
  const cwd = scratchFolder({ "lib.py": `def pay():\n${"    charge()\n".repeat(90)}`, ...Object.fromEntries(uses) });
  const impact = async (...flags) =>
    (await neurospec(["impact", "pay", ...flags], { cwd, env: { NEUROSPEC_PYRIGHT: "off" } })).stdout.trimEnd();
  expect((await impact()).length).toBeGreaterThan(800);
  expect(await impact("--max-chars", "600")).toMatch(/^[\s\S]{200,600}$/);

  const server = await startServer({ cwd, args: ["--max-chars", "400"] });
  expect((await server.call("read_code", { targets: ["pay"] })).text).toMatch(/^[\s\S]{300,400}$/);
  expect((await server.call("read_code", { targets: ["pay"], max_chars: 2000 })).text).not.toContain("Left out");
});

test("with no command and a pipe it is the server, and ends with its input", async () => {
  const { status, stdout } = await neurospec([], { input: '{"jsonrpc":"2.0","id":1,"method":"ping"}\n' });
  expect([status, JSON.parse(stdout)]).toEqual([0, { jsonrpc: "2.0", id: 1, result: {} }]);
});
