// Kotlin. The members of an unnamed companion object belong to its class, as people call them.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import { jvmResolver } from "../java/java.js";
import type { Language, OutlineBuilder } from "../language.js";
import {
  ANNOTATED_C_COMMENTS,
  child,
  children,
  each,
  enter,
  functionKind,
  importName,
  typed,
  valueKind,
} from "../readers.js";

/** The indent before a statement that the grammar would join to the line above, taking its first word for a keyword. */
const MISREAD_STATEMENT = /(?<=^[ \t]{0,80})[ \t](?=(?:in|is|as)[\d_]|[gs]et(?: [-+]?= |[.[]))/gm;

/** After an annotation, the grammar may take `private fun Card() {}` or `annotation class Id` for an infix call. */
function readMisreadDeclaration(node: Node, outline: OutlineBuilder): void {
  const [head, keyword] = /^(?:[a-z]+ )*(fun|class|object|interface) (?=\w)/.exec(node.text.slice(0, 80)) ?? [];
  const name = head && node.descendantForIndex(node.startIndex + head.length, node.startIndex + head.length + 1);
  if (name) outline.define({ node, kind: keyword === "fun" ? functionKind(outline) : "class", name });
  else outline.search(node);
}

function readClass(node: Node, outline: OutlineBuilder): void {
  const name = child(node, "identifier");
  const body = child(node, "class_body", "enum_class_body");
  const isEnum = body?.type === "enum_class_body";
  const kind: DefinitionKind = isEnum ? "enum" : child(node, "interface") ? "interface" : "class";
  const header = child(child(node, "primary_constructor"), "class_parameters");
  if (name) outline.define({ node, kind, name, header, body });
  else if (body) outline.enter(body);
}

function readProperty(node: Node, outline: OutlineBuilder): void {
  const variables = children(child(node, "multi_variable_declaration") ?? node, "variable_declaration");
  const isLocal = outline.inFunction && node.parent?.type !== "class_body";
  for (const variable of isLocal ? [] : variables) {
    const kind = valueKind(outline, child(node, "val") !== undefined);
    const signatureEnd = child(node, "getter", "setter")?.startIndex;
    outline.define({ node, kind, name: variable.firstNamedChild, signatureEnd });
  }
  outline.search(node);
}

export const kotlin: Language = {
  title: "Kotlin",
  extensions: ["kt", "kts"],
  grammar: { name: "kotlin", package: "@tree-sitter-grammars/tree-sitter-kotlin", licence: "MIT" },
  repair: (text) => text.replace(MISREAD_STATEMENT, ";"),
  readers: {
    package_header: typed("module", "qualified_identifier"),
    ...each("class_declaration object_declaration companion_object", readClass),
    function_declaration: (node, outline) => typed(functionKind(outline), "identifier", "function_body")(node, outline),
    secondary_constructor: typed("method", "constructor", "block"),
    enum_entry: typed("variant", "identifier", "class_body"),
    type_alias: typed("type", "identifier"),
    property_declaration: readProperty,
    infix_expression: readMisreadDeclaration,
    class_body: enter,
    class_parameter(node, outline) {
      if (child(node, "val", "var")) typed("field", "identifier")(node, outline);
    },
    import(node, outline) {
      importName(outline, node.text.replace(/^import\s+|\s+as\s.*|[\s;`]/gs, ""));
    },
  },
  nestedHint: /\b(?:fun|class|object|interface)\b/g,
  closures: ["lambda_literal", "anonymous_function", "object_literal", "anonymous_initializer", "getter", "setter"],
  heritage: ["delegation_specifiers", "delegation_specifier"],
  comments: ANNOTATED_C_COMMENTS,
  imports: { resolver: jvmResolver, sharesFolder: true },
  layout: {
    roles: { test: /[a-z](?:Tests?|Spec)\.kt$|(?:^|\/)src\/\w+Test\//, example: /\wBenchmarks?\.kt$/ },
    manifests: ["build.gradle.kts", "settings.gradle.kts"],
    mainFiles: /\.kt$/,
    ignored: { caches: [".kotlin"] },
  },
  names: {
    keywords: ["class", "interface", "object", "fun", "val", "var"],
    respell: (symbol) => [symbol.replace(".Companion.", ".")],
    fileNamespace: true,
  },
};
