// Which reader takes each node of C and C++. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { closestScope, UNKNOWN } from "../model/model.js";
import {
  access,
  block,
  builtin,
  cast,
  choice,
  construct,
  each,
  elementOf,
  generic,
  importName,
  label,
  literal,
  nothing,
  passThrough,
  returns,
  typeParameter,
  variable,
} from "../model/readers.js";
import {
  readCallable,
  readDeclaration,
  readDeclarator,
  readInitializer,
  readMacro,
  readNamespace,
  readQualified,
  readSpecifier,
  SOURCE_FILE,
  splitQualified,
  typeOf,
} from "./readers.js";

export const grammar: Grammar = {
  strings: /^(?:(?:raw_)?string_literal|char_literal|system_lib_string)$/,
  loops: [],
  blocks: ["compound_statement"],
  readers: {
    translation_unit: (node, builder) => {
      builder.scope.namespace = "";
      builder.readRest(node);
    },
    preproc_include: (node, builder) =>
      builder.importAll(builder.module(node.get("path")?.text.slice(1, -1) ?? ""), "both"),
    ...each("preproc_def preproc_function_def", readMacro),
    ...each("declaration function_definition field_declaration type_definition", readDeclaration),
    ...each("struct_specifier union_specifier class_specifier enum_specifier", readSpecifier),
    enumerator: (node, builder) => {
      const scope =
        builder.scope.kind === "type" && builder.path.endsWith(".c")
          ? closestScope(builder.scope, "function")
          : builder.scope;
      const isLocalToFile = SOURCE_FILE.test(builder.path) && scope.kind === "file";
      builder.define(node, node.get("name"), "variable", {
        scope,
        reach: isLocalToFile ? "file" : undefined,
        traits: ["final"],
      });
      builder.read(node.get("value"));
    },
    alias_declaration: (node, builder) =>
      void builder.define(node, node.get("name"), "type", { type: builder.readType(node.get("type")) }),
    namespace_definition: readNamespace,
    using_declaration: (node, builder) => {
      if (node.child("namespace")) return builder.importAll(builder.read(node.items[0]), "scope");
      const { name, qualifier = UNKNOWN } = splitQualified(builder, node.items[0]);
      if (name) importName(builder, name, qualifier, undefined);
    },
    // Its parameters get a scope of their own, while what it declares belongs to the scope around it.
    template_declaration: (node, builder) => {
      const outer = builder.scope;
      const [list, first] = [node.get("parameters"), builder.model.declarations.length];
      for (const each of list?.items ?? []) {
        const name = each.child("type_identifier");
        if (each.get("declarator"))
          builder.define(each, readDeclarator(builder, each.get("declarator")).name, "type parameter");
        else typeParameter(builder, name);
      }
      const own = builder.model.declarations.slice(first);
      for (const each of own)
        Object.assign(each, { reach: "file", visibleFrom: outer.kind === "type" ? undefined : node.start });
      builder.readRest(node, list);
    },
    lambda_expression: (node, builder, expected) => {
      builder.read(node.get("captures"));
      return readCallable(builder, node, builder.define(node, undefined, "function"), node.get("declarator"), expected);
    },
    ...each("compound_statement for_statement if_statement while_statement", block),
    for_range_loop: (node, builder) =>
      builder.within("block", node, () => {
        const visited = elementOf(builder.read(node.get("right")), "loop");
        variable(
          builder,
          readDeclarator(builder, node.get("declarator")).name,
          node,
          { type: typeOf(builder, node) },
          visited,
        );
        builder.read(node.get("body"));
      }),
    catch_clause: (node, builder) =>
      void readCallable(builder, node, builder.define(node, undefined, "function"), node),
    return_statement: returns,
    statement_identifier: label,
    field_initializer: (node, builder) => {
      // It is a field, or else a base class.
      const name = node.child("field_identifier");
      const self = closestScope(builder.scope, "function").owner?.memberOf ?? builder.self();
      if (name) builder.member(name, self);
      if (name && /^[A-Z]/.test(name.text)) builder.bare(name);
      builder.readRest(node, name);
    },
    this: (_node, builder) => closestScope(builder.scope, "function").owner?.memberOf ?? builder.self(),
    field_expression: (node, builder) =>
      node.get("field")?.type === "template_method"
        ? builder.member(node.get("field")?.get("name"), builder.read(node.get("argument")))
        : access("argument", "field")(node, builder),
    field_identifier: (node, builder) => builder.name(node, "opaque"),
    qualified_identifier: readQualified,
    call_expression: (node, builder) => {
      const callee = builder.read(node.get("function"));
      return builder.call(callee, builder.readArguments(callee, node.get("arguments")?.items));
    },
    new_expression: (node, builder) => construct(builder, node.get("type"), node.get("arguments")?.items),
    initializer_list: readInitializer,
    compound_literal_expression: (node, builder) => builder.read(node.get("value"), builder.readType(node.get("type"))),
    subscript_expression: (node, builder) => {
      const [array = UNKNOWN] = builder.readAll(node.items);
      return builder.path.match(/\.[ch]$/) ? array : elementOf(array, "index");
    },
    cast_expression: cast("type", "value"),
    conditional_expression: choice("consequence", "alternative"),
    ...each("parenthesized_expression pointer_expression", passThrough),
    type_descriptor: (node, builder) => {
      readDeclarator(builder, node.get("declarator"));
      return typeOf(builder, node);
    },
    template_type: (node, builder) => generic(builder, node.get("name"), node.get("arguments")?.items),
    template_function: (node, builder) => {
      builder.readTypes(node.get("arguments")?.items);
      return builder.read(node.get("name"));
    },
    ...each("primitive_type sized_type_specifier", (node, builder) => {
      builder.model.spans.push({ start: node.start, end: node.end, kind: "keyword" });
      return node.text === "void" ? UNKNOWN : builtin(node.text);
    }),
    ...each("string_literal raw_string_literal", literal("char*")),
    number_literal: ({ text }) => builtin(text.includes(".") ? "double" : "int"),
    null: nothing,
  },
};
