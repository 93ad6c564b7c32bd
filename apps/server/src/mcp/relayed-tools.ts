import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { CallToolRequestParams, CallToolResult, ElicitRequestParams, Tool } from "@modelcontextprotocol/server";
import type { CallOptions } from "@neurospec/mcp-manager";
import type { OpenRelay, Relay } from "../features/relay.js";
import { askHuman, type Call, canElicit } from "./call.js";
import { habitsOf } from "./known-clients.js";

export type List = "tools" | "resources" | "prompts";
type Opened = { root: string | undefined; relay: OpenRelay };

/** One session's relayed tools. They follow the session's project, and the client hears of every change. */
export class RelayedTools {
  readonly #changed: (list: List) => void;
  readonly #relay: Relay | undefined;
  readonly #root: () => Promise<string>;
  readonly #awaitEager: boolean;
  #opened: Promise<Opened | undefined> | undefined;
  #latest: OpenRelay | undefined;
  #announced = "[]";
  #closed = false;

  constructor(
    relay: Relay | undefined,
    root: () => Promise<string>,
    changed: (list: List) => void,
    awaitEager = false,
  ) {
    this.#awaitEager = awaitEager;
    this.#changed = changed;
    this.#relay = relay;
    this.#root = root;
  }

  /** Opens the relay for the session's project, or moves it there. */
  follow(): void {
    const previous = this.#opened;
    this.#opened = this.#open(previous).catch(() => previous);
    void this.#announce();
  }

  async list(clientName: string): Promise<Tool[]> {
    await this.#ready(clientName);
    const tools = this.#latest?.list() ?? [];
    this.#announced = JSON.stringify(tools);
    return tools.map((tool) => ({ ...tool, inputSchema: { ...tool.inputSchema, type: "object" } }));
  }

  /** Gives `undefined` for a name that is not the relay's. */
  async call(
    { name, arguments: args = {}, _meta }: CallToolRequestParams,
    call: Call,
  ): Promise<CallToolResult | undefined> {
    if (!this.#relay || !name.startsWith(this.#relay.prefix)) return undefined;
    const { progressToken: _ours, ...meta } = _meta ?? {};
    const options = { ...optionsOf(call), meta: Object.keys(meta).length > 0 ? meta : undefined };
    const result = await (await this.#current())?.call(name, args, options);
    return result as CallToolResult | undefined;
  }

  async content(clientName: string): Promise<ReturnType<OpenRelay["content"]>> {
    await this.#ready(clientName);
    return this.#latest?.content();
  }

  async close(): Promise<void> {
    this.#closed = true;
    (await this.#opened)?.relay.close();
  }

  async #ready(clientName: string): Promise<void> {
    const ready = this.#current().then((relay) => relay?.ready);
    const { eagerWaitMs } = habitsOf(clientName);
    await (eagerWaitMs === undefined || this.#awaitEager ? ready : Promise.race([ready, sleep(eagerWaitMs)]));
  }

  async #current(): Promise<OpenRelay | undefined> {
    // A modern client never initialises, and some others list the tools without saying that they have.
    if (!this.#opened) this.follow();
    return (await this.#opened)?.relay;
  }

  async #open(opened: Promise<Opened | undefined> | undefined): Promise<Opened | undefined> {
    const previous = await opened;
    if (!this.#relay) return undefined;
    const root = await this.#root().catch(() => undefined);
    if (this.#closed || (previous && previous.root === root)) return previous;
    const changed = (list?: List) => (list ? this.#changed(list) : void this.#announce());
    const relay = this.#relay.open({ root, only: this.#relay.only, changed });
    this.#latest = relay;
    if (previous) for (const list of ["resources", "prompts"] as const) this.#changed(list);
    previous?.relay.close();
    return { root, relay };
  }

  async #announce(): Promise<void> {
    const tools = JSON.stringify((await this.#opened)?.relay.list() ?? []);
    if (this.#closed || tools === this.#announced) return;
    this.#announced = tools;
    this.#changed("tools");
  }
}

/** Carries a call's cancellation, its progress and the server's questions between the client and another server. */
export function optionsOf(call: Call): CallOptions {
  return {
    signal: call.signal,
    onProgress: call.progress,
    async onQuestion({ server, ...question }, signal) {
      if (!canElicit(call, question.mode)) return undefined;
      const message = `The MCP server ${server} asks: ${question.message}`;
      // The legacy era requires an id that the modern one has dropped.
      const id = question.mode === "url" && { elicitationId: randomUUID() };
      // If the client fails to show it, the page does.
      return askHuman(call, { ...id, ...question, message } as ElicitRequestParams, signal).catch(() => undefined);
    },
  };
}
