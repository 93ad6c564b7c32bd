import {
  deleteCommand,
  deleteOperation,
  impactCommand,
  impactOperation,
  moveCommand,
  moveOperation,
  type Refactorers,
  renameCommand,
  renameOperation,
} from "@neurospec/refactor-graph/operations";
import type { Feature } from "./feature.js";

export function refactorFeature(refactorers: Refactorers): Feature {
  return {
    tools: [
      impactOperation(refactorers),
      renameOperation(refactorers),
      moveOperation(refactorers),
      deleteOperation(refactorers),
    ],
    commands: [
      impactCommand(refactorers),
      renameCommand(refactorers),
      moveCommand(refactorers),
      deleteCommand(refactorers),
    ],
    instructions:
      "Before you change a shared symbol, run impact analysis on it; afterwards, changed: true names the tests to " +
      "run. Rename symbols and move files with the refactor tools, never by hand. Always read what they list as unverified.",
    close: () => refactorers.close(),
  };
}
