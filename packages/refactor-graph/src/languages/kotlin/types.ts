import type { Builder, Reader } from "../model/builder.js";
import { functionType, unticked } from "../model/implicit.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";

export function isType({ type }: Node): boolean {
  return type.endsWith("_type");
}

/** The type that follows the colon in a node. */
export function typeIn(node: Node | undefined): Node | undefined {
  const colon = node?.child(":");
  return colon && node?.items.find((item) => item.start > colon.start && isType(item));
}

/** The type before the dot of an extension, or of a function type. */
export function receiverIn(node: Node): Node | undefined {
  const dot = node.child(".");
  return dot && node.items.findLast((item) => item.end <= dot.start && isType(item));
}

/** A type as far as it tells overloads apart: without packages, and without the names of a function's parameters. */
export function writtenType(node: Node | undefined): string {
  return (node?.text ?? "").replace(/@\w+|\b(?:in|out) |\b[a-z]\w*\.|\w+:|\b\w+\.(?=\w)|[\s?]/g, "");
}

/** `a.b.List<Cart>`. */
export const readUserType: Reader = (node, builder) => {
  let type: Expression | undefined;
  let typeArguments: Expression[] | undefined;
  for (const item of node.items) {
    if (item.type === "type_arguments") typeArguments = builder.readTypes(item.items);
    else if (item.type !== "identifier") builder.read(item);
    else {
      const more = { space: "value", use: "type" } as const;
      type = type ? builder.member(unticked(item), type, more) : builder.bare(unticked(item), more);
    }
  }
  return type ? { kind: "instance", of: type, arguments: typeArguments } : UNKNOWN;
};

export const readFunctionType: Reader = (node, builder) => {
  const types = (node.child("function_type_parameters")?.items ?? []).map((item) => readNamedType(builder, item));
  builder.read(node.child("type_modifiers"));
  const receiver = builder.readType(receiverIn(node));
  return functionType(builder, node, types, { receiver, type: builder.readType(node.items.at(-1)) });
};

function readNamedType(builder: Builder, node: Node): Expression {
  const name = node.type === "parameter" ? node.child("identifier") : undefined;
  if (name) builder.name(name, "label");
  return builder.readType(name ? typeIn(node) : node) ?? UNKNOWN;
}
