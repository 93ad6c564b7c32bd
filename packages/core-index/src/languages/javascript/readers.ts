import type { Node } from "web-tree-sitter";
import { hasMembers } from "../../parsing/definition.js";
import type { OutlineBuilder, Reader } from "../language.js";
import { enter, enterOutsideFunctions, named } from "../readers.js";
import { readCall, readExport, readImport } from "./imports.js";

export const FUNCTIONS: string[] = ["arrow_function", "function_expression", "generator_function"];
/** Wrappers that do not change what a value is. */
const CASTS = new Set(["as_expression", "satisfies_expression", "parenthesized_expression"]);

const METHOD = /\)\s*(?:\{|=>|:)/;

function readVariables(node: Node, outline: OutlineBuilder): void {
  const declarators = node.namedChildren.filter((child) => child.type === "variable_declarator");
  for (const declarator of declarators) {
    const name = declarator.childForFieldName("name");
    const value = uncast(declarator.childForFieldName("value"));
    const whole = declarators.length === 1 ? node : declarator;
    if (name?.type === "identifier" && defineCallable(whole, name, value, outline)) continue;
    if (outline.inFunction || (value && /^(await\s+)?(require|import)\(/.test(value.text))) {
      outline.search(declarator);
    } else if (name) {
      const kind = node.firstChild?.type === "const" ? "constant" : "variable";
      const isComposite = value?.type === "object" || value?.type === "call_expression";
      const body = isComposite ? (optionsOf(value) ?? value) : undefined;
      for (const [index, bound] of boundNames(name).entries()) {
        outline.define({
          node: whole,
          name: bound,
          kind,
          body: index === 0 ? body : undefined,
          sparse: body?.type === "call_expression",
        });
      }
    }
  }
}

/** The object in `defineStore("cart", { ... })`, when it holds functions and nothing else in the call can. */
function optionsOf(call: Node | null): Node | undefined {
  const [last, ...others] = call?.childForFieldName("arguments")?.namedChildren.toReversed() ?? [];
  if (last?.type !== "object" || others.some(({ type }) => type !== "string")) return undefined;
  return METHOD.test(last.text) && call?.firstChild?.type === "identifier" ? last : undefined;
}

function boundNames(pattern: Node): Node[] {
  if (pattern.type === "identifier") return [pattern];
  return pattern.descendantsOfType(["identifier", "shorthand_property_identifier_pattern"]);
}

/** `exports.parse = ...`, `res.send = function () {}` and `View.prototype.render = ...`. */
function readAssignment(node: Node, outline: OutlineBuilder): void {
  const target = node.childForFieldName("left");
  const value = uncast(node.childForFieldName("right"));
  if (target?.type === "member_expression" && value) {
    const owner = target.childForFieldName("object")?.text ?? "";
    const isDefault = target.text === "module.exports";
    const isExport = isDefault || owner === "exports" || owner === "module.exports";
    const name = isDefault ? value.childForFieldName("name") : target.childForFieldName("property");
    const container = isExport || owner === "this" ? undefined : owner.replace(/\.prototype$/, "");
    if (name && defineCallable(node, name, value, outline, container)) return;
    if (isDefault && value.type === "object" && !outline.inFunction) {
      outline.enter(value);
      return;
    }
    if (isExport && !isDefault && value.type !== "identifier") outline.define({ node, name, kind: "variable" });
  }
  outline.search(node);
}

function readMember(nameField: string): Reader {
  return (node, outline) => {
    const name = node.childForFieldName(nameField);
    const value = uncast(node.childForFieldName("value"));
    if (name?.type === "computed_property_name" || !name) return outline.search(node);
    if (defineCallable(node, name, value, outline)) return;
    if (node.type !== "pair" && !outline.inFunction) outline.define({ node, name, kind: "field" });
    // Vue's `methods: { ... }`, and the like. A table of data is not worth the walk.
    const isGroup = node.type === "pair" && value?.type === "object" && !outline.inFunction && METHOD.test(value.text);
    if (isGroup) outline.enter(value);
    else if (value) outline.search(node);
  };
}

/** Defines a name whose value is a function or a class, and says whether it was one. */
function defineCallable(
  node: Node,
  name: Node,
  value: Node | null,
  outline: OutlineBuilder,
  container?: string,
): boolean {
  if (!value || !(FUNCTIONS.includes(value.type) || value.type === "class")) return false;
  // Callbacks in an argument such as `{ onError: () => {} }` are not something that a file offers.
  if (node.type === "pair" && (outline.inFunction || (!outline.parent && isArgument(node.parent)))) return false;
  const isMember = container !== undefined || node.type === "pair" || hasMembers(outline.parent?.kind);
  const kind = value.type === "class" ? "class" : isMember ? "method" : "function";
  outline.define({ node, name, kind, container, body: value.childForFieldName("body") });
  return true;
}

function isArgument(node: Node | null): boolean {
  return node?.parent?.type === "arguments";
}

function uncast(value: Node | null): Node | null {
  let inner = value;
  while (inner && CASTS.has(inner.type)) inner = inner.firstNamedChild;
  return inner;
}

export const readers: Record<string, Reader> = {
  import_statement: readImport,
  export_statement(node, outline) {
    const options = optionsOf(node.childForFieldName("value"));
    if (options) outline.enter(options);
    else readExport(node, outline);
  },
  call_expression: readCall,
  ambient_declaration: enter,
  expression_statement: enterOutsideFunctions,
  object: enterOutsideFunctions,
  function_declaration: named("function"),
  generator_function_declaration: named("function"),
  function_signature: named("function"),
  class_declaration: named("class"),
  abstract_class_declaration: named("class"),
  interface_declaration: named("interface"),
  internal_module: named("module"),
  module: named("module"),
  type_alias_declaration(node, outline) {
    const value = node.childForFieldName("value");
    const body = value?.type === "object_type" ? value : undefined;
    outline.define({ node, kind: "type", name: node.childForFieldName("name"), body });
  },
  enum_declaration: named("enum"),
  enum_assignment: named("variant"),
  property_identifier(node, outline) {
    if (outline.parent?.kind === "enum") outline.define({ node, name: node, kind: "variant" });
  },
  method_definition: named("method"),
  method_signature: named("method"),
  abstract_method_signature: named("method"),
  public_field_definition: readMember("name"),
  field_definition: readMember("property"),
  property_signature: readMember("name"),
  pair: readMember("key"),
  lexical_declaration: readVariables,
  variable_declaration: readVariables,
  assignment_expression: readAssignment,
};

export const nestedHint: RegExp =
  /\b(?:function[\s*]+[\w$]|class\s+[\w$]|(?:require|import)\s*\(|interface\s+[\w$]+\s*[{<e])|\b(?:const|let|var)\s+[\w$]+\s*(?::[^=\n]{1,80})?=\s*(?:async\b\s*)?(?:function\b|(?:\([^()]{0,300}\)|[\w$]+)\s*(?::[^=\n]{1,80})?=>)|\.[\w$]+\s*=\s*function\b/g;
