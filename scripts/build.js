// Installs what is missing and runs a turbo task, `build` by default, so that a fresh clone needs one command.
import { run } from "./run.js";

const task = process.argv[2] === "typecheck" ? "typecheck" : "build";

run("pnpm install --frozen-lockfile --reporter=silent --config.confirmModulesPurge=false");
run(`pnpm exec turbo run ${task} --output-logs=errors-only`);
