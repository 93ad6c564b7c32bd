import type { MemoryOperations } from "@neurospec/memory-store/operations";
import type { Feature } from "./feature.js";

export function memoryFeature({ tool, command }: MemoryOperations): Feature {
  return {
    tools: [tool],
    commands: [command],
    instructions:
      "Before you start a task, call memory (recall) with the task as context, and follow its rules. Remember when the " +
      "user states a lasting rule or preference or corrects you, or you learn what the code does not show; never " +
      "secrets or task progress. Update or delete what is no longer true.",
    close: async () => {},
  };
}

/** The feature, with its results ending in the rules about their files, so that an agent meets a rule where it applies. */
export function withRules(feature: Feature, memory: MemoryOperations): Feature {
  return {
    ...feature,
    tools: feature.tools.map(memory.withRules),
    commands: feature.commands.map((command) =>
      "operation" in command ? { ...command, operation: memory.withRules(command.operation) } : command,
    ),
  };
}
