import { moduleNameOf } from "../files/names.js";
import { symbolKey } from "../indexing/keys.js";
import { type Definition, definitionsAt, isSymbol } from "../parsing/definition.js";
import { standingOf } from "../ranking/symbols.js";
import { WEIGHTS } from "../ranking/weights.js";
import { bestFirst } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";

export interface FoundDefinition {
  file: FileRecord;
  definition: Definition;
  /** From 0 to 1: a top-level definition in source is likelier to be meant than a field in a test. */
  standing: number;
}

/** Splits `Type.method`, `Type::method` or `path::name`. */
export function parseSymbol(symbol: string): { name: string; qualifiers: string[] } {
  const parts = symbol
    .replace(/^[\s`"']+|(?:\(\)|!)?[\s`"']*$/g, "")
    .split(/::|\.|\/|\\/)
    .filter((part) => part !== "prototype" && part !== "crate");
  return { name: parts.pop() ?? "", qualifiers: parts.filter(Boolean) };
}

/** The definitions with exactly this name, likeliest first. */
export function findDefinitions(store: Store, catalogue: Catalogue, symbol: string): FoundDefinition[] {
  const { name, qualifiers } = parseSymbol(symbol);
  const found: FoundDefinition[] = [];
  for (const id of store.idsWith([symbolKey(name)])) {
    const file = catalogue.byId.get(id);
    const all = file ? store.definitions(file) : [];
    for (const definition of all) {
      if (!file || definition.name !== name || !isSymbol(definition)) continue;
      if (!isQualifiedBy(qualifiers, file.path, definition, all)) continue;
      const standing = standingOf(definition, { name }) * WEIGHTS.roles[file.role];
      found.push({ file, definition, standing });
    }
  }
  // Among equals, the longer one is the implementation and the others are its declarations or overloads.
  const length = ({ definition }: FoundDefinition) => definition.endLine - definition.startLine;
  return bestFirst(
    found,
    (item) => item.standing + length(item) / 1e9,
    ({ file }) => file.path,
  );
}

/** Each qualifier must be a container or a part of the path, and the last one the nearest of either. */
function isQualifiedBy(qualifiers: string[], path: string, definition: Definition, all: Definition[]): boolean {
  const last = qualifiers.at(-1);
  if (last === undefined) return true;
  const pathParts = [...path.split(/[/.]/), moduleNameOf(path)].flatMap((part) => [part, part.replaceAll("-", "_")]);
  const nearest = definition.container === undefined ? pathParts : [definition.container];
  const around = [...pathParts, ...nearest, ...definitionsAt(all, definition.line).map(({ name }) => name)];
  return nearest.includes(last) && qualifiers.every((qualifier) => around.includes(qualifier));
}
