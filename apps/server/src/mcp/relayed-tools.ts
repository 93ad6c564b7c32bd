import type { Server } from "@modelcontextprotocol/sdk/server/index.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolRequest, ServerNotification, ServerRequest, Tool } from "@modelcontextprotocol/sdk/types.js";
import type { OpenRelay, Relay } from "../features/relay.js";

type Opened = { root: string | undefined; relay: OpenRelay };

/** One session's relayed tools. They follow the session's project, and the client hears of every change. */
export class RelayedTools {
  readonly #server: Server;
  readonly #relay: Relay | undefined;
  readonly #root: () => Promise<string>;
  #opened: Promise<Opened | undefined> | undefined;
  #announced = "[]";
  #closed = false;

  constructor(server: Server, relay: Relay | undefined, root: () => Promise<string>) {
    this.#server = server;
    this.#relay = relay;
    this.#root = root;
  }

  /** Opens the relay for the session's project, or moves it there. */
  follow(): void {
    const previous = this.#opened;
    this.#opened = this.#open(previous).catch(() => previous);
    void this.#announce();
  }

  async list(): Promise<Tool[]> {
    const relay = await this.#current();
    await relay?.ready;
    const tools = relay?.list() ?? [];
    this.#announced = JSON.stringify(tools);
    return tools.map((tool) => ({ ...tool, inputSchema: { ...tool.inputSchema, type: "object" } }));
  }

  /** Gives `undefined` for a name that is not the relay's. */
  async call(
    { name, arguments: args = {}, _meta }: CallToolRequest["params"],
    request: RequestHandlerExtra<ServerRequest, ServerNotification>,
  ): Promise<Record<string, unknown> | undefined> {
    if (!this.#relay || !name.startsWith(this.#relay.prefix)) return undefined;
    const { progressToken, ...meta } = _meta ?? {};
    const notify = (update: { progress: number }) =>
      progressToken === undefined ||
      request.sendNotification({ method: "notifications/progress", params: { ...update, progressToken } }).catch(gone);
    return (await this.#current())?.call(name, args, {
      signal: request.signal,
      onProgress: progressToken === undefined ? undefined : notify,
      meta: Object.keys(meta).length > 0 ? meta : undefined,
    });
  }

  async close(): Promise<void> {
    this.#closed = true;
    (await this.#opened)?.relay.close();
  }

  async #current(): Promise<OpenRelay | undefined> {
    // Some clients list the tools without saying that they have initialised.
    if (!this.#opened) this.follow();
    return (await this.#opened)?.relay;
  }

  async #open(opened: Promise<Opened | undefined> | undefined): Promise<Opened | undefined> {
    const previous = await opened;
    if (!this.#relay) return undefined;
    const root = await this.#root().catch(() => undefined);
    if (this.#closed || (previous && previous.root === root)) return previous;
    const relay = this.#relay.open({ root, only: this.#relay.only, changed: () => void this.#announce() });
    previous?.relay.close();
    return { root, relay };
  }

  async #announce(): Promise<void> {
    const tools = JSON.stringify((await this.#opened)?.relay.list() ?? []);
    if (this.#closed || tools === this.#announced) return;
    this.#announced = tools;
    await this.#server.sendToolListChanged().catch(gone);
  }
}

function gone(): void {
  // The client has left, and the session is closing.
}
