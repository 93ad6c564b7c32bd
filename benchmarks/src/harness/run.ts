// `pnpm bench NAME ARGS` runs `src/NAME.ts`, which reads ARGS with `parseArgs`.
import { readdirSync } from "node:fs";

const folder = new URL("..", import.meta.url);
const names = readdirSync(folder).flatMap((file) => /^(.+)\.js$/.exec(file)?.[1] ?? []);
const [name = ""] = process.argv.splice(2, 1);

if (names.includes(name)) {
  await import(new URL(`${name}.js`, folder).href);
} else {
  process.stderr.write(`Usage: pnpm bench NAME [ARGUMENTS]\nThe benchmarks are: ${names.join(", ")}.\n`);
  process.exitCode = 2;
}
