import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { Inbox } from "./inbox/inbox.js";
import { askCommand } from "./message/operation.js";

const inbox = new Inbox({ folders: stateFolders(process.env), browser: process.env.BROWSER });

await runCli(
  { ...askCommand(inbox), name: "neurospec-ask" },
  { version: packageVersion(import.meta.url), close: () => inbox.close() },
);
