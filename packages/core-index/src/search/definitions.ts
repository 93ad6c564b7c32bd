import { moduleNameOf } from "../files/names.js";
import { symbolKey } from "../indexing/keys.js";
import { ancestorsOf, type Definition, isSymbol } from "../parsing/definition.js";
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

const KEYWORD = /^(?:class|struct|interface|enum|trait|type|function|func|fn|def|const)\s+/;

/** Splits `Type.method`, `Type::method`, `Type#method` or `path::name`, also as copied from a call or a declaration. */
export function parseSymbol(symbol: string): { name: string; qualifiers: string[] } {
  const parts = symbol
    .replace(/^[\s`"']+|(?:(?<!operator)\([^()]*\)|!)?[\s`"']*$/g, "")
    .replace(KEYWORD, "")
    .replace(/(?<=\w)<[^<>]*>/g, "")
    .split(/::|\.|\/|\\|(?<=\w)#/)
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
  // A C# namespace may be declared for the whole file, and then contains nothing by its lines.
  const partsOf = (name: string) => name.split(/::|\./);
  const namespaces = all[0]?.kind === "module" && path.endsWith(".cs") ? partsOf(all[0].name) : [];
  pathParts.push(...namespaces);
  const nearest = definition.container === undefined ? pathParts : partsOf(definition.container);
  const isAround = (qualifier: string) =>
    pathParts.includes(qualifier) ||
    nearest.includes(qualifier) ||
    ancestorsOf(all, definition).some(({ name }) => partsOf(name).includes(qualifier));
  return nearest.includes(last) && qualifiers.every(isAround);
}
