import type { CommandGroup } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import type { StateFolders } from "@neurospec/base/state-folders";
import { memoryCommands } from "./commands.js";
import { memoryTool } from "./memory-tool.js";
import { storeCache } from "./stores.js";
import { withRules } from "./with-rules.js";

export interface MemoryOperations {
  /** The `memory` tool. */
  tool: Operation;
  /** The `memory` command and its subcommands. */
  command: CommandGroup;
  /** Makes the result of another operation end with the rules about the files in it, within its budget. */
  withRules(operation: Operation): Operation;
}

/**
 * The memory's operations, for a host to offer. Nothing is loaded or read until one runs.
 *
 * @example
 * await runCli(memoryOperations(stateFolders(process.env)).command, { version });
 */
export function memoryOperations(folders: StateFolders): MemoryOperations {
  const storeFor = storeCache(folders);
  const tool = memoryTool(storeFor);
  return {
    tool,
    command: memoryCommands(tool, storeFor),
    withRules: (operation) => withRules(operation, storeFor),
  };
}
