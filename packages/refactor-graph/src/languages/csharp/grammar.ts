// Which reader takes each node of C#. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { UNKNOWN } from "../model/model.js";
import {
  block,
  builtin,
  cast,
  choice,
  each,
  elementOf,
  literal,
  namedConstructor,
  nothing,
  passThrough,
  returns,
  subscript,
  typeParameter,
  unwrap,
  variable,
} from "../model/readers.js";
import {
  define,
  readAttribute,
  readCall,
  readCallable,
  readCreation,
  readLocal,
  readName,
  readNamespace,
  readTypeNode,
  readVariables,
  typeOf,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /(?:string|character)_literal$|^string_content$|^preproc_arg$/,
  loops: [],
  blocks: ["block"],
  readers: {
    compilation_unit: (node, builder) => {
      builder.scope.namespace = "";
      const namespace = node.child("file_scoped_namespace_declaration");
      const start = namespace?.start ?? node.end + 1;
      builder.readAll(node.items.filter((item) => item.start < start));
      if (namespace)
        readNamespace(
          builder,
          namespace,
          node.items.filter((item) => item.start > start),
        );
    },
    namespace_declaration: (node, builder) => readNamespace(builder, node, node.get("body")?.items ?? []),
    using_directive: (node, builder) => {
      const [alias, first] = [node.get("name"), builder.model.names.length];
      const value = builder.read(node.items.at(-1));
      for (const name of builder.model.names.slice(first)) name.use = "import";
      if (alias) builder.declare(alias, "alias", { value }, { use: "import" });
      else builder.importAll(value, "scope");
    },
    ...each(
      "class_declaration struct_declaration interface_declaration enum_declaration record_declaration",
      readTypeNode,
    ),
    ...each(
      "method_declaration local_function_statement delegate_declaration operator_declaration conversion_operator_declaration indexer_declaration",
      (node, builder) => readCallable(node, builder, define(node, builder, "function")),
    ),
    ...each("constructor_declaration destructor_declaration", (node, builder) =>
      readCallable(node, builder, namedConstructor(builder, node, node.get("name"))),
    ),
    ...each("lambda_expression anonymous_method_expression", (node, builder, expected) =>
      readCallable(node, builder, builder.define(node, undefined, "function"), expected),
    ),
    ...each("property_declaration event_declaration enum_member_declaration", (node, builder) => {
      const member = define(node, builder, "variable", { final: node.type === "enum_member_declaration" });
      member.type = typeOf(builder, node.get("type")) ?? builder.self();
      builder.readAll([node.child("explicit_interface_specifier"), node.get("accessors")]);
      builder.read(node.get("value"), member.type);
    }),
    ...each(
      "field_declaration event_field_declaration",
      (node, builder) => void builder.read(node.child("variable_declaration")),
    ),
    variable_declaration: readVariables,
    type_parameter: (node, builder) => typeParameter(builder, node.get("name")),
    ...each("declaration_expression declaration_pattern catch_declaration", readLocal),
    ...each("block for_statement catch_clause using_statement switch_section switch_expression_arm", block),
    foreach_statement: (node, builder) =>
      builder.within("block", node, () => {
        const [left, visited] = [node.get("left"), elementOf(builder.read(node.get("right")), "loop")];
        if (left?.type === "identifier")
          variable(builder, left, node, { type: typeOf(builder, node.get("type")) }, visited);
        builder.readAll([left?.type === "identifier" ? undefined : left, node.get("body")]);
      }),
    return_statement: returns,
    attribute: readAttribute,
    generic_name: (node, builder) => readName(builder, node),
    member_access_expression: (node, builder) => {
      const object = node.get("expression");
      const isSelf = object?.type === "this" || object?.type === "base";
      return readName(builder, node.get("name"), isSelf ? builder.self(object.type === "base") : builder.read(object));
    },
    qualified_name: (node, builder) =>
      readName(
        builder,
        node.get("name"),
        builder.reading("values", () => builder.read(node.get("qualifier"))),
      ),
    conditional_access_expression: (node, builder) => {
      const [object, binding] = [builder.read(node.get("condition")), node.child("member_binding_expression")];
      builder.readRest(node, node.get("condition"), binding);
      return binding ? readName(builder, binding.get("name"), object) : elementOf(object, "index");
    },
    invocation_expression: (node, builder) =>
      readCall(builder, builder.read(node.get("function")), node.get("arguments")),
    ...each("object_creation_expression implicit_object_creation_expression", readCreation),
    initializer_expression: (node, builder, expected = UNKNOWN) => {
      for (const item of node.items) {
        const left = item.type === "assignment_expression" ? item.get("left") : undefined;
        if (left?.type === "identifier") builder.read(item.get("right"), builder.member(left, expected));
        else builder.read(item, elementOf(expected, "index"));
      }
    },
    // Each of these names a member of a type that is not followed.
    ...each("with_initializer subpattern anonymous_object_creation_expression", (node, builder) => {
      for (const [index, item] of node.children.entries()) {
        const isKey = item.type === "identifier" && /^[=:]$/.test(node.children[index + 1]?.type ?? "");
        if (isKey) builder.member(item, UNKNOWN);
        else builder.read(item);
      }
    }),
    assignment_expression: (node, builder) => builder.read(node.get("right"), builder.read(node.get("left"))),
    element_access_expression: subscript("expression"),
    cast_expression: cast("type", "value"),
    as_expression: cast("right", "left"),
    conditional_expression: choice("consequence", "alternative"),
    await_expression: unwrap,
    ...each("parenthesized_expression postfix_unary_expression arrow_expression_clause nullable_type", passThrough),
    array_type: (node, builder) => {
      builder.reading("values", () => builder.read(node.get("rank")));
      return builtin("array", builder.readType(node.get("type")));
    },
    predefined_type: (node, builder) => {
      builder.name(node, "label");
      return node.text === "object" ? UNKNOWN : builtin(node.text);
    },
    ...each("string_literal verbatim_string_literal interpolated_string_expression", literal("string")),
    integer_literal: literal("int"),
    real_literal: literal("double"),
    boolean_literal: literal("bool"),
    null_literal: nothing,
  },
};
