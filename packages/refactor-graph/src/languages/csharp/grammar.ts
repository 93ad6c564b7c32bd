// Which reader takes each node of C#. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { NULL, UNKNOWN } from "../model/model.js";
import {
  block,
  builtin,
  cast,
  choice,
  each,
  either,
  elementOf,
  label,
  literal,
  nothing,
  passThrough,
  subscript,
  typeParameter,
  unwrap,
} from "../model/readers.js";
import {
  expectedResult,
  readAccessor,
  readConstraints,
  readConstructor,
  readLambda,
  readMethod,
  readProperty,
  readTypeDeclaration,
  readVariables,
} from "./declarations.js";
import {
  readAnonymousObject,
  readAttribute,
  readCall,
  readConditionalAccess,
  readCreation,
  readInitializer,
  readInvocation,
  readValue,
  readWith,
} from "./expressions.js";
import { readIdentifier, readName } from "./names.js";
import { readFile, readInOrder, readNamespace, readUsing } from "./namespaces.js";
import { readCombinedPattern, readDeclaringPattern, readForEach, readQuery, readSwitchExpression } from "./patterns.js";

export const grammar: Grammar = {
  strings: /(?:string|character)_literal$|^string_content$|^preproc_arg$|^interpolation_format_clause$/,
  loops: [],
  blocks: ["block"],
  readers: {
    compilation_unit: readFile,
    namespace_declaration: (node, builder) => readNamespace(builder, node, node.get("body")?.items ?? []),
    using_directive: readUsing,
    ...each("preproc_if preproc_elif", (node, builder) =>
      readInOrder(
        builder,
        node.items.filter(({ field }) => field !== "condition"),
      ),
    ),
    preproc_pragma: nothing,

    ...each(
      "class_declaration struct_declaration interface_declaration enum_declaration record_declaration",
      readTypeDeclaration,
    ),
    ...each(
      `method_declaration local_function_statement delegate_declaration operator_declaration
      conversion_operator_declaration indexer_declaration`,
      readMethod,
    ),
    ...each("constructor_declaration destructor_declaration", readConstructor),
    ...each("lambda_expression anonymous_method_expression", readLambda),
    ...each("property_declaration event_declaration enum_member_declaration", readProperty),
    accessor_declaration: readAccessor,
    variable_declaration: readVariables,
    type_parameter: (node, builder) => {
      typeParameter(builder, node.get("name"));
      builder.readRest(node, node.get("name"));
    },
    type_parameter_constraints_clause: readConstraints,
    explicit_interface_specifier: (node, builder) => void builder.readTypes(node.items),
    attribute: readAttribute,

    ...each("block for_statement while_statement catch_clause using_statement fixed_statement switch_body", block),
    foreach_statement: readForEach,
    return_statement: (node, builder) =>
      builder.returns(readValue(builder, node.items[0] ?? node.child("this"), expectedResult(builder, node))),
    ...each("labeled_statement goto_statement", (node, builder) => {
      const name = node.child("case") ? undefined : node.child("identifier");
      if (name) label(name, builder);
      builder.readRest(node, name);
    }),
    ...each(
      "declaration_expression declaration_pattern var_pattern recursive_pattern list_pattern catch_declaration",
      readDeclaringPattern,
    ),
    ...each("and_pattern or_pattern negated_pattern parenthesized_pattern", readCombinedPattern),
    is_pattern_expression: (node, builder) => {
      builder.read(node.get("pattern"), readValue(builder, node.get("expression")));
      return builtin("bool");
    },
    switch_expression: readSwitchExpression,
    query_expression: readQuery,

    identifier: readIdentifier,
    generic_name: (node, builder) => readName(builder, node),
    member_access_expression: (node, builder) =>
      readName(builder, node.get("name"), readValue(builder, node.get("expression"))),
    qualified_name: (node, builder) =>
      builder.reading("types", () => readName(builder, node.get("name"), builder.read(node.get("qualifier")))),
    alias_qualified_name: (node, builder) => {
      const alias = node.get("alias");
      if (alias?.text === "global") label(alias, builder);
      const qualifier = alias?.text === "global" ? undefined : builder.read(alias);
      return readName(builder, node.get("name"), qualifier ?? { kind: "namespace", name: "" });
    },
    conditional_access_expression: readConditionalAccess,
    invocation_expression: readInvocation,
    argument_list: (node, builder) => void readCall(builder, UNKNOWN, node),
    // The names of a tuple's elements.
    ...each("argument tuple_element", (node, builder) => {
      const name = node.get("name");
      if (name) label(name, builder);
      return node.type === "argument" ? builder.read(node.items.at(-1)) : builder.readType(node.get("type"));
    }),
    ...each("object_creation_expression implicit_object_creation_expression", readCreation),
    anonymous_object_creation_expression: readAnonymousObject,
    initializer_expression: readInitializer,
    array_creation_expression: (node, builder) => {
      const type = builder.readType(node.get("type"));
      builder.read(node.child("initializer_expression"), type);
      return type;
    },
    implicit_array_creation_expression: (node, builder) => builder.read(node.items[0]),
    expression_element: (node, builder, expected) => builder.read(node.items[0], expected),
    collection_expression: (node, builder, expected = UNKNOWN) => {
      for (const element of node.items) passThrough(element, builder, elementOf(expected, "index"));
      return expected;
    },
    with_expression: readWith,
    assignment_expression: (node, builder) => builder.read(node.get("right"), builder.read(node.get("left"))),
    binary_expression: (node, builder) => {
      const left = builder.read(node.get("left"));
      const right = builder.read(node.get("right"), node.child("??") && left);
      return node.child("??") ? either(left, right) : UNKNOWN;
    },
    throw_expression: (node, builder) => {
      builder.readRest(node);
      return NULL;
    },
    is_expression: (node, builder) => {
      builder.read(node.get("left"));
      builder.readType(node.get("right"));
      return builtin("bool");
    },
    element_access_expression: subscript("expression"),
    cast_expression: cast("type", "value"),
    as_expression: cast("right", "left"),
    default_expression: (node, builder, expected) => builder.readType(node.get("type")) ?? expected,
    conditional_expression: choice("consequence", "alternative"),
    await_expression: unwrap,
    ...each(
      "parenthesized_expression postfix_unary_expression arrow_expression_clause nullable_type ref_type scoped_type",
      passThrough,
    ),

    array_type: (node, builder) => {
      builder.reading("values", () => builder.read(node.get("rank")));
      return builtin("array", builder.readType(node.get("type")));
    },
    tuple_type: (node, builder) => builtin("tuple", ...builder.readAll(node.items)),
    predefined_type: (node, builder) => {
      builder.name(node, "label");
      return node.text === "object" ? UNKNOWN : builtin(node.text);
    },
    ...each(
      "string_literal verbatim_string_literal raw_string_literal interpolated_string_expression",
      literal("string"),
    ),
    integer_literal: literal("int"),
    real_literal: literal("double"),
    character_literal: literal("char"),
    boolean_literal: literal("bool"),
    null_literal: nothing,
  },
};
