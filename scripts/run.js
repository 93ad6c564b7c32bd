import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

export const workspaceRoot = fileURLToPath(new URL("..", import.meta.url));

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
