import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { CodeIndexes, indexCommand, searchCommand } from "./operations/index.js";

const indexes = new CodeIndexes(stateFolders(process.env));

await runCli(
  {
    name: "neurospec-index",
    summary: "Index a project and search it",
    example: 'search "retry logic"',
    commands: [searchCommand(indexes), indexCommand(indexes)],
    defaultCommand: "index",
  },
  { version: packageVersion(import.meta.url), close: () => indexes.close() },
);
