// C, with the readers that C++ and Objective-C share. preprocessor.ts hides what only the preprocessor understands.
import type { Node } from "web-tree-sitter";
import { type DefinitionKind, hasMembers } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, Reader } from "../language.js";
import { C_COMMENTS, enter, named, unquote } from "../readers.js";
import { includeResolver } from "../resolvers.js";
import { blankDecorations, DIRECTIVE_LINE, flattenConditionals } from "./preprocessor.js";

const INCLUDE_GUARD = /_(?:H|HH|HPP|HXX|INCLUDED)_{0,2}$/i;

interface Declared {
  name: Node | null;
  isFunction: boolean;
  container?: string;
}

/** Follows a declarator such as `*Cart::total(void)` down to its name. */
export function declared(declarator: Node): Declared {
  const found: Declared = { name: declarator, isFunction: false };
  while (found.name && /declarator$|^qualified_identifier$|^template_(?:function|type)$/.test(found.name.type)) {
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
  const declarators = node.childrenForFieldName("declarator");
  for (const declarator of declarators) {
    const { name, isFunction, container } = declared(declarator);
    const isMember = container !== undefined || hasMembers(outline.parent?.kind) || node.type === "field_declaration";
    const valueKind = isFunction ? (isMember ? "method" : "function") : isMember ? "field" : "variable";
    const isAlias = node.type === "type_definition";
    // The members of `typedef struct { ... } Cart` have no other name to belong to.
    const isFirst = declarator.id === declarators[0]?.id;
    const unnamedBody = isAlias && isFirst && !type?.childForFieldName("name") ? type?.childForFieldName("body") : null;
    const kind = unnamedBody ? (type?.type === "enum_specifier" ? "enum" : "struct") : isAlias ? "type" : valueKind;
    outline.define({ node, name, kind, container, body: unnamedBody ?? node.childForFieldName("body") });
  }
}

/** `TEST(Cart, Totals) { ... }` is named by its arguments. */
function readFunction(node: Node, outline: OutlineBuilder): void {
  const call = node.childForFieldName("type") ? undefined : node.childForFieldName("declarator");
  const isTest = /^(?:TYPED_)?TEST(?:_[FP])?$/.test(call?.firstChild?.text ?? "");
  const [suite, name] = (isTest && call?.childForFieldName("parameters")?.namedChildren) || [];
  const body = node.childForFieldName("body");
  if (name) outline.define({ node, name, kind: "function", container: suite?.text, body });
  else readDeclaration(node, outline);
}

function readMacro(node: Node, outline: OutlineBuilder): void {
  const isGuard = !node.childForFieldName("value") && INCLUDE_GUARD.test(node.childForFieldName("name")?.text ?? "");
  if (!isGuard) named("macro")(node, outline);
}

/** `struct Cart` without a body only mentions the type. */
function withBody(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const body = node.childForFieldName("body");
    const written = node.childForFieldName("name");
    if (body && written) outline.define({ node, kind, body, ...declared(written) });
    // The values of `enum { SMALL };` belong to the scope around it, and so do the fields of a struct without a name.
    else if (body && node.parent?.type !== "type_definition") outline.enter(body);
  };
}

const readers: Record<string, Reader> = {
  function_definition: readFunction,
  // Of what a function declares, only its types and macros are of interest.
  declaration: (node, outline) => (outline.inFunction ? outline.search(node) : readDeclaration(node, outline)),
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
  preproc_def: readMacro,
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

export const c: Language = {
  title: "C",
  extensions: ["c"],
  grammar: { name: "c", package: "tree-sitter-c", licence: "MIT" },
  condense: blankDecorations,
  repair: (text) => blankDecorations(flattenConditionals(text)),
  readers,
  nestedHint: /\b(?:struct|class|union|enum)\b[^;(){}=]{0,200}\{|#[ \t]*define\b/g,
  comments: { ...C_COMMENTS, attribute: /^(?:template\s*<|#if \w+$)/ },
  signatureNoise: DIRECTIVE_LINE,
  imports: { resolver: includeResolver },
  layout: {
    roles: { test: /(?:^|\/)(?:test_[^/]*|tests?)\.(?:c|cc|cpp)$/ },
    manifests: ["CMakeLists.txt"],
    mainFiles: /\.(?:c|cc|cpp)$/,
  },
  names: { keywords: ["struct", "enum"] },
};
