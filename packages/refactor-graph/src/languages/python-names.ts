// What Python and its tools read as a name, though the grammar does not.
import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText } from "../syntax/nodes.js";

export function readString(content: SyntaxNode, offset: number, word: string): Partial<Mention> | undefined {
  const before = content.text.slice(0, offset - content.startIndex);
  if (isInAnnotation(content) && !/\bLiteral\[[^\]]*$|["']$/.test(before)) {
    return { form: before.endsWith(".") ? "member" : "name", use: "type" };
  }
  if (content.text !== word) return undefined;
  const list = fieldText(ancestor(content, ["assignment", "augmented_assignment"], 4), "left");
  if (list === "__all__") return { form: "name", use: "re-export" };
  if (list === "__slots__") return { form: "quoted" };
  const called = fieldText(ancestor(content, ["call"], 3), "function") ?? "";
  return /\b(?:usefixtures|getfixturevalue)$/.test(called) ? { fixture: "requested" } : undefined;
}

/** The arguments of `Literal`, and all but the first of `Annotated`, are values. */
function isInAnnotation(content: SyntaxNode): boolean {
  let isType = false;
  for (let node = content.parent; node && !/^(?:call|block)$/.test(node.type); node = node.parent) {
    isType ||= node.type === "type";
    if (node.type !== "subscript" && node.type !== "generic_type") continue;
    const [head, rest] = node.namedChildren;
    const first = rest?.type === "type_parameter" ? rest.firstNamedChild : rest;
    const isMetadata = /\bAnnotated$/.test(head?.text ?? "") && content.startIndex >= (first?.endIndex ?? 0);
    if (isMetadata || /\bLiteral$/.test(head?.text ?? "")) return false;
  }
  return isType;
}
