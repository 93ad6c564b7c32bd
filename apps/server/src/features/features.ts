import type { StateFolders } from "@neurospec/base/state-folders";
import { CodeIndexes } from "@neurospec/core-index/operations";
import { Inbox } from "@neurospec/interact-ui";
import { memoryOperations } from "@neurospec/memory-store/operations";
import { Refactorers, routeFinder } from "@neurospec/refactor-graph/operations";
import { askFeature } from "./ask.js";
import type { Feature } from "./feature.js";
import { mcpFeature } from "./mcp.js";
import { memoryFeature, withRules } from "./memory.js";
import { refactorFeature } from "./refactor.js";
import { searchFeature } from "./search.js";

/** Every feature, in the order in which an agent should use them. */
export function createFeatures(folders: StateFolders, env: NodeJS.ProcessEnv, version: string): Feature[] {
  const inbox = new Inbox({ folders, browser: env.BROWSER });
  const indexes = new CodeIndexes(folders);
  const refactorers = new Refactorers(indexes, folders, env);
  const memory = memoryOperations(folders);
  return [
    memoryFeature(memory),
    withRules(searchFeature(indexes, routeFinder(refactorers)), memory),
    withRules(refactorFeature(refactorers), memory),
    askFeature(inbox, folders, env.BROWSER),
    mcpFeature(inbox, folders, env, version),
  ];
}
