import type { Node } from "web-tree-sitter";
import type { OutlineBuilder, Reader } from "../language.js";
import { child, each, enter, enterOutsideFunctions, named } from "../readers.js";
import { readCall, readExport, readImport } from "./imports.js";
import { defineCallable, FUNCTIONS, readObject, readUntypedAssignment, uncast } from "./values.js";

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
          signatureEnd: body?.startIndex,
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

/** What is exported by default and has no name of its own is named `default`. */
function readExportStatement(node: Node, outline: OutlineBuilder): void {
  const value = uncast(node.childForFieldName("value"));
  const name = value && child(node, "default");
  const options = optionsOf(value);
  if (options) outline.enter(options);
  else if (name && child(value?.childForFieldName("arguments"), ...FUNCTIONS)) {
    const signatureEnd = child(value?.childForFieldName("arguments"), ...FUNCTIONS)?.childForFieldName(
      "body",
    )?.startIndex;
    outline.define({ node, name, kind: "function", body: value, signatureEnd });
  } else if (!name || !defineCallable(node, name, value, outline)) readExport(node, outline);
}

function readMethod(node: Node, outline: OutlineBuilder): void {
  const [name, body] = [node.childForFieldName("name"), node.childForFieldName("body")];
  const header = name?.text === "constructor" ? node.childForFieldName("parameters") : undefined;
  outline.define({ node, kind: "method", name, header, body });
}

/** `constructor(private cart: Cart)` declares a field. */
function readParameter(node: Node, outline: OutlineBuilder): void {
  const isProperty = child(node, "accessibility_modifier", "override_modifier", "readonly");
  if (isProperty) outline.defineAttribute({ node, name: node.childForFieldName("pattern") });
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

export const readers: Record<string, Reader> = {
  import_statement: readImport,
  export_statement: readExportStatement,
  call_expression: readCall,
  ambient_declaration: enter,
  statement_block(node, outline) {
    // That of `declare global`.
    if (!outline.inFunction && node.parent?.type === "ambient_declaration") outline.enter(node);
    else outline.search(node);
  },
  expression_statement: enterOutsideFunctions,
  object: readObject,
  function_declaration: named("function"),
  generator_function_declaration: named("function"),
  function_expression(node, outline) {
    if (node.childForFieldName("name")) named("function")(node, outline);
    else outline.search(node);
  },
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
  method_definition: readMethod,
  ...each("required_parameter optional_parameter", readParameter),
  method_signature: named("method"),
  abstract_method_signature: named("method"),
  public_field_definition: readMember("name"),
  field_definition: readMember("property"),
  property_signature: readMember("name"),
  pair: readMember("key"),
  lexical_declaration: readVariables,
  variable_declaration: readVariables,
  assignment_expression: readUntypedAssignment,
};
