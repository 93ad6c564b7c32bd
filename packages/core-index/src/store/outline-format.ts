// Definitions are stored as JSON tuples: their keys would be a third of the index.
import type { Definition, DefinitionKind } from "../parsing/definition.js";

type Tuple = [string, DefinitionKind, string, string, string, number, number, number, 0 | 1];

export function packDefinitions(definitions: Definition[]): string {
  return JSON.stringify(
    definitions.map(({ name, kind, container = "", signature, doc = "", line, startLine, endLine, local }): Tuple => {
      return [name, kind, container, signature, doc, line, startLine, endLine, local ? 1 : 0];
    }),
  );
}

export function unpackDefinitions(packed: string): Definition[] {
  return (JSON.parse(packed) as Tuple[]).map(
    ([name, kind, container, signature, doc, line, startLine, endLine, local]) => ({
      name,
      kind,
      container: container || undefined,
      signature,
      doc: doc || undefined,
      line,
      startLine,
      endLine,
      local: local === 1,
    }),
  );
}
