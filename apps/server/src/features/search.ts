import {
  type CodeIndexes,
  indexCommand,
  type RouteFinder,
  readCommand,
  readOperation,
  searchCommand,
  searchOperation,
} from "@neurospec/core-index/operations";
import type { Feature } from "./feature.js";

export function searchFeature(indexes: CodeIndexes, routes: RouteFinder): Feature {
  return {
    tools: [searchOperation(indexes, undefined, routes), readOperation(indexes)],
    commands: [searchCommand(indexes, routes), readCommand(indexes), indexCommand(indexes)],
    instructions: "Code in a result is as on disk now, also just after an edit.",
    close: () => indexes.close(),
  };
}
