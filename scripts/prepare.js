// Builds the server when npm installs this repository from a git URL. pnpm does not run it: its scripts are off.
import { existsSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { run, workspaceRoot } from "./run.js";

const { name, packageManager } = JSON.parse(readFileSync(join(workspaceRoot, "package.json"), "utf8"));

// For a global install npm links to its temporary clone and then deletes that, which ends in a baffling error.
const { npm_config_global_prefix: prefix = "", _PACOTE_NO_PREPARE_: cloned } = process.env;
const installed = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
if (cloned && existsSync(installed) && realpathSync(installed) === realpathSync(workspaceRoot)) {
  process.stderr.write("To install NeuroSpec globally from a git URL, add --install-links to the command.\n");
  process.exit(1);
}

// npm hands its flags down as variables. These are about the user's install, and would derail the build's own.
const OUTER_FLAG = /^npm_config_(global|location|package|call|force|omit|production|only)$|^NODE_ENV$/i;
for (const key of Object.keys(process.env)) if (OUTER_FLAG.test(key)) delete process.env[key];

run(`npx -y ${packageManager} run build`);
