// Which reader takes each node of C and C++. The short ones stand here, and the others beside this file.
import type { Grammar } from "../model/builder.js";
import { UNKNOWN } from "../model/model.js";
import {
  block,
  builtin,
  cast,
  choice,
  each,
  elementOf,
  generic,
  label,
  nothing,
  passThrough,
  returns,
  subscript,
} from "../model/readers.js";
import { readDeclaration, readLambda } from "./declarations.js";
import { declareLocal, pointerTo, readCallable, readDeclarator, typeOf } from "./declarators.js";
import {
  readBinary,
  readCall,
  readField,
  readFieldInitializer,
  readInitializer,
  readNew,
  readPointer,
} from "./expressions.js";
import { macroBodies, readTranslationUnit } from "./macros.js";
import {
  enclosingObject,
  homeScope,
  readNamespace,
  readNamespaceAlias,
  readPart,
  readQualified,
  readUsing,
  withinTemplate,
} from "./scopes.js";
import { readAlias, readEnumerator, readSpecifier, readTemplateParameters } from "./types.js";

export const grammar: Grammar = {
  strings: /^(?:(?:raw_)?string_literal|char_literal|system_lib_string)$/,
  loops: [],
  blocks: ["compound_statement"],
  excerpts: macroBodies,
  readers: {
    translation_unit: readTranslationUnit,
    preproc_include: (node, builder) => {
      const path = node.get("path");
      if (path?.type === "identifier") builder.read(path);
      else builder.importAll(builder.module(path?.text.slice(1, -1) ?? ""), "both");
    },
    // Macros are read from the text.
    ...each("preproc_def preproc_function_def", nothing),
    ...each("declaration function_definition field_declaration type_definition", readDeclaration),
    ...each("struct_specifier union_specifier class_specifier enum_specifier", readSpecifier),
    enumerator: readEnumerator,
    alias_declaration: readAlias,
    concept_definition: (node, builder) => {
      builder.define(node, node.get("name"), "type", { scope: homeScope(builder) });
      builder.readRest(node, node.get("name"));
    },
    namespace_definition: readNamespace,
    namespace_alias_definition: readNamespaceAlias,
    using_declaration: readUsing,
    template_declaration: (node, builder) => withinTemplate(builder, node, () => builder.readRest(node)),
    template_parameter_list: readTemplateParameters,
    lambda_expression: readLambda,
    ...each("compound_statement for_statement if_statement while_statement switch_statement", block),
    for_range_loop: (node, builder) =>
      builder.within("block", node, () => {
        builder.read(node.get("initializer"));
        // The variable is not yet visible in what it runs through.
        const visited = elementOf(builder.read(node.get("right")), "loop");
        builder.within("block", node.get("body") ?? node, () => {
          declareLocal(builder, node, readDeclarator(builder, node.get("declarator"), typeOf(builder, node)), visited);
          builder.read(node.get("body"));
        });
      }),
    ...each("catch_clause requires_expression", (node, builder) => {
      const handler = builder.define(node, undefined, "function");
      readCallable(builder, node, handler, node);
    }),
    return_statement: returns,
    statement_identifier: label,
    attribute: (node, builder) => {
      for (const word of [...node.all("prefix"), ...node.all("name")]) label(word, builder);
      builder.read(node.child("argument_list"));
    },

    this: (_node, builder) => pointerTo(enclosingObject(builder)),
    field_initializer: readFieldInitializer,
    field_expression: readField,
    field_identifier: (node, builder) => builder.name(node, "opaque"),
    offsetof_expression: (node, builder) =>
      void builder.member(node.get("member"), builder.readType(node.get("type")) ?? UNKNOWN),
    qualified_identifier: readQualified,
    call_expression: readCall,
    new_expression: readNew,
    initializer_list: readInitializer,
    compound_literal_expression: (node, builder) => builder.read(node.get("value"), builder.readType(node.get("type"))),
    assignment_expression: (node, builder) => {
      const left = builder.read(node.get("left"));
      builder.read(node.get("right"), left);
      return left;
    },
    subscript_expression: subscript("argument"),
    pointer_expression: readPointer,
    binary_expression: readBinary,
    cast_expression: cast("type", "value"),
    conditional_expression: choice("consequence", "alternative"),
    ...each("parenthesized_expression comma_expression update_expression dependent_type", passThrough),

    type_descriptor: (node, builder) => {
      const { type, signature } = readDeclarator(builder, node.get("declarator"), typeOf(builder, node));
      if (!signature) return type;
      return readCallable(builder, signature, builder.define(node, undefined, "function", { type }), signature);
    },
    decltype: (node, builder) => ({ kind: "either", of: builder.reading("values", () => builder.readAll(node.items)) }),
    template_type: (node, builder) => generic(builder, node.get("name"), node.get("arguments")?.items),
    template_function: (node, builder) => readPart(builder, node, undefined),
    // The grammar takes `size_t` and its like for keywords, though a project may define them.
    primitive_type: (node, builder) => {
      if (node.text.endsWith("_t")) builder.bare(node, { space: "type" });
      else builder.name(node, "label");
      return node.text === "void" ? UNKNOWN : builtin(node.text);
    },
    sized_type_specifier: (node, builder) => {
      builder.readRest(node);
      return builtin(node.text);
    },
    ...each("string_literal raw_string_literal", () => pointerTo(builtin("char"))),
    number_literal: ({ text }) => builtin(text.includes(".") ? "double" : "int"),
    ...each("true false", () => builtin("bool")),
    null: nothing,
  },
};
