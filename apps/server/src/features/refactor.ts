import type { StateFolders } from "@neurospec/base/state-folders";
import type { CodeIndexes } from "@neurospec/core-index/operations";
import {
  impactCommand,
  impactOperation,
  Refactorers,
  renameCommand,
  renameOperation,
} from "@neurospec/refactor-graph/operations";
import type { Feature } from "./feature.js";

export function refactorFeature(indexes: CodeIndexes, folders: StateFolders, env: NodeJS.ProcessEnv): Feature {
  const refactorers = new Refactorers(indexes, folders, env);
  return {
    tools: [impactOperation(refactorers), renameOperation(refactorers)],
    commands: [impactCommand(refactorers), renameCommand(refactorers)],
    instructions:
      "Before you change a shared symbol, run impact analysis on it; afterwards, changed: true names the tests to " +
      "run. Rename with neurospec_refactor_rename, never by text replacement. Always read what they list as unverified.",
    close: () => refactorers.close(),
  };
}
