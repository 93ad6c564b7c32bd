// Which reader takes each node of Rust. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { UNKNOWN } from "../model/model.js";
import { block, builtin, cast, each, elementOf, label, literal, passThrough, unwrap } from "../model/readers.js";
import { readAttribute } from "./attributes.js";
import { docTests, readDocTests } from "./doc-tests.js";
import {
  leave,
  readBlock,
  readCall,
  readField,
  readFor,
  readIf,
  readLet,
  readMatch,
  readStruct,
} from "./expressions.js";
import {
  readCallable,
  readImpl,
  readModule,
  readTypeAlias,
  readTypeItem,
  readTypeParameter,
  readValueItem,
  readWhere,
} from "./items.js";
import { macroRules, readMacroDefinition } from "./macro-rules.js";
import { macroArguments, readInvocation } from "./macros.js";
import { readExternCrate, readPath, readPathPart, readUse } from "./paths.js";
import { readBounds, readFunctionType, readGeneric, readLifetimes } from "./types.js";

export const grammar: Grammar = {
  strings: /(?:string|char)_literal$/,
  loops: [],
  blocks: ["block"],
  excerpts: (nodes, text) => [...macroArguments(nodes, text), ...macroRules(nodes, text), ...docTests(text)],
  readers: {
    source_file: (node, builder) => {
      builder.readRest(node);
      readDocTests(builder, node);
      readLifetimes(builder, node);
    },
    macro_invocation: readInvocation,
    macro_definition: readMacroDefinition,
    ...each("attribute_item inner_attribute_item", readAttribute),
    use_declaration: readUse,
    extern_crate_declaration: readExternCrate,
    mod_item: readModule,
    ...each("struct_item union_item enum_item enum_variant trait_item", readTypeItem),
    impl_item: readImpl,
    ...each("type_item associated_type", readTypeAlias),
    ...each("function_item function_signature_item closure_expression", readCallable),
    ...each("field_declaration const_item static_item const_parameter", readValueItem),
    type_parameter: readTypeParameter,
    where_predicate: readWhere,

    ...each("let_declaration let_condition", readLet),
    block: readBlock,
    while_expression: block,
    if_expression: readIf,
    for_expression: readFor,
    match_expression: readMatch,
    ...each("return_expression break_expression continue_expression", (node, builder) => leave(builder, node)),
    lifetime: () => UNKNOWN,
    label: (node, builder) => label(node.items[0] ?? node, builder),
    ...each("identifier type_identifier self crate super", (node, builder) =>
      readPathPart(builder, node, undefined, builder.inType ? "type" : "value"),
    ),
    ...each("scoped_identifier scoped_type_identifier", readPath),
    field_expression: readField,
    call_expression: readCall,
    struct_expression: readStruct,
    try_expression: unwrap,
    index_expression: (node, builder) => {
      const [value = UNKNOWN] = builder.readAll(node.items);
      return node.child("range_expression") ? value : elementOf(value, "index");
    },
    type_cast_expression: cast("type", "value"),
    tuple_expression: (node, builder) => builtin("tuple", ...builder.readAll(node.items)),
    array_expression: (node, builder) => builtin("array", builder.readAll(node.items)[0]),
    ...each(
      `parenthesized_expression reference_expression unary_expression await_expression unsafe_block else_clause
      reference_type pointer_type dynamic_type abstract_type bracketed_type higher_ranked_trait_bound`,
      passThrough,
    ),

    ...each("generic_type generic_type_with_turbofish", readGeneric),
    type_arguments: (node, builder) => void readBounds(builder, node),
    function_type: readFunctionType,
    qualified_type: (node, builder) => builder.readTypes(node.items)[1],
    bounded_type: (node, builder) => ({ kind: "either", of: readBounds(builder, node) }),
    array_type: (node, builder) => {
      builder.reading("values", () => builder.read(node.get("length")));
      return builtin("array", builder.readType(node.get("element")));
    },
    tuple_type: (node, builder) => builtin("tuple", ...builder.readTypes(node.items)),
    primitive_type: (node, builder) => {
      builder.name(node, "label");
      return builtin(node.text);
    },
    ...each("string_literal raw_string_literal", literal("str")),
    ...each("integer_literal float_literal boolean_literal char_literal", literal("number")),
  },
};
