import { NeuroSpecError, toNeuroSpecError } from "@neurospec/base/errors";
import type { ServerEntry } from "../config/entry.js";
import type { Scope } from "../config/layers.js";
import type { Connection } from "../connection/connection.js";
import { targetOf } from "../connection/target.js";
import type { Settings } from "../options.js";
import { type Route, routeFor } from "../registry/registry.js";
import type { CallOptions, ToolResult } from "../registry/tool.js";
import { discoverTools } from "./discovery.js";
import { waitFor } from "./waiting.js";

/** A connection that lasted this long has earned a fresh set of retries. */
const STABLE_MS = 30_000;
/** A server that keeps announcing changes is asked for its tools no more often than this. */
const REDISCOVERY_PAUSE_MS = 100;
const NOT_WORTH_RETRYING = [
  ...["unset_variable", "invalid_config", "command_not_found", "sign_in_failed"],
  ...["unsupported_protocol", "timeout", "self_reference", "needs_sign_in"],
];
const MAY_HAVE_RUN = ["server_exited", "connection_lost", "unreachable", "timeout", "http_error", "message_too_large"];
const MAX_LINKED = 1000;

export type LinkState = "stopped" | "connecting" | "ready" | "reconnecting" | "failed";

/** Keeps one entry connected, through as many connections as that takes. */
export class Link {
  readonly entry: ServerEntry;
  readonly scope: Scope;
  state: LinkState = "stopped";
  error: NeuroSpecError | undefined;
  warnings: string[] = [];
  routes: Route[] = [];
  /** When the last attempt to connect began, by `performance.now()`. */
  attemptedAt = 0;
  closed = false;
  /** How often the server has announced a change to each list. */
  readonly changes: { resources: number; prompts: number } = { resources: 0, prompts: 0 };
  /** The URIs that its latest results pointed at, which it need not list. */
  readonly linked: Set<string> = new Set();
  readonly #settings: Settings;
  readonly #changed: () => void;
  readonly #closing = new Set<Promise<void>>();
  #connection: Connection | undefined;
  #attempt: Promise<void> | undefined;
  #abandonAttempt: ((error: NeuroSpecError) => void) | undefined;
  #retry: NodeJS.Timeout | undefined;
  #retries = 0;
  #stale = false;
  #rediscovering = false;

  constructor(entry: ServerEntry, scope: Scope, settings: Settings, changed: () => void) {
    this.entry = entry;
    this.scope = scope;
    this.#settings = settings;
    this.#changed = changed;
  }

  /** Connects after a delay, or sooner if needed, but not before its predecessor's process has ended. */
  start(predecessor: Promise<void> | undefined, delayMs: number): void {
    if (predecessor) this.#closing.add(predecessor);
    this.state = "connecting";
    this.attemptedAt = performance.now();
    this.#retry = setTimeout(() => void this.connect(), delayMs);
  }

