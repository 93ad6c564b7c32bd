import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { eventually } from "@neurospec/testing/mcp-servers";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";
import { setUp, textOf } from "../../test/manager.js";
import { everythingScript, filesystemScript, loopbackOnly } from "../../test/scripts.js";

async function everythingOver(transport: string, path: string) {
  const child = spawn(process.execPath, ["--import", loopbackOnly, everythingScript, transport], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const { address, port } = await new Promise<{ address: string; port: number }>((resolve) =>
    createInterface(child.stdout).on(
      "line",
      (line) => line.startsWith("listening ") && resolve(JSON.parse(line.slice(10))),
    ),
  );
  expect(address).toBe("127.0.0.1");
  return { url: `http://127.0.0.1:${port}${path}`, child };
}

test.each([
  ["stdio", async () => ({ command: process.execPath, args: [everythingScript, "stdio"] })],
  ["Streamable HTTP", async () => ({ url: (await everythingOver("streamableHttp", "/mcp")).url })],
  ["SSE as the fallback", async () => ({ url: (await everythingOver("sse", "/sse")).url })],
  ["SSE when asked for", async () => ({ url: (await everythingOver("sse", "/sse")).url, type: "sse" })],
])("uses server-everything over %s", async (_transport, fields) => {
  const { manager, status } = setUp({ global: [{ name: "all", ...(await fields()) }] });
  await manager.connect();
  expect(status("all")).toMatchObject({ state: "ready", warnings: [] });

  expect(textOf(await manager.call("mcp__all__echo", { message: "你好" }))).toBe("Echo: 你好");
  expect((await manager.call("mcp__all__get-tiny-image")).content).toContainEqual(
    expect.objectContaining({ type: "image", mimeType: "image/png" }),
  );
  const weather = await manager.call("mcp__all__get-structured-content", { location: "Chicago" });
  expect(weather.structuredContent).toHaveProperty("temperature");
  expect(await manager.call("mcp__all__get-sum", { a: "one" })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("Input validation error") }],
  });

  const steps: number[] = [];
  const onProgress = ({ progress }: { progress: number }) => void steps.push(progress);
  await manager.call("mcp__all__trigger-long-running-operation", { duration: 0.3, steps: 3 }, { onProgress });
  expect(steps).toEqual([1, 2, 3]);
});

test.each([
  ["streamableHttp", "/mcp"],
  ["sse", "/sse"],
])("ends a call when its %s server dies", async (transport, path) => {
  const { url, child } = await everythingOver(transport, path);
  const { manager, status } = setUp({ global: [{ name: "all", url }], timeouts: { retries: [] } });
  const onProgress = () => void child.kill("SIGKILL");
  const result = await manager.call(
    "mcp__all__trigger-long-running-operation",
    { duration: 99, steps: 990 },
    { onProgress },
  );
  expect(textOf(result)).toContain("may have run");
  await eventually(() => expect(status("all")?.state).toBe("failed"));
});

test("uses server-filesystem, which keeps to the folder that it was given", async () => {
  const folder = scratchFolder({ "笔记.txt": "hello" });
  const { manager, root } = setUp({
    global: [{ name: "files", command: process.execPath, args: [filesystemScript, folder] }],
    project: { "private.txt": "secret" },
  });
  expect(textOf(await manager.call("mcp__files__read_text_file", { path: join(folder, "笔记.txt") }))).toBe("hello");
  expect(await manager.call("mcp__files__read_text_file", { path: join(root, "private.txt") })).toMatchObject({
    isError: true,
  });
  expect(manager.offeredTools()).toHaveLength(manager.tools().length);

  const best = async (query: string) => (await manager.searchTools(query)).slice(0, 2).map((tool) => tool.originalName);
  expect(await best("rename")).toContain("move_file");
  expect(await best("创建目录")).toContain("create_directory");
  expect(await best("zebra")).toEqual([]);
});
