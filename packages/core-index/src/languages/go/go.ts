// Go. An import loads every file of a package, which resolver.ts finds through go.mod.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, Reader } from "../language.js";
import { enter, named, unquote } from "../readers.js";
import { goResolver } from "./resolver.js";

function readMethod(node: Node, outline: OutlineBuilder): void {
  const container = node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text;
  const body = node.childForFieldName("body");
  outline.define({ node, kind: "method", name: node.childForFieldName("name"), body, container });
}

function readTypes(declaration: Node, outline: OutlineBuilder): void {
  const specs = declaration.namedChildren.filter(({ type }) => type !== "comment");
  for (const spec of specs) {
    const type = spec.childForFieldName("type");
    const kind = type?.type === "struct_type" ? "struct" : type?.type === "interface_type" ? "interface" : "type";
    const body = kind === "struct" ? type?.firstNamedChild : kind === "interface" ? type : undefined;
    outline.define({ node: specs.length === 1 ? declaration : spec, kind, name: spec.childForFieldName("name"), body });
  }
}

/** One declaration may have several names: `x, y int`. */
function eachName(kind: DefinitionKind): Reader {
  return (node, outline) => {
    for (const name of node.childrenForFieldName("name")) {
      if (name.isNamed && name.text !== "_") outline.define({ node, kind, name });
    }
  };
}

export const go: Language = {
  title: "Go",
  extensions: ["go"],
  grammar: { name: "go", package: "tree-sitter-go", licence: "MIT" },
  readers: {
    function_declaration: named("function"),
    method_declaration: readMethod,
    method_elem: named("method"),
    type_declaration: readTypes,
    field_declaration(node, outline) {
      const embedded = node.childForFieldName("name") ? undefined : node.childForFieldName("type");
      if (embedded) outline.inherit(embedded);
      else eachName("field")(node, outline);
    },
    type_elem: (node, outline) => outline.inherit(node),
    const_declaration: enter,
    const_spec: eachName("constant"),
    var_declaration: enter,
    var_spec_list: enter,
    var_spec: eachName("variable"),
    import_declaration(node, outline) {
      for (const path of node.descendantsOfType(["interpreted_string_literal", "raw_string_literal"])) {
        outline.addImport({ specifier: unquote(path), names: ["*"], reexport: false });
      }
    },
  },
  imports: { resolver: goResolver, sharesFolder: true },
  layout: {
    manifests: ["go.mod"],
    entryFiles: /(?:^|\/)main\.go$/,
    mainFiles: /\.go$/,
    ignored: { lockFiles: ["go.sum"] },
  },
  names: { keywords: ["func", "type", "const"], openTypes: true },
};
