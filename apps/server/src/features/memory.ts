import type { StateFolders } from "@neurospec/base/state-folders";
import { memoryOperations } from "@neurospec/memory-store/operations";
import type { Feature } from "./feature.js";

export function memoryFeature(folders: StateFolders): Feature {
  const { tool, command } = memoryOperations(folders);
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
