// `pnpm test:clients`: installs the clients, then runs their tests in a network namespace that has only loopback, so
// that no client can reach its maker whatever its settings say. Arguments go to Vitest.
import { spawnSync } from "node:child_process";
import { run, workspaceRoot } from "../../scripts/run.js";

if (process.platform !== "linux") throw new Error("The tests of the real clients need Linux, with unshare and ip.");

run("npm install --prefix tests/real-clients --ignore-scripts --no-package-lock --no-audit --no-fund");

const offline = ["--map-root-user", "--net", "sh", "-c", 'PATH="$PATH:/usr/sbin" ip link set lo up && exec "$@"', "sh"];
const vitest = [
  process.execPath,
  "node_modules/vitest/vitest.mjs",
  "run",
  "--config",
  "tests/real-clients/vitest.config.ts",
];
const { status, error } = spawnSync("unshare", [...offline, ...vitest, ...process.argv.slice(2)], {
  cwd: workspaceRoot,
  stdio: "inherit",
});
if (error) throw error;
process.exit(status ?? 1);
