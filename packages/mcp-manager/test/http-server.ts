import { randomUUID } from "node:crypto";
import { createServer, type IncomingHttpHeaders, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";

const SLOW_MS = 2500;

interface Options {
  token?: string;
  more?: string[];
  /** Sees each request first, and resolves to whether it has answered it. */
  guard?(request: IncomingMessage, response: ServerResponse): Promise<boolean>;
}

type Message = { id?: number; method: string; params?: { name?: string; protocolVersion?: string } };

/** A Streamable HTTP server on loopback. Its tools `drop`, `fail` and `flood` spoil the answer, and it can forget its clients. */
export async function httpServer({ token, more = [], guard }: Options = {}) {
  const sessions = new Set<string>();
  const calls: string[] = [];
  const headers: IncomingHttpHeaders[] = [];
  const server = createServer(async (request, response) => {
    if (await guard?.(request, response)) return;
    const { authorization } = request.headers;
    let session = String(request.headers["mcp-session-id"]);
    headers.push(request.headers);
    if (token && authorization !== `Bearer ${token}`) return void response.writeHead(401).end(`No: ${authorization}`);
    if (request.method === "DELETE") return void response.writeHead(sessions.delete(session) ? 200 : 404).end();
    if (request.method !== "POST") return void response.writeHead(405).end();

    const { id, method, params = {} } = (await json(request)) as Message;
    if (method === "initialize") {
      session = randomUUID();
      sessions.add(session);
    }
    if (!sessions.has(session)) return void response.writeHead(404).end();
    if (id === undefined) return void response.writeHead(202).end();
    if (params.name) calls.push(params.name);
    if (params.name === "fail") return void response.writeHead(500).end(`Broke on ${authorization}`);
    if (params.name === "slow") await sleep(SLOW_MS);
    const text = params.name === "flood" ? "x".repeat(11_000_000) : "done";
    if (params.name === "drop") return void response.writeHead(200, { "content-type": "text/event-stream" }).end();
    const results: Record<string, object> = {
      initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: "fake", version: "1" } },
      "tools/list": {
        tools: ["echo", "drop", "fail", "flood", ...more].map((name) => ({ name, inputSchema: { type: "object" } })),
      },
      "tools/call": { content: [{ type: "text", text }] },
    };
    response.writeHead(200, { "content-type": "application/json", "mcp-session-id": session });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result: results[method] ?? {} }));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`, sessions, calls, headers };
}
