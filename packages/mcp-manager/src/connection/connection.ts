import {
  Client,
  type ElicitRequestParams,
  type ElicitResult,
  ProtocolError,
  type RequestOptions,
  type Tool,
  type Transport,
} from "@modelcontextprotocol/client";
import { isRecord } from "@neurospec/base/arguments";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { z } from "zod";
import type { ToolFilter } from "../config/entry.js";
import type { Settings } from "../options.js";
import type { CallOptions, ServerQuestion, ToolResult } from "../registry/tool.js";
import { waitFor } from "../servers/waiting.js";
import { ChildTransport } from "./child-transport.js";
import { explain } from "./failures.js";
import { type Attempt, openProgram, openRemote } from "./handshake.js";
import { endSession, httpStatus, isBrokenLegacyStream } from "./remote-transport.js";
import { asToolResult, passable } from "./results.js";
import type { Target } from "./target.js";

const END_SESSION_MS = 1000;
const ResultSchema = z.looseObject({});

type Fields = Record<string, unknown>;

export interface ConnectionEvents {
  toolsChanged(): void;
  listChanged(list: "resources" | "prompts"): void;
  /** An open connection ended without being asked to. */
  lost(error: NeuroSpecError): void;
}

/** One session with a server, from handshake to close. Its errors are readable and hold no secret. */
export class Connection {
  readonly filter: ToolFilter;
  readonly #name: string;
  readonly #target: Target;
  readonly #settings: Settings;
  readonly #events: ConnectionEvents;
  #client: Client | undefined;
  #child: ChildTransport | undefined;
  readonly #calls = new Map<Promise<unknown>, CallOptions>();
  readonly #inputSchemas = new Map<unknown, unknown>();
  #open = false;
  #probing = false;
  #closing: Promise<void> | undefined;

  constructor(name: string, target: Target, settings: Settings, events: ConnectionEvents) {
    this.filter = target.filter;
    this.#name = name;
    this.#target = target;
    this.#settings = settings;
    this.#events = events;
  }

  /** Resolves to the name that the server gives itself. */
  async open(): Promise<string | undefined> {
    try {
      const attempt: Attempt = (transport, pin) => this.#handshake(transport, pin);
      await ("url" in this.#target ? openRemote(this.#target, attempt) : openProgram(this.#target, attempt));
    } catch (error) {
      throw this.explain(error);
    }
    this.#open = !this.#closing;
    return this.#client?.getServerVersion()?.name;
  }

  instructions(): string | undefined {
    return this.#client?.getInstructions();
  }

  offers(capability: "resources" | "prompts" | "completions"): boolean {
    return this.#client?.getServerCapabilities()?.[capability] !== undefined;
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
  async call(name: string, args: Fields, options: CallOptions): Promise<ToolResult> {
    const params = { name, arguments: args, ...(options.meta && { _meta: options.meta }) };
    if (!this.#isModern()) return asToolResult(await this.request("tools/call", params, options));
    // In the modern era a schema can ask for arguments to be repeated as headers, which only `callTool` does.
    const toolDefinition = { name, inputSchema: this.#inputSchemas.get(name) } as Tool;
    const send = (sending: RequestOptions) => this.#session().callTool(params, { ...sending, toolDefinition });
    return asToolResult(await this.#exchange(send, options));
  }

  request(method: string, params: Fields, options: CallOptions): Promise<Fields> {
    return this.#exchange((sending) => this.#session().request({ method, params }, ResultSchema, sending), options);
  }

  async #exchange(send: (sending: RequestOptions) => Promise<Fields>, options: CallOptions): Promise<Fields> {
    const { signal, onProgress: onprogress } = options;
    let answer: Promise<Fields> | undefined;
    try {
      answer = send({ signal, onprogress, timeout: this.#settings.timeouts.call, resetTimeoutOnProgress: true });
      this.#calls.set(answer, options);
      return passable(await answer);
    } catch (error) {
      const status = httpStatus(error);
      const forgotten = status === 404 || (status === 400 && /session/i.test(messageOf(error)));
      if (!forgotten || this.#isModern()) throw this.explain(error);
      const expired = new NeuroSpecError("session_expired", `The server has forgotten the session (HTTP ${status}).`);
      this.#lose(expired);
      throw expired;
    } finally {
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
      else await waitFor(Promise.allSettled(this.#calls.keys()), END_SESSION_MS);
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

  async #handshake(transport: Transport, pin: string | undefined): Promise<void> {
    if (this.#closing) throw new NeuroSpecError("connection_lost", "The connection was closed.");
    const { host, onQuestion } = this.#settings;
    const capabilities = onQuestion ? { elicitation: { form: { applyDefaults: true }, url: {} } } : {};
    const client = new Client(host, { capabilities, versionNegotiation: { mode: pin ? { pin } : "legacy" } });
    this.#client = client;
    if (transport instanceof ChildTransport) this.#child = transport;
    if (onQuestion)
      client.setRequestHandler("elicitation/create", ({ params }, { mcpReq }) => this.#ask(params, mcpReq.signal));
    client.setNotificationHandler("notifications/tools/list_changed", () => this.#events.toolsChanged());
    client.setNotificationHandler("notifications/resources/list_changed", () => this.#events.listChanged("resources"));
    client.setNotificationHandler("notifications/prompts/list_changed", () => this.#events.listChanged("prompts"));
    client.onclose = () => this.#lose(new NeuroSpecError("connection_lost", "The connection was closed."));
    transport.onerror = (error) => void this.#probe(error);
    // The caller's deadline, which also covers discovery, comes first.
    await client.connect(transport, { timeout: this.#settings.timeouts.connect * 2 });
    // The SDK handles a notification one tick later than a response, and would drop a call's last progress.
    const deliver = transport.onmessage;
    transport.onmessage = (message) =>
      "method" in message ? deliver?.(message) : queueMicrotask(() => deliver?.(message));
    // A modern server announces changes only to a client that listens. One that cannot is still of use.
    const { tools, resources, prompts } = client.getServerCapabilities() ?? {};
    if (pin && [tools, resources, prompts].some((list) => list?.listChanged)) {
      const changes = { toolsListChanged: true, resourcesListChanged: true, promptsListChanged: true };
      await client.listen(changes, { timeout: this.#settings.timeouts.connect / 2 }).catch(() => {});
    }
  }

  // A question does not say which call it belongs to, so it goes to a caller only if there is no other.
  async #ask(params: ElicitRequestParams, withdrawn: AbortSignal): Promise<ElicitResult> {
    const { _meta: _theirs, mode = "form", ...fields } = params;
    const question = { ...fields, mode, server: this.#name } as ServerQuestion;
    const [caller] = this.#calls.size === 1 ? this.#calls.values() : [];
    const signal = caller?.signal ? AbortSignal.any([withdrawn, caller.signal]) : withdrawn;
    const answer = await caller?.onQuestion?.(question, signal);
    return (answer ?? (await this.#settings.onQuestion?.(question, signal))) as ElicitResult;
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
