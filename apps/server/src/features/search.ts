import { type CodeIndexes, indexCommand, searchCommand, searchOperation } from "@neurospec/core-index/operations";
import type { Feature } from "./feature.js";

export function searchFeature(indexes: CodeIndexes): Feature {
  return {
    tools: [searchOperation(indexes)],
    commands: [searchCommand(indexes), indexCommand(indexes)],
    instructions: "Use search to find code before you grep or open files. With no query it gives a map of the project.",
    close: () => indexes.close(),
  };
}
