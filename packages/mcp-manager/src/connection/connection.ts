import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import {
  CallToolResultSchema,
  McpError,
  ResultSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { validate } from "@neurospec/base/arguments";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { ToolFilter } from "../config/entry.js";
import type { Settings } from "../options.js";
import type { CallOptions, ToolResult } from "../registry/tool.js";
import { waitFor } from "../servers/waiting.js";
import { ChildTransport } from "./child-transport.js";
import { explain } from "./failures.js";
import { endSession, httpStatus, isBrokenLegacyStream, remoteTransport } from "./remote-transport.js";
import type { Endpoint, Target } from "./target.js";

const END_SESSION_MS = 1000;
/** A larger message would make a stdio client close its connection to the host, and lose every other tool. */
const MAX_RESULT_BYTES = 10_000_000;
/** How a server that speaks only legacy SSE refuses the first request of Streamable HTTP. */
const LEGACY_REFUSALS = [400, 404, 405, 406, 415];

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
      else {
        this.#child = new ChildTransport(this.#target);
        await this.#handshake(this.#child);
      }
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
      return await this.#session().request(request, ResultSchema, { timeout: this.#settings.timeouts.connect });
    } catch (error) {
      // Some servers have tools without announcing them, so every server is asked.
      if (error instanceof McpError && this.#open && !this.#client?.getServerCapabilities()?.tools)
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
      answer = this.#session().request(
        { method: "tools/call", params: { name, arguments: args, ...(meta && { _meta: meta }) } },
        ResultSchema,
        {
          signal: cancellation.signal,
          onprogress: onProgress,
          timeout: this.#settings.timeouts.call,
          resetTimeoutOnProgress: true,
        },
      );
      this.#calls.add(answer);
      return checkResult(await answer);
    } catch (error) {
      const status = httpStatus(error);
      if (status !== 404 && !(status === 400 && /session/i.test(messageOf(error)))) throw this.explain(error);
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

  async #openRemote(endpoint: Endpoint): Promise<void> {
    try {
      await this.#handshake(remoteTransport(endpoint));
    } catch (error) {
      if (endpoint.legacy || this.#closing || !LEGACY_REFUSALS.includes(httpStatus(error) ?? 0)) throw error;
      await this.#handshake(remoteTransport({ ...endpoint, legacy: true })).catch((legacyError) => {
        throw [401, 403].includes(httpStatus(legacyError) ?? 0) ? legacyError : error;
      });
    }
  }

  async #handshake(transport: Transport): Promise<void> {
    const client = new Client(this.#settings.host);
    this.#client = client;
    client.setNotificationHandler(ToolListChangedNotificationSchema, () => this.#events.toolsChanged());
    client.onclose = () => this.#lose(new NeuroSpecError("connection_lost", "The connection was closed."));
    transport.onerror = (error) => void this.#probe(error);
    // The caller's deadline, which also covers discovery, comes first.
    await client.connect(transport, { timeout: this.#settings.timeouts.connect * 2 });
    // The SDK handles a notification one tick later than a response, and would drop a call's last progress.
    const deliver = transport.onmessage;
    transport.onmessage = (message) =>
      "method" in message ? deliver?.(message) : queueMicrotask(() => deliver?.(message));
  }

  // HTTP has no connection that could end, so after any error we ask whether the server is still there.
  async #probe(error: Error): Promise<void> {
    if (isBrokenLegacyStream(error)) return this.#lose(error);
    if (!this.#open || this.#probing) return;
    this.#probing = true;
    await this.#client?.ping().catch((failure) => failure instanceof McpError || this.#lose(failure));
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
    validate(CallToolResultSchema, result);
  } catch (error) {
    throw new NeuroSpecError("invalid_result", `The server's result is not valid MCP: ${messageOf(error)}.`);
  }
  return { content: [], ...result };
}
