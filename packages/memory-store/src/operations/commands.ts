import type { Command, CommandGroup } from "@neurospec/base/command";
import type { Operation } from "@neurospec/base/operation";
import { type MemoryResult, renderResult } from "./render.js";
import type { StoreFor } from "./stores.js";
import { exportOperation, importOperation, restoreOperation } from "./upkeep.js";

export function memoryCommands(tool: Operation<unknown, MemoryResult>, storeFor: StoreFor): CommandGroup {
  const operation: typeof tool = { ...tool, render: (result, maxChars) => renderResult(result, maxChars, "table") };
  const action = (command: Omit<Command, "operation">): Command => ({
    ...command,
    operation,
    preset: { action: command.name },
  });
  const upkeep = (operation: Operation, example: string, positionals: string[] = []): Command => ({
    name: operation.name,
    summary: operation.description,
    example,
    operation,
    positionals,
  });
  return {
    name: "memory",
    summary: "Keep and recall a project's rules, preferences, patterns and context",
    example: 'recall "code style"',
    commands: [
      action({
        name: "remember",
        summary: "Store an entry",
        example: '"Store money as integer cents" --category rule --files "src/billing/**"',
        positionals: ["content..."],
        flags: ["category", "files", "scope"],
      }),
      action({
        name: "recall",
        summary: "Show the entries for a task or topic, then the other rules",
        example: '"code style"',
        positionals: ["context..."],
        flags: ["category", "files"],
      }),
      action({
        name: "update",
        summary: 'Change an entry. --files "" clears its files',
        example: 'mem_4k2x9q1z --content "Use port 7002"',
        positionals: ["id"],
        flags: ["content", "category", "files"],
      }),
      action({ name: "delete", summary: "Remove an entry", example: "mem_4k2x9q1z", positionals: ["id"], flags: [] }),
      action({
        name: "list",
        summary: "Show the entries as a table",
        example: "--category rule --page 2",
        flags: ["category", "page", "page_size"],
      }),
      upkeep(restoreOperation(storeFor), "mem_4k2x9q1z", ["id"]),
      upkeep(exportOperation(storeFor), "--json > memory.json"),
      upkeep(importOperation(storeFor), "AGENTS.md --dry-run", ["file"]),
    ],
  };
}
