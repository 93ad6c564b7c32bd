// The calls of a PHP file, in the form in which the other readers want them.
import type { Builder, Word } from "../../languages/model/builder.js";
import type { Expression, Name } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, nameFinder } from "../reading.js";

export const LARAVEL = "Laravel";

export interface Call {
  node: Node;
  callee: Name;
  /** The nodes of the arguments, and their values. */
  given: Node[];
  values: Expression[];
}

export interface Source {
  builder: Builder;
  nodes: readonly Node[];
  calls: Call[];
  nameAt(word: Word | undefined): Name | undefined;
}

export function sourceOf(nodes: readonly Node[], builder: Builder): Source {
  const nameAt = nameFinder(builder);
  const calls = nodes.flatMap((node): Call[] => {
    const callee = node.type.endsWith("call_expression") ? nameAt(node.get("name") ?? node.get("function")) : undefined;
    const given = node.get("arguments")?.items.flatMap(({ items }) => items.at(-1) ?? []) ?? [];
    return callee ? [{ node, callee, given, values: callee.arguments ?? [] }] : [];
  });
  return { builder, nodes, calls, nameAt };
}

/** A string, or those that open the entries of an array, each with what it is the key of. */
export function entriesOf(node: Node | undefined): { word: Word; value?: Node }[] {
  const entries = node?.type === "array_creation_expression" ? node.items.map(({ items }) => items) : [[node]];
  return entries.flatMap(([first, value]) => {
    const word = contentOf(first);
    return word ? { word, value } : [];
  });
}
