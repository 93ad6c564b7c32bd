import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import type { ServerEntry } from "./config/entry.js";
import { importableEntries } from "./config/importable.js";
import { type ManagerOptions, type Settings, withDefaults } from "./options.js";
import { matchesAny } from "./registry/names.js";
import { Registry, type Route, routeFor } from "./registry/registry.js";
import {
  type CallOptions,
  type CallTool,
  errorResult,
  type RegisteredTool,
  type ToolDefinition,
  type ToolResult,
} from "./registry/tool.js";
import { approve, type ChangeOptions, install, uninstall } from "./servers/changes.js";
import { contentOf, type ServerContent } from "./servers/content.js";
import { Fleet } from "./servers/fleet.js";
import { findRoute } from "./servers/routing.js";
import { runsHost } from "./servers/self-reference.js";
import { signIn, signOut } from "./servers/sign-ins.js";
import { type ServerStatus, statusOf } from "./servers/status.js";
import { waitFor } from "./servers/waiting.js";
import type { LoginOptions } from "./sign-in/login.js";

/**
 * Connects the MCP servers of the config files and holds their tools. Creating one starts nothing.
 *
 * @example
 * const manager = new McpManager({ root, folders: stateFolders(process.env), env: process.env });
 * await manager.start();
 * const tools = manager.offeredTools();
 * const result = await manager.call("mcp__tracker__find_issue", { text: "crash" });
 * await manager.close();
 */
export class McpManager {
  /** The servers' resources and prompts. */
  readonly content: ServerContent;
  readonly #settings: Settings;
  readonly #registry = new Registry();
  readonly #fleet: Fleet;

