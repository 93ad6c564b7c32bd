import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { UseKind } from "./mention.js";

const CALL =
  /^(?:call|(?:call|new|invocation|object_creation)_expression|(?:method|macro)_invocation|jsx_\w+_element)$/;
const HERITAGE = /^(?:extends_(?:type_)?clause|implements_clause|class_heritage|superclass|type_list|base_\w+)$/;
/** Nodes that only say more exactly which name is meant. */
const QUALIFIED = /^(?:(?:member|member_access|field|selector)_expression|attribute|(?:scoped|qualified|generic)_\w+)$/;

export function useKindOf(node: SyntaxNode): UseKind {
  let whole = node;
  let parent = node.parent;
  while (
    parent &&
    QUALIFIED.test(parent.type) &&
    (whole.endIndex === parent.endIndex || /^generic/.test(parent.type))
  ) {
    whole = parent;
    parent = whole.parent;
  }
  if (!parent) return "reference";
  if (CALL.test(parent.type) && parent.childForFieldName("object")?.id !== whole.id) return "call";
  const isBase = parent.type === "argument_list" && parent.parent?.type === "class_definition";
  if (isBase || HERITAGE.test(parent.type) || parent.childForFieldName("trait")?.id === whole.id) {
    return "implementation";
  }
  const isType = node.type === "type_identifier" || /^type(?:_query)?$/.test(parent.type);
  return isType || parent.childForFieldName("type")?.id === whole.id ? "type" : "reference";
}
