// The calls that a script makes to a framework, and what they give. The framework's own types are not read.
import type { Builder, Word } from "../../languages/model/builder.js";
import { declarationsOf, type Expression, type Name } from "../../languages/model/model.js";
import type { Node } from "../../languages/model/syntax-tree.js";

export interface Call {
  expression: Builder["calls"][number];
  callee: Name;
  /** Those of its arguments. */
  nodes: Node[];
  node: Node;
}

/** The calls among these nodes of whatever has a name. */
export function callsIn(nodes: readonly Node[], builder: Builder): Call[] {
  const byCallee = new Map<number | undefined, Node>();
  for (const node of nodes) {
    const callee = node.type === "call_expression" ? node.get("function") : undefined;
    if (callee && /identifier$|^member_expression$/.test(callee.type))
      byCallee.set((callee.get("property") ?? callee).start, node);
  }
  return builder.calls.flatMap((expression) => {
    const { callee } = expression;
    const node = callee.kind === "name" ? byCallee.get(callee.offset) : undefined;
    return node && callee.kind === "name"
      ? { expression, callee, node, nodes: node.get("arguments")?.items ?? [] }
      : [];
  });
}

/** What one of these modules calls a function. One that nothing declares is taken for imported automatically. */
export function libraryName({ callee }: Call, modules: RegExp): string | undefined {
  if (callee.form !== "bare") return undefined;
  const [declaration] = declarationsOf(callee);
  if (!declaration) return callee.text;
  const imported = declaration.value?.kind === "name" ? declaration.value : undefined;
  return imported?.receiver?.kind === "module" && modules.test(imported.receiver.specifier) ? imported.text : undefined;
}

/** Changes an expression in place, for all that hold it. */
export function replace(expression: Expression, value: Expression): void {
  Object.assign(expression, { kind: "either", of: [value] });
}

/** The text of a plain string. */
export function stringIn(node: Node | undefined): Word | undefined {
  const isPlain = node?.type === "string" || (node?.type === "template_string" && !node.child("template_substitution"));
  return isPlain ? { start: node.start + 1, text: node.text.slice(1, -1) } : undefined;
}

/** The strings in an array. */
export function stringsIn(node: Node | undefined): Word[] {
  const array = node?.type === "as_expression" ? node.items[0] : node;
  return array?.type === "array" ? array.items.flatMap((item) => stringIn(item) ?? []) : [];
}

/** The value of a key in the node of an object. */
export function optionIn(object: Node | undefined, key: string): Node | undefined {
  return object?.items.find((entry) => entry.get("key")?.text === key)?.get("value");
}
