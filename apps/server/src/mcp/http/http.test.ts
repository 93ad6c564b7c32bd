import { request } from "node:http";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { startHttpServer } from "@neurospec/testing/http-server";
import { config, eventually, fake } from "@neurospec/testing/mcp-servers";
import { answerLogged, listQuestions, loggedPageUrl } from "@neurospec/testing/page-api";
import { runNode, serverBin } from "@neurospec/testing/process";
import { scratchFolder } from "@neurospec/testing/project";
import { expect, onTestFinished, test } from "vitest";

type Address = { url: URL; headers: Record<string, string> };

const JSON_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const message = (method: string, params = {}) => JSON.stringify({ jsonrpc: "2.0", id: 99, method, params });
const clientInfo = { name: "test-client", version: "1" };
const INITIALIZE = message("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });

async function connect({ url, headers }: Address, root?: string) {
  const client = new Client(clientInfo, { capabilities: root ? { roots: {} } : {} });
  if (root) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(root).href }] }));
  const transport = new StreamableHTTPClientTransport(url, { requestInit: { headers } });
  onTestFinished(() => client.close());
  await client.connect(transport);
  const call = async (name: string, args: Record<string, unknown>) =>
    JSON.stringify(await client.callTool({ name, arguments: args }));
  return { client, transport, call };
}

// `fetch` does not let us choose the Host header.
function statusOf({ url, headers }: Address, more: object = {}, body = INITIALIZE, method = "POST") {
  return new Promise((resolve, reject) => {
    request(url, { method, headers: { ...JSON_HEADERS, ...headers, ...more } }, (response) => {
      response.resume();
      resolve(response.statusCode);
    })
      .on("error", reject)
      .end(body);
  });
}

test("each client gets the project that it has open, from its very first call", async () => {
  const server = await startHttpServer();
  const roots = ["shop", "blog"].map((name) => scratchFolder({ [`${name}.ts`]: "export function checkout() {}" }));
  const [shop, blog] = await Promise.all(
    roots.map(async (root) => (await connect(server, root)).call("search", { query: "checkout" })),
  );
  expect(shop).toContain("shop.ts");
  expect(blog).toContain("blog.ts");
});

test("refuses what lacks the token or comes from a web page, and bad messages", async () => {
  const server = await startHttpServer();
  expect(server.url.hostname).toBe("127.0.0.1");
  expect(await statusOf({ ...server, headers: {} })).toBe(401);
  expect(await statusOf(server, { authorization: "Bearer wrong" })).toBe(401);
  expect(await statusOf(server, { host: "example.com" })).toBe(403);
  expect(await statusOf(server, { host: "127.0.0.1.example.com" })).toBe(403);
  expect(await statusOf(server, { origin: "https://example.com" })).toBe(403);
  expect(await statusOf(server, { origin: "null" })).toBe(403);
  expect(await statusOf(server, { "content-type": "text/plain" })).toBe(415);
  expect(await statusOf(server, { accept: "text/html" })).toBe(406);
  expect(await statusOf(server, { "content-length": 11 * 1024 * 1024 })).toBe(413);
  expect(await statusOf(server, {}, "{")).toBe(400);
  expect(await statusOf(server, {}, INITIALIZE, "PUT")).toBe(405);
  expect(await statusOf(server, {}, message("ping"))).toBe(400);
  expect(await statusOf(server, { "mcp-session-id": "unknown" }, message("ping"))).toBe(404);
  expect(await statusOf(server, { host: `localhost:${server.url.port}` })).toBe(200);
});

test("--no-auth drops the token and keeps the other checks", async () => {
  const server = await startHttpServer({ args: ["--no-auth"] });
  expect(await statusOf({ ...server, headers: {} })).toBe(200);
  expect(await statusOf(server, { origin: "https://example.com" })).toBe(403);
});

test("NEUROSPEC_TOKEN fixes the token, and is not logged", async () => {
  const server = await startHttpServer({ env: { NEUROSPEC_TOKEN: "open-sesame" } });
  expect(await statusOf(server, { authorization: "bearer open-sesame" })).toBe(200);
  expect(server.stderr()).not.toContain("open-sesame");
});

test("a taken port, and --no-auth alone, are clear errors", async () => {
  const { url } = await startHttpServer();
  const taken = await runNode([serverBin, "server", "--http", url.port]);
  expect(taken).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${url.port} is taken`) });
  expect(await runNode([serverBin, "server", "--no-auth"])).toMatchObject({ status: 2 });
});

test("clients share a project's other servers, which stop with the last session", async () => {
  const tracker = fake("tracker", {}, { tier: "eager" });
  const cwd = scratchFolder({ "mcp.json": config(tracker.entry) });
  const server = await startHttpServer({ cwd, args: ["--trust-mcp"] });
  const [first, second] = [await connect(server), await connect(server)];
  for (const { call } of [first, second]) expect(await call("mcp__tracker__echo", {})).not.toContain("isError");

  const session = { "mcp-session-id": first.transport.sessionId };
  expect(await statusOf(server, session, "", "DELETE")).toBe(200);
  expect(await statusOf(server, session, message("ping"))).toBe(404);
  expect(await second.call("mcp__tracker__echo", {})).not.toContain("isError");
  expect(tracker.pids()).toHaveLength(1);
  await second.transport.terminateSession();
  await eventually(() => expect(tracker.alive()).toEqual([]));
});

test("a call whose connection breaks stops waiting, so that its repeat gets the human's answer", async () => {
  const server = await startHttpServer({ args: ["--hold", "0"] });
  const { call, transport, client } = await connect(server);
  const question = { name: "interact", arguments: { message: "Proceed?" } };
  const headers = { ...JSON_HEADERS, ...server.headers, "mcp-session-id": transport.sessionId ?? "" };
  const response = await fetch(server.url, { method: "POST", headers, body: message("tools/call", question) });
  const page = await loggedPageUrl(server.stderr);
  await response.body?.cancel();
  await client.ping();

  const repeat = call(question.name, question.arguments);
  await client.ping();
  expect(await listQuestions(page)).toHaveLength(1);
  await answerLogged(server.stderr, { text: "Go on", selected: [], images: [] });
  expect(await repeat).toContain("Go on");
});

test.skipIf(process.platform === "win32")("a signal ends it cleanly while clients are connected", async () => {
  const server = await startHttpServer();
  await (await connect(server)).client.listTools();
  server.child.kill("SIGTERM");
  expect(await server.finished).toMatchObject({ status: 0, stdout: "" });
});
