import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Declared } from "./typescript-5.js";

type Break = Declared & { newName: string };

/**
 * Renames symbols at their definitions alone, and counts those that a compiler then names in an error. One error can
 * hide others, so what was noticed is mended and the rest is compiled again.
 */
export function breaksNoticed(root: string, breaks: Break[], newErrors: () => string[]): number {
  const replace = ({ path, line }: Break, from: string, to: string) => {
    const lines = readFileSync(join(root, path), "utf8").split("\n");
    const edited = lines[line - 1]?.replace(new RegExp(`(?<!\\w)${from}(?!\\w)`), to) ?? "";
    writeFileSync(join(root, path), lines.with(line - 1, edited).join("\n"));
  };
  const hidden = new Set(breaks);
  for (const each of breaks) replace(each, each.name, each.newName);
  for (let before = Number.POSITIVE_INFINITY; hidden.size > 0 && hidden.size < before; ) {
    before = hidden.size;
    const errors = newErrors().join("\n");
    for (const each of hidden) {
      if (!new RegExp(`(?<!\\w)(?:${each.name}|${each.newName})(?!\\w)`).test(errors)) continue;
      replace(each, each.newName, each.name);
      hidden.delete(each);
    }
  }
  return breaks.length - hidden.size;
}
