// These edits are too many to start a process for each, so they call what the command calls.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@neurospec/testing/project";
import fc from "fast-check";
import { parse as parseJsonc } from "jsonc-parser";
import { parse as parseToml, stringify } from "smol-toml";
import { expect, test } from "vitest";
import { CLIENTS, type Client } from "./clients.js";
import { saveEntry } from "./config-file.js";
import { entryFor } from "./entry.js";

const installation = { node: "C:\\节点\\node", script: "/new/neurospec.js", temporary: false };
const wishes = { installation, variables: ["TOKEN"], stateFolder: "/state" };
const ARGS = [installation.script, "server", "--hold", "540"];

function configOf(id: "gemini" | "codex", content: string | Uint8Array) {
  const client = CLIENTS[id] as Client;
  const name = id === "codex" ? "config.toml" : "settings.json";
  const folder = scratchFolder({ [name]: content });
  const file = { path: join(folder, name), section: client.section, settings: client.settings };
  const save = () => saveEntry(file, { cache: folder, data: folder }, (old) => entryFor(client, wishes, old));
  return { save, read: () => readFileSync(file.path) };
}

async function edited(id: "gemini" | "codex", content: string | Uint8Array): Promise<Buffer> {
  const { save, read } = configOf(id, content);
  await save();
  expect(await save()).toBe("unchanged");
  return read();
}

const JSONC = `// 我的设置
{
\t"mcpServers": {
\t\t"other": { "command": "x" }, // theirs
\t\t"neurospec": {
\t\t\t"command": "node", /* old */
\t\t\t"args": [
\t\t\t\t"--no-warnings", "/old/neurospec.js", "server",
\t\t\t\t"--tools", "search", // fewer
\t\t\t],
\t\t\t"env": { "TOKEN": "mine", "BROWSER": "firefox" },
\t\t\t"trust": true,
\t\t},
\t},
}
`;

test("JSON keeps its comments, other servers and the user's additions", async () => {
  const text = String(await edited("gemini", JSONC));
  for (const kept of ["// 我的设置", '\t\t"other": { "command": "x" }, // theirs', "/* old */", "// fewer"]) {
    expect(text).toContain(kept);
  }
  expect(parseJsonc(text).mcpServers.neurospec).toEqual({
    command: installation.node,
    args: ["--no-warnings", installation.script, "server", "--tools", "search", "--hold", "540"],
    env: { TOKEN: "mine", BROWSER: "firefox", NEUROSPEC_HOME: "/state" },
    trust: true,
    timeout: 600_000,
  });
});

test.each([
  [{ command: "npx", args: ["-y", "--allow-git=all", "git+file:///n", "server", "--hold=20"] }, ["--hold=20"], 600_000],
  [{ command: "neurospec", args: ["--hold", "900"] }, ["--hold", "900"], 960_000],
  [{ args: ["server", "--hold", "540"], timeout: 60_000 }, ["--hold", "45"], 60_000],
])("the hold and the timeout of %j still fit each other", async (neurospec, flags, timeout) => {
  const text = String(await edited("gemini", JSON.stringify({ mcpServers: { neurospec } })));
  expect(JSON.parse(text).mcpServers.neurospec).toMatchObject({ args: [...ARGS.slice(0, 2), ...flags], timeout });
});

