// Preloaded into a command. At the second file that the command replaces, it acts out what INTERFERE names.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join } from "node:path";

const { renameSync } = fs;
let replaced = 0;

fs.renameSync = (from, to) => {
  if (String(to).endsWith(".ts") && ++replaced === 2) {
    if (process.env.INTERFERE === "kill") process.kill(process.pid, "SIGKILL");
    if (process.env.INTERFERE === "fail") throw Object.assign(new Error("ENOSPC: disk full"), { syscall: "rename" });
    if (process.env.INTERFERE === "edit") fs.appendFileSync(join(dirname(String(to)), "c.ts"), "// saved by an editor");
  }
  renameSync(from, to);
};
syncBuiltinESMExports();
