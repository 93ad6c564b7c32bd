import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { memoryOperations } from "./operations/index.js";

const { command } = memoryOperations(stateFolders(process.env));

await runCli({ ...command, name: "neurospec-memory" }, { version: packageVersion(import.meta.url) });
