import { moduleNameOf } from "../files/module-name.js";
import type { Searched } from "../ranking/searched.js";
import { nearSymbols } from "../ranking/spelling.js";
import { findDefinitions, parseSymbol } from "./definitions.js";
import type { Findings, Limits } from "./result.js";
import { Excerpts, lineAllowance } from "./snippets.js";

const MAX_NEAR_NAMES = 8;

export function findSymbol(searched: Searched, symbol: string, { maxResults, snippetScale }: Limits): Findings {
  const { root, store, catalogue, scope } = searched;
  const found = findDefinitions(store, catalogue, symbol).filter(
    ({ file, definition }) => scope.includes(file) && (scope.lineFilter?.(file)(definition.line) ?? true),
  );
  if (found.length === 0) return { mode: "symbol", hits: [], nearNames: suggestions(searched, symbol) };

  const hits = found.slice(0, maxResults).map(({ file, definition, standing }, rank) => {
    // A lone definition may use the room of the hits that there are not.
    const size = lineAllowance(rank, snippetScale * (found.length === 1 ? 2.5 : 1));
    const docLines = definition.line - definition.startLine;
    const startLine = docLines <= size / 3 ? definition.startLine : definition.line;
    const endLine = Math.min(definition.endLine, startLine + size - 1);
    const excerpts = new Excerpts(root, store, file);
    const own = excerpts.definitions.find(
      ({ line, column }) => line === definition.line && column === definition.column,
    );
    return excerpts.hit({ startLine, endLine }, own, standing);
  });
  return { mode: "symbol", hits, total: { matches: found.length, files: new Set(found.map(({ file }) => file)).size } };
}

/** The same name in other containers or outside the scope; or else files of that name, and names spelt nearly alike. */
export function suggestions({ store, catalogue }: Pick<Searched, "store" | "catalogue">, symbol: string): string[] {
  const { name, qualifiers } = parseSymbol(symbol);
  const elsewhere = findDefinitions(store, catalogue, name).map(({ file, definition: { container } }) =>
    container && qualifiers.length > 0 ? `${container}.${name}` : `${file.path}::${name}`,
  );
  // A single-file component has no name but its file's.
  const files = [...catalogue.byPath.keys()].filter((path) => moduleNameOf(path) === name).sort();
  const near = elsewhere.length > 0 ? elsewhere : [...files, ...nearSymbols(store, catalogue, name)];
  return [...new Set(near)].filter((other) => other !== symbol).slice(0, MAX_NEAR_NAMES);
}
