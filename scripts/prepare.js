// Builds the server when npm installs this repository from a git URL. pnpm does not run it: its scripts are off.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { run, workspaceRoot } from "./run.js";

const { packageManager } = JSON.parse(readFileSync(join(workspaceRoot, "package.json"), "utf8"));

// npm hands its flags down as variables. These are about the user's install, and would derail the build's own.
const OUTER_FLAG = /^npm_config_(global|location|package|call|force|omit|production|only)$|^NODE_ENV$/i;
for (const name of Object.keys(process.env)) if (OUTER_FLAG.test(name)) delete process.env[name];

run(`npx -y ${packageManager} run build`);
