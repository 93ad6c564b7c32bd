// Which reader takes each node of Java. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { NULL, UNKNOWN } from "../model/model.js";
import {
  access,
  block,
  builtin,
  cast,
  choice,
  construct,
  each,
  either,
  elementOf,
  generic,
  literal,
  namedConstructor,
  nothing,
  passThrough,
  returns,
  subscript,
  typeParameter,
  variable,
  words,
} from "../model/readers.js";
import {
  modifiersOf,
  partsOf,
  readAnnotation,
  readAnonymousClass,
  readCallable,
  readImport,
  readInvocation,
  readLabelled,
  readLocal,
  readTypeNode,
  readVariables,
  subjects,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /^(?:string|character)_literal$/,
  loops: words("for_statement enhanced_for_statement while_statement do_statement"),
  blocks: words("block constructor_body"),
  readers: {
    program: (node, builder) => {
      const parts = partsOf(node.child("package_declaration")?.items.at(-1));
      for (const part of parts) builder.name(part, "label");
      builder.scope.namespace = parts.map(({ text }) => text).join(".");
      builder.readRest(node, node.child("package_declaration"));
    },
    import_declaration: readImport,
    ...each(
      "class_declaration interface_declaration enum_declaration record_declaration annotation_type_declaration",
      readTypeNode,
    ),
    ...each("method_declaration annotation_type_element_declaration", (node, builder) =>
      readCallable(
        node,
        builder,
        builder.define(node, node.get("name"), "function", { ...modifiersOf(node, builder), space: "method" }),
      ),
    ),
    ...each("constructor_declaration compact_constructor_declaration", (node, builder) =>
      readCallable(node, builder, namedConstructor(builder, node, node.get("name"))),
    ),
    lambda_expression: (node, builder, expected) =>
      readCallable(node, builder, builder.define(node, undefined, "function"), expected),
    type_parameter: (node, builder) =>
      typeParameter(builder, node.child("type_identifier"), node.child("type_bound")?.items),
    ...each("field_declaration constant_declaration local_variable_declaration", readVariables),
    enum_constant: (node, builder) => {
      builder.define(node, node.get("name"), "variable", {
        type: builder.self(),
        space: "value",
        traits: ["static", "final"],
      });
      builder.readAll([node.child("modifiers"), node.get("arguments")]);
      readAnonymousClass(node, builder, builder.self());
    },
    ...each("block for_statement catch_clause switch_block switch_rule", block),
    try_with_resources_statement: (node, builder) => {
      const own = [node.get("resources"), node.get("body")];
      builder.within("block", { start: node.start, end: own[1]?.end ?? node.end }, () => builder.readAll(own));
      builder.readRest(node, ...own);
    },
    // The variable of a pattern lasts beyond its `if` only where the test is negated.
    if_statement: (node, builder) =>
      /!\s*\(/.test(node.get("condition")?.text ?? "") ? builder.readRest(node) : block(node, builder),
    enhanced_for_statement: (node, builder) =>
      builder.within("block", node, () => {
        readLocal(node, builder, node.get("name"), elementOf(builder.read(node.get("value")), "loop"));
        builder.read(node.get("body"));
      }),
    resource: (node, builder) =>
      node.get("name")
        ? readLocal(node, builder, node.get("name"), builder.read(node.get("value")))
        : builder.readRest(node),
    ...each("catch_formal_parameter type_pattern record_pattern_component", (node, builder) =>
      readLocal(node, builder, node.child("identifier")),
    ),
    catch_type: (node, builder) => ({ kind: "either", of: builder.readTypes(node.items) }),
    instanceof_expression: (node, builder) => {
      builder.readAll([node.get("left"), node.get("pattern")]);
      const name = node.get("name");
      variable(builder, name, node, {
        type: builder.readType(node.get("right")),
        space: "value",
        visibleFrom: name?.start,
      });
      return builtin("boolean");
    },
    switch_expression: (node, builder) => {
      subjects.set(node, builder.read(node.get("condition")));
      builder.read(node.get("body"));
    },
    // A case is a constant in scope, or one of the enum that is switched on.
    switch_label: (node, builder) => {
      const subject = subjects.get(node.closest("switch_expression") ?? node) ?? UNKNOWN;
      for (const item of node.items) if (item.type === "identifier") builder.member(item, subject, { space: "value" });
      builder.readRest(node);
    },
    ...each("labeled_statement break_statement continue_statement", readLabelled),
    return_statement: returns,
    ...each("annotation marker_annotation", readAnnotation),
    ...each("identifier type_identifier", (node, builder) => builder.bare(node, { space: "value" })),
    this: (_node, builder) => builder.self(),
    super: (_node, builder) => builder.self(true),
    field_access: (node, builder) =>
      node.get("field")?.type === "this"
        ? builder.readType(node.get("object"))
        : access("object", "field", "value")(node, builder),
    ...each("scoped_identifier scoped_type_identifier", (node, builder) =>
      builder.member(node.items.at(-1), builder.read(node.items[0]), { space: "value" }),
    ),
    method_invocation: readInvocation,
    method_reference: (node, builder) => {
      const [owner, ...rest] = node.items;
      builder.member(
        rest.find(({ type }) => type === "identifier"),
        node.child("new") ? (builder.readType(owner) ?? UNKNOWN) : builder.read(owner),
        { space: "method" },
      );
    },
    object_creation_expression: (node, builder) => {
      if (node.children[0]?.isNamed) builder.read(node.children[0]);
      const created = construct(builder, node.get("type"), node.get("arguments")?.items);
      readAnonymousClass(node, builder, created);
      return created;
    },
    array_creation_expression: (node, builder) => {
      builder.readRest(node, node.get("type"));
      return builtin("array", builder.readType(node.get("type")));
    },
    assignment_expression: (node, builder) => builder.read(node.get("right"), builder.read(node.get("left"))),
    binary_expression: (node, builder) => {
      const sides = builder.readAll(node.items);
      if (/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(node.get("operator")?.type ?? "")) return builtin("boolean");
      return sides.find((side) => side.kind === "builtin" && side.name === "String") ?? builtin("");
    },
    array_access: subscript("array"),
    cast_expression: cast("type", "value"),
    ternary_expression: choice("consequence", "alternative"),
    parenthesized_expression: passThrough,
    class_literal: (node, builder) => builtin("Class", builder.readType(node.items[0])),
    generic_type: (node, builder) => generic(builder, node.items[0], node.child("type_arguments")?.items),
    array_type: (node, builder) => builtin("array", builder.readType(node.get("element"))),
    wildcard: (node, builder) =>
      node.child("extends") ? either(...builder.readTypes(node.items)) : void builder.readTypes(node.items),
    annotated_type: passThrough,
    ...each("integral_type floating_point_type boolean_type", ({ text }) => builtin(text)),
    void_type: () => NULL,
    string_literal: literal("String"),
    character_literal: literal("char"),
    ...each("decimal_integer_literal hex_integer_literal", ({ text }) => builtin(/l$/i.test(text) ? "long" : "int")),
    decimal_floating_point_literal: ({ text }) => builtin(/f$/i.test(text) ? "float" : "double"),
    ...each("true false", literal("boolean")),
    null_literal: nothing,
  },
};
