import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";

export const workspaceRoot = fileURLToPath(new URL("..", import.meta.url));

// npm 12 skips pnpm's install script, which leaves a `pnpm` that only a shell can start. Turbo needs the real binary.
const pnpmFolder = dirname(process.env.npm_execpath ?? "");
if (/@pnpm[\\/]exe\./.test(pnpmFolder)) process.env.PATH = pnpmFolder + delimiter + process.env.PATH;

/**
 * Runs a fixed command line in the workspace, and exits if it fails. Its output goes to stderr, because the stdout of
 * `pnpm start` carries results or the MCP stream.
 * @param {string} commandLine
 */
export function run(commandLine) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: "1" };
  const { status } = spawnSync(commandLine, { cwd: workspaceRoot, env, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}
