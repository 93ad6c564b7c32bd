import { resolve } from "node:path";
import type { CommandGroup } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import type { StateFolders } from "@neurospec/base/state-folders";
import type { Entry } from "../entries/entry.js";
import { memoryCommands } from "./commands.js";
import { memoryTool } from "./memory-tool.js";
import { storeCache } from "./stores.js";

export interface MemoryOperations {
  /** The `memory` tool. */
  tool: Operation;
  /** The `memory` command and its subcommands. */
  command: CommandGroup;
  /** The entries whose `files` cover any of these paths, which are relative to `folder`. It is cheap to call often. */
  entriesFor(folder: string, paths: readonly string[]): Promise<Entry[]>;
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
    entriesFor: async (folder, paths) =>
      (await storeFor(folder)).entriesFor(paths.map((path) => resolve(folder, path))),
  };
}
