import { packageVersion, runCli } from "@neurospec/base/cli";
import { stateFolders } from "@neurospec/base/state-folders";
import { doctorCommand } from "./doctor/doctor-command.js";
import { createFeatures } from "./features/features.js";
import { serverCommand } from "./server-command.js";
import { setupCommand } from "./setup/setup-command.js";

const version = packageVersion(import.meta.url);
const { env } = process;
const folders = stateFolders(env);
const features = createFeatures(folders, env, version);
const argv = process.argv.slice(2);

// Not awaited: in the bundle, the code that loads later imports from this file, and would wait for it for ever.
void runCli(
  {
    name: "neurospec",
    summary:
      "Code search, impact analysis, safe refactoring, project memory and questions to the human, for coding agents",
    example: 'search "retry logic"',
    commands: [
      serverCommand(features, env, version),
      ...features.flatMap(({ commands }) => commands),
      setupCommand(folders, env),
      doctorCommand(folders, env, version),
    ],
    // An MCP client starts us with a pipe on stdin, and perhaps with flags, but a mistyped command is still an error.
    defaultCommand: !process.stdin.isTTY && (argv[0] ?? "-").startsWith("-") ? "server" : undefined,
  },
  {
    version,
    argv: argv.length === 0 && process.stdin.isTTY ? ["--help"] : argv,
    close: async () => {
      await Promise.all(features.map((feature) => feature.close()));
    },
  },
);
