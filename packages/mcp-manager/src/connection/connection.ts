import {
  Client,
  ProtocolError,
  ProtocolErrorCode,
  SERVER_INFO_META_KEY,
  specTypeSchemas,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { isRecord, validate } from "@neurospec/base/arguments";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { z } from "zod";
import type { ToolFilter } from "../config/entry.js";
import type { Settings } from "../options.js";
import type { CallOptions, ToolResult } from "../registry/tool.js";
import { waitFor } from "../servers/waiting.js";
import { ChildTransport } from "./child-transport.js";
import { explain } from "./failures.js";
import { endSession, httpStatus, isBrokenLegacyStream, remoteTransport } from "./remote-transport.js";
import type { Endpoint, Program, Target } from "./target.js";

const END_SESSION_MS = 1000;
/** A larger message would make a stdio client close its connection to the host, and lose every other tool. */
const MAX_RESULT_BYTES = 10_000_000;
/** How a server that speaks only legacy SSE refuses the first request of Streamable HTTP. */
const LEGACY_REFUSALS = [400, 404, 405, 406, 415];
/** How a server that speaks only the modern era refuses `initialize`. */
const MODERN_REFUSALS: number[] = [ProtocolErrorCode.UnsupportedProtocolVersion, ProtocolErrorCode.MethodNotFound];
const MODERN_ONLY = { versionNegotiation: { mode: { pin: "2026-07-28" } } };
const ResultSchema = z.looseObject({});

export interface ConnectionEvents {
  toolsChanged(): void;
  /** An open connection ended without being asked to. */
  lost(error: NeuroSpecError): void;
}

/** One session with a server, from handshake to close. Its errors are readable and hold no secret. */
export class Connection {
  readonly filter: ToolFilter;
  readonly #target: Target;
  readonly #settings: Settings;
  readonly #events: ConnectionEvents;
  #client: Client | undefined;
  #child: ChildTransport | undefined;
  readonly #calls = new Set<Promise<unknown>>();
  readonly #inputSchemas = new Map<unknown, unknown>();
  #open = false;
  #probing = false;
  #closing: Promise<void> | undefined;

  constructor(target: Target, settings: Settings, events: ConnectionEvents) {
    this.filter = target.filter;
    this.#target = target;
    this.#settings = settings;
    this.#events = events;
  }

  /** Resolves to the name that the server gives itself. */
  async open(): Promise<string | undefined> {
    try {
      if ("url" in this.#target) await this.#openRemote(this.#target);
      else await this.#openProgram(this.#target);
    } catch (error) {
      throw this.explain(error);
    }
    this.#open = !this.#closing;
    return this.#client?.getServerVersion()?.name;
  }

  /** One page of tools, unchecked: the SDK's `listTools` would refuse them all for one that is malformed. */
  async listPage(cursor: string | undefined): Promise<Record<string, unknown>> {
    try {
      const request = { method: "tools/list", params: cursor === undefined ? {} : { cursor } };
      const page = await this.#session().request(request, ResultSchema, { timeout: this.#settings.timeouts.connect });
      if (this.#isModern() && Array.isArray(page.tools)) {
        for (const tool of page.tools.filter(isRecord)) this.#inputSchemas.set(tool.name, tool.inputSchema);
      }
      return page;
    } catch (error) {
      // Some servers have tools without announcing them, so every server is asked.
      if (error instanceof ProtocolError && this.#open && !this.#client?.getServerCapabilities()?.tools)
        return { tools: [] };
      throw this.explain(error);
    }
  }

  /** Throws `session_expired` only when the server has certainly not run the call. */
  async call(name: string, args: Record<string, unknown>, options: CallOptions): Promise<ToolResult> {
    const { signal, onProgress, meta } = options;
    // The SDK never removes its listener, and would cancel a finished call when a long-lived signal aborts.
    const cancellation = new AbortController();
    const cancel = () => cancellation.abort(signal?.reason);
    signal?.addEventListener("abort", cancel);
    let answer: Promise<Record<string, unknown>> | undefined;
    try {
      const params = { name, arguments: args, ...(meta && { _meta: meta }) };
      const timeout = this.#settings.timeouts.call;
      const sending = { signal: cancellation.signal, onprogress: onProgress, timeout, resetTimeoutOnProgress: true };
      // In the modern era a schema can ask for arguments to be repeated as headers, which only `callTool` does.
      const toolDefinition = { name, inputSchema: this.#inputSchemas.get(name) } as Tool;
      answer = this.#isModern()
        ? this.#session().callTool(params, { ...sending, toolDefinition })
        : this.#session().request({ method: "tools/call", params }, ResultSchema, sending);
      this.#calls.add(answer);
      return checkResult(await answer);
    } catch (error) {
      const status = httpStatus(error);
      const forgotten = status === 404 || (status === 400 && /session/i.test(messageOf(error)));
      if (!forgotten || this.#isModern()) throw this.explain(error);
      const expired = new NeuroSpecError("session_expired", `The server has forgotten the session (HTTP ${status}).`);
      this.#lose(expired);
      throw expired;
    } finally {
      signal?.removeEventListener("abort", cancel);
      if (answer) this.#calls.delete(answer);
    }
  }

  close(): Promise<void> {
    const wasOpen = this.#open;
    this.#open = false;
    this.#closing ??= (async () => {
      if (this.#child) return this.#child.close();
      if (wasOpen) await endSession(this.#client?.transport, END_SESSION_MS);
      // Other calls on a forgotten session are about to be refused too, which tells them that they did not run.
      else await waitFor(Promise.allSettled(this.#calls), END_SESSION_MS);
      await this.#client?.close();
    })();
    return this.#closing;
  }

  explain(error: unknown): NeuroSpecError {
    const cause = this.#child?.failure ?? error;
    // A server's stderr explains why it died or hangs, but is noise beside an error that it sent.
    const stderr = cause instanceof NeuroSpecError && cause.code !== "invalid_result" ? this.#child?.stderr : "";
    return explain(cause, this.#target.redact, stderr);
  }

  // `initialize` comes first, because some servers exit on any request before it, and others never answer one.
  async #openProgram(program: Program): Promise<void> {
    this.#child = new ChildTransport(program);
    try {
      await this.#handshake(this.#child);
    } catch (error) {
      if (!(error instanceof ProtocolError && MODERN_REFUSALS.includes(error.code))) throw error;
      await this.#child.close();
      if (this.#closing) throw error;
      this.#child = new ChildTransport(program);
      await this.#handshake(this.#child, MODERN_ONLY).catch(() => Promise.reject(error));
    }
  }

  async #openRemote(endpoint: Endpoint): Promise<void> {
    try {
      await this.#handshake(remoteTransport(endpoint));
    } catch (error) {
      const refused = error instanceof ProtocolError || LEGACY_REFUSALS.includes(httpStatus(error) ?? 0);
      if (endpoint.legacy || this.#closing || !refused) throw error;
      const modern = this.#handshake(remoteTransport(endpoint), MODERN_ONLY);
      if (await modern.then(() => true).catch(() => false)) return;
      if (this.#closing || error instanceof ProtocolError) throw error;
      await this.#handshake(remoteTransport({ ...endpoint, legacy: true })).catch((legacyError) => {
        throw [401, 403].includes(httpStatus(legacyError) ?? 0) ? legacyError : error;
      });
    }
  }

  async #handshake(transport: Transport, era?: typeof MODERN_ONLY): Promise<void> {
    const client = new Client(this.#settings.host, era);
    this.#client = client;
    client.setNotificationHandler("notifications/tools/list_changed", () => this.#events.toolsChanged());
    client.onclose = () => this.#lose(new NeuroSpecError("connection_lost", "The connection was closed."));
    transport.onerror = (error) => void this.#probe(error);
    // The caller's deadline, which also covers discovery, comes first.
    await client.connect(transport, { timeout: this.#settings.timeouts.connect * 2 });
    // The SDK handles a notification one tick later than a response, and would drop a call's last progress.
    const deliver = transport.onmessage;
    transport.onmessage = (message) =>
      "method" in message ? deliver?.(message) : queueMicrotask(() => deliver?.(message));
    // A modern server announces changes only to a client that listens. One that cannot is still of use.
    if (era && client.getServerCapabilities()?.tools?.listChanged) {
      await client.listen({ toolsListChanged: true }, { timeout: this.#settings.timeouts.connect / 2 }).catch(() => {});
    }
  }

  #isModern(): boolean {
    return this.#client?.getProtocolEra() === "modern";
  }

  // HTTP has no connection that could end, so after any error we ask whether the server is still there.
  async #probe(error: Error): Promise<void> {
    if (isBrokenLegacyStream(error)) return this.#lose(error);
    if (!this.#open || this.#probing) return;
    this.#probing = true;
    const answer = this.#isModern() ? this.#client?.discover() : this.#client?.ping();
    await answer?.catch((failure) => failure instanceof ProtocolError || this.#lose(failure));
    this.#probing = false;
  }

  #lose(error: unknown): void {
    if (!this.#open) return;
    this.#open = false;
    this.#events.lost(this.explain(error));
  }

  #session(): Client {
    if (!this.#client) throw new NeuroSpecError("connection_lost", "The connection is not open.");
    return this.#client;
  }
}

function checkResult(result: Record<string, unknown>): ToolResult {
  if (Buffer.byteLength(JSON.stringify(result)) > MAX_RESULT_BYTES) {
    throw new NeuroSpecError("message_too_large", "The server sent a result over 10 MB.");
  }
  try {
    validate(specTypeSchemas.CallToolResult as unknown as z.ZodType, result);
  } catch (error) {
    throw new NeuroSpecError("invalid_result", `The server's result is not valid MCP: ${messageOf(error)}.`);
  }
  return { content: [], ...withoutServerInfo(result) };
}

// A modern server signs each result. Passed on, that would name the wrong server to our own client.
function withoutServerInfo(result: Record<string, unknown>): Record<string, unknown> {
  const { _meta, ...fields } = result;
  if (!isRecord(_meta) || !(SERVER_INFO_META_KEY in _meta)) return result;
  const { [SERVER_INFO_META_KEY]: _signature, ...meta } = _meta;
  return Object.keys(meta).length > 0 ? { ...fields, _meta: meta } : fields;
}
