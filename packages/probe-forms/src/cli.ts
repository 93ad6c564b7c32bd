import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { Inbox } from "@neurospec/interact-ui";
import { probeCommand } from "./operations.js";

const inbox = new Inbox({ folders: stateFolders(process.env), browser: process.env.BROWSER });

await runCli(
  { ...probeCommand(inbox), name: "neurospec-probe" },
  { version: packageVersion(import.meta.url), close: () => inbox.close() },
);
