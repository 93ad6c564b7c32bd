// Installs what would be published, outside the checkout, as a user would. It needs the npm registry.
import { spawnSync } from "node:child_process";
import { lstatSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "@neurospec/testing/client";
import { runNode, workspaceRoot } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import { publint } from "publint";
import { formatMessage } from "publint/utils";
import { afterAll, beforeAll, expect, test } from "vitest";
import { libraries, type Package, published, server, siblingsOf } from "./workspace.js";

const INSTALLING = { timeout: 600_000 };
const MAX_INSTALLED_BYTES = 100e6;
const tarballs = mkdtempSync(join(tmpdir(), "neurospec-tarballs-"));

beforeAll(() => {
  const filters = published.flatMap(({ name }) => ["--filter", name]);
  run("pnpm", [...filters, "pack", "--pack-destination", tarballs], workspaceRoot);
});
afterAll(() => rmSync(tarballs, { recursive: true }));

// Through a shell, because npm and pnpm are shell scripts on some systems.
function run(program: string, args: string[], cwd: string): void {
  const env = { ...process.env, CC: "no-compiler", CXX: "no-compiler" };
  const commandLine = [program, ...args.map((word) => `"${word}"`)].join(" ");
  const { status, error, stdout, stderr } = spawnSync(commandLine, { cwd, env, shell: true, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} failed: ${error?.message ?? stdout + stderr}`);
}

function tarballOf({ name, version }: Package): string {
  return join(tarballs, `${name.replace("@", "").replace("/", "-")}-${version}.tgz`);
}

function install(own: Package): { folder: string; installed: string } {
  const folder = scratchFolder({ "package.json": '{ "type": "module" }' });
  const flags = ["--ignore-scripts", "--prefer-offline", "--no-audit", "--no-fund"];
  run("npm", ["install", ...flags, ...[own, ...siblingsOf(own)].map(tarballOf)], folder);
  return { folder, installed: join(folder, "node_modules", own.name) };
}

async function checkFilesAndCommands({ bin = {}, version }: Package, installed: string): Promise<void> {
  const files = readdirSync(installed, { recursive: true, encoding: "utf8" });
  expect(files).toEqual(expect.arrayContaining(["LICENSE", "README.md"]));
  expect(files.filter((path) => /\.test\.|^(src|test)$/.test(path))).toEqual([]);
  for (const [name, path] of Object.entries(bin)) {
    const script = join(installed, path);
    expect(await runNode([script, "--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
    expect((await runNode([script, "--help"])).stdout).toContain(`Example:\n  ${name} `);
  }
}

test("the server, installed alone, is small and works through an MCP client", INSTALLING, async () => {
  const { folder, installed } = install(server);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" });
  expect(files.reduce((sum, path) => sum + lstatSync(join(folder, path)).size, 0)).toBeLessThan(MAX_INSTALLED_BYTES);
  const notices = readFileSync(join(installed, "dist/THIRD-PARTY-NOTICES.txt"), "utf8");
  for (const bundled of ["zod", "fastify", "markdown-it"]) expect(notices).toMatch(RegExp(`^${bundled} \\d`, "m"));

  const cwd = scratchFolder({
    "billing/refund.ts": "// 计算退款金额\nexport function refundAmount(paid: number) {\n  return paid * 0.9;\n}\n",
    "billing/close.ts": 'import { refundAmount } from "./refund.js";\nexport const due = refundAmount(1);\n',
    "net/retry.rs": "pub fn retry_with_backoff() {}\n",
    "GUIDE.md": "# Setting up\n",
    "legacy.py": Buffer.from("# coding: latin-1\nnaïveté = 1\n", "latin1"),
  });
  // With an empty PATH there is no compiler, git or ripgrep to lean on.
  const { call } = await startServer({ bin: join(installed, "bin/neurospec.js"), cwd, env: { PATH: scratchFolder() } });

  expect((await call("search", { query: "退款" })).text).toContain("billing/refund.ts");
  expect((await call("search", { query: "retry_with_backoff", mode: "symbol" })).text).toContain("net/retry.rs");
  expect((await call("search", { query: "/paid \\* 0\\.\\d/" })).text).toContain("return paid * 0.9");
  expect((await call("read_code", { targets: ["GUIDE.md", "legacy.py:2-2"] })).text).toMatch(/Setting up.*naïveté/s);
  const impact = await call("neurospec_graph_impact_analysis", { symbol_name: "refundAmount" });
  expect(impact.text).toContain("billing/close.ts:2");
  await checkFilesAndCommands(server, installed);
});

test.each(libraries)("$name, with its siblings, runs its README's example and its CLI", INSTALLING, async (library) => {
  const { folder, installed } = install(library);
  await checkFilesAndCommands(library, installed);

  const example = /^```js\n([\s\S]*?)^```$/m.exec(readFileSync(join(installed, "README.md"), "utf8"))?.[1] ?? "";
  expect(example).toContain(library.name);
  writeFiles(folder, { "example.js": example });
  const { status, stdout, stderr } = await runNode(["example.js"], { cwd: folder });
  expect(status, stderr).toBe(0);
  expect(stdout.trim()).not.toBe("");
});

test.each(published)("$name passes publint", async (own) => {
  const tarball = new Uint8Array(readFileSync(tarballOf(own))).buffer;
  const { messages, pkg } = await publint({ pack: { tarball }, level: "warning" });
  expect(messages.map((message) => formatMessage(message, pkg, { color: false }))).toEqual([]);
});
