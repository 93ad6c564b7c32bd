import type { Builder, Reader } from "../model/builder.js";
import { functionType } from "../model/implicit.js";
import { type Expression, NULL, UNKNOWN } from "../model/model.js";
import { typeParameter } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** Reads the types among some siblings, such as `p.List<Cart>?, int`, and passes over the rest. */
export function readTypeRun(builder: Builder, nodes: readonly Node[] = []): Expression[] {
  const types: Expression[] = [];
  for (const [index, node] of nodes.entries()) {
    const last = types.at(-1);
    if (node.type === "type_identifier") {
      const prefix = nodes[index - 1]?.type === "." && last?.kind === "instance" ? last : undefined;
      if (prefix) prefix.of = builder.member(node, prefix.of, { use: "type" });
      else types.push({ kind: "instance", of: builder.bare(node, { use: "type" }) });
    } else if (node.type === "type_arguments" && last?.kind === "instance")
      last.arguments = readTypeRun(builder, node.children);
    else if (node.type === "void_type") types.push(NULL);
    else if (/^(?:function_type|record_type|Function)$/.test(node.type)) types.push(builder.read(node));
  }
  return types;
}

export function readFirstType(builder: Builder, node: Node | undefined): Expression | undefined {
  return readTypeRun(builder, node?.children)[0];
}

export const readTypeParameter: Reader = (node, builder) => {
  typeParameter(builder, node.child("type_identifier"));
  const declared = builder.scope.owner?.typeParameters?.at(-1);
  const bounds = readTypeRun(builder, node.child("type_bound")?.children);
  if (declared) declared.bases = bounds;
};

export const readFunctionType: Reader = (node, builder) =>
  builder.within("block", node, () => {
    builder.read(node.child("type_parameters"));
    const type = readTypeRun(
      builder,
      node.children.filter(({ type }) => type !== "Function"),
    )[0];
    const lists = node.items
      .filter((item) => item.type === "parameter_type_list")
      .map((list) => parameterTypes(builder, list));
    return lists.length === 1 ? functionType(builder, node, lists[0] ?? [], { type }) : UNKNOWN;
  });

/** The name of a named parameter must be that of the functions that are passed for it. */
function parameterTypes(builder: Builder, node: Node): Expression[] {
  const word = node.child("identifier");
  if (word)
    builder.name(word, node.parent?.type === "named_parameter_types" ? "argument" : "label", { receiver: UNKNOWN });
  const own = readTypeRun(builder, node.children);
  return own.length > 0 ? own : node.items.flatMap((item) => parameterTypes(builder, item));
}
