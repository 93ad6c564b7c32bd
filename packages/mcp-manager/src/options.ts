import type { StateFolders } from "@neurospec/base/state-folders";
import type { ConfigLocation } from "./config/layers.js";
import type { Approve } from "./consent/request.js";
import type { ServerAnswer, ServerQuestion } from "./registry/tool.js";

/** How long to wait, in milliseconds. */
export interface Timeouts {
  /** For eager servers, before `start()` resolves without them. Default: 8 seconds. */
  eager: number;
  /** For a server to answer the handshake and list its tools. Default: 60 seconds. */
  connect: number;
  /** For a call that reports no progress. Default: 10 minutes. */
  call: number;
  /** Before each attempt to reconnect. When they are used up, only a call to the server tries again. */
  retries: number[];
}

export interface ManagerOptions extends ConfigLocation {
  /** Approvals are kept in `folders.data`. */
  folders: StateFolders;
  /** The values for `${VAR}`. A child process inherits only a few basic ones, such as `PATH`. */
  env: Record<string, string | undefined>;
  /** Asks the human. Without it, and without `trust`, whatever needs approval is refused. */
  approve?: Approve;
  /** Shows a server's question to the human. Without it, servers are told that they cannot ask. */
  onQuestion?(question: ServerQuestion, signal: AbortSignal): Promise<ServerAnswer>;
  /** Starts and installs every server without approval. For CI. */
  trust?: boolean;
  /** The program that uses the manager, as servers see it. An entry that leads back to it is skipped. */
  host?: { name: string; version: string };
  /** The command line that messages send the human to. Default: `neurospec-mcp`. */
  program?: string;
  /** Longer tool names are shortened with a stable hash. Default: 64; at least 24. */
  maxNameLength?: number;
  timeouts?: Partial<Timeouts>;
  /** Receives one message for each failure. Secrets are already removed. */
  log?(message: string): void;
}

export const DEFAULT_PROGRAM = "neurospec-mcp";

/** The options with their defaults filled in. */
export type Settings = ManagerOptions &
  Required<Pick<ManagerOptions, "host" | "maxNameLength" | "log">> & { timeouts: Timeouts };

export function withDefaults(options: ManagerOptions): Settings {
  const timeouts = { eager: 8000, connect: 60_000, call: 600_000, retries: [250, 1000, 2000, 5000, 15_000] };
  return {
    ...options,
    host: options.host ?? { name: "mcp-manager", version: "1" },
    maxNameLength: Math.max(24, options.maxNameLength ?? 64),
    timeouts: { ...timeouts, ...options.timeouts },
    log: options.log ?? (() => {}),
  };
}
