import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { CodeIndexes, indexCommand, readCommand, searchCommand } from "./operations/index.js";

const indexes = new CodeIndexes(stateFolders(process.env));

await runCli(
  {
    name: "neurospec-index",
    summary: "Index, search and read a project",
    example: 'search "retry logic"',
    commands: [searchCommand(indexes), readCommand(indexes), indexCommand(indexes)],
    defaultCommand: "index",
  },
  { version: packageVersion(import.meta.url), close: () => indexes.close() },
);
