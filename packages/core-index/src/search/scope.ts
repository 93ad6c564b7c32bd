import { existsSync } from "node:fs";
import { join } from "node:path";
import { NeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import { projectPath } from "@neurospec/base/paths";
import { tokenize } from "@neurospec/base/tokens";
import { fileNameOf, foldersUpFrom, isInside } from "../files/names.js";
import { languageFor } from "../languages/languages.js";
import { type Definition, hasMembers, isSymbol } from "../parsing/definition.js";
import type { Scope } from "../ranking/searched.js";
import { nearSymbols } from "../ranking/spelling.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";
import { findDefinitions, parseSymbol } from "./definitions.js";
import type { SearchScope } from "./result.js";

const hasOpenTypes = (path: string) => languageFor(path)?.names?.openTypes;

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

  const given = projectPath(root, scope.path);
  const exists = existsSync(join(root, given));
  const isKnown = given === "" || [...catalogue.byPath.keys()].some((file) => file === given || isInside(given, file));
  // The disk may hold another Unicode form of a name, and on macOS and Windows another case.
  const fold = (path: string) => (exists && process.platform !== "linux" ? path.toLowerCase() : path).normalize();
  const path = isKnown ? given : knownPaths(catalogue).find((known) => fold(known) === fold(given));
  const file = catalogue.byPath.get(path ?? given);
  if (file?.skipped === null) return { includes: (other) => other.path === file.path, narrow: true };
  if (file || (path === undefined && !(partial && exists))) throw unknownPath(root, catalogue, given);
  return { includes: (other) => isInside(path ?? given, other.path), narrow: false };
}

function symbolScope({ store, catalogue, partial }: Indexed, symbol: string): Scope {
  const found = findDefinitions(store, catalogue, symbol);
  if (found.length === 0 && !partial) {
    const near = nearSymbols(store, catalogue, parseSymbol(symbol).name);
    const hint = near.length > 0 ? `Did you mean ${near.join(", ")}?` : "Search the whole project instead.";
    throw new NeuroSpecError("not_found", `The scope's symbol ${symbol} has no definition.`, { hint });
  }
  const { name } = parseSymbol(symbol);
  const ranges = new Map<number, Definition[]>();
  for (const { file, definition } of found) {
    if (!ranges.get(file.id)?.push(definition)) ranges.set(file.id, [definition]);
  }
  const isSpread = found.some(({ file, definition }) => hasMembers(definition.kind) && hasOpenTypes(file.path));
  for (const id of isSpread ? store.idsWith(tokenize(name).slice(0, 1)) : []) {
    const file = catalogue.byId.get(id);
    const all = file && hasOpenTypes(file.path) ? store.definitions(file) : [];
    const hasNamesake =
      !ranges.has(id) && all.some((other) => other.name === name && isSymbol(other) && hasMembers(other.kind));
    const members = hasNamesake ? [] : all.filter(({ container }) => container === name);
    if (members.length > 0) ranges.set(id, [...(ranges.get(id) ?? []), ...members]);
  }
  return {
    includes: ({ id }) => ranges.has(id),
    lineFilter:
      ({ id }) =>
      (line) =>
        ranges.get(id)?.some(({ startLine, endLine }) => startLine <= line && line <= endLine) ?? false,
    narrow: true,
  };
}

/** Every file and folder. */
function knownPaths({ byPath }: Catalogue): string[] {
  return [...new Set([...byPath.keys()].flatMap(foldersUpFrom))].sort();
}

/** The paths that are spelt nearly alike, that lack only an extension, or that end in the same name. */
export function nearPaths(path: string, known: string[]): string[] {
  const stem = (each: string) => each.replace(/(?<=[^/])\.\w+$/, "");
  const near = [
    ...nearNames(path, known),
    ...known.filter((other) => stem(other) === stem(path)),
    ...known.filter((other) => fileNameOf(other) === fileNameOf(path)),
  ];
  return [...new Set(near)].filter(Boolean).slice(0, 5);
}

function unknownPath(root: string, catalogue: Catalogue, path: string): NeuroSpecError {
  if (existsSync(join(root, path))) {
    const hint = `Run neurospec index --why "${path}" to see why.`;
    return new NeuroSpecError("not_indexed", `The index has nothing of ${path}.`, { hint });
  }
  const near = nearPaths(path, knownPaths(catalogue));
  const hint =
    near.length > 0
      ? `Did you mean ${near.join(", ")}?`
      : "Give one file or folder, relative to the root, without wildcards.";
  return new NeuroSpecError("not_found", `The path ${path} does not exist in ${root}.`, { hint });
}
