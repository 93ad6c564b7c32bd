import type { Command, CommandGroup } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import type { Relay } from "./relay.js";

/** The flags of `neurospec server` that concern features. */
export interface FeatureSettings {
  port?: number;
  trust_mcp?: boolean;
  max_mcp_tools: number;
}

/** What one library adds to the product. Creating a feature starts nothing and loads nothing heavy. */
export interface Feature {
  tools: Operation[];
  /** Tools that come and go. */
  relay?: Relay;
  commands: (Command | CommandGroup)[];
  /** What the server's instructions say about these tools. */
  instructions: string;
  /** Called once, before the first client is served. Like creating the feature, it starts nothing. */
  configure?(settings: FeatureSettings): void;
  close(): Promise<void>;
}
