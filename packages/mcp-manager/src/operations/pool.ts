import { NeuroSpecError } from "@neurospec/base/errors";
import type { McpManager } from "../manager.js";
import type { ManagerOptions } from "../options.js";

/** The project, or `undefined` where none can be detected: the global servers need none. */
export async function optionalRoot(root: () => Promise<string>): Promise<string | undefined> {
  try {
    return await root();
  } catch (error) {
    if (error instanceof NeuroSpecError && error.code === "no_project_root") return undefined;
    throw error;
  }
}

/** One started manager for each project, for a host that serves several clients. */
export class ManagerPool {
  /** Applies to the managers that start from now on. */
  trust = false;
  readonly #options: Omit<ManagerOptions, "root" | "trust">;
  readonly #open = new Map<string | undefined, { manager: McpManager; holders: number }>();
  readonly #closing = new Set<Promise<void>>();
  #closed = false;

  constructor(options: Omit<ManagerOptions, "root" | "trust">) {
    this.#options = options;
  }

  /** A project's manager, which runs until the pool closes or its last holder lets go. */
  async managerFor(root: string | undefined): Promise<McpManager> {
    return (await this.#slotFor(root)).manager;
  }

  /** Keeps a project's servers running for one client, until `release` is called. */
  async hold(root: string | undefined): Promise<{ manager: McpManager; release(): void }> {
    const slot = await this.#slotFor(root);
    slot.holders++;
    const release = () => {
      if (--slot.holders === 0 && this.#open.get(root) === slot) this.#stop(root);
    };
    return { manager: slot.manager, release };
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const root of [...this.#open.keys()]) this.#stop(root);
    await Promise.all(this.#closing);
  }

  async #slotFor(root: string | undefined): Promise<{ manager: McpManager; holders: number }> {
    const { McpManager } = await import("../manager.js");
    if (this.#closed) throw new NeuroSpecError("cancelled", "The server is shutting down.");
    const known = this.#open.get(root);
    if (known) return known;
    const slot = { manager: new McpManager({ ...this.#options, root, trust: this.trust }), holders: 0 };
    this.#open.set(root, slot);
    void slot.manager.start();
    return slot;
  }

  #stop(root: string | undefined): void {
    const closing = this.#open.get(root)?.manager.close();
    this.#open.delete(root);
    if (!closing) return;
    this.#closing.add(closing);
    void closing.finally(() => this.#closing.delete(closing));
  }
}
