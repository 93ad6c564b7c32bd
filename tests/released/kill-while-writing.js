// Preloaded into a command, which then dies just before it replaces its second source file.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const { renameSync } = fs;
let replaced = 0;

fs.renameSync = (from, to) => {
  if (String(to).endsWith(".py") && ++replaced === 2) process.kill(process.pid, "SIGKILL");
  renameSync(from, to);
};
syncBuiltinESMExports();
