// Records what a release offers and stores, for tests/released to hold every later build to.
import { resolve } from "node:path";
import { run, workspaceRoot } from "./run.js";

const [name = "", checkout = workspaceRoot] = process.argv.slice(2);
if (!/^\w[\w.-]*$/.test(name)) {
  process.stderr.write("Usage: pnpm record-release NAME [BUILT_CHECKOUT]\n");
  process.exit(2);
}
Object.assign(process.env, { RECORD_RELEASE: name, RECORD_FROM: resolve(checkout), REQUIRE_BROWSER: "1" });
run("pnpm exec vitest run tests/released");
