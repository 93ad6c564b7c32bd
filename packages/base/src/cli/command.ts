import type { Operation } from "../operations/operation.js";

/** How an operation appears on the command line. Its flags and their help come from the operation's schema. */
export interface Command {
  name: string;
  summary: string;
  /** What follows the command's name in the example of `--help`. */
  example: string;
  operation: Operation;
  /** The arguments that are given by position. `name...` takes all remaining words. */
  positionals?: string[];
  /** The arguments that become flags. Default: all that are neither positional nor preset. */
  flags?: string[];
  /** It prints what a human typed, which even `--max-chars` does not cut. */
  verbatim?: boolean;
  /** Arguments that this command fixes, such as the `action` of a subcommand. */
  preset?: Record<string, unknown>;
}

export interface CommandGroup {
  name: string;
  summary: string;
  example: string;
  commands: (Command | CommandGroup)[];
  /** The command that runs when the first word names none. */
  defaultCommand?: string;
}
