import type { Node } from "web-tree-sitter";
import { type DefinitionKind, hasMembers } from "../parsing/definition.js";
import { blank, enter, type Language, named, type OutlineBuilder, type Reader, unquote } from "./language.js";

interface Declared {
  name: Node | null;
  isFunction: boolean;
  container?: string;
}

/** Follows a declarator such as `*Cart::total(void)` down to its name. */
function declared(declarator: Node): Declared {
  const found: Declared = { name: declarator, isFunction: false };
  while (found.name && /declarator$|^qualified_identifier$|^template_function$/.test(found.name.type)) {
    const node: Node = found.name;
    if (node.type === "function_declarator") found.isFunction = true;
    // In `int (*callback)(void)` the name is a pointer's.
    if (node.type === "parenthesized_declarator") found.isFunction = false;
    found.container = node.childForFieldName("scope")?.text.replace(/<.*/s, "") ?? found.container;
    found.name = node.childForFieldName("declarator") ?? node.childForFieldName("name") ?? node.lastNamedChild;
  }
  return found;
}

function readDeclaration(node: Node, outline: OutlineBuilder): void {
  const type = node.childForFieldName("type");
  if (type?.childForFieldName("body")) readers[type.type]?.(type, outline);
  for (const declarator of node.childrenForFieldName("declarator")) {
    const { name, isFunction, container } = declared(declarator);
    const isMember = container !== undefined || hasMembers(outline.parent?.kind);
    const valueKind = isFunction ? (isMember ? "method" : "function") : isMember ? "field" : "variable";
    const isAlias = node.type === "type_definition";
    // The members of `typedef struct { ... } Cart` have no other name to belong to.
    const unnamedBody = isAlias && !type?.childForFieldName("name") ? type?.childForFieldName("body") : undefined;
    const kind = unnamedBody ? (type?.type === "enum_specifier" ? "enum" : "struct") : isAlias ? "type" : valueKind;
    outline.define({ node, name, kind, container, body: unnamedBody ?? node.childForFieldName("body") });
  }
}

/** `struct Cart` without a body only mentions the type. */
function withBody(kind: DefinitionKind): Reader {
  return (node, outline) => {
    if (node.childForFieldName("body")) named(kind)(node, outline);
  };
}

const readers: Record<string, Reader> = {
  function_definition: readDeclaration,
  declaration: readDeclaration,
  field_declaration: readDeclaration,
  type_definition: readDeclaration,
  alias_declaration: named("type"),
  concept_definition: named("type"),
  class_specifier: withBody("class"),
  struct_specifier: withBody("struct"),
  union_specifier: withBody("struct"),
  enum_specifier: withBody("enum"),
  enumerator: named("variant"),
  namespace_definition: (node, outline) => (node.childForFieldName("name") ? named("module") : enter)(node, outline),
  preproc_def: named("macro"),
  preproc_function_def: named("macro"),
  template_declaration: enter,
  linkage_specification: enter,
  declaration_list: enter,
  preproc_if: enter,
  preproc_ifdef: enter,
  preproc_elif: enter,
  preproc_else: enter,
  preproc_include(node, outline) {
    const path = node.childForFieldName("path");
    if (path) outline.addImport({ specifier: unquote(path), names: ["*"], reexport: false });
  },
};

export const c: Language = { id: "c", title: "C", extensions: ["c"], grammar: "c", readers };

// A `.h` file may be either language, and the C++ grammar reads both.
export const cpp: Language = {
  id: "cpp",
  title: "C++",
  extensions: ["cc", "cpp", "cxx", "h", "hh", "hpp", "hxx"],
  grammar: "cpp",
  // An export macro, as in `class LIB_API Cart {`, would be read as the class's name.
  prepare: (text) =>
    text.replace(/(?<=\b(?:class|struct) )[A-Z][A-Z\d_]+(?= \w+\s*(?:final\s*)?[:{])(?! final\b)/g, blank),
  readers,
};
