import type { CallOptions, McpManager } from "@neurospec/mcp-manager";

/** What other servers offer. It differs between projects and changes at run time, and requests are passed on raw. */
export interface Relay {
  /** What each of their names starts with. */
  prefix: string;
  /** The names and patterns from `--tools`, if that was given. */
  only?: string[];
  /** Called once a client has initialised, and again when its project changes. `root` is absent if it has none. */
  open(client: {
    root: string | undefined;
    only: string[] | undefined;
    changed(list?: "resources" | "prompts"): void;
  }): OpenRelay;
}

/** One client's view of a relay. */
export interface OpenRelay {
  /** Resolves when the tools that belong in the client's first list are there, or their deadline has passed. */
  ready: Promise<void>;
  list(): { name: string; inputSchema: Record<string, unknown> }[];
  call(name: string, args: Record<string, unknown>, options: CallOptions): Promise<Record<string, unknown>>;
  /** The resources and prompts. Absent while no server is configured. */
  content(): McpManager["content"] | undefined;
  close(): void;
}
