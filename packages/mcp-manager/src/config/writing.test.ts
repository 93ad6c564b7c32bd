import fs, { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { CONFIG, config, fake, variable } from "@neurospec/testing/mcp-servers";
import { runNode } from "@neurospec/testing/process";
import { scratchFolder, writeFiles } from "@neurospec/testing/project";
import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, onTestFinished, test, vi } from "vitest";
import { httpServer } from "../../test/http-server.js";
import { setUp } from "../../test/manager.js";
import { cliScript } from "../../test/scripts.js";

const original = `// Ours
{
\t"theme": "dark",
\t"mcpServers": {
\t\t// The tracker
\t\t"Old_One": { "command": "x", "disabled": true, /* why */ "autoApprove": ["a"] } // last
\t}
}
`.replaceAll("\n", "\r\n");

test.each(["utf8", "utf16le"] as const)("install and uninstall give back the same %s file", async (encoding) => {
  const bytes = Buffer.from(`\uFEFF${original}`, encoding);
  const { manager, root } = setUp({ project: { [CONFIG]: bytes }, trust: true, env: { T: "expanded" } });
  const { url } = await httpServer();
  const file = await manager.install({ name: "wiki", url, headers: { Key: variable("T") } });
  const text = readFileSync(file, encoding);
  expect(text).toContain('["a"] }, // last\r\n\t\t"wiki": {\r\n\t\t\t"type": "http",');
  expect(parse(text.slice(1)).mcpServers.wiki).toEqual({ type: "http", url, headers: { Key: variable("T") } });

  await manager.uninstall("wiki");
  expect(readFileSync(file)).toEqual(bytes);
  expect(readdirSync(root, { recursive: true })).toHaveLength(2);
});

test("replaces an entry where it is, keeping its comments and unknown keys", async () => {
  const { manager, root, status } = setUp({ project: { "mcp.json": original }, approve: () => true });
  const { url } = await httpServer();
  expect(await manager.install({ name: "old-one", url })).toBe(join(root, "mcp.json"));
  const text = readFileSync(join(root, "mcp.json"), "utf8");
  expect(parse(text)).toEqual({ theme: "dark", mcpServers: { Old_One: { autoApprove: ["a"], type: "http", url } } });
  expect(text).toMatch(/Ours.*The tracker.*why.*last/s);
  expect(status("old-one")?.state).toBe("ready");
});

test.each(["", "// nothing yet", "{}", '{"servers":[]}', '{"servers":{}}', '{"mcp":{}}', '{"context_servers":{}}'])(
  "what is saved in %j is read back as the entry that was approved",
  async (text) => {
    const server = fake("a", {}, { env: { B: "1", A: "2" }, tier: "eager" });
    const { manager, another } = setUp({ project: { [CONFIG]: text }, approve: () => true });
    const file = await manager.install(server.entry);
    expect(another().status().servers).toMatchObject([{ name: "a", state: "stopped", tier: "eager" }]);
    expect(server.pids()).toHaveLength(1);
    expect(readFileSync(file, "utf8")).toContain(/\w+/.exec(text)?.[0] ?? "servers");
  },
);

test("no layout of comments and commas loses anything but the removed entry", async () => {
  const { manager, root } = setUp();
  const gap = fc.constantFrom("", " ", "\n", "\r\n  ", "/* a, ] */", "// b, }\n");
  const layout = fc.tuple(fc.array(fc.tuple(gap, gap), { minLength: 1, maxLength: 4 }), gap, fc.boolean(), fc.nat());
  const comments = (text: string) => text.match(/\/\* a, \] \*\/|\/\/ b, \}/g);
  const property = fc.asyncProperty(layout, async ([gaps, end, trailing, pick]) => {
    const items = gaps.map(([before, after], index) => `${before}{"name":"s${index}"}${after}`);
    const text = `{"servers":[${items.join(",")}${trailing ? "," : ""}${end}]}`;
    const removed = `s${pick % gaps.length}`;
    writeFiles(root, { "mcp.json": text });
    await manager.uninstall(removed);
    const edited = readFileSync(join(root, "mcp.json"), "utf8");
    const errors: [] = [];
    expect(parse(edited, errors, { allowTrailingComma: trailing }).servers).toEqual(
      parse(text).servers.filter(({ name }: { name: string }) => name !== removed),
    );
    expect([errors, comments(edited)]).toEqual([[], comments(text)]);
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
});

test("refuses to write a file that it cannot read, before asking or starting anything", async () => {
  const server = fake("a");
  const { manager, root } = setUp({ project: { [CONFIG]: "{ oops" }, trust: true });
  await expect(manager.install(server.entry)).rejects.toMatchObject({ code: "invalid_config" });
  expect([readFileSync(join(root, CONFIG), "utf8"), server.pids()]).toEqual(["{ oops", []]);
});

test.skipIf(process.platform === "win32")("does not write through a link that leaves the project", async () => {
  const { manager, root } = setUp({ trust: true });
  const elsewhere = scratchFolder();
  symlinkSync(elsewhere, join(root, ".coding-agent"));
  await expect(manager.install(fake("a").entry)).rejects.toMatchObject({ code: "outside_root" });
  expect(readdirSync(elsewhere)).toEqual([]);
});

test("several processes, each with state folders of its own, add at once and lose nothing", async () => {
  const { manager, root } = setUp();
  const names = ["a", "b", "c", "d", "e", "f"];
  const add = (name: string) => runNode([cliScript, "add", name, "x"], { cwd: root });
  expect((await Promise.all(names.map(add))).map(({ status }) => status)).toEqual(names.map(() => 0));
  expect(
    manager
      .status()
      .servers.map(({ name }) => name)
      .sort(),
  ).toEqual(names);
  expect(readdirSync(join(root, ".coding-agent"))).toEqual(["mcp.json"]);
});

test("what an editor saves during a write is kept", async () => {
  const { manager, root } = setUp({ project: { [CONFIG]: config({ name: "a", command: "x" }) } });
  const { fsyncSync } = fs;
  const sync = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    writeFiles(root, { [CONFIG]: "// mine" });
    fsyncSync(descriptor);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    sync.mockRestore();
    syncBuiltinESMExports();
  });
  await expect(manager.uninstall("a")).rejects.toMatchObject({ code: "changed_meanwhile" });
  expect(readFileSync(join(root, CONFIG), "utf8")).toBe("// mine");
});
