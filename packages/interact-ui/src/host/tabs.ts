import { EventEmitter, once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { HEARTBEAT_MS, type PageEvent } from "../protocol.js";

/** A tab that has just left may only be reloading. */
const RELOAD_GRACE_MS = 1000;
/** A tab that leaves this soon after a question was sent to it was probably closing already. */
const CLOSING_TAB_MS = 3000;
const BROWSER_START_MS = 10_000;

/** The connected tabs, and the opening of one when there is none. */
export class Tabs {
  readonly #streams = new Set<ServerResponse>();
  readonly #arrivals = new EventEmitter().setMaxListeners(0);
  readonly #openBrowser: () => Promise<boolean>;
  readonly #keepAlive = setInterval(() => this.#write("\n"), HEARTBEAT_MS).unref();
  #lastLeft = Number.NEGATIVE_INFINITY;
  #lastRelied = Number.NEGATIVE_INFINITY;
  #opening: Promise<unknown> | undefined;

  /** `openBrowser` tells whether it started one. */
  constructor(openBrowser: () => Promise<boolean>) {
    this.#openBrowser = openBrowser;
  }

  get connected(): boolean {
    return this.#streams.size > 0;
  }

  add(stream: ServerResponse, first: PageEvent): void {
    this.#streams.add(stream);
    stream.once("close", () => {
      this.#streams.delete(stream);
      this.#lastLeft = performance.now();
      if (!this.connected && this.#lastLeft - this.#lastRelied < CLOSING_TAB_MS) this.ensureOne();
    });
    stream.write(`${JSON.stringify(first)}\n`);
    this.#arrivals.emit("tab");
  }

  send(event: PageEvent): void {
    this.#write(`${JSON.stringify(event)}\n`);
  }

  /** Opens the browser, unless a tab is connected or on its way. */
  ensureOne(): void {
    this.#lastRelied = this.connected ? performance.now() : Number.NEGATIVE_INFINITY;
    if (this.connected || this.#opening) return;
    const arrival = once(this.#arrivals, "tab");
    this.#opening = Promise.race([arrival, this.#open()]).finally(() => {
      this.#opening = undefined;
      this.#arrivals.removeAllListeners();
    });
  }

  /** Whether a tab is connected, once a browser that is starting has had its time. */
  async expected(): Promise<boolean> {
    await this.#opening;
    await this.#outlastReload();
    return this.connected;
  }

  close(): void {
    clearInterval(this.#keepAlive);
    for (const stream of this.#streams) stream.end();
    this.#streams.clear();
  }

  async #open(): Promise<void> {
    await this.#outlastReload();
    if (!this.connected && (await this.#openBrowser())) await sleep(BROWSER_START_MS, undefined, { ref: false });
  }

  async #outlastReload(): Promise<void> {
    const remaining = this.#lastLeft + RELOAD_GRACE_MS - performance.now();
    if (remaining > 0 && !this.connected) await sleep(remaining, undefined, { ref: false });
  }

  #write(line: string): void {
    for (const stream of this.#streams) stream.write(line);
  }
}
