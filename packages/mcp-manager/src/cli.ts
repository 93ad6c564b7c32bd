import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { mcpCommands } from "./operations/commands.js";

const version = packageVersion(import.meta.url);
const options = { folders: stateFolders(process.env), env: process.env, host: { name: "neurospec", version } };

await runCli(mcpCommands("neurospec-mcp", options), { version });
