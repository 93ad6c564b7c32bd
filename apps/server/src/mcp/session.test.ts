import { spawn } from "node:child_process";
import { once } from "node:events";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { startServer } from "@neurospec/testing/client";
import { isolatedEnv, isRunning, serverBin } from "@neurospec/testing/process";
import { scratchFolder, scratchRepository } from "@neurospec/testing/project";
import { describe, expect, test } from "vitest";

const rootOf = async (server, args) => /^Root: (.*)$/m.exec((await server.call("search", args)).text)?.[1];

describe("the project root", () => {
  test("is the argument, then --root, then CLAUDE_PROJECT_DIR", async () => {
    const [argument, flag, variable] = [scratchFolder(), scratchFolder(), scratchFolder()];
    const env = { CLAUDE_PROJECT_DIR: variable };
    const server = await startServer({ args: ["--root", flag], env });
    expect([await rootOf(server, { project_path: argument }), await rootOf(server)]).toEqual([argument, flag]);
    expect(await rootOf(await startServer({ env }))).toBe(variable);
  });

  test("is then the client's, and follows it", async () => {
    let open = scratchFolder();
    const server = await startServer({ capabilities: { roots: { listChanged: true } } });
    server.client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(open).href }] }));
    await server.client.sendRootsListChanged();
    expect(await rootOf(server)).toBe(open);
    open = scratchFolder();
    await server.client.sendRootsListChanged();
    expect(await rootOf(server)).toBe(open);
  });

  test("is then the git root, while a given folder is used as it is", async () => {
    const top = scratchRepository({ "web/a.ts": "" });
    const server = await startServer({ cwd: join(top, "web") });
    expect([await rootOf(server), await rootOf(server, { project_root_path: "web" })]).toEqual([top, join(top, "web")]);
  });

  test("is never the home folder or the top of a drive", async () => {
    const home = scratchFolder();
    for (const cwd of [home, parse(home).root]) {
      const result = await (await startServer({ cwd, env: { HOME: home } })).call("search");
      expect(result).toMatchObject({
        isError: true,
        text: expect.stringMatching(/no_project_root[\s\S]*project_root_path/),
      });
    }
  });
});

test("the tools have flat schemas and annotations, and fit every client's limits", async () => {
  const { client } = await startServer();
  const { tools } = await client.listTools();
  const check = (schema) => {
    expect(schema.type).toMatch(/^(object|array|string|number|integer|boolean)$/);
    expect(JSON.stringify(schema)).not.toMatch(/"(\$ref|anyOf|oneOf|allOf)"/);
    if (schema.type === "array") check(schema.items);
    Object.values(schema.properties ?? {}).forEach(check);
  };
  for (const { inputSchema, annotations } of tools) {
    check(inputSchema);
    expect(annotations).toMatchObject({ readOnlyHint: expect.any(Boolean), destructiveHint: expect.any(Boolean) });
  }
  expect(client.getInstructions().length).toBeLessThan(2000);
  expect(JSON.stringify(tools).length + client.getInstructions().length).toBeLessThanOrEqual(14_000);
});

test("--tools offers only those", async () => {
  const server = await startServer({ args: ["--tools", "search"] });
  expect((await server.client.listTools()).tools.map(({ name }) => name)).toEqual(["search"]);
  expect(await server.call("memory")).toMatchObject({ isError: true, text: expect.stringContaining("unknown_tool") });
});

test.skipIf(process.platform === "win32")(
  "the server ends when its parent dies, though its stdin stays open",
  async () => {
    const script = `const server = require("node:child_process").spawn(process.execPath, [process.argv[1]], { stdio: [3, "pipe", "ignore"] });
    server.stdout.once("data", () => { console.log(server.pid); process.exit(); });`;
    const parent = spawn(process.execPath, ["--eval", script, serverBin], {
      env: isolatedEnv(),
      stdio: ["ignore", "pipe", "inherit", "pipe"],
    });
    parent.stdio[3].write('{"jsonrpc":"2.0","id":1,"method":"ping"}\n');
    const pid = Number(await once(parent.stdout, "data"));
    expect(pid).toBeGreaterThan(0);
    await expect.poll(() => isRunning(pid), { timeout: 60_000 }).toBe(false);
  },
);
