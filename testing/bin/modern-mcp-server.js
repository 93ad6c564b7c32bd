// An MCP server that speaks only revision 2026-07-28: on stdio, or with the argument `http` on a free loopback port.
import { createServer } from "node:http";
import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { createMcpHandler, inputRequired, Server } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

const names = ["inspect", "grow", "hang", "ask"];
const text = (value) => ({ content: [{ type: "text", text: JSON.stringify(value) }] });
let handler;
let cancelled = 0;

function build() {
  const server = new Server({ name: "modern", version: "1" }, { capabilities: { tools: { listChanged: true } } });
  server.setRequestHandler("tools/list", () => ({
    tools: names.map((name) => ({ name, inputSchema: { type: "object" } })),
  }));
  server.setRequestHandler("tools/call", async ({ params }, { mcpReq }) => {
    if (params.name === "ask") {
      if (mcpReq.inputResponses) return text(mcpReq.inputResponses.order);
      const properties = { count: { type: "integer", minimum: 1 }, gift: { type: "boolean" } };
      const requestedSchema = { type: "object", properties, required: ["count"] };
      return inputRequired({
        inputRequests: { order: inputRequired.elicit({ message: "How many?", requestedSchema }) },
      });
    }
    if (params.name === "grow") {
      names.push("grown");
      await (handler ? handler.notify.toolsChanged() : server.sendToolListChanged());
    }
    if (params.name === "hang") {
      const { progressToken } = mcpReq._meta;
      await mcpReq.notify({ method: "notifications/progress", params: { progressToken, progress: 1 } });
      await new Promise((resolve) => mcpReq.signal.addEventListener("abort", resolve));
      cancelled++;
    }
    return text({ client: mcpReq.envelope["io.modelcontextprotocol/clientInfo"].name, cancelled });
  });
  return server;
}

if (process.argv[2] === "http") {
  handler = createMcpHandler(build, { legacy: "reject" });
  const http = createServer(async (request, response) => {
    const left = new AbortController();
    response.once("close", () => left.abort());
    const { method, headers } = request;
    const init = { method, headers, body: method === "POST" ? request : null, duplex: "half", signal: left.signal };
    const answer = await handler.fetch(new Request("http://127.0.0.1/mcp", init));
    response.writeHead(answer.status, Object.fromEntries(answer.headers)).flushHeaders();
    await pipeline(answer.body ? Readable.fromWeb(answer.body) : [], response).catch(() => {});
  });
  http.listen(0, "127.0.0.1", () => process.stderr.write(`http://127.0.0.1:${http.address().port}/mcp\n`));
} else {
  serveStdio(build, { legacy: "reject" });
}