  /** Joins the running attempt, or makes one unless connected. It never rejects: the outcome is in `state`. */
  connect(): Promise<void> {
    if (this.closed || this.state === "ready") return Promise.resolve();
    this.#attempt ??= this.#tryOnce().finally(() => {
      this.#attempt = undefined;
    });
    return this.#attempt;
  }

  async close(): Promise<void> {
    this.closed = true;
    this.state = "stopped";
    this.routes = [];
    clearTimeout(this.#retry);
    this.#abandonAttempt?.(new NeuroSpecError("server_unavailable", "The server was stopped."));
    this.#disconnect();
    await Promise.all(this.#closing);
  }

  get instructions(): string | undefined {
    return this.#connection?.instructions();
  }

  offers(capability: "resources" | "prompts" | "completions"): boolean {
    return this.state === "ready" && this.#connection?.offers(capability) === true;
  }

  /** Sends a request other than a tool's call. */
  async request(
    method: string,
    params: Record<string, unknown>,
    options: CallOptions,
  ): Promise<Record<string, unknown>> {
    if (!this.#connection) throw this.unavailable();
    return this.#connection.request(method, params, options);
  }

  unavailable(): NeuroSpecError {
    const { code = "server_unavailable", message = "It was stopped." } = this.error ?? {};
    return new NeuroSpecError(code, `The MCP server ${this.entry.name} is not connected. ${message}`, {
      hint: "The call was not sent. Fix the cause and call again.",
    });
  }

  async #tryOnce(): Promise<void> {
    clearTimeout(this.#retry);
    this.attemptedAt = performance.now();
    if (this.state === "stopped") this.state = "connecting";
    const { connect } = this.#settings.timeouts;
    const deadline = setTimeout(() => {
      const silence = new NeuroSpecError("timeout", `The server did not answer within ${connect / 1000} seconds.`);
      this.#abandonAttempt?.(this.#connection?.explain(silence) ?? silence);
    }, connect);
    let abandoned = false;
    try {
      await new Promise<void>((resolve, reject) => {
        this.#abandonAttempt = reject;
        this.#open(() => abandoned || this.closed).then(resolve, reject);
      });
      if (this.closed) return;
      this.state = "ready";
      this.error = undefined;
      this.#changed();
      void this.#rediscover();
    } catch (error) {
      abandoned = true;
      this.#fail(toNeuroSpecError(error));
    } finally {
      clearTimeout(deadline);
      this.#abandonAttempt = undefined;
    }
  }

  async #open(abandoned: () => boolean): Promise<void> {
    const target = targetOf(this.entry, this.scope, this.#settings);
    const { Connection } = await import("../connection/connection.js");
    // The last process may still hold a port or a lock that the next one needs.
    await Promise.all(this.#closing);
    if (abandoned()) return;
    const connection = new Connection(this.entry.name, target, this.#settings, {
      toolsChanged: () => {
        this.#stale = true;
        void this.#rediscover();
      },
      listChanged: (list) => {
        this.changes[list]++;
        this.#changed();
      },
      lost: (error) => (this.state === "ready" ? this.#fail(error) : this.#abandonAttempt?.(error)),
    });
    this.#connection = connection;
    if ((await connection.open()) === this.#settings.host.name) {
      throw new NeuroSpecError("self_reference", `It is ${this.#settings.host.name} itself.`);
    }
    await this.#discover(connection);
  }

  async #discover(connection: Connection): Promise<void> {
    this.#stale = false;
    const { tools, warnings } = await discoverTools(connection.filter, (cursor) => connection.listPage(cursor));
    if (connection !== this.#connection) return;
    this.warnings = warnings;
    this.routes = tools.map((tool) => {
      const call = (args: Record<string, unknown>, options: CallOptions) => this.#call(tool.name, args, options, true);
      return routeFor(this.entry.name, { ...tool, call }, this.#settings.maxNameLength);
    });
  }

  async #rediscover(): Promise<void> {
    if (this.#rediscovering) return;
    this.#rediscovering = true;
    while (this.#stale && this.state === "ready" && this.#connection) {
      await this.#discover(this.#connection).then(this.#changed, (error) => {
        this.warnings = [`Its changed tools could not be read. ${toNeuroSpecError(error).message}`];
      });
      await new Promise((resume) => setTimeout(resume, REDISCOVERY_PAUSE_MS).unref());
    }
    this.#rediscovering = false;
  }

  async #call(tool: string, args: Record<string, unknown>, options: CallOptions, retry: boolean): Promise<ToolResult> {
    if (this.state !== "ready") await waitFor(this.connect(), undefined, options.signal);
    if (this.state !== "ready" || !this.#connection) throw this.unavailable();
    try {
      const result = await this.#connection.call(tool, args, options);
      for (const { type, uri } of result.content) if (type === "resource_link") this.#remember(String(uri));
      return result;
    } catch (thrown) {
      const { code, message } = toNeuroSpecError(thrown);
      if (code === "session_expired" && retry) return this.#call(tool, args, options, false);
      throw new NeuroSpecError(code, `${tool} failed on the MCP server ${this.entry.name}. ${message}`, {
        hint: hintAfter(code),
      });
    }
  }

  #remember(uri: string): void {
    const [oldest = ""] = this.linked;
    if (this.linked.add(uri).size > MAX_LINKED) this.linked.delete(oldest);
  }

  #fail(error: NeuroSpecError): void {
    if (this.closed) return;
    this.#disconnect();
    if (this.state === "ready" && performance.now() - this.attemptedAt > STABLE_MS) this.#retries = 0;
    const delay = NOT_WORTH_RETRYING.includes(error.code)
      ? undefined
      : this.#settings.timeouts.retries[this.#retries++];
    if (delay !== undefined) this.#retry = setTimeout(() => void this.connect(), delay).unref();
    // A server that is expected back keeps its tools, and a call to one waits for it.
    const expectedBack = delay !== undefined && (this.state === "ready" || this.state === "reconnecting");
    this.state = expectedBack ? "reconnecting" : "failed";
    if (!expectedBack) this.routes = [];
    if (error.message !== this.error?.message) this.#settings.log(`MCP server ${this.entry.name}: ${error.message}`);
    this.error = error;
    this.#changed();
  }

  #disconnect(): void {
    const closing = this.#connection?.close().finally(() => closing && this.#closing.delete(closing));
    if (closing) this.#closing.add(closing);
    this.#connection = undefined;
  }
}

function hintAfter(code: string): string {
  if (code === "needs_human" || code === "needs_sign_in") return "Tell the human, and call again once that is done.";
  return MAY_HAVE_RUN.includes(code)
    ? "The call may have run, so it was not repeated. Check its effect before you call again."
    : "Check the arguments and the server's state, then call again.";
}
