// The ways of finding an imported file that several languages share.
import { posix } from "node:path";
import { folderOf, foldersUpFrom, isInside } from "../files/names.js";
import type { ProjectFiles, Resolve } from "./language.js";

export function listOf(path: string | undefined): string[] {
  return path === undefined ? [] : [path];
}

/** Search paths are the build's secret, so a file elsewhere counts only when no other could be meant. */
export function includeResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const elsewhere = files.endingWith(specifier);
    return listOf(files.firstOf([posix.join(folderOf(from), specifier), ...(elsewhere.length === 1 ? elsewhere : [])]));
  };
}

/** Of several files that an import could mean, those in the smallest folder around the importing one. */
export function nearest(from: string, paths: string[]): string[] {
  if (paths.length < 2) return paths;
  const folder = foldersUpFrom(folderOf(from)).find((around) => paths.some((path) => isInside(around, path)));
  return paths.filter((path) => isInside(folder ?? "", path));
}

/**
 * For imports such as `shop.tax.Rate`, where each file declares its namespace and may lie anywhere. The import may go
 * on to a member, or end in `*`.
 */
export function namespaceResolver(files: ProjectFiles, separator: string): Resolve {
  return (from, { specifier }) => {
    const parts = specifier.split(separator);
    const isWildcard = parts.at(-1) === "*";
    if (isWildcard) parts.pop();
    const namespace = parts.join(separator);
    // A namespace is declared by its whole name, or in steps of which the last has its last part.
    const declaring = isWildcard ? [namespace, ...parts.slice(-1)].flatMap(files.definitionsOf) : [];
    const whole = declaring.filter((each) => each.kind === "module" && each.namespace === namespace);
    let found = whole;
    for (let name = parts.pop(); name !== undefined && found.length === 0; name = parts.pop()) {
      const wanted = parts.join(separator);
      found = files.definitionsOf(name).filter((each) => each.namespace === wanted && each.kind !== "module");
    }
    const paths = [...new Set(found.map(({ path }) => path))];
    return found === whole ? paths : nearest(from, paths);
  };
}