test.each([
  ["no entry", '# a\nnote = """\n[mcp_servers.neurospec] " # \n"""\n[mcp_servers.other] # b\ncommand = "x"'],
  ["a table", '[mcp_servers."neurospec"] # a\nargs = [\n  "x]#", # b\n]\n\n[mcp_servers.neurospec.env]\nA = "1"\n'],
  ["only its env", "# a\n[mcp_servers.neurospec.env] # b\nA = '\\'\n[[list]]\nwhen = 2026-01-02\n"],
  ["an inline table", '[mcp_servers] # a\nneurospec = { command = "x", env = { A = "1" } } # b\n'],
  ["dotted keys", '# a\nmcp_servers.neurospec.command = "x" # b\nbig = 9007199254740993\n[other]\n'],
  ["all servers inline", '# a\nmcp_servers = { other = { command = "x" } } # b\n'],
])("TOML with %s keeps its comments and values", async (_layout, before) => {
  const text = String(await edited("codex", before));
  expect(text).toMatch(/# a[\s\S]*# b/);
  const read = (toml: string) => parseToml(toml, { integersAsBigInt: "asNeeded" });
  const neurospec = {
    command: installation.node,
    args: ARGS,
    env_vars: expect.arrayContaining(["TOKEN"]),
    env: { NEUROSPEC_HOME: "/state" },
  };
  expect(read(text)).toMatchObject({ mcp_optional_startup_grace_ms: 0, mcp_servers: { neurospec } });
  const expected = read(before) as { mcp_servers: { neurospec?: object } };
  expected.mcp_servers.neurospec = { ...expected.mcp_servers.neurospec, command: installation.node, args: ARGS };
  expect(read(text)).toMatchObject(expected);
});

test("a setting of the top level follows a schema directive, and never replaces the user's", async () => {
  const added = String(await edited("codex", "#:schema a.json\n[tui]\n"));
  expect(added).toMatch(/^#:schema a.json\nmcp_optional_startup_grace_ms = 0\n\[tui\]/);
  const kept = String(await edited("codex", "mcp_optional_startup_grace_ms = 50\n"));
  expect(parseToml(kept).mcp_optional_startup_grace_ms).toBe(50);
});

test("any TOML keeps its text and its values", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a\"'\\#[]{}=.\n 文"), maxLength: 8 });
  const table = fc.dictionary(text, fc.oneof(text, fc.array(text), fc.dictionary(text, text)), { maxKeys: 4 });
  const property = fc.asyncProperty(table, table, async (top, own) => {
    const before = stringify({ ...top, mcp_servers: { neurospec: { ...own, command: "x" }, other: top } });
    const after = parseToml(String(await edited("codex", before)));
    expect(after).toMatchObject({ ...top, mcp_servers: { neurospec: { ...own, args: ARGS }, other: top } });
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  ["gemini", JSONC],
  ["gemini", "// only a comment\n"],
  ["codex", '# 注释\n[mcp_servers.neurospec]\nargs = [\n"x", # b\n]\n'],
  ["codex", 'model = "x"\n'],
] as const)("a file of %s keeps its BOM, CRLF and UTF-16", async (id, before) => {
  const expected = String(await edited(id, before));
  for (const encoding of ["utf8", "utf16le"] as const) {
    const saved = (text: string) => Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`, encoding);
    expect(await edited(id, saved(before))).toEqual(saved(expected));
  }
});

test("a GBK file keeps its text", async () => {
  const gbk = Buffer.concat([Buffer.from("// "), Buffer.from("d7a2cacd", "hex"), Buffer.from("\n{}")]);
  expect(String(await edited("gemini", gbk))).toContain("// 注释\n");
});

test.each([
  ["gemini", '{ "a": 1 "b": 2 }', "not valid JSON at line 1"],
  ["gemini", "[]", "it is not an object"],
  ["gemini", '{ "mcpServers": [] }', "its mcpServers is not an object"],
  ["gemini", '{ "mcpServers": { "neurospec": { "args": "server" } } }', "args: "],
  ["gemini", '{ "mcpServers": { "neurospec": { "url": "http://127.0.0.1:1/mcp" } } }', "connects to a URL"],
  ["gemini", "\0\0", "not text"],
  ["gemini", Buffer.concat([Buffer.from("{} // 注释注释注释"), Buffer.of(0xff)]), "damaged text"],
  ["codex", 'key = "secret"\n[broken', /^(?![\s\S]*secret).*not valid TOML at line 2/],
  ["codex", "[[mcp_servers]]\n", "its mcp_servers is not an object"],
] as const)("a file of %s with %j is refused untouched", async (id, content, cause) => {
  const { save, read } = configOf(id, content);
  await expect(save()).rejects.toThrow(cause);
  expect(read()).toEqual(Buffer.from(content));
});
