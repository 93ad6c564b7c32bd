// What Python and its tools read as a name, though the grammar does not.
import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField } from "../syntax/nodes.js";

const FIXTURE = /^@(?:\w+\.)*fixture\b/;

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

/** Whether this declaration defines a pytest fixture, or is a parameter that asks for one. */
export function fixtureRoleOf(node: SyntaxNode): Mention["fixture"] {
  const definition = ancestor(node, ["function_definition"], 3);
  if (!definition) return undefined;
  const decorators = definition.parent?.type === "decorated_definition" ? definition.parent.namedChildren : [];
  const fixture = decorators.find(({ text }) => FIXTURE.test(text));
  if (node.parent?.id === definition.id && isField(node, "name")) {
    return fixture && !/\bname\s*=/.test(fixture.text) ? "defined" : undefined;
  }
  const isRequired = /^(?:parameters|typed_parameter)$/.test(node.parent?.type ?? "") && node.text !== "self";
  return isRequired && (fixture || fieldText(definition, "name")?.startsWith("test")) ? "requested" : undefined;
}
