// Objective-C adds classes to C's readers. A method is named by the first part of its selector.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import { c, declared } from "../c/c.js";
import type { Language, OutlineBuilder, Reader } from "../language.js";
import { blank, child, children, each, enter, importAll, typed } from "../readers.js";

const ENUM_MACRO = /\btypedef\s+(?:NS|CF)_(?:\w*ENUM|OPTIONS)\s*\([\w\s]+,\s*(\w+)\s*\)/g;
/** The system's macros for availability, nullability and the like, which expand to attributes. */
const ATTRIBUTE_MACRO =
  /(?<!(?:define|ifn?def|undef) |defined ?\(?)\b(?:[A-Z]{1,6}_(?:API_)?(?:(?:UN)?AVAILABLE|DEPRECATED)|NS_(?!\w*ENUM\s*\(|OPTIONS|BLOCK_ASSERTIONS)|API_|__\w{0,10}(?:AVAILABLE|PROHIBITED|DEPRECATED)|DEPRECATED_|UI_APPEARANCE|CF_(?:RETURNS|EXTERN|IMPLICIT)|(?:FOUNDATION|UIKIT|APPKIT)_(?:EX|STATIC))[A-Z_]*\b(?:\((?:"[^"\n]*"|[^()"]|\([^()]*\)){0,300}\))?/g;
/** A MATLAB file has the same extension, and none of these. */
const SIGN = /^[ \t]*(?:#\s*(?:import|include|if|define)|@(?:interface|implementation|protocol|import))/m;

function prepare(text: string): string {
  if (!SIGN.test(text)) return blank(text);
  const asEnum = (macro: string, name: string) => {
    const at = macro.lastIndexOf(name);
    return `enum${blank(macro.slice(4, at))}${name}${blank(macro.slice(at + name.length))}`;
  };
  return text.replace(ENUM_MACRO, asEnum).replace(ATTRIBUTE_MACRO, blank);
}

function readClass(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const name = child(node, "identifier");
    const protocols = child(node, "parameterized_arguments", "protocol_reference_list")?.namedChildren ?? [];
    const isCategory = child(node, "(") !== undefined;
    const headerEnd = node.text.search(/[{\n]/);
    outline.define({
      node,
      name,
      kind: isCategory ? "impl" : kind,
      supertypes: [...node.childrenForFieldName("superclass"), ...protocols],
      signatureEnd: headerEnd < 0 ? undefined : node.startIndex + headerEnd,
      read: () => outline.enter(node),
    });
  };
}

function readFields(node: Node, outline: OutlineBuilder): void {
  for (const declarator of children(child(node, "struct_declaration"), "struct_declarator")) {
    outline.define({ node, kind: "field", name: declared(declarator.firstNamedChild ?? declarator).name });
  }
}

export const objc: Language = {
  ...c,
  title: "Objective-C",
  extensions: ["m", "mm"],
  claims: { extension: "h", text: /^[ \t]*(?:@(?:interface|protocol|class)\b|#import\b)/m },
  grammar: { name: "objc", package: "tree-sitter-objc", licence: "MIT" },
  prepare,
  condense: undefined,
  readers: {
    ...c.readers,
    class_interface: readClass("class"),
    class_implementation: readClass("class"),
    protocol_declaration: readClass("interface"),
    ...each("method_declaration method_definition", typed("method", "identifier", "compound_statement")),
    ...each("property_declaration instance_variable", readFields),
    ...each("implementation_definition instance_variables qualified_protocol_interface_declaration", enter),
    module_import: (node, outline) => importAll(outline, node.childForFieldName("path")?.text),
  },
  layout: {
    roles: { test: /[a-z](?:Tests?|Spec)\.mm?$|(?:^|\/)\w+Tests\//, generated: /(?:^|\/)(?:Pods|Carthage)\// },
    manifests: ["Podfile", "Cartfile"],
    mainFiles: /\.mm?$/,
  },
  names: {
    // `-[Cart addItem:count:]`, or a selector alone.
    respell: (symbol) => [symbol.replace(/^[-+]?\s*\[(\w+)\s+([\w:]+)\]$/, "$1.$2").replace(/^[-+]|(?::\w*)*:$/g, "")],
    openTypes: true,
  },
};
