// Which reader takes each node of JavaScript. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { ADDED_LATER, UNKNOWN } from "../model/model.js";
import {
  block,
  builtin,
  choice,
  each,
  either,
  elementOf,
  label,
  literal,
  nothing,
  passThrough,
  returns,
  unwrap,
  words,
} from "../model/readers.js";
import { declareMember, readFunctionNode, readPattern, storeUnder } from "./declarations.js";
import {
  readAssignment,
  readBinary,
  readCall,
  readClassNode,
  readDeclarator,
  readIdentifier,
  readLoop,
  readNew,
  readObject,
  readSubscript,
  readThis,
  targetOf,
} from "./expressions.js";
import { moduleReaders, readOwnExports } from "./modules.js";
import { readElement } from "./tags.js";
import { typeReaders } from "./types.js";

export const grammar: Grammar = {
  strings: /^(?:string|template_string|jsx_text|regex|hash_bang_line|template_literal_type)$/,
  loops: words("for_statement for_in_statement while_statement do_statement"),
  adders: words("push unshift"),
  blocks: words("program statement_block"),
  readers: {
    ...moduleReaders,
    ...typeReaders,
    ...each("statement_block for_statement switch_body", block),
    ...each("class class_declaration abstract_class_declaration", readClassNode),
    ...each("function_declaration generator_function_declaration function_signature", (node, builder) =>
      readFunctionNode(node, builder, builder.define(node, node.get("name"), "function")),
    ),
    ...each("arrow_function function_expression generator_function", (node, builder, expected) => {
      const declaration = builder.define(node, undefined, "function");
      return readFunctionNode(node, builder, declaration, expected);
    }),
    ...each("method_definition method_signature abstract_method_signature", (node, builder) =>
      readFunctionNode(node, builder, declareMember(node, builder, "function")),
    ),
    ...each("public_field_definition field_definition property_signature", (node, builder) => {
      const field = declareMember(node, builder, "variable");
      field.type = builder.readType(node.get("type"));
      if (node.get("value")) builder.assign(field, builder.read(node.get("value"), field.type), node);
      storeUnder(builder, node.get("name") ?? node.get("property"), field.type ?? field.assignments?.[0]?.value);
      builder.readAll(node.all("decorator"));
    }),
    catch_clause: (node, builder) =>
      builder.within("block", node, () => {
        readPattern(builder, node.get("parameter"), UNKNOWN, targetOf(builder, "let", node));
        builder.read(node.get("body"));
      }),
    variable_declarator: readDeclarator,
    for_in_statement: readLoop,
    assignment_expression: readAssignment,
    return_statement: returns,
    identifier: readIdentifier,
    this: readThis,
    super: (_node, builder) => builder.self(true),
    member_expression: (node, builder) => {
      const object = readOwnExports(node.get("object"), builder) ?? builder.read(node.get("object"));
      const member = builder.member(node.get("property"), object);
      return node.get("property")?.text === "prototype" ? { kind: "instance", of: object } : member;
    },
    subscript_expression: readSubscript,
    call_expression: readCall,
    new_expression: readNew,
    binary_expression: readBinary,
    ternary_expression: choice("consequence", "alternative"),
    await_expression: (node, builder) => {
      const awaited = unwrap(node, builder);
      return awaited?.kind === "unwrapped" && awaited.of.kind === "module" ? awaited.of : awaited;
    },
    object: readObject,
    array: (node, builder, expected) => {
      const wanted = expected && elementOf(expected, "index");
      const elements = node.items.map((item) => builder.read(item, wanted));
      if (elements.length === 0) return builtin("array", ADDED_LATER);
      return builtin("array", elements.length <= 20 ? either(...elements) : UNKNOWN);
    },
    spread_element: (node, builder) => elementOf(builder.read(node.items[0]), "loop"),
    ...each("parenthesized_expression non_null_expression sequence_expression jsx_expression", passThrough),
    ...each("jsx_opening_element jsx_self_closing_element jsx_closing_element", readElement),
    ...each("string template_string", literal("string")),
    ...each("number true false regex", literal("number")),
    ...each("null undefined", nothing),
    statement_identifier: label,
    ...each("property_identifier shorthand_property_identifier_pattern", (node, builder) =>
      builder.name(node, "opaque"),
    ),
  },
};
