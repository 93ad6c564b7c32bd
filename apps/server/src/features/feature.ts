import type { Command, CommandGroup } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";

/** What one library adds to the product. Creating a feature starts nothing and loads nothing heavy. */
export interface Feature {
  tools: Operation[];
  commands: (Command | CommandGroup)[];
  /** What the server's instructions say about these tools. */
  instructions: string;
  close(): Promise<void>;
}
