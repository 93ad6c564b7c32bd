// pnpm bench installation
// The size of the server's tarball once npm has installed it with no scripts, and its largest parts. It needs the registry.
import { execSync } from "node:child_process";
import { lstatSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { printTable } from "./harness/figures.js";
import { scratchFolder } from "./harness/scratch.js";
import { serverBin } from "./harness/server.js";

const SMALL_PART_MB = 1;

const folder = scratchFolder();
writeFileSync(join(folder, "package.json"), "{}");
execSync(`pnpm pack --out "${join(folder, "server.tgz")}"`, { cwd: join(serverBin, "../..") });
execSync("npm install --ignore-scripts --no-audit --no-fund ./server.tgz", { cwd: folder });

const installed = join(folder, "node_modules");
const sizes = new Map<string, number>();
let onDisk = 0;
for (const path of readdirSync(installed, { recursive: true, encoding: "utf8" })) {
  const stats = lstatSync(join(installed, path));
  const [name = ""] = /^(?:@[^\\/]+[\\/])?[^\\/]+/.exec(path) ?? [];
  if (stats.isFile()) sizes.set(name, (sizes.get(name) ?? 0) + stats.size / 1e6);
  onDisk += (stats.blocks * 512) / 1e6;
}
const parts = [...sizes].map(([Part, MB]) => ({ Part, MB })).sort((a, b) => b.MB - a.MB);
const sum = (some: typeof parts) => some.reduce((total, { MB }) => total + MB, 0);
printTable([
  ...parts.filter(({ MB }) => MB >= SMALL_PART_MB),
  { Part: "The rest", MB: sum(parts.filter(({ MB }) => MB < SMALL_PART_MB)) },
  { Part: "All files", MB: sum(parts) },
  { Part: "On disk, in whole blocks", MB: onDisk },
]);
