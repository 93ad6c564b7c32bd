// Builds the server when npm installs this repository from a git URL. pnpm does not run it: its scripts are off.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run, workspaceRoot } from "./run.js";

const { packageManager } = JSON.parse(readFileSync(join(workspaceRoot, "package.json"), "utf8"));

run(`npx -y ${packageManager} run build`);
