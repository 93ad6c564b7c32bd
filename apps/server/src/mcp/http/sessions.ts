import { randomUUID } from "node:crypto";
import { createMcpHandler, type McpHttpHandler } from "@modelcontextprotocol/server";
import { createSession, Session, type SessionOptions } from "../session.js";
import { HttpTransport } from "./transport.js";

/** Many clients leave without ending their session. One that stays has a stream open, and so is never idle. */
const IDLE_MS = 30 * 60_000;
const MAX_SESSIONS = 100;

interface Slot {
  transport: HttpTransport;
  closed: Promise<void>;
  openRequests: number;
  idleTimer?: NodeJS.Timeout;
}

/** The clients of one HTTP server. They share its features, and so its indexes, page and other servers. */
export class HttpSessions {
  /** Answers the requests of the modern era, which name no session and so all share one. */
  readonly modern: McpHttpHandler;
  readonly #shared: Session;
  readonly #options: SessionOptions;
  /** The least recently used comes first. */
  readonly #slots = new Map<string, Slot>();

  constructor(options: SessionOptions) {
    this.#options = options;
    this.#shared = new Session(options, { shared: true, changed: (list) => this.modern.notify[`${list}Changed`]() });
    this.modern = createMcpHandler(() => this.#shared.serve("modern"), { legacy: "reject" });
  }

  /** Gives the new session's id, or `undefined` when the most that we allow are all in use. */
  async open(): Promise<string | undefined> {
    if (this.#slots.size >= MAX_SESSIONS) {
      const idle = [...this.#slots].find(([, { openRequests }]) => openRequests === 0);
      if (!idle) return undefined;
      void this.end(idle[0]);
    }
    const id = randomUUID();
    const { server, closed } = createSession(this.#options, "legacy");
    const transport = new HttpTransport(id);
    this.#slots.set(id, { transport, closed, openRequests: 0 });
    void closed.then(() => this.end(id));
    await server.connect(transport);
    return id;
  }

  /** A session's transport, kept from idling until `ended` resolves. */
  use(id: string, ended: Promise<unknown>): HttpTransport | undefined {
    const slot = this.#slots.get(id);
    if (!slot) return undefined;
    this.#slots.delete(id);
    this.#slots.set(id, slot);
    clearTimeout(slot.idleTimer);
    slot.openRequests++;
    void ended.then(() => {
      if (--slot.openRequests === 0 && this.#slots.has(id)) slot.idleTimer = setTimeout(() => this.end(id), IDLE_MS);
    });
    return slot.transport;
  }

  async end(id: string): Promise<void> {
    const slot = this.#slots.get(id);
    this.#slots.delete(id);
    clearTimeout(slot?.idleTimer);
    await slot?.transport.close();
    await slot?.closed;
  }

  async close(): Promise<void> {
    await this.modern.close();
    await this.#shared.close();
    await Promise.all([...this.#slots.keys()].map((id) => this.end(id)));
  }
}
