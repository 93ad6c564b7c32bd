// OCaml, with a second grammar for interface files. Each file is a module that any other may name, so each mention
// of a module counts as an import.
import type { Node } from "web-tree-sitter";
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, OutlineBuilder, ProjectFiles, Reader, Resolve } from "../language.js";
import { blank, child, children, each, enter, importAll, partOf, typed } from "../readers.js";
import { nearest } from "../resolvers.js";

const NAMES = ["value_name", "parenthesized_operator"];
const FUNCTIONS = ["parameter", "fun_expression", "function_expression", "function_type"];

/** An operator is named without its brackets. */
const bare = (name: Node | null | undefined) => partOf(name, /[^()\s]+/);

function readFile(node: Node, outline: OutlineBuilder): void {
  outline.enter(node);
  const paths = node.descendantsOfType(["module_path", "extended_module_path"]);
  for (const name of new Set(paths.map(({ text }) => /^\w+/.exec(text)?.[0]))) importAll(outline, name);
}

function readValue(node: Node, outline: OutlineBuilder): void {
  const pattern = node.childForFieldName("pattern");
  const names = pattern ? pattern.descendantsOfType(NAMES) : [child(node, ...NAMES)];
  const kind = child(node, ...FUNCTIONS) ? "function" : "constant";
  for (const name of names)
    outline.define({ node, kind, name: bare(name), signatureEnd: child(node, "=")?.startIndex });
}

/** For a declaration whose members are somewhere among its children. */
function withMembers(kind: DefinitionKind, ...nameTypes: string[]): Reader {
  return (node, outline) => {
    const signatureEnd = child(node, "=", "signature")?.startIndex;
    outline.define({ node, kind, name: child(node, ...nameTypes), signatureEnd, read: () => outline.enter(node) });
  };
}

function readType(node: Node, outline: OutlineBuilder): void {
  // `type t += ...` only adds constructors.
  if (!child(node, "type_constructor")) outline.enter(node);
  else if (child(node, "variant_declaration", "polymorphic_variant_type"))
    withMembers("enum", "type_constructor")(node, outline);
  else if (child(node, "record_declaration")) withMembers("struct", "type_constructor")(node, outline);
  else typed("type", "type_constructor")(node, outline);
}

function ocamlResolver(files: ProjectFiles): Resolve {
  return (from, { specifier }) => {
    const found = [specifier, uncapitalized(specifier)].flatMap((name) => files.endingWith(`${name}.ml`));
    return nearest(
      from,
      found.filter((path) => path !== from),
    ).slice(0, 1);
  };
}

function uncapitalized(name: string): string {
  return name.charAt(0).toLowerCase() + name.slice(1);
}

export const ocaml: Language = {
  title: "OCaml",
  extensions: ["ml"],
  grammar: { name: "ocaml", package: "tree-sitter-ocaml", licence: "MIT" },
  repair: (text) => text.replace(/^#\s*(?:if|el|endif|define|include).*/gm, blank),
  readers: {
    compilation_unit: readFile,
    ...each(
      "value_definition type_definition exception_definition module_definition class_definition class_type_definition",
      enter,
    ),
    ...each(
      "structure signature functor functor_type module_application typed_module_expression parenthesized_module_expression include_module open_module",
      enter,
    ),
    ...each(
      "variant_declaration record_declaration object_expression class_body_type class_function_type class_function",
      enter,
    ),
    ...each("let_binding value_specification external", readValue),
    type_binding: readType,
    constructor_declaration: withMembers("variant", "constructor_name"),
    polymorphic_variant_type(node, outline) {
      const tags = outline.parent?.kind === "enum" ? children(node, "tag_specification") : [];
      for (const tag of tags) outline.define({ node: tag, kind: "variant", name: partOf(child(tag, "tag"), /\w+/) });
    },
    field_declaration: typed("field", "field_name"),
    module_binding: withMembers("module", "module_name"),
    module_type_definition: withMembers("interface", "module_type_name"),
    ...each("class_binding class_type_binding", withMembers("class", "class_name", "class_type_name")),
    ...each("method_definition method_specification", withMembers("method", "method_name")),
    ...each("instance_variable_definition instance_variable_specification", typed("field", "instance_variable_name")),
    let_class_expression: (node, outline) => node.lastNamedChild && outline.read(node.lastNamedChild),
  },
  wrappers: ["value_definition", "type_definition", "module_definition", "class_definition", "exception_definition"],
  comments: { block: ["(*", "*)"] },
  imports: { resolver: ocamlResolver },
  layout: {
    roles: { test: /(?:^|\/)test_[^/]*$/, generated: /(?:^|\/)_build\// },
    manifests: ["dune", "dune-project"],
    entryFiles: /(?:^|\/)main\.ml$/,
    ignored: { dependencies: ["_opam"] },
  },
  // A file's name is its module's, with a small first letter.
  names: {
    keywords: ["let", "val", "type", "module"],
    respell: (symbol) => (symbol.includes(".") ? [uncapitalized(symbol)] : []),
  },
};

export const ocaml_interface: Language = {
  ...ocaml,
  extensions: ["mli"],
  grammar: { name: "ocaml_interface", package: "tree-sitter-ocaml", licence: "MIT" },
};
