// Definitions are stored as JSON tuples: their keys would be a third of the index.
import type { Definition, DefinitionKind } from "../parsing/definition.js";

type Texts = [name: string, kind: DefinitionKind, container: string, signature: string, doc: string];
type Place = [line: number, column: number];
type Tuple = [...Texts, ...Place, ...Place, ...Place, parent: number, local: 0 | 1, ...supertypes: string[]];

const NO_PARENT = -1;

export function packDefinitions(definitions: Definition[]): string {
  return JSON.stringify(
    definitions.map((definition): Tuple => {
      const {
        name,
        kind,
        container = "",
        signature,
        doc = "",
        parent = NO_PARENT,
        local,
        supertypes = [],
      } = definition;
      const { line, column, startLine, startColumn, endLine, endColumn } = definition;
      const places = [line, column, startLine, startColumn, endLine, endColumn] as const;
      return [name, kind, container, signature, doc, ...places, parent, local ? 1 : 0, ...supertypes];
    }),
  );
}

export function unpackDefinitions(packed: string): Definition[] {
  return (JSON.parse(packed) as Tuple[]).map(([name, kind, container, signature, doc, ...rest]) => {
    const [line, column, startLine, startColumn, endLine, endColumn, parent, local, ...supertypes] = rest;
    return {
      name,
      kind,
      container: container || undefined,
      signature,
      doc: doc || undefined,
      line,
      column,
      startLine,
      startColumn,
      endLine,
      endColumn,
      parent: parent === NO_PARENT ? undefined : parent,
      supertypes: supertypes.length > 0 ? supertypes : undefined,
      local: local === 1,
    };
  });
}
