// The calls of a Python file, in the form in which the other readers want them.
import type { Builder, Word } from "../../languages/model/builder.js";
import type { Expression, Name } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, nameFinder, valueFinder } from "../reading.js";

export interface Call {
  /** As written: `Tag.objects.filter`. */
  callee: string;
  /** Its last part. */
  name: string;
  /** What stands before that. */
  object?: Node;
  positional: Node[];
  keywords: Map<string, Node | undefined>;
}

export interface Source {
  builder: Builder;
  nodes: readonly Node[];
  calls: Map<Node, Call>;
  nameAt(word: Word | undefined): Name | undefined;
  valueAt(node: Node | undefined): Expression;
}

function callOf(node: Node): Call {
  const callee = node.get("function");
  const items = node.get("arguments")?.items ?? [];
  const keywords = items.filter(({ type }) => type === "keyword_argument");
  return {
    callee: callee?.text ?? "",
    name: (callee?.get("attribute") ?? callee)?.text ?? "",
    object: callee?.get("object"),
    positional: items.filter((each) => !keywords.includes(each)),
    keywords: new Map(keywords.map((each) => [each.get("name")?.text ?? "", each.get("value")])),
  };
}

export function sourceOf(nodes: readonly Node[], builder: Builder): Source {
  const calls = new Map(nodes.filter(({ type }) => type === "call").map((node) => [node, callOf(node)]));
  return {
    builder,
    nodes,
    calls,
    nameAt: nameFinder(builder),
    valueAt: valueFinder(builder, ["function", "attribute"]),
  };
}

/** A string, or those of a list or a tuple at any depth. */
export function stringsIn(node: Node | undefined): Word[] {
  if (node && /^(?:list|tuple|expression_list|parenthesized_expression)$/.test(node.type))
    return node.items.flatMap(stringsIn);
  const word = contentOf(node);
  return word ? [word] : [];
}
