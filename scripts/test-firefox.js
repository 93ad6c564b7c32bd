// `pnpm test:firefox`: the tests that need a browser, in Firefox instead of Chromium. Arguments choose among the files.
import { execFileSync, spawnSync } from "node:child_process";
import { workspaceRoot as cwd } from "./run.js";

const wanted = process.argv.slice(2);
const files = execFileSync("git", ["grep", "-l", "describeInBrowser(", "--", "*.test.ts"], { cwd, encoding: "utf8" })
  .trim()
  .split("\n")
  .filter((file) => wanted.length === 0 || wanted.some((word) => file.includes(word)));
if (files.length === 0) throw new Error(`No test of the page has ${wanted.join(" or ")} in its path.`);

const env = { ...process.env, TEST_BROWSER: "firefox", REQUIRE_BROWSER: "1" };
const vitest = ["node_modules/vitest/vitest.mjs", "run", "--testNamePattern", "In Firefox", ...files];
process.exit(spawnSync(process.execPath, vitest, { cwd, env, stdio: "inherit" }).status ?? 1);
