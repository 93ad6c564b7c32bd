import {
  impactCommand,
  impactOperation,
  type Refactorers,
  renameCommand,
  renameOperation,
} from "@neurospec/refactor-graph/operations";
import type { Feature } from "./feature.js";

export function refactorFeature(refactorers: Refactorers): Feature {
  return {
    tools: [impactOperation(refactorers), renameOperation(refactorers)],
    commands: [impactCommand(refactorers), renameCommand(refactorers)],
    instructions:
      "Before you change a shared symbol, run impact analysis on it; afterwards, changed: true names the tests to " +
      "run. Rename with neurospec_refactor_rename, never by text replacement. Always read what they list as unverified.",
    close: () => refactorers.close(),
  };
}
