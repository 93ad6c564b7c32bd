import { chmodSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { languageServers } from "@neurospec/refactor-graph";
import { isRunning } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { contents, project, refactorerAt } from "../../../test/project.js";

const USE = 'import { total } from "./a";\ntotal();\n';
const FILES = { "tsconfig.json": "{}", "a.ts": "export function total() {}\n", "b.ts": USE, "c.ts": USE };
const posixOnly = test.skipIf(process.platform === "win32");

function script(folder: string, name: string, body: string): string {
  writeFiles(folder, { [name]: `#!/bin/sh\n${body}\n` });
  chmodSync(join(folder, name), 0o755);
  return join(folder, name);
}

/** The real TypeScript server, behind a script that notes its process ids. */
async function watchedServer() {
  const folder = scratchFolder({ pids: "" });
  const [{ program } = { program: "" }] = await languageServers(process.env);
  const path = script(folder, "server", `[ "$1" = --lsp ] && echo $$ >> "${folder}/pids"\nexec "${program}" "$@"`);
  const pids = () => readFileSync(join(folder, "pids"), "utf8").split("\n").filter(Boolean).map(Number);
  return { env: { NEUROSPEC_TYPESCRIPT: path }, pids };
}

test("a rename uses the files as they are now, not as the server read them", async () => {
  const refactorer = project(FILES);
  const { root } = refactorer;
  await refactorer.rename({ symbol: "total", newName: "draft", dryRun: true });
  writeFiles(root, { "b.ts": `// moved down\n${USE}total(); total();`, "d.ts": USE });
  renameSync(join(root, "c.ts"), join(root, "e.ts"));
  const expected = JSON.parse(JSON.stringify(contents(root)).replaceAll("total", "sum"));
  await refactorer.rename({ symbol: "total", newName: "sum" });
  expect(contents(root)).toEqual(expected);
});

test("a change in a file that does not hold the name is seen too", async () => {
  const refactorer = project({
    "tsconfig.json": "{}",
    "types.ts": "export class A { run() {} }\nexport class B { run() {} }",
    "make.ts": 'import { A, B } from "./types"; export const made = new A();',
    "use.ts": 'import { made } from "./make"; made.run();',
  });
  const users = async () => (await refactorer.impact({ symbol: "A.run" })).dependants.map(({ path }) => path);
  expect(await users()).toEqual(["use.ts"]);
  writeFiles(refactorer.root, { "make.ts": 'import { A, B } from "./types"; export const made = new B();' });
  expect(await users()).toEqual([]);
  rmSync(join(refactorer.root, "make.ts"));
  expect((await refactorer.impact({ symbol: "B.run" })).unverified).toHaveLength(1);
});

test("a change in an ignored file, or in a config that another extends, is seen too", async () => {
  const paths = (folder) => JSON.stringify({ compilerOptions: { paths: { api: [`../${folder}/api.ts`] } } });
  const api = (type) => `import { ${type} } from "../types"; export const made = new ${type}();`;
  const refactorer = project({
    ".gitignore": "gen/",
    "tsconfig.json": '{ "extends": "./configs/base" }',
    "configs/base.json": paths("gen"),
    "types.ts": "export class A { run() {} }\nexport class B { run() {} }",
    "gen/api.ts": api("B"),
    "other/api.ts": api("B"),
    "use.ts": 'import { made } from "api"; made.run();',
  });
  const users = async () => (await refactorer.impact({ symbol: "A.run" })).dependants.map(({ path }) => path);
  expect(await users()).toEqual([]);
  writeFiles(refactorer.root, { "gen/api.ts": api("A") });
  expect(await users()).toEqual(["use.ts"]);
  writeFiles(refactorer.root, { "configs/base.json": paths("other") });
  expect(await users()).toEqual([]);
});

test("calls that overlap each get their own answer", async () => {
  const refactorer = project(FILES);
  const [preview, impact] = await Promise.all([
    refactorer.rename({ symbol: "total", newName: "sum", dryRun: true }),
    refactorer.impact({ symbol: "total" }),
    expect(refactorer.impact({ symbol: "total" }, { signal: AbortSignal.abort() })).rejects.toThrow(/abort/i),
  ]);
  expect([preview.occurrences.uses, impact.occurrences.uses]).toEqual([5, 5]);
});

posixOnly("a server is kept, started again after a crash, and stopped by close", async () => {
  const { env, pids } = await watchedServer();
  const refactorer = project(FILES, env);
  await refactorer.impact({ symbol: "total" });
  await refactorer.impact({ symbol: "total" });
  expect(pids()).toHaveLength(1);
  for (const pid of pids()) process.kill(pid, "SIGKILL");
  writeFiles(refactorer.root, { "d.ts": USE });
  expect(await refactorer.impact({ symbol: "total" })).toMatchObject({
    basis: [{ server: "TypeScript" }],
    occurrences: { uses: 7 },
  });
  expect(pids()).toHaveLength(2);
  await refactorer.close();
  expect(pids().filter(isRunning)).toEqual([]);
});

posixOnly("an idle server is stopped", async () => {
  const { env, pids } = await watchedServer();
  await refactorerAt(scratchFolder(FILES), { env, idleMs: 1 }).impact({ symbol: "total" });
  await expect.poll(() => pids().map(isRunning), { timeout: 60_000 }).toEqual([false]);
});

posixOnly("a server that cannot start leaves syntax, and the answer says so", async () => {
  const broken = script(scratchFolder(), "server", '[ "$1" = --version ]');
  const { basis, occurrences } = await project(FILES, { NEUROSPEC_TYPESCRIPT: broken }).impact({ symbol: "total" });
  expect(basis).toEqual([
    { language: expect.any(String), advice: expect.stringContaining("TypeScript could not be used") },
  ]);
  expect(occurrences.uses).toBe(5);
});

posixOnly("a program of the project is not run, even when it is on PATH", async () => {
  const root = scratchFolder({ "a.py": "def total(): ..." });
  script(join(root, "tools"), "pyright-langserver", `echo > "${root}/ran"`);
  const { basis } = await refactorerAt(root, { env: { PATH: join(root, "tools") } }).impact({ symbol: "total" });
  expect(basis[0]?.advice).toContain("npm install --global pyright");
  expect(existsSync(join(root, "ran"))).toBe(false);
});

posixOnly("a proxy with nothing behind it is passed over", async () => {
  const [proxy, real] = [scratchFolder(), scratchFolder()];
  script(proxy, "rust-analyzer", "exit 1");
  const program = script(real, "rust-analyzer", "exit 0");
  const found = await languageServers({ PATH: [proxy, real].join(delimiter) });
  expect(found.flatMap((server) => server.program ?? [])).toEqual([expect.stringContaining("tsc"), program]);
});

/** The real TypeScript server, behind `test/server-proxy.js`. */
async function proxiedServer(mode: string) {
  const folder = scratchFolder();
  const [{ program } = { program: "" }] = await languageServers(process.env);
  const proxy = fileURLToPath(new URL("../../../test/server-proxy.js", import.meta.url));
  return {
    NEUROSPEC_TYPESCRIPT: script(folder, "server", `exec "${process.execPath}" "${proxy}" "$@"`),
    REAL_SERVER: program ?? "",
    PROXY: mode,
    HELD: join(folder, "held"),
    RELEASE: join(folder, "release"),
  };
}

posixOnly.each(["versions", "no-versions"])(
  "a server that only pushes diagnostics checks a rename: %s",
  async (mode) => {
    // Only the compiler sees that the second name clashes with a global one. The error on line 2 is no obstacle.
    const files = { "tsconfig.json": "{}", "a.ts": "const total = 1;\nconst text: string = 1;" };
    const refactorer = project(files, await proxiedServer(mode));
    const sound = await refactorer.rename({ symbol: "total", newName: "sum", dryRun: true });
    expect(sound.checks.at(-1)).toEqual({ name: "compiler", status: "passed" });
    const clashing = await refactorer.rename({ symbol: "total", newName: "NaN" });
    expect(clashing.refusal).toMatchObject({ code: "compiler_error", message: expect.stringContaining("a.ts:1") });
  },
);

posixOnly("a read gets the real texts from a server that is checking planned ones", async () => {
  const env = await proxiedServer("hold");
  // Syntax cannot type the receiver, and the longer name moves the second call.
  const use = 'import { Cart } from "./a";\ndeclare const c: InstanceType<typeof Cart>;\nc.total(); c.total();';
  const refactorer = project({ "tsconfig.json": "{}", "a.ts": "export class Cart { total() {} }", "b.ts": use }, env);
  const { dependants } = await refactorer.impact({ symbol: "total" });
  expect(dependants).toMatchObject([{ column: 3 }, { column: 14 }]);

  const rename = refactorer.rename({ symbol: "total", newName: "aMuchLongerName", dryRun: true });
  await expect.poll(() => existsSync(env.HELD), { timeout: 60_000 }).toBe(true);
  // The check goes on only once the read has reached the server.
  const onProgress = ({ message }) => message.startsWith("Loading") && setTimeout(writeFileSync, 500, env.RELEASE, "");
  const impact = await refactorer.impact({ symbol: "total" }, { onProgress });
  expect(impact).toMatchObject({ dependants, unverified: [], occurrences: { uses: 3 } });
  expect(await rename).toMatchObject({ status: "preview", occurrences: { uses: 3 } });
});
