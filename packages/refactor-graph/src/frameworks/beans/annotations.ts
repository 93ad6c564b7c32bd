import type { Builder } from "../../languages/model/builder.js";
import type { Declaration } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { nameFinder } from "../reading.js";

/** By their names without a package. */
export type Annotations = ReadonlyMap<string, Node>;

const ANNOTATED = /^(?:(?:class|interface|enum|record|method|field)_declaration|formal_parameter)$/;

/** Each type, method, field and parameter of a Java file, with its annotations. */
export function annotationsIn(nodes: readonly Node[], builder: Builder): Map<Declaration | undefined, Annotations> {
  const nameAt = nameFinder(builder);
  const found = new Map<Declaration | undefined, Annotations>();
  for (const node of nodes.filter(({ type }) => ANNOTATED.test(type))) {
    const written = node.child("modifiers")?.items ?? [];
    const annotations = new Map(written.map((each) => [each.get("name")?.text.split(".").at(-1) ?? "", each]));
    for (const declarator of [node, ...node.all("declarator")]) {
      const declaration = nameAt(declarator.get("name"))?.declaration;
      if (declaration) found.set(declaration, annotations);
    }
  }
  return found;
}
