// Types as they are written, each read as "some value of this type".
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { parameter, readFunction } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** The parts of a list, without lifetimes and `?Sized`. */
export function typesIn(list: Node | undefined): Node[] {
  return list?.items.filter(({ type }) => !/^(?:lifetime|removed_trait_bound|use_bounds)$/.test(type)) ?? [];
}

export function readBounds(builder: Builder, list: Node | undefined): Expression[] {
  return builder.readTypes(typesIn(list));
}

/** `Vec<Cart>`, and `Iterator<Item = Cart>`, where `Item` is a member of the trait. */
export const readGeneric: Reader = (node, builder) => {
  const of = builder.reading("types", () => builder.read(node.get("type")));
  const types = typesIn(node.get("type_arguments")).map((part) => {
    const isBinding = part.type === "type_binding";
    if (isBinding) builder.member(part.get("name"), of, { use: "type" });
    return builder.readType(isBinding ? part.get("type") : part) ?? UNKNOWN;
  });
  return of.kind === "self" ? of : { kind: "instance", of, arguments: types.length > 0 ? types : [UNKNOWN] };
};

/** `Fn(&Cart) -> u32` is modelled as a function, so that a closure learns the types of its parameters from it. */
export const readFunctionType: Reader = (node, builder) => {
  const callable = builder.define(node, undefined, "function");
  builder.readType(node.get("trait"));
  return readFunction(builder, node, callable, () => {
    for (const part of typesIn(node.get("parameters"))) {
      const name = part.type === "parameter" ? part.get("pattern") : undefined;
      if (name) builder.name(name, "label");
      parameter(builder, undefined, part, { type: builder.readType(name ? part.get("type") : part) });
    }
    callable.type = builder.readType(node.get("return_type"));
  });
};

/** A lifetime is no symbol. They stand in many places that no other reader enters. */
export function readLifetimes(builder: Builder, file: Node): void {
  // An array also visits what is added while it is walked.
  const nodes = [file, ...builder.excerpts.values()];
  for (const { type, start, end, children } of nodes) {
    if (type === "lifetime") builder.model.spans.push({ start, end, kind: "keyword" });
    for (const child of children) nodes.push(child);
  }
}
