import { Readable } from "node:stream";
import { finished, pipeline } from "node:stream/promises";
import { isInitializeRequest, isLegacyRequest, ProtocolErrorCode } from "@modelcontextprotocol/server";
import { bearerToken, isLocalRequest, sameToken } from "@neurospec/base/loopback";
import { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest, fastify } from "fastify";
import { gone } from "../call.js";
import { MAX_REQUEST_BYTES, TOO_LARGE } from "../request-limit.js";
import type { HttpSessions } from "./sessions.js";

export const MCP_PATH = "/mcp";
const DRAIN_MS = 5000;
const SERVER_ERROR = -32000;

/** The routes of Streamable HTTP. Without a token, every program on this machine may call them. */
export function createApp(sessions: HttpSessions, token: string | undefined): FastifyInstance {
  const app = fastify({ bodyLimit: MAX_REQUEST_BYTES, exposeHeadRoutes: false, forceCloseConnections: true });
  app.addHook("onRequest", async ({ headers }, reply) => {
    if (!isLocalRequest(headers)) return refuse(reply, 403, "This server answers only on 127.0.0.1, and no web page.");
    if (token === undefined || sameToken(bearerToken(headers) ?? "", token)) return undefined;
    reply.header("www-authenticate", "Bearer");
    return refuse(reply, 401, "Send the server's token in the header Authorization: Bearer TOKEN.");
  });
  // Fastify's own parser refuses the empty body that some clients send with DELETE.
  app.addContentTypeParser("application/json", { parseAs: "string" }, async (_request: unknown, text: string) =>
    text ? JSON.parse(text) : undefined,
  );
  app.setErrorHandler(async (error: FastifyError, request, reply) => {
    if (error instanceof SyntaxError) {
      return refuse(reply, 400, "The body is not valid JSON.", ProtocolErrorCode.ParseError);
    }
    if (error.statusCode !== 413) return refuse(reply, error.statusCode ?? 500, error.message);
    // A client that is cut off while it still sends sees a broken connection, and never our answer.
    await finished(request.raw.resume(), { signal: AbortSignal.timeout(DRAIN_MS) }).catch(gone);
    return refuse(reply, 413, TOO_LARGE);
  });
  app.setNotFoundHandler((_request, reply) => refuse(reply, 404, `The MCP endpoint is ${MCP_PATH}.`));
  app.all(MCP_PATH, (request, reply) => exchange(sessions, request, reply));
  app.addHook("preClose", () => sessions.close());
  return app;
}

async function exchange(sessions: HttpSessions, request: FastifyRequest, reply: FastifyReply): Promise<unknown> {
  const { method, headers, body } = request;
  if (!["GET", "POST", "DELETE"].includes(method)) {
    return refuse(reply.header("allow", "GET, POST, DELETE"), 405, `The method ${method} is not part of MCP.`);
  }
  // The client may have left while its body was read, and then no event would follow.
  if (reply.raw.closed) return reply.hijack();
  const ended = new Promise<boolean>((resolve) => reply.raw.once("close", () => resolve(reply.raw.writableEnded)));
  const left = new AbortController();
  void ended.then((stayed) => stayed || left.abort());
  const webHeaders = Object.entries(headers).map(([name, value]) => [name, String(value)]);
  const webRequest = new Request(`http://127.0.0.1${MCP_PATH}`, { method, headers: webHeaders, signal: left.signal });
  if (!(await isLegacyRequest(webRequest, body))) {
    const response = await sessions.modern.fetch(webRequest, { parsedBody: body });
    return send(reply, response);
  }

  const starting = isInitializeRequest(body);
  const id = starting ? await sessions.open() : headers["mcp-session-id"];
  if (starting && !id) return refuse(reply, 503, "Too many clients are connected. Close one, and try again.");
  if (typeof id !== "string") return refuse(reply, 400, "Send initialize first, and then its Mcp-Session-Id header.");
  const transport = sessions.use(id, ended);
  if (!transport) return refuse(reply, 404, "The session has ended. Send initialize to start another.");

  const response = await transport.answer(webRequest, body, ended);
  if (starting && !response.ok) await sessions.end(id);
  return send(reply, response);
}

function send(reply: FastifyReply, response: Response): Promise<void> {
  // Fastify would hold the headers back until the first event, and the client waits for them.
  reply.hijack().raw.writeHead(response.status, Object.fromEntries(response.headers)).flushHeaders();
  return pipeline(response.body ? Readable.fromWeb(response.body) : [], reply.raw).catch(() => {
    // The client has left.
  });
}

function refuse(reply: FastifyReply, status: number, message: string, code: number = SERVER_ERROR): FastifyReply {
  return reply.code(status).send({ jsonrpc: "2.0", id: null, error: { code, message } });
}
