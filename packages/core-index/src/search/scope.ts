import { existsSync } from "node:fs";
import { join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import { projectPath } from "@neurospec/base/paths";
import { fileNameOf, folderOf, foldersUpFrom, isInside } from "../files/names.js";
import type { Scope } from "../ranking/searched.js";
import { nearSymbols } from "../ranking/spelling.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import { findDefinitions, parseSymbol } from "./definitions.js";
import type { SearchScope } from "./result.js";

interface Indexed {
  root: string;
  store: Store;
  catalogue: Catalogue;
  /** While the index is being built, what it lacks is not an error. */
  partial: boolean;
}

export function resolveScope(indexed: Indexed, scope: SearchScope): Scope {
  const { root, catalogue, partial } = indexed;
  if (scope.kind === "project") return { includes: () => true, narrow: false };
  if (scope.kind === "symbol") return symbolScope(indexed, scope.symbol);

  const path = projectPath(root, scope.path);
  if (catalogue.byPath.get(path)?.skipped === null) return { includes: (file) => file.path === path, narrow: true };
  const includes = (file: FileRecord) => isInside(path, file.path);
  const awaited = partial && existsSync(join(root, path));
  if (path === "" || awaited || [...catalogue.byId.values()].some(includes)) return { includes, narrow: false };
  throw unknownPath(root, catalogue, scope.kind, path);
}

function symbolScope({ store, catalogue, partial }: Indexed, symbol: string): Scope {
  const found = findDefinitions(store, catalogue, symbol);
  if (found.length === 0 && !partial) {
    const near = nearSymbols(store, catalogue, parseSymbol(symbol).name);
    const hint = near.length > 0 ? `Did you mean ${near.join(", ")}?` : "Search the whole project instead.";
    throw new NeuroSpecError("not_found", `The scope's symbol ${symbol} has no definition.`, { hint });
  }
  const ranges = new Map(
    found.map(({ file }) => {
      const own = found.filter((other) => other.file === file).map(({ definition }) => definition);
      // In Rust, Go and C++ the methods of a type stand outside its braces.
      const members = store.definitions(file).filter(({ container }) => container === own[0]?.name);
      return [file.id, [...own, ...members]];
    }),
  );
  return {
    includes: ({ id }) => ranges.has(id),
    lineFilter:
      ({ id }) =>
      (line) =>
        ranges.get(id)?.some(({ startLine, endLine }) => startLine <= line && line <= endLine) ?? false,
    narrow: true,
  };
}

function unknownPath(root: string, catalogue: Catalogue, kind: "file" | "folder", path: string): NeuroSpecError {
  if (existsSync(join(root, path))) {
    const hint = `Run neurospec index --why "${path}" to see why.`;
    return new NeuroSpecError("not_indexed", `The index has nothing of ${path}.`, { hint });
  }
  const files = [...catalogue.byPath.keys()];
  const known = kind === "file" ? files : [...new Set(files.flatMap((file) => foldersUpFrom(folderOf(file))))];
  const near = [...nearNames(path, known), ...known.filter((other) => fileNameOf(other) === fileNameOf(path)).sort()];
  const hint = near.length > 0 ? `Did you mean ${near.slice(0, 5).join(", ")}?` : "Give a path relative to the root.";
  return new NeuroSpecError("not_found", `The ${kind} ${path} does not exist in ${root}.`, { hint });
}
