// Swift. An import names a whole module, so files are linked by the types that they mention.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import { DIRECTIVE_LINE } from "../c/preprocessor.js";
import type { Language, OutlineBuilder } from "../language.js";
import {
  ANNOTATED_C_COMMENTS,
  child,
  dotted,
  each,
  importAll,
  named,
  namedFunction,
  partOf,
  typed,
  valueKind,
} from "../readers.js";
import { prepareSwift } from "./prepare.js";

const KINDS: Record<string, DefinitionKind> = {
  struct: "struct",
  enum: "enum",
  protocol: "interface",
  extension: "impl",
};

function readType(node: Node, outline: OutlineBuilder): void {
  const kind = KINDS[node.childForFieldName("declaration_kind")?.type ?? ""] ?? "class";
  const written = partOf(node.childForFieldName("name"), /^[^<]+/);
  outline.define({ node, kind, ...dotted(written), body: node.childForFieldName("body") });
}

function readProperty(node: Node, outline: OutlineBuilder): void {
  const names = node.childrenForFieldName("name").flatMap((pattern) => pattern.descendantsOfType("simple_identifier"));
  const signatureEnd = child(node, "computed_property", "willset_didset_block")?.startIndex;
  const kind = valueKind(outline, child(node, "value_binding_pattern")?.text === "let");
  for (const name of outline.inFunction ? [] : names) outline.define({ node, kind, name, signatureEnd });
  outline.search(node);
}

export const swift: Language = {
  title: "Swift",
  extensions: ["swift"],
  grammar: {
    name: "swift",
    package: "@repomix/tree-sitter-wasms",
    licence: "MIT",
    upstream: "alex-pinkus/tree-sitter-swift",
  },
  prepare: prepareSwift,
  readers: {
    ...each("class_declaration protocol_declaration", readType),
    ...each("function_declaration protocol_function_declaration", namedFunction),
    ...each("property_declaration protocol_property_declaration", readProperty),
    ...each("typealias_declaration associatedtype_declaration", named("type")),
    init_declaration: typed("method", "init", "function_body"),
    deinit_declaration: typed("method", "deinit", "function_body"),
    subscript_declaration: typed("method", "subscript", "computed_property"),
    macro_declaration: typed("macro", "simple_identifier"),
    enum_entry(node, outline) {
      for (const name of node.childrenForFieldName("name")) outline.define({ node, kind: "variant", name });
    },
    import_declaration: (node, outline) => importAll(outline, child(node, "identifier")?.text),
  },
  nestedHint: /\b(?:func|class|struct|enum|actor|typealias)\s/g,
  closures: ["lambda_literal", "computed_property", "willset_didset_block"],
  heritage: ["inheritance_specifier"],
  comments: ANNOTATED_C_COMMENTS,
  signatureNoise: DIRECTIVE_LINE,
  imports: { sharesFolder: true, sharesTypes: true },
  layout: {
    roles: {
      test: /[a-z](?:Tests?|Spec)\.swift$|(?:^|\/)\w+Tests\//,
      generated: /(?:^|\/)(?:Pods|Carthage|\.build|DerivedData)\//,
    },
    manifests: ["Package.swift"],
    entryFiles: /(?:^|\/)(?:main|AppDelegate|\w+App)\.swift$/,
    ignored: { lockFiles: ["Package.resolved"] },
  },
  names: { keywords: ["class", "struct", "enum", "protocol", "actor", "func", "let", "var"], openTypes: true },
};
