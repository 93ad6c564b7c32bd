// Which reader takes each node of Go. The short ones stand here, and the others beside this file.
import { posix } from "node:path";
import type { Grammar } from "../model/builder.js";
import { UNKNOWN } from "../model/model.js";
import {
  access,
  block,
  builtin,
  cast,
  each,
  either,
  elementOf,
  generic,
  label,
  literal,
  nothing,
  passThrough,
  subscript,
  typeParameter,
  variable,
  words,
} from "../model/readers.js";
import {
  declareAll,
  readBody,
  readCall,
  readCallable,
  readImport,
  readLiteralValue,
  readShortDeclaration,
  readSpec,
  readString,
  readTypeSpec,
  switched,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /(?:string|rune)_literal$/,
  loops: [],
  blocks: words("block statement_list"),
  readers: {
    package_clause: (node, builder) => {
      builder.scope.namespace = `${posix.dirname(builder.path)}:${builder.name(node.items[0] ?? node, "label").text}`;
    },
    import_spec: readImport,
    ...each("function_declaration method_declaration method_elem func_literal function_type", readCallable),
    ...each("type_spec type_alias", readTypeSpec),
    ...each("struct_type interface_type", (node, builder) =>
      node.type === "interface_type" && node.items.length === 0
        ? UNKNOWN
        : readBody(builder, node, builder.define(node, undefined, "type"), node),
    ),
    type_parameter_declaration: (node, builder) => {
      for (const [index, name] of node.all("name").entries())
        typeParameter(builder, name, index === 0 ? node.all("type") : []);
    },
    ...each("var_spec const_spec", readSpec),
    ...each("short_var_declaration receive_statement", readShortDeclaration),
    range_clause: (node, builder) => {
      const visited = builder.read(node.get("right"));
      declareAll(builder, node, [elementOf(visited, "key"), elementOf(visited, "index")]);
    },
    ...each(
      "block for_statement if_statement expression_switch_statement expression_case default_case communication_case",
      block,
    ),
    type_switch_statement: (node, builder) =>
      builder.within("block", node, () => {
        const [alias, value] = [node.get("alias"), node.get("value")];
        builder.read(node.get("initializer"));
        switched.set(node, variable(builder, alias?.items[0], node, { visibleFrom: value?.end }, builder.read(value)));
        builder.readRest(node, alias, value, node.get("initializer"));
      }),
    type_case: (node, builder) => {
      const [subject, nodes] = [switched.get(node.parent ?? node), node.all("type")];
      const types = builder.readTypes(nodes);
      if (subject && types.length === 1)
        builder.assign(subject, either(...types), node, { at: node.start, until: node.end, isNarrowing: true });
      builder.within("block", node, () => builder.readRest(node, ...nodes));
    },
    label_name: label,
    selector_expression: (node, builder) => {
      const [operand, field = node] = [node.get("operand"), node.get("field")];
      if (operand?.text !== "C" || !builder.model.root.declarations?.has("C"))
        return access("operand", "field")(node, builder);
      builder.read(operand);
      return builder.bare(field, { language: "c" });
    },
    qualified_type: access("package", "name"),
    call_expression: readCall,
    composite_literal: (node, builder) => builder.read(node.get("body"), builder.readType(node.get("type"))),
    literal_value: readLiteralValue,
    unary_expression: (node, builder) => {
      const operand = builder.read(node.get("operand"));
      return node.child("<-") ? elementOf(operand, "index") : operand;
    },
    binary_expression: (node, builder) => builder.readAll(node.items)[0],
    index_expression: subscript("operand"),
    slice_expression: (node, builder) => builder.readAll(node.items)[0],
    ...each("type_assertion_expression type_conversion_expression", cast("type", "operand")),
    ...each(
      "parenthesized_expression parenthesized_type pointer_type literal_element type_elem type_constraint variadic_argument",
      passThrough,
    ),
    generic_type: (node, builder) => generic(builder, node.get("type"), node.get("type_arguments")?.items),
    ...each("slice_type array_type implicit_length_array_type", (node, builder) => {
      builder.reading("values", () => builder.read(node.get("length")));
      return builtin("array", builder.readType(node.get("element")));
    }),
    channel_type: (node, builder) => {
      const element = builder.readType(node.get("value"));
      return builtin("map", element, element);
    },
    map_type: (node, builder) => builtin("map", builder.readType(node.get("key")), builder.readType(node.get("value"))),
    ...each("interpreted_string_literal raw_string_literal", readString),
    ...each("int_literal float_literal rune_literal true false iota", literal("int")),
    nil: nothing,
  },
};
