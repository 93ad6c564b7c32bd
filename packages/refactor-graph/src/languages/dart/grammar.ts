// Which reader takes each node of Dart. Imports and the short ones stand here, and the others beside this file.
import type { Builder, Grammar, Reader } from "../model/builder.js";
import { distrustBrokenScopes } from "../model/implicit.js";
import { closestScope, type Expression, NULL, UNKNOWN } from "../model/model.js";
import { builtin, each, either, importName, label, literal, nothing, readFunction, words } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import {
  declareVariable,
  readBody,
  readClassNode,
  readConstructorCall,
  readMembers,
  readMethod,
  readParameters,
  readTypeAlias,
} from "./declarations.js";
import {
  bindPattern,
  narrowBy,
  readCall,
  readCreation,
  readFor,
  readIf,
  readLast,
  readParts,
  readPath,
  readRun,
  readSwitch,
  readTest,
  readTry,
} from "./expressions.js";
import { readFunctionType, readTypeParameter, readTypeRun } from "./types.js";

/** For each file, the names that one of its imports hides. */
const hidden = new WeakMap<Builder, string[]>();

function modulesIn(builder: Builder, node: Node): Expression[] {
  if (node.type === "uri") return [builder.module(node.text.replace(/^r?["']|["']$/g, ""))];
  return node.items.flatMap((item) => modulesIn(builder, item));
}

const readImport: Reader = (node, builder) => {
  const module = either(...modulesIn(builder, node));
  const [prefix, isExport] = [node.child("identifier"), node.type === "library_export"];
  const use = isExport ? "re-export" : "import";
  const lists = node.items.filter(({ type }) => type === "combinator");
  for (const list of lists) {
    for (const word of list.items) {
      if (prefix || list.child("hide")) builder.member(word, module, { use });
      else importName(builder, word, module, undefined, isExport ? { isExportOnly: true } : { reach: "file" }, use);
      if (!prefix && !isExport && list.child("hide")) hidden.set(builder, [...(hidden.get(builder) ?? []), word.text]);
    }
  }
  if (prefix) builder.declare(prefix, "alias", { value: module, reach: "file" }, { use });
  else if (!lists.some((list) => list.child("show"))) builder.importAll(module, isExport ? "importers" : "scope");
};

const readFile: Reader = (node, builder) => {
  readMembers(builder, node.children);
  distrustBrokenScopes(builder, node);
  // A wildcard has no exceptions, so it would lead to what is hidden.
  const names = (hidden.get(builder) ?? []).filter((text) => !builder.scope.declarations?.has(text));
  for (const name of builder.model.names) {
    if (name.form === "bare" && names.includes(name.text))
      Object.assign(name, { form: "opaque", obstacle: "an import hides this name" });
  }
};

/** `final Cart a = f(), b`. */
const readLocals: Reader = (node, builder) => {
  const start = node.children.findIndex(({ field }) => field === "name");
  const [type] = readTypeRun(builder, node.children.slice(0, start));
  const others = node.items.filter((item) => item.type === "initialized_identifier");
  declareVariable(
    builder,
    node.children.slice(start).filter((child) => !others.includes(child)),
    type,
  );
  for (const other of others) declareVariable(builder, other.children, type);
};

const readCollection: Reader = (node, builder) => {
  const types = readTypeRun(builder, node.child("type_arguments")?.children);
  const values = readRun(
    builder,
    node.children.filter(({ type }) => type !== "type_arguments" && type !== "const_builtin"),
  );
  if (types.length > 0)
    return builtin(types.length === 2 ? "Map" : node.type === "list_literal" ? "List" : "Set", ...types);
  return node.type === "list_literal" ? builtin("List", values.length > 0 ? either(...values) : UNKNOWN) : UNKNOWN;
};

export const grammar: Grammar = {
  strings: /^string_literal$/,
  loops: words("for_statement while_statement do_statement"),
  blocks: ["block"],
  readers: {
    program: readFile,
    ...each("import_specification library_export", readImport),
    // The parts of a library share all their names.
    ...each("part_directive part_of_directive", (node, builder) =>
      builder.importAll(modulesIn(builder, node)[0] ?? UNKNOWN, "both"),
    ),
    dotted_identifier_list: (node, builder) => void node.items.map((item) => builder.name(item, "label")),
    ...each(
      "class_definition mixin_declaration enum_declaration extension_declaration extension_type_declaration",
      readClassNode,
    ),
    ...each("enum_constant initializer_list_entry redirection", readConstructorCall),
    field_initializer: (node, builder) => {
      const word = node.child("identifier");
      readRun(
        builder,
        node.children.filter((child) => child !== word),
        builder.member(word, builder.self()),
      );
    },
    type_alias: readTypeAlias,
    type_parameter: readTypeParameter,
    function_type: readFunctionType,
    ...each("record_type_field record_type_named_field typed_identifier", (node, builder) => {
      readTypeRun(builder, node.children);
      for (const item of node.items) if (item.type === "identifier") builder.name(item, "label");
      builder.read(node.child("typed_identifier"));
    }),
    type_identifier: (node, builder) => builder.bare(node, { use: "type" }),
    annotation: (node, builder) => {
      const name = node.get("name") ?? node;
      const callee = readPath(builder, name.type === "identifier" ? [name] : name.items);
      if (node.child("arguments")) readCall(builder, callee, node.child("arguments"));
    },
    qualified: (node, builder) => readPath(builder, node.items),
    lambda_expression: (node, builder) => readMethod(builder, node.get("parameters") ?? node, node.get("body")),
    function_expression: (node, builder, expected) =>
      readFunction(builder, node, builder.define(node, undefined, "function"), () => {
        builder.read(node.child("type_parameters"));
        readParameters(builder, node.child("formal_parameter_list"), "its callers repeat it", expected);
        readBody(builder, node.get("body"));
      }),
    initialized_variable_definition: readLocals,
    pattern_variable_declaration: (node, builder) => {
      const pattern = node.items.find(({ type }) => type.endsWith("_pattern"));
      const value = readRun(
        builder,
        node.children.filter((child) => child !== pattern),
      ).at(-1);
      if (pattern) bindPattern(builder, pattern, value ?? UNKNOWN, true);
    },
    ...each("object_pattern record_pattern list_pattern", (node, builder) =>
      bindPattern(builder, node, UNKNOWN, false),
    ),
    block: (node, builder) => builder.within("block", node, () => builder.readRest(node)),
    ...each("if_statement if_element", readIf),
    ...each("for_statement for_element", readFor),
    ...each("switch_statement switch_expression", readSwitch),
    try_statement: readTry,
    return_statement: (node, builder) =>
      builder.returns(
        readRun(builder, node.children, closestScope(builder.scope, "function").owner?.type).at(-1) ?? NULL,
      ),
    ...each("labeled_statement break_statement continue_statement", (node, builder) => {
      const word = node.child("identifier");
      if (word) builder.name(word, "label");
      builder.readRest(node, word);
    }),
    label: (node, builder) => label(node.items[0] ?? node, builder),
    this: (_node, builder) => builder.self(),
    super: (_node, builder) => builder.self(true),
    identifier_dollar_escaped: (node, builder) => (node.text === "this" ? builder.self() : builder.bare(node)),
    // The grammar leaves a selector alone only where no reader folds it, and then its receiver is not known.
    ...each(
      "selector unconditional_assignable_selector conditional_assignable_selector cascade_section",
      (node, builder) => void readRun(builder, [node]),
    ),
    ...each("parenthesized_expression assignable_expression unary_expression argument", readLast),
    ...each(
      `expression_statement template_substitution assertion_arguments pair record_field spread_element yield_statement
      yield_each_statement additive_expression multiplicative_expression relational_expression equality_expression
      logical_or_expression shift_expression bitwise_and_expression bitwise_or_expression postfix_expression
      throw_expression throw_expression_without_cascade`,
      readParts,
    ),
    logical_and_expression: (node, builder) => {
      readRun(builder, node.children);
      narrowBy(builder, node, node.end);
    },
    ...each("assignment_expression assignment_expression_without_cascade", (node, builder) => {
      const left = node.get("left");
      return readRun(
        builder,
        node.children.filter((child) => child !== left),
        builder.read(left),
      ).at(-1);
    }),
    conditional_expression: (node, builder, expected) => {
      const [, ...branches] = readRun(builder, node.children, expected);
      if (node.items[0]) narrowBy(builder, node.items[0], node.child(":")?.start ?? 0);
      return either(...branches);
    },
    if_null_expression: (node, builder, expected) => either(...readRun(builder, node.children, expected)),
    await_expression: (node, builder) => ({ kind: "unwrapped", of: readRun(builder, node.children)[0] ?? UNKNOWN }),
    ...each("type_test_expression type_cast_expression", readTest),
    ...each("new_expression const_object_expression constructor_invocation", readCreation),
    ...each("list_literal set_or_map_literal", readCollection),
    string_literal: literal("String"),
    decimal_integer_literal: literal("int"),
    ...each("true false", literal("bool")),
    null_literal: nothing,
  },
};
