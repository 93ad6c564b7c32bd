// GraphQL schemas and operations. The language has no imports, but its tools agree on an `#import` comment.
import type { DefinitionKind } from "../../parsing/definition.js";
import type { Language, Reader } from "../language.js";
import { child, each, enter, HASH_COMMENTS, importAll } from "../readers.js";
import { includeResolver } from "../resolvers.js";

const BODIES = ["fields_definition", "input_fields_definition", "enum_values_definition", "selection_set"];

function described(kind: DefinitionKind): Reader {
  return (node, outline) => {
    const description = child(node, "description");
    outline.define({
      node,
      kind,
      name: child(node, "name", "fragment_name", "enum_value"),
      body: child(node, ...BODIES),
      doc: description?.text.replace(/^"+|"+$/g, ""),
      signatureStart: description?.endIndex,
    });
  };
}

export const graphql: Language = {
  title: "GraphQL",
  extensions: ["graphql", "graphqls", "gql"],
  grammar: { name: "graphql", package: "tree-sitter-wasm", licence: "MIT", upstream: "joowani/tree-sitter-graphql" },
  readers: {
    ...each("document definition executable_definition type_system_definition type_system_extension", enter),
    ...each("type_definition type_extension", enter),
    ...each("object_type_definition input_object_type_definition", described("struct")),
    interface_type_definition: described("interface"),
    enum_type_definition: described("enum"),
    ...each("union_type_definition scalar_type_definition fragment_definition", described("type")),
    ...each(
      "object_type_extension input_object_type_extension interface_type_extension enum_type_extension",
      described("impl"),
    ),
    ...each("field_definition input_value_definition", described("field")),
    enum_value_definition: described("variant"),
    directive_definition: described("macro"),
    operation_definition: described("function"),
    comment: (node, outline) => importAll(outline, /^#\s*import\b.*["']([^"']+)["']/.exec(node.text)?.[1]),
  },
  heritage: ["implements_interfaces"],
  comments: HASH_COMMENTS,
  imports: { resolver: includeResolver },
  names: {
    keywords: ["type", "input", "query", "mutation", "fragment"],
    respell: (symbol) => [symbol.replace(/^@/, "")],
    openTypes: true,
  },
};
