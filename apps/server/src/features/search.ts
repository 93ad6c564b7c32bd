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
    instructions: "Use search to find code before you grep or open files. With no query it gives a map of the project.",
    close: () => indexes.close(),
  };
}
