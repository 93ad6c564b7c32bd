// Both lines of the SDK's client, on both transports. In `auto` mode, 2.x takes revision 2026-07-28.
import * as v2 from "@modelcontextprotocol/client";
import { StdioClientTransport as StdioV2 } from "@modelcontextprotocol/client/stdio";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { startServer } from "@neurospec/testing/client";
import { startHttpServer } from "@neurospec/testing/http-server";
import { isolatedEnv, serverBin } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { describe, expect, onTestFinished, test } from "vitest";

interface AnyClient {
  getInstructions(): string | undefined;
  listTools(): Promise<{ tools: { name: string }[] }>;
  callTool(call: { name: string; arguments: Record<string, unknown> }): Promise<unknown>;
}

const info = { name: "test-client", version: "1.0.0" };
const project = () => scratchFolder({ "cart.ts": "export function checkout() {}" });

async function expectToWork(client: AnyClient): Promise<void> {
  expect(client.getInstructions()).toContain("search");
  expect((await client.listTools()).tools.map(({ name }) => name)).toContain("search");
  const found = await client.callTool({ name: "search", arguments: { query: "checkout" } });
  expect(found).toMatchObject({ content: [{ type: "text", text: expect.stringContaining("cart.ts") }] });
  expect(await client.callTool({ name: "search", arguments: { query: "/(/" } })).toMatchObject({
    isError: true,
    content: [{ text: expect.stringContaining("[invalid_argument]: The regex") }],
  });
}

describe("the 1.x client", () => {
  test("works on stdio", async () => {
    await expectToWork((await startServer({ cwd: project() })).client);
  });

  test("works over HTTP", async () => {
    const { url, headers } = await startHttpServer({ cwd: project() });
    const client = new Client(info);
    onTestFinished(() => client.close());
    await client.connect(new StreamableHTTPClientTransport(url, { requestInit: { headers } }));
    await expectToWork(client);
  });
});

describe.each([
  ["by default", {}],
  ["in auto mode", { versionNegotiation: { mode: "auto" } }],
] as const)("the 2.x client %s", (_mode, options) => {
  async function connect(transport: v2.Transport): Promise<v2.Client> {
    const client = new v2.Client(info, options);
    onTestFinished(() => client.close());
    await client.connect(transport);
    return client;
  }

  test("works on stdio", async () => {
    const program = { command: process.execPath, args: [serverBin, "server"], cwd: project(), env: isolatedEnv() };
    await expectToWork(await connect(new StdioV2(program)));
  });

  test("works over HTTP", async () => {
    const { url, headers } = await startHttpServer({ cwd: project() });
    await expectToWork(await connect(new v2.StreamableHTTPClientTransport(url, { requestInit: { headers } })));
  });
});
