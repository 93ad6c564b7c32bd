import type { SyntaxNode } from "@neurospec/core-index/syntax";

/** Whether `node` is in a field of its parent. `*` stands for any place but a value, a type or a key. */
export function isField(node: SyntaxNode, field: string | undefined): boolean {
  if (field === undefined) return false;
  if (field === "*") return !["value", "right", "type", "key", "condition"].some((other) => isField(node, other));
  return node.parent?.childrenForFieldName(field).some(({ id }) => id === node.id) ?? false;
}

/** The nearest ancestor of one of these types, at most `limit` steps up. */
export function ancestor(
  node: SyntaxNode,
  types: readonly string[],
  limit: number = Number.POSITIVE_INFINITY,
): SyntaxNode | undefined {
  for (let above = node.parent, step = 0; above && step < limit; above = above.parent, step++) {
    if (types.includes(above.type)) return above;
  }
  return undefined;
}

export function fieldText(node: SyntaxNode | null | undefined, field: string): string | undefined {
  return node?.childForFieldName(field)?.text;
}

export function words(list: string): string[] {
  return list.trim().split(/\s+/);
}
