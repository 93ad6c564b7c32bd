// Definitions that are made by giving a value a name: in an assignment, or in an object.
import type { Node } from "web-tree-sitter";
import { type Definition, hasMembers } from "../../parsing/definition.js";
import type { OutlineBuilder, Span } from "../language.js";
import { child } from "../readers.js";

export const FUNCTIONS: string[] = ["arrow_function", "function_expression", "generator_function"];
const MAX_AFTER_RETURN = 50;
/** Wrappers that do not change what a value is. */
const CASTS = new Set(["as_expression", "satisfies_expression", "parenthesized_expression"]);

/** `exports.parse = ...`, `res.send = function () {}` and `View.prototype.render = ...`. */
export function readAssignment(node: Node, outline: OutlineBuilder): void {
  const target = node.childForFieldName("left");
  const value = uncast(node.childForFieldName("right"));
  const name = target?.type === "member_expression" ? target.childForFieldName("property") : undefined;
  const owner = target?.childForFieldName("object")?.text ?? "";
  if (!name || !value || owner === "this") outline.search(node);
  else if (target?.text === "module.exports") readModuleValue(node, name, value, outline);
  else if (name.text === "prototype" && value.type === "object") {
    for (const member of value.namedChildren) readObjectMember(member, outline, owner);
  } else {
    const isExport = owner === "exports" || owner === "module.exports";
    const container = isExport ? undefined : owner.replace(/\.prototype$/, "");
    if (defineCallable(node, name, value, outline, container)) return;
    if (isExport && value.type === "object") {
      outline.define({ node, name, kind: "variable", body: value });
      return;
    }
    // `exports.parse = parse` only passes on a name that is defined already.
    if (isExport && value.text !== name.text) outline.defineOnce({ node, name, kind: "variable" });
    if (!isExport && container !== owner) outline.defineOnce({ node, name, kind: "field", container });
    outline.search(node);
  }
}

/** `module.exports = ...`. A function or class with no name of its own is named `default`, at the word `exports`. */
function readModuleValue(node: Node, { startIndex, startPosition }: Node, value: Node, outline: OutlineBuilder): void {
  const name = value.childForFieldName("name") ?? { text: "default", startIndex, startPosition };
  if (value.type === "object" && !outline.inFunction) outline.enter(value);
  else if (!defineCallable(node, name, value, outline)) outline.search(node);
}

/** Without types, `this.total = 0` in a constructor is what declares a field. A function counts in any method. */
export function readUntypedAssignment(node: Node, outline: OutlineBuilder): void {
  const target = node.childForFieldName("left");
  const { parent } = outline;
  if (parent && target?.childForFieldName("object")?.type === "this" && isDirectlyIn(node, parent)) {
    const name = target.childForFieldName("property");
    const kind = FUNCTIONS.includes(uncast(node.childForFieldName("right"))?.type ?? "") ? "method" : "field";
    if (parent.kind === "function") {
      if (kind === "method" || /^_?[A-Z]/.test(parent.name)) outline.defineAttribute({ node, name, kind }, parent);
    } else if (kind === "method" || parent.name === "constructor") {
      outline.defineOnce({ node, name, kind, container: parent.container });
    }
  }
  readAssignment(node, outline);
}

/** Whether `this` in a node is that of a definition, with no other function's in between. */
function isDirectlyIn(node: Node, { endLine }: Definition): boolean {
  let scope = node.parent;
  while (scope && !/^(?:generator_)?function|^method_definition$/.test(scope.type)) scope = scope.parent;
  return scope?.endPosition.row === endLine - 1;
}

/** A member of an object that is offered to others: a prototype, or what a factory returns. */
function readObjectMember(member: Node, outline: OutlineBuilder, container?: string): void {
  const isMethod = member.type === "method_definition";
  const name = member.childForFieldName(isMethod ? "name" : "key");
  const value = isMethod ? member : uncast(member.childForFieldName("value"));
  if (name && name.type !== "computed_property_name" && value && (isMethod || FUNCTIONS.includes(value.type))) {
    outline.define({ node: member, name, kind: "method", container, body: value.childForFieldName("body") });
  } else if (value?.type === "object")
    for (const inner of value.namedChildren) readObjectMember(inner, outline, container);
  else outline.search(member);
}

export function readObject(node: Node, outline: OutlineBuilder): void {
  if (!outline.inFunction) outline.enter(node);
  else if (!isReturned(node)) outline.search(node);
  else for (const member of node.namedChildren) readObjectMember(member, outline);
}

/** Whether a function returns an object, at once or through a variable. */
function isReturned(object: Node): boolean {
  let user = object.parent;
  while (user && CASTS.has(user.type)) user = user.parent;
  if (user?.type !== "variable_declarator") return user?.type === "return_statement" || user?.type === "arrow_function";
  // Only comments and hoisted functions can follow a block's `return`.
  let returned = user.parent?.parent?.lastNamedChild;
  for (let step = 0; step < MAX_AFTER_RETURN && /^comment$|^function/.test(returned?.type ?? ""); step++) {
    returned = returned?.previousNamedSibling;
  }
  return returned?.type === "return_statement" && uncast(returned.firstNamedChild)?.text === user.firstChild?.text;
}

/** Defines a name whose value is a function or a class, and says whether it was one. */
export function defineCallable(
  node: Node,
  name: Span,
  value: Node | null,
  outline: OutlineBuilder,
  container?: string,
): boolean {
  if (!value || !(FUNCTIONS.includes(value.type) || value.type === "class")) return false;
  // Callbacks in an argument such as `{ onError: () => {} }` are not something that a file offers.
  if (node.type === "pair" && (outline.inFunction || (!outline.parent && isArgument(node.parent)))) return false;
  const isMember = container !== undefined || node.type === "pair" || hasMembers(outline.parent?.kind);
  const kind = value.type === "class" ? "class" : isMember ? "method" : "function";
  const heritage = child(value, "class_heritage");
  const supertypes = (child(heritage, "extends_clause") ?? heritage)?.namedChildren;
  outline.define({ node, name, kind, container, supertypes, body: value.childForFieldName("body") });
  return true;
}

function isArgument(node: Node | null): boolean {
  return node?.parent?.type === "arguments";
}

export function uncast(value: Node | null): Node | null {
  let inner = value;
  while (inner && CASTS.has(inner.type)) inner = inner.firstNamedChild;
  return inner;
}
