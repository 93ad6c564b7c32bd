import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { CodeIndexes } from "@neurospec/core-index/operations";
import { deleteCommand, impactCommand, moveCommand, Refactorers, renameCommand } from "./operations/index.js";

const folders = stateFolders(process.env);
const indexes = new CodeIndexes(folders);
const refactorers = new Refactorers(indexes, folders, process.env);

await runCli(
  {
    name: "neurospec-refactor",
    summary: "See what depends on a symbol, and rename it safely",
    example: "impact Cart.total",
    commands: [
      impactCommand(refactorers),
      renameCommand(refactorers),
      moveCommand(refactorers),
      deleteCommand(refactorers),
    ],
  },
  { version: packageVersion(import.meta.url), close: () => refactorers.close().then(() => indexes.close()) },
);
