import type { Dialect } from "../languages/dialect.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Basis, ServerPool } from "../servers/server-pool.js";
import type { Resolver } from "./resolver.js";

/** One call's view of the project, and the sources of truth that it has drawn on. */
export class Inquiry {
  readonly snapshot: Snapshot;
  readonly basis: Basis[] = [];
  readonly servers: ServerPool;
  readonly #onProgress: ((progress: { message: string; done: number }) => void) | undefined;
  readonly #resolvers = new Map<Dialect, Resolver>();
  #steps = 0;

  constructor(
    snapshot: Snapshot,
    servers: ServerPool,
    onProgress?: (progress: { message: string; done: number }) => void,
  ) {
    this.snapshot = snapshot;
    this.servers = servers;
    this.#onProgress = onProgress;
  }

  async resolverFor(dialect: Dialect): Promise<Resolver> {
    const known = this.#resolvers.get(dialect);
    if (known) return known;
    this.report(`Loading the ${dialect.title} project`);
    const { resolver, basis } = await this.servers.resolverFor(dialect, this.snapshot);
    this.#resolvers.set(dialect, resolver);
    this.basis.push(basis);
    return resolver;
  }

  report(message: string): void {
    this.snapshot.signal?.throwIfAborted();
    this.#onProgress?.({ message, done: ++this.#steps });
  }
}
