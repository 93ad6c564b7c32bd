// Which reader takes each node of Kotlin. The short ones stand here, and the others beside this file.
import { posix } from "node:path";
import type { Builder, Grammar, Reader } from "../model/builder.js";
import { distrustBrokenScopes, narrow, unticked } from "../model/implicit.js";
import { type Expression, NULL, UNKNOWN } from "../model/model.js";
import {
  builtin,
  cast,
  each,
  either,
  elementOf,
  importName,
  literal,
  passThrough,
  readFunction,
  returns,
  typeParameter,
  variable,
  words,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { lambdaReceiver, readCall, readCallNode, readInfix, supplyIt } from "./calls.js";
import { readClassNode, readEnumEntry, readTypeAlias } from "./classes.js";
import {
  declareVariables,
  initialising,
  nameOf,
  readFunctionNode,
  readMisreadDeclaration,
  readProperty,
} from "./declarations.js";
import {
  narrowBy,
  readBinary,
  readIf,
  readLabel,
  readReference,
  readString,
  readTest,
  readThis,
} from "./expressions.js";
import { isType, readFunctionType, readUserType, typeIn } from "./types.js";

const readFile: Reader = (node, builder) => {
  const header = node.child("package_header");
  const parts = header?.child("qualified_identifier")?.items.map(unticked) ?? [];
  for (const part of parts) builder.name(part, "label");
  const namespace = parts.map(({ text }) => text).join(".");
  // To Java, the top of `cart.kt` is the class `CartKt`.
  const { name } = posix.parse(builder.path);
  const facade =
    /@file:\s*JvmName\("(\w+)"/.exec(builder.text)?.[1] ?? `${name.charAt(0).toUpperCase()}${name.slice(1)}Kt`;
  Object.assign(builder.scope, { namespace, facades: [facade, `${namespace}.${facade}`] });
  builder.readRest(node, header);
  distrustBrokenScopes(builder, node);
};

const readImport: Reader = (node, builder) => {
  const parts = node.child("qualified_identifier")?.items.map(unticked) ?? [];
  const last = node.child("*") ? undefined : parts.pop();
  const root: Expression = { kind: "namespace", name: "" };
  const from = parts.reduce<Expression>(
    (of, part) => builder.member(part, of, { use: "import", space: "value" }),
    root,
  );
  if (last) importName(builder, last, from, nameOf(node));
  else builder.importAll(from, "scope");
};

/** Reads statements, and gives the value of the last. */
function readStatements(builder: Builder, nodes: Node[], expected?: Expression): Expression {
  return nodes.map((item) => builder.read(item, item === nodes.at(-1) ? expected : undefined)).at(-1) ?? UNKNOWN;
}

const readLambda: Reader = (node, builder, expected) =>
  readFunction(builder, node, builder.define(node, undefined, "function"), () => {
    const list = node.child("lambda_parameters");
    builder.scope.receiver = lambdaReceiver(node, expected);
    if (!node.child("->")) supplyIt(builder, node, expected);
    for (const [index, item] of (list?.items ?? []).entries())
      declareVariables(builder, item, expected ? { kind: "parameter", of: expected, index } : UNKNOWN);
    const statements = node.items.filter((item) => item !== list);
    builder.returns(readStatements(builder, statements, expected && { kind: "call", callee: expected, arguments: [] }));
  });

const readWhen: Reader = (node, builder, expected) =>
  builder.within("block", node, () => {
    const header = node.child("when_subject");
    const [value, named] = [builder.read(header?.items.at(-1)), header?.child("variable_declaration")];
    const declared = named && declareVariables(builder, named, value, { visibleFrom: header?.end });
    const results = node.items
      .filter((item) => item !== header)
      .map((entry) => {
        const conditions = entry.all("condition");
        const types = builder.readAll(conditions).filter((_, index) => conditions[index]?.child("is"));
        const [only] = conditions.length === 1 ? conditions : [];
        const [type] = only?.type === "type_test" ? types : [];
        if (type && declared)
          builder.assign(declared, either(type, value), entry, {
            at: entry.start,
            until: entry.end,
            isNarrowing: true,
          });
        else if (type) narrow(builder, value, type, entry, entry.start, entry.end);
        else narrowBy(builder, only, "is", entry.end);
        return readStatements(
          builder,
          entry.items.filter((item) => !conditions.includes(item)),
          expected,
        );
      });
    return either(...results);
  });

export const grammar: Grammar = {
  strings: /^(?:string|multiline_string|character)_literal$/,
  loops: words("for_statement while_statement do_while_statement"),
  blocks: words("block lambda_literal"),
  readers: {
    source_file: readFile,
    import: readImport,
    ...each("class_declaration object_declaration companion_object object_literal", readClassNode),
    ...each("function_declaration secondary_constructor anonymous_function", readFunctionNode),
    property_declaration: readProperty,
    enum_entry: readEnumEntry,
    type_alias: readTypeAlias,
    anonymous_initializer: (node, builder) => initialising(builder, () => builder.readRest(node)),
    type_parameter: (node, builder) => typeParameter(builder, nameOf(node), node.items.filter(isType)),
    user_type: readUserType,
    function_type: readFunctionType,
    ...each("nullable_type non_nullable_type parenthesized_type type_projection type_test", (node, builder) =>
      builder.readTypes(node.items).at(node.type === "non_nullable_type" ? 0 : -1),
    ),
    constructor_invocation: (node, builder) => {
      const type = builder.readType(node.items[0]);
      readCall(builder, type?.kind === "instance" ? type.of : UNKNOWN, node.items);
    },
    block: (node, builder, expected) =>
      builder.within("block", node, () => readStatements(builder, node.items, expected)),
    // The condition sees the variables of the body.
    do_while_statement: (node, builder) =>
      builder.within(
        "block",
        node,
        () => void builder.readAll(node.items.flatMap((item) => (item.type === "block" ? item.items : item))),
      ),
    for_statement: (node, builder) =>
      builder.within("block", node, () => {
        const [target, source, ...rest] = node.items.filter(({ type }) => type !== "label" && type !== "annotation");
        if (target)
          declareVariables(builder, target, elementOf(builder.read(source), "loop"), { visibleFrom: source?.end });
        builder.readAll(rest);
      }),
    catch_block: (node, builder) =>
      builder.within("block", node, () => {
        variable(builder, nameOf(node), node, { type: builder.readType(typeIn(node)), space: "value" });
        return builder.read(node.child("block"));
      }),
    try_expression: (node, builder) => {
      const values = builder.readAll(node.items);
      return either(...values.filter((_, index) => node.items[index]?.type !== "finally_block"));
    },
    if_expression: readIf,
    when_expression: readWhen,
    lambda_literal: readLambda,
    return_expression: (node, builder) => {
      const label = node.get("label");
      if (label) readLabel(label, builder);
      if (label)
        builder.returns(
          builder.read(
            node.items.find((item) => item !== label),
            UNKNOWN,
          ),
        );
      else returns(node, builder);
      return NULL;
    },
    throw_expression: (node, builder) => {
      builder.readRest(node);
      return NULL;
    },
    labeled_expression: (node, builder, expected) =>
      /^(?:break|continue)@/.test(node.text)
        ? void builder.name(node.items.at(-1) ?? node, "label")
        : passThrough(node, builder, expected),
    label: ({ start, text }, builder) => void builder.name({ start, text: text.slice(0, -1) }, "label"),
    ...each("identifier navigation_expression callable_reference", readReference),
    call_expression: readCallNode,
    infix_expression: (node, builder) => (readMisreadDeclaration(node, builder) ? undefined : readInfix(node, builder)),
    this_expression: readThis,
    super_expression: (node, builder) => {
      const [base] = builder.readTypes(node.items.filter(isType));
      builder.read(node.child("identifier"));
      return base ?? (node.child("identifier") ? UNKNOWN : builder.self(true));
    },
    assignment: (node, builder) => {
      const target = builder.read(node.get("left"));
      builder.read(node.get("right"), target);
    },
    binary_expression: readBinary,
    is_expression: readTest,
    as_expression: cast("right", "left"),
    index_expression: (node, builder) => elementOf(builder.readAll(node.items)[0] ?? UNKNOWN, "index"),
    // The grammar takes `!cart.isEmpty` for a member of `!cart`.
    ...each("unary_expression parenthesized_expression annotated_expression annotated_lambda", passThrough),
    ...each("string_literal multiline_string_literal", readString),
    character_literal: literal("Char"),
    number_literal: ({ text }) => builtin(/L$/.test(text) ? "Long" : "Int"),
    float_literal: ({ text }) => builtin(/f$/i.test(text) ? "Float" : "Double"),
  },
};
