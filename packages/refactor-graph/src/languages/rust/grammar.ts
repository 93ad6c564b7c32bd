// Which reader takes each node of Rust. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { UNKNOWN } from "../model/model.js";
import {
  builtin,
  cast,
  each,
  either,
  elementOf,
  generic,
  label,
  literal,
  passThrough,
  returns,
  typeParameter,
  unwrap,
} from "../model/readers.js";
import { macroReaders, readDocTests } from "./macros.js";
import { readPathPart, readUse } from "./paths.js";
import { readPattern } from "./patterns.js";
import {
  define,
  readCallable,
  readLet,
  readModule,
  readStruct,
  readTypeItem,
  readWhere,
  scoped,
  subjects,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /(?:string|char)_literal$/,
  loops: [],
  blocks: ["block"],
  readers: {
    ...macroReaders,
    source_file: (node, builder) => {
      builder.readRest(node);
      readDocTests(builder);
    },
    use_declaration: readUse,
    mod_item: readModule,
    ...each("struct_item union_item enum_item enum_variant trait_item impl_item", readTypeItem),
    ...each("type_item associated_type", (node, builder) => {
      const declaration = define(node, builder, "type", "type");
      const read = () => {
        builder.readAll([node.get("type_parameters"), node.get("bounds")]);
        declaration.type = builder.readType(node.get("type")) ?? UNKNOWN;
      };
      builder.within("block", node, read, declaration);
    }),
    ...each("function_item function_signature_item closure_expression", readCallable),
    ...each("field_declaration const_item static_item const_parameter", (node, builder) => {
      const type = builder.readType(node.get("type"));
      define(node, builder, "variable", node.type === "field_declaration" ? "field" : "value", { type });
      builder.read(node.get("value"), type);
    }),
    type_parameter: (node, builder) => {
      typeParameter(
        builder,
        node.get("name"),
        node.get("bounds")?.items.filter(({ type }) => type !== "lifetime"),
      );
      builder.readType(node.get("default_type"));
    },
    where_predicate: readWhere,
    ...each("let_declaration let_condition", readLet),
    ...each("block while_expression unsafe_block", scoped),
    if_expression: (node, builder, expected) => {
      const first = builder.within(
        "block",
        node,
        () => builder.readAll([node.get("condition"), node.get("consequence")])[1],
      );
      return either(first ?? UNKNOWN, builder.read(node.get("alternative"), expected));
    },
    for_expression: (node, builder) =>
      builder.within("block", node, () => {
        const value = node.get("value");
        readPattern(builder, node.get("pattern"), elementOf(builder.read(value), "loop"), value?.end ?? 0);
        builder.readAll([node.child("label"), node.get("body")]);
      }),
    match_expression: (node, builder) => {
      subjects.set(node, builder.read(node.get("value")));
      const arms = builder.readAll(node.get("body")?.items ?? []).filter(({ kind }) => kind !== "unknown");
      // The arms have one type, so any that is known tells it.
      return arms[0];
    },
    match_arm: (node, builder) =>
      builder.within("block", node, () => {
        const pattern = node.get("pattern");
        readPattern(builder, pattern?.children[0], subjects.get(node.parent?.parent ?? node) ?? UNKNOWN, node.start);
        return builder.readAll([node.child("attribute_item"), pattern?.get("condition"), node.get("value")])[2];
      }),
    return_expression: returns,
    ...each("lifetime label", (node, builder) => label(node.items[0] ?? node, builder)),
    ...each("identifier type_identifier self crate super", (node, builder) =>
      readPathPart(builder, node, undefined, builder.inType ? "type" : "value"),
    ),
    ...each("scoped_identifier scoped_type_identifier", (node, builder) => {
      const path = builder.reading("types", () => builder.read(node.get("path")));
      if (path.kind === "name" && !builder.inType) path.use = "reference";
      return readPathPart(builder, node.get("name") ?? node, path, builder.inType ? "type" : "value");
    }),
    field_expression: (node, builder) => {
      const [value, field] = [builder.read(node.get("value")), node.get("field")];
      if (field?.type === "integer_literal") return elementOf(value, Number(field.text));
      return builder.member(field, value, { space: node.field === "function" ? "value" : "field" });
    },
    call_expression: (node, builder) => {
      const target = node.get("function");
      const callee = builder.read(target?.type === "generic_function" ? target.get("function") : target);
      const typeArguments = target?.get("type_arguments");
      return builder.call(
        callee,
        builder.readArguments(callee, node.get("arguments")?.items),
        typeArguments && builder.readTypes(typeArguments.items),
      );
    },
    struct_expression: readStruct,
    ...each("try_expression await_expression", (node, builder) =>
      (node.type === "try_expression" ? unwrap : passThrough)(node, builder),
    ),
    index_expression: (node, builder) => {
      const [value = UNKNOWN] = builder.readAll(node.items);
      return node.child("range_expression") ? value : elementOf(value, "index");
    },
    type_cast_expression: cast("type", "value"),
    tuple_expression: (node, builder) => builtin("tuple", ...builder.readAll(node.items)),
    array_expression: (node, builder) => builtin("array", builder.readAll(node.items)[0]),
    ...each(
      "parenthesized_expression reference_expression unary_expression else_clause reference_type pointer_type dynamic_type abstract_type bracketed_type",
      passThrough,
    ),
    ...each("generic_type generic_type_with_turbofish", (node, builder) =>
      generic(
        builder,
        node.get("type"),
        node.get("type_arguments")?.items.filter(({ type }) => type !== "lifetime"),
      ),
    ),
    type_binding: (node, builder) => {
      builder.member(node.get("name"), UNKNOWN, { space: "type" });
      return builder.readType(node.get("type"));
    },
    qualified_type: (node, builder) => builder.readTypes(node.items)[1],
    bounded_type: (node, builder) => ({
      kind: "either",
      of: builder.readTypes(node.items.filter(({ type }) => type !== "lifetime")),
    }),
    array_type: (node, builder) => {
      builder.reading("values", () => builder.read(node.get("length")));
      return builtin("array", builder.readType(node.get("element")));
    },
    tuple_type: (node, builder) => builtin("tuple", ...builder.readTypes(node.items)),
    primitive_type: (node, builder) => builder.bare(node, { space: "type" }),
    ...each("string_literal raw_string_literal", literal("str")),
    ...each("integer_literal float_literal boolean_literal char_literal", literal("number")),
  },
};
