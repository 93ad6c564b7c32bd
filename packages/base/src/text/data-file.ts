import { readFileSync } from "node:fs";

/** The lines of a file in this package's `data` folder, without comments and blank lines. */
export function readDataLines(name: string): string[] {
  return readFileSync(new URL(`../../data/${name}`, import.meta.url), "utf8")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));
}
