// Runs `neurospec setup`, then the real client, and checks what reaches the model. Start it with `pnpm test:clients`.
import { execFile } from "node:child_process";
import { appendFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { startServer } from "@neurospec/testing/client";
import { CONFIG, config, fake, variable } from "@neurospec/testing/mcp-servers";
import { serverBin } from "@neurospec/testing/process";
import { scratchFolder, scratchRepository, writeFiles } from "@neurospec/testing/project";
import { expect, test } from "vitest";
import { codex, gemini, opencode, type RealClient } from "./clients.js";
import { type Call, startModel } from "./mock-model.js";

const RULE = "Money is integer cents";
const SHOP = {
  "src/refund.ts": "export function calcRefund(paid: number) {\n  return paid;\n}\n",
  ".neurospec/memory.jsonl": `${JSON.stringify({ category: "rule", content: RULE })}\n`,
};
const SEARCH = { tool: "search", args: { query: "calcRefund" } };
const RECALL = { tool: "memory", args: { action: "recall" } };
const RENAME = {
  tool: "neurospec_refactor_rename",
  args: { old_name: "calcRefund", new_name: "refundFor", file_path: "src/refund.ts" },
};

interface Scenario {
  calls?: Call[];
  /** For `setup`. */
  flags?: string[];
  /** The entries of the user's mcp.json. */
  servers?: object[];
  env?: Record<string, string>;
  /** Changes the project or the home folder before `setup` runs. */
  arrange?(root: string, home: string): void;
}

async function converse(client: RealClient, { calls = [], flags = [], servers = [], env: more, arrange }: Scenario) {
  const { url, turns } = await startModel(client.api, calls);
  const prepared = client.prepare(url);
  const [cwd, HOME] = [scratchRepository(SHOP), scratchFolder(prepared.home)];
  writeFiles(HOME, { [CONFIG]: config(...servers) });
  arrange?.(cwd, HOME);
  // Nothing else of the user's environment, which may hold their keys.
  const env = { PATH: process.env.PATH, HOME, TMPDIR: scratchFolder(), BROWSER: "none", ...prepared.env, ...more };
  const run = (program: string, ...args: string[]) => {
    const running = promisify(execFile)(program, args, { cwd, env, timeout: 240_000 });
    running.child.stdin?.end();
    return running;
  };
  const setup = await run(process.execPath, serverBin, "setup", client.id, ...flags);
  await run(...client.command);
  return { advice: setup.stdout, firstTools: turns[0]?.tools, results: turns.at(-1)?.results };
}

async function ourTools(): Promise<unknown> {
  const { tools } = await (await startServer()).client.listTools();
  expect(tools.map(({ name }) => name)).toContain(SEARCH.tool);
  return expect.arrayContaining(tools.map(({ name }) => name));
}

const found = expect.stringContaining("src/refund.ts");
const recalled = expect.stringContaining(RULE);

test.each([
  { client: codex, flags: [] },
  { client: gemini, flags: ["--auto-approve"] },
  { client: opencode, flags: [] },
])("$client.id gives the model all our tools at once, and their results", async ({ client, flags }) => {
  const { firstTools, results } = await converse(client, { flags, calls: [SEARCH, RECALL] });
  expect(firstTools).toEqual(await ourTools());
  expect(results).toEqual([found, recalled]);
});

test("codex has our tools in its first request, although an eager server never answers", async () => {
  const slow = fake("slow", { silent: true }, { tier: "eager" });
  const { firstTools, results } = await converse(codex, { servers: [slow.entry], calls: [SEARCH] });
  expect(slow.pids()).not.toEqual([]);
  expect(firstTools).toEqual(await ourTools());
  expect(results).toEqual([found]);
});

test("codex has an eager server's tools in its first request, although that takes two seconds to start", async () => {
  const { entry } = fake("slow", {}, { tier: "eager" });
  const args = ["--import", "data:text/javascript,await new Promise((go) => setTimeout(go, 2000))", ...entry.args];
  const { firstTools } = await converse(codex, { servers: [{ ...entry, args }] });
  expect(firstTools).toContain("mcp__slow__echo");
});

test("codex ignores a project's entry until it trusts the project, as setup says", async () => {
  const { advice, firstTools } = await converse(codex, { flags: ["--project"] });
  expect(firstTools).toEqual([]);
  expect(advice).toContain("trust the folder");
});

test("codex waits for a trusted project's entry, however slowly the server starts", async () => {
  // `setup` keeps the options that an entry gives to Node.
  const args = ["--import", "data:text/javascript,await new Promise((go) => setTimeout(go, 3000))", "neurospec.js"];
  const entry = `[mcp_servers.neurospec]\ncommand = "node"\nargs = ${JSON.stringify(args)}\n`;
  const arrange = (root: string, home: string) => {
    writeFiles(root, { ".codex/config.toml": entry });
    appendFileSync(join(home, ".codex/config.toml"), `[projects.'${root}']\ntrust_level = "trusted"\n`);
  };
  const { advice, firstTools } = await converse(codex, { flags: ["--project"], arrange });
  expect(firstTools).toEqual(await ourTools());
  expect(advice).not.toContain("trust the folder");
});

test("codex passes on the user's choice of folders", async () => {
  const XDG_CACHE_HOME = scratchFolder();
  await converse(codex, { env: { XDG_CACHE_HOME }, calls: [SEARCH] });
  expect(existsSync(join(XDG_CACHE_HOME, "neurospec/search_index"))).toBe(true);
});

test("codex renames without a human only after --auto-approve", async () => {
  const asked = await converse(codex, { calls: [RENAME] });
  expect(asked.results).toEqual([expect.stringMatching(/approval/)]);
  const allowed = await converse(codex, { flags: ["--auto-approve"], calls: [RENAME] });
  expect(allowed.results).toEqual([expect.stringContaining("+export function refundFor")]);
});

test("gemini offers nothing without a human unless it is allowed to, as setup says", async () => {
  const { advice, firstTools } = await converse(gemini, {});
  expect(firstTools).toEqual([]);
  expect(advice).toContain("--auto-approve");
});

test.each([
  { client: codex, flags: ["--auto-approve"], given: 'a"b\\c$d', meant: 'a"b\\c$d' },
  { client: gemini, flags: ["--auto-approve"], given: "ab\\$cd-x", meant: "ab$cd-x" },
  { client: opencode, flags: [], given: 'a"b\\c$d', meant: 'a"b\\c$d' },
])("$client.id carries a secret with special characters to a server in mcp.json", async (row) => {
  const { client, flags, given, meant } = row;
  const wiki = fake("wiki", { tools: ["inspect"] }, { tier: "eager", env: { KEY: variable("WIKI_TOKEN") } });
  const calls = [{ tool: "mcp_tools", args: { action: "call", tool: "mcp__wiki__inspect" } }];
  const { results } = await converse(client, { flags, calls, servers: [wiki.entry], env: { WIKI_TOKEN: given } });
  expect(results).toEqual([expect.stringContaining(`"KEY":${JSON.stringify(meant)}`)]);
});