  constructor(options: ManagerOptions) {
    this.#settings = withDefaults(options);
    this.#fleet = new Fleet(this.#settings, this.#registry);
    this.content = contentOf(this.#fleet, this.#settings.log);
  }

  /** Connects every server and follows the config from now on. It waits only for eager ones, up to their deadline. */
  async start(): Promise<void> {
    this.#fleet.run();
    await this.#firstAttempts(this.#settings.timeouts.eager, (entry) => entry.tier === "eager");
  }

  /**
   * Connects one server, also a failed one, or all that have not been tried, and waits for the outcome: for each at
   * most until `timeoutMs` after its attempt began. A failure shows in `status()` and is not thrown.
   */
  async connect(options: { server?: string; timeoutMs?: number; signal?: AbortSignal } = {}): Promise<void> {
    const { server, timeoutMs, signal } = options;
    this.#fleet.reload();
    if (server === undefined) await this.#firstAttempts(timeoutMs, () => true, signal);
    else await waitFor(this.#fleet.find(server).link?.connect() ?? Promise.resolve(), timeoutMs, signal);
  }

  /**
   * Each configured server's state, what is wrong with whole config files, and any servers that only a client's own
   * file has. By itself it starts nothing.
   */
  status(): { servers: ServerStatus[]; problems: string[]; importable?: { file: string; names: string[] }[] } {
    this.#fleet.reload();
    const { servers, problems } = this.#fleet;
    const isNew = (entry: ServerEntry) =>
      !servers.some(({ name }) => name === entry.name) && !runsHost(entry, this.#settings);
    const importable = importableEntries(this.#settings.root, isNew).map(({ file, entries }) => ({
      file,
      names: entries.map(({ name }) => name),
    }));
    return { servers: servers.map(statusOf), problems, ...(importable.length > 0 && { importable }) };
  }

  /** Every tool that can be called. */
  tools(): RegisteredTool[] {
    return this.#registry.tools();
  }

  /** The tools to give a model, with schemas that clients accept. `only` holds names, or patterns with `*`. */
  offeredTools({ limit = Number.POSITIVE_INFINITY, only }: { limit?: number; only?: string[] } = {}): ToolDefinition[] {
    return this.#registry.offered(limit, (name) => only === undefined || matchesAny(name, only));
  }

  /** The tools whose name or description is about the query, in English or Chinese, best first. */
  async searchTools(query: string): Promise<RegisteredTool[]> {
    const { searchTools } = await import("./registry/search.js");
    return searchTools(this.tools(), query);
  }

  /** The tool of this name. If its server is not connected, it connects first. Throws the reason when there is none. */
  async findTool(name: string, signal?: AbortSignal): Promise<RegisteredTool> {
    return (await this.#route(name, signal)).tool;
  }

  /** Calls a tool, if `only` allows it, and gives its result unchanged. A failure is a result with `isError`. */
  async call(
    name: string,
    args: Record<string, unknown> = {},
    options: CallOptions & { only?: string[] } = {},
  ): Promise<ToolResult> {
    try {
      if (options.only && !matchesAny(name, options.only)) {
        throw new NeuroSpecError("unknown_tool", `${name} is not among the tools that this host offers.`);
      }
      const route = await this.#route(name, options.signal);
      options.signal?.throwIfAborted();
      return await route.call(args, options);
    } catch (error) {
      if (options.signal?.aborted) return errorResult(new NeuroSpecError("cancelled", "The call was cancelled."));
      return errorResult(error instanceof NeuroSpecError ? error : new NeuroSpecError("tool_failed", messageOf(error)));
    }
  }

  /**
   * Adds a tool of the host's own as `mcp__<server>__<tool.name>`, and returns the function that removes it. It hides
   * a server's tool of the same name, and outlives `close()`.
   */
  register(server: string, tool: ToolDefinition, call: CallTool): () => void {
    return this.#registry.addHosted(routeFor(server, { ...tool, call }, this.#settings.maxNameLength));
  }

  /** Calls `listener` whenever tools come, go or change, and returns the function that stops that. */
  onToolsChanged(listener: () => void): () => void {
    return this.#registry.onChange(listener);
  }

  /** Asks the human, connects, and only then saves the entry. Resolves to the file, or throws and saves nothing. */
  install(entry: ServerEntry, options: ChangeOptions = {}): Promise<string> {
    return install(this.#fleet, this.#settings, entry, options);
  }

  /** Removes an entry and ends its processes. For a global one it asks the human. Resolves to the edited files. */
  uninstall(name: string, options: ChangeOptions = {}): Promise<string[]> {
    return uninstall(this.#fleet, this.#settings, name, options);
  }

  /** Asks the human about a server whose state is `needs approval`, and throws `not_approved` at a no. */
  approve(name: string, options: Omit<ChangeOptions, "scope"> = {}): Promise<void> {
    return approve(this.#fleet, this.#settings, name, options);
  }

  /** Signs the human in to a server with OAuth, and connects it. Other processes then connect to it too. */
  login(name: string, options: LoginOptions): Promise<void> {
    return signIn(this.#fleet, this.#settings, name, options);
  }

  /** Deletes a server's tokens, for every process. Resolves to whether there were any. */
  logout(name: string): Promise<boolean> {
    return signOut(this.#fleet, this.#settings, name);
  }

  /** Unregisters every server's tools and ends every process that was started. It cannot be started again. */
  close(): Promise<void> {
    return this.#fleet.close();
  }

  async #firstAttempts(timeoutMs: number | undefined, wanted: (entry: ServerEntry) => boolean, signal?: AbortSignal) {
    const untried = this.#fleet.links().filter(({ state }) => state === "stopped" || state === "connecting");
    const waits = untried
      .filter(({ entry }) => wanted(entry))
      .map((link) => waitFor(link.connect(), timeoutMs && link.attemptedAt + timeoutMs - performance.now(), signal));
    await Promise.all(waits);
  }

  #route(name: string, signal?: AbortSignal): Promise<Route> {
    return findRoute(this.#fleet, this.#registry, name, this.#settings.maxNameLength, signal);
  }
}
