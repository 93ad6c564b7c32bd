import type { StateFolders } from "@neurospec/base/state-folders";
import { CodeIndexes } from "@neurospec/core-index/operations";
import { Inbox } from "@neurospec/interact-ui";
import { askFeature } from "./ask.js";
import type { Feature } from "./feature.js";
import { mcpFeature } from "./mcp.js";
import { memoryFeature } from "./memory.js";
import { searchFeature } from "./search.js";

/** Every feature, in the order in which an agent should use them. */
export function createFeatures(folders: StateFolders, env: NodeJS.ProcessEnv, version: string): Feature[] {
  const inbox = new Inbox({ folders, browser: env.BROWSER });
  const indexes = new CodeIndexes(folders);
  return [
    memoryFeature(folders),
    searchFeature(indexes),
    askFeature(inbox, folders, env.BROWSER),
    mcpFeature(inbox, folders, env, version),
  ];
}
