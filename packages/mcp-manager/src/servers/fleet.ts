import { statSync } from "node:fs";
import { clip } from "@neurospec/base/budget";
import { messageOf, NeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import { digestOf, type ServerEntry } from "../config/entry.js";
import { layersOf, POLL_MS, type Scope } from "../config/layers.js";
import { ConfigReader, type DeclaredServer } from "../config/reader.js";
import { expandedFor } from "../connection/target.js";
import { Approvals } from "../consent/approvals.js";
import { visible } from "../consent/request.js";
import type { Settings } from "../options.js";
import type { Registry } from "../registry/registry.js";
import { signInFolder } from "../sign-in/store.js";
import { Link } from "./link.js";
import { runsHost, runsUnderItself } from "./self-reference.js";
import { type Barrier, type Server, statusOf } from "./status.js";

/** Starting a process blocks the event loop, so background servers let the host answer its first requests. */
const BACKGROUND_DELAY_MS = 100;

/** Keeps the links in step with the config files and the approvals, and the registry in step with the links. */
export class Fleet {
  readonly approvals: Approvals;
  servers: Server[] = [];
  /** What is wrong with whole files. */
  problems: string[] = [];
  readonly #settings: Settings;
  readonly #registry: Registry;
  readonly #reader: ConfigReader;
  /** Every link that has not finished closing, also those on trial. */
  readonly #links = new Set<Link>();
  readonly #listeners = new Set<() => void>();
  #logged = new Set<string>();
  #poll: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(settings: Settings, registry: Registry) {
    this.#settings = settings;
    this.#registry = registry;
    this.#reader = new ConfigReader(settings);
    this.approvals = new Approvals(settings.folders, settings.root);
  }

  /** Connects every server, now and whenever the config changes. */
  run(): void {
    if (this.#poll || this.#closed) return;
    const watched = [...layersOf(this.#settings).map(({ file }) => file), this.approvals.folder];
    let seen = stampOf(watched);
    const signIns = [signInFolder(this.#settings.folders)];
    let seenSignIns = stampOf(signIns);
    this.#poll = setInterval(() => {
      const before = seenSignIns;
      seenSignIns = stampOf(signIns);
      const waiting = this.links().filter(({ error }) => error?.code === "needs_sign_in");
      if (seenSignIns !== before) for (const link of waiting) void link.connect();
      const stamp = stampOf(watched);
      if (stamp !== seen) this.reload();
      seen = stamp;
    }, POLL_MS).unref();
    this.reload();
  }

  /** Reads the config again. `proven` is a link that is already connected, and is kept if its entry is there. */
  reload(proven?: Link): void {
    const before = [...(proven ? [proven] : []), ...this.links()];
    const { servers, problems } = this.#reader.read();
    this.problems = problems;
    this.servers = servers.map((server) => {
      const { entry, scope } = server;
      const barrier = this.#barrierOf(server);
      if (barrier || !entry || this.#closed) return { ...server, barrier };
      const kept = before.find((link) => link.scope === scope && digestOf(link.entry) === digestOf(entry));
      return { ...server, link: kept ?? this.createLink(entry, scope) };
    });
    const retired = before.filter((link) => !this.links().includes(link));
    const ended = new Map(retired.map((link) => [link.entry.name, this.retire(link)]));
    this.#publish();
    if (!this.#poll) return;

    for (const link of this.links().filter((other) => !before.includes(other))) {
      link.start(ended.get(link.entry.name), link.entry.tier === "eager" ? 0 : BACKGROUND_DELAY_MS);
    }
    this.#logNews();
  }

  /** Calls `listener` whenever a link may have changed, and returns the function that stops that. */
  onChange(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  links(): Link[] {
    return this.servers.flatMap(({ link }) => link ?? []);
  }

  find(name: string): Server {
    const server = this.servers.find((other) => other.name === name);
    if (server) return server;
    const names = this.servers.map((other) => statusOf(other).name);
    const [near] = nearNames(name, names);
    const known = names.length > 0 ? `The servers are: ${names.join(", ")}.` : "No server is configured.";
    throw new NeuroSpecError("unknown_server", `There is no MCP server named ${name}.`, {
      hint: near ? `Did you mean ${near}?` : known,
    });
  }

  createLink(entry: ServerEntry, scope: Scope): Link {
    if (this.#closed) throw new NeuroSpecError("closed", "The MCP manager is closed.");
    const link = new Link(entry, scope, this.#settings, () => this.#publish());
    this.#links.add(link);
    return link;
  }

  async retire(link: Link): Promise<void> {
    await link.close();
    this.#links.delete(link);
  }

  /** Resolves when the processes of every server that was removed have ended. */
  async retirements(): Promise<void> {
    await Promise.all([...this.#links].filter(({ closed }) => closed).map((link) => this.retire(link)));
  }

  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#poll);
    const ended = [...this.#links].map((link) => this.retire(link));
    this.#publish();
    await Promise.all(ended);
  }

  #barrierOf({ entry, error, scope }: DeclaredServer): Barrier | undefined {
    const { host, trust } = this.#settings;
    if (!entry) return { state: "invalid", error };
    if (entry.disabled) return { state: "disabled" };
    if (runsHost(entry, this.#settings)) return { state: "skipped", error: `It is ${host.name} itself.` };
    if (runsUnderItself(this.#settings)) return { state: "skipped", error: `Another ${host.name} started this one.` };
    if (scope === "global" || trust || this.approvals.has(entry)) return undefined;
    try {
      expandedFor(entry, this.#settings);
      return { state: "needs approval" };
    } catch (unset) {
      // Said now, so that nobody approves what cannot start.
      return { state: "needs approval", error: visible(clip(messageOf(unset), 600)) };
    }
  }

  #publish(): void {
    this.#registry.setServers(this.links().map(({ routes, entry }) => ({ routes, eager: entry.tier === "eager" })));
    for (const listener of this.#listeners) listener();
  }

  #logNews(): void {
    const stuck = this.servers.map(statusOf).filter(({ state }) => state === "invalid" || state === "needs approval");
    const lines = stuck.map(({ name, file, state, error }) => `MCP server ${name} in ${file}: ${error ?? state}`);
    const current = new Set([...this.problems, ...lines]);
    for (const line of current) if (!this.#logged.has(line)) this.#settings.log(line);
    this.#logged = current;
  }
}

function stampOf(paths: string[]): string {
  const stamp = (path: string) => {
    try {
      const stats = statSync(path, { throwIfNoEntry: false });
      return stats ? [stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs] : "absent";
    } catch {
      return "unreadable";
    }
  };
  return paths.map(stamp).join();
}
