import {
  type CodeIndexes,
  indexCommand,
  readCommand,
  readOperation,
  searchCommand,
  searchOperation,
} from "@neurospec/core-index/operations";
import type { Feature } from "./feature.js";

export function searchFeature(indexes: CodeIndexes): Feature {
  return {
    tools: [searchOperation(indexes), readOperation(indexes)],
    commands: [searchCommand(indexes), readCommand(indexes), indexCommand(indexes)],
    instructions: "Code in a result is as on disk now, also just after an edit.",
    close: () => indexes.close(),
  };
}
