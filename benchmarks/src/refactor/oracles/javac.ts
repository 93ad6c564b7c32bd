import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { keyOf, type Oracle, placeOf } from "./oracle.js";

const PROGRAM = fileURLToPath(new URL("../../../src/refactor/oracles/References.java", import.meta.url));

/** javac's own attribution of every name. Libraries are found through `CLASSPATH`. */
export function javacOracle(root: string, paths: string[]): Oracle {
  const options = { cwd: root, input: paths.join("\n"), encoding: "utf8", maxBuffer: 2 ** 30 } as const;
  const rows = execFileSync("java", ["-Xss16m", PROGRAM], options)
    .split("\n")
    .map((row) => row.split("\t") as [string, string, string]);
  const meanings = new Map(rows.flatMap(([what, place, meant]) => (what === "refers" ? [[place, meant]] : [])));
  const overrides = rows.filter(([what]) => what === "overrides").map(([, ...pair]) => pair);
  return {
    async definitions(place) {
      const meant = meanings.get(keyOf(place));
      return meant ? [placeOf(meant)] : [];
    },
    async references(place) {
      const own = meanings.get(keyOf(place)) ?? "..";
      // All that libraries declare shares one place.
      if (own.startsWith("..")) return [];
      const family = new Set([own, ...overrides.filter((pair) => pair.includes(own)).flat()]);
      return [...meanings].flatMap(([use, meant]) => (family.has(meant) ? placeOf(use) : []));
    },
    close() {},
  };
}
