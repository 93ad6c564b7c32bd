// Which reader takes each node of Swift. The short ones stand here, and the others beside this file.
import type { Grammar, Reader } from "../model/builder.js";
import { distrustBrokenScopes, functionType } from "../model/implicit.js";
import { closestScope, type Expression, UNKNOWN } from "../model/model.js";
import { builtin, choice, each, either, elementOf, label, literal, passThrough, words } from "../model/readers.js";
import { readCases } from "./cases.js";
import {
  readAccessor,
  readFunctionNode,
  readProperty,
  readTypeAlias,
  readTypeNode,
  readTypeParameter,
} from "./declarations.js";
import { readCall, readCallNode, readClosure, readName, readNavigation, readPrefix, readSides } from "./expressions.js";
import { readCatch, readConditional, readFor, readSwitch } from "./patterns.js";

/** `Shop.List<Cart>`. */
const readUserType: Reader = (node, builder) =>
  builder.reading("types", () => {
    let type: Expression | undefined;
    let typeArguments: Expression[] | undefined;
    for (const item of node.items) {
      if (item.type === "type_arguments") typeArguments = builder.readTypes(item.items);
      else type = readName(builder, item, type);
    }
    return type?.kind === "name" ? { kind: "instance", of: type, arguments: typeArguments } : type;
  });

/** The names in a tuple are labels, which no symbol has. */
const readTuple: Reader = (node, builder, expected) => {
  for (const name of node.all("name")) builder.name(name, "label");
  const items = node.all("value");
  const values = items.map((item) => builder.read(item, items.length === 1 ? expected : undefined));
  return values.length === 1 ? values[0] : builtin("tuple", ...values);
};

export const grammar: Grammar = {
  strings: /string_literal$|^regex_literal$/,
  loops: words("for_statement while_statement repeat_while_statement"),
  blocks: ["statements"],
  readers: {
    source_file: (node, builder) => {
      builder.scope.namespace = "";
      builder.readRest(node);
      distrustBrokenScopes(builder, node);
    },
    import_declaration: (node, builder) => {
      const [module, ...rest] = node.child("identifier")?.items ?? [];
      if (module) builder.name(module, "label");
      for (const part of rest) builder.bare(part, { use: "import" });
    },
    ...each("class_declaration protocol_declaration", readTypeNode),
    ...each(
      "function_declaration protocol_function_declaration init_declaration deinit_declaration subscript_declaration",
      readFunctionNode,
    ),
    ...each("property_declaration protocol_property_declaration", readProperty),
    ...each(
      "computed_property computed_getter computed_setter computed_modify willset_clause didset_clause",
      readAccessor,
    ),
    willset_didset_block: passThrough,
    enum_entry: readCases,
    ...each("typealias_declaration associatedtype_declaration", readTypeAlias),
    type_parameter: readTypeParameter,
    identifier: (node, builder) =>
      builder.reading("types", () =>
        node.items.reduce<Expression | undefined>((of, part) => readName(builder, part, of), undefined),
      ),
    attribute: (node, builder) => {
      const [type, ...rest] = node.items;
      builder.readType(type);
      for (const item of rest) {
        if (builder.text[item.end] === ":") builder.name(item, "argument", { receiver: UNKNOWN });
        else builder.read(item);
      }
    },
    user_type: readUserType,
    ...each("optional_type opaque_type existential_type metatype type_annotation", (node, builder) =>
      builder.readTypes(node.items).at(-1),
    ),
    tuple_type_item: (node, builder) => {
      for (const item of node.items.slice(0, -1)) builder.name(item, "label");
      return builder.readType(node.items.at(-1));
    },
    tuple_type: (node, builder) => {
      const types = builder.readTypes(node.items);
      return types.length === 1 ? types[0] : builtin("tuple", ...types);
    },
    array_type: (node, builder) => builtin("Array", ...builder.readTypes(node.items)),
    dictionary_type: (node, builder) => builtin("Dictionary", ...builder.readTypes(node.items)),
    function_type: (node, builder) => {
      const list = node.get("params");
      const types = builder.readTypes(list?.type === "tuple_type" ? list.items : list ? [list] : []);
      return functionType(builder, node, types, {
        type: builder.readTypes(node.items.filter((item) => item !== list)).at(-1),
      });
    },
    // A single expression is the value of its block.
    statements: (node, builder, expected) =>
      builder.within("block", node, () => {
        const { items } = node;
        const values = items.map((item) => builder.read(item, items.length === 1 ? expected : undefined));
        return values.length === 1 ? values[0] : undefined;
      }),
    ...each("if_statement while_statement guard_statement", readConditional),
    switch_statement: readSwitch,
    for_statement: readFor,
    catch_block: readCatch,
    statement_label: label,
    control_transfer_statement: (node, builder) => {
      const result = node.get("result");
      if (result && node.child("break", "continue")) builder.name(result, "label");
      else if (node.child("return")) builder.read(result, closestScope(builder.scope, "function").owner?.type);
      else builder.readRest(node);
    },
    ...each("simple_identifier type_identifier", (node, builder) => readName(builder, node)),
    self_expression: (_node, builder) => builder.self(),
    super_expression: (_node, builder) => builder.self(true),
    navigation_expression: readNavigation,
    prefix_expression: readPrefix,
    call_expression: readCallNode,
    constructor_expression: (node, builder) => {
      const type = builder.readType(node.get("constructed_type")) ?? UNKNOWN;
      readCall(builder, type.kind === "instance" ? type.of : type, node.items.slice(1));
      return type;
    },
    lambda_literal: readClosure,
    key_path_expression: (node, builder) => builder.readTypes(node.items)[0],
    assignment: (node, builder) => void readSides(builder, node),
    equality_expression: (node, builder) => {
      readSides(builder, node);
      return builtin("Bool");
    },
    nil_coalescing_expression: (node, builder, expected) => either(...readSides(builder, node, expected)),
    ternary_expression: choice("if_true", "if_false"),
    ...each("directly_assignable_expression try_expression await_expression", passThrough),
    postfix_expression: (node, builder, expected) => builder.read(node.get("target"), expected),
    as_expression: (node, builder) => {
      builder.read(node.get("expr"));
      return builder.readType(node.items.at(-1));
    },
    tuple_expression: readTuple,
    array_literal: (node, builder, expected) =>
      builtin(
        "Array",
        node.items.length > 0
          ? either(...node.items.map((item) => builder.read(item, expected && elementOf(expected, "loop"))))
          : UNKNOWN,
      ),
    // A literal takes whichever type its place calls for, so it tells nothing about an overload.
    ...each("line_string_literal multi_line_string_literal raw_string_literal", (node, builder, expected) =>
      expected ? builder.readRest(node) : literal("String")(node, builder),
    ),
    interpolated_expression: (node, builder) => {
      const name = node.get("name");
      if (name) builder.name(name, "argument", { receiver: UNKNOWN });
      builder.readRest(node, name);
    },
    boolean_literal: literal("Bool"),
  },
};
