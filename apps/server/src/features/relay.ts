/** Tools of other servers. They differ between projects, change at run time, and their calls are passed on raw. */
export interface Relay {
  /** What each of their names starts with. */
  prefix: string;
  /** The names and patterns from `--tools`, if that was given. */
  only?: string[];
  /** Called once a client has initialised, and again when its project changes. `root` is absent if it has none. */
  open(client: { root: string | undefined; only: string[] | undefined; changed(): void }): OpenRelay;
}

/** One client's view of a relay. */
export interface OpenRelay {
  /** Resolves when the tools that belong in the client's first list are there, or their deadline has passed. */
  ready: Promise<void>;
  list(): { name: string; inputSchema: Record<string, unknown> }[];
  call(name: string, args: Record<string, unknown>, options: RelayedCall): Promise<Record<string, unknown>>;
  close(): void;
}

export interface RelayedCall {
  signal: AbortSignal;
  onProgress?(update: { progress: number; total?: number; message?: string }): void;
  /** The request's `_meta`, without the progress token. */
  meta?: Record<string, unknown>;
}
