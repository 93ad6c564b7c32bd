// Which reader takes each node of Scala. Packages and imports stand here, and the rest beside this file.
import type { Builder, Grammar, Reader } from "../model/builder.js";
import { distrustBrokenScopes, functionType, unticked } from "../model/implicit.js";
import { closestScope, type Expression, NULL, UNKNOWN } from "../model/model.js";
import {
  builtin,
  choice,
  each,
  generic,
  importName,
  literal,
  nothing,
  passThrough,
  returns,
  words,
} from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import {
  readClassNode,
  readEnumCase,
  readExtension,
  readGiven,
  readInstance,
  readMethod,
  readTypeDefinition,
  readTypeParameters,
  readValue,
} from "./declarations.js";
import {
  readBlock,
  readCallNode,
  readCaseFunction,
  readCases,
  readEnumerators,
  readField,
  readGenericName,
  readInfix,
  readInterpolated,
  readLambda,
  readPlaceholder,
} from "./expressions.js";

/** A package clause without a body takes all that follows it. */
function readTopLevel(builder: Builder, nodes: Node[]): void {
  const index = nodes.findIndex((node) => node.type === "package_clause" && !node.get("body"));
  const clause = nodes[index];
  builder.readAll(clause ? nodes.slice(0, index) : nodes);
  if (clause) readPackage(builder, clause, clause.parent ?? clause, nodes.slice(index + 1));
}

function readPackage(builder: Builder, clause: Node, extent: Node, members: Node[]): void {
  const name = clause.get("name") ?? clause;
  const parts = (name.items.length > 0 ? name.items : [name]).map(unticked);
  for (const part of parts) builder.name(part, "label");
  builder.read(clause.get("extend"));
  const outer = closestScope(builder.scope, "module").namespace;
  builder.within("module", extent, () => {
    builder.scope.namespace = [outer, ...parts.map(({ text }) => text)].filter(Boolean).join(".");
    readTopLevel(builder, members);
  });
}

/** `import a.b.{C => D, _}, e.F`. What a class imports is no member of it, and goes into a scope just around its body. */
const readImport: Reader = (node, builder) => {
  const body = builder.scope;
  if (body.kind === "type" && body.parent?.start !== body.start)
    body.parent = { kind: "block", path: body.path, start: body.start, end: body.end, parent: body.parent };
  const scope = (body.kind === "type" && body.parent) || body;
  const select = (selector: Node, from: Expression | undefined) => {
    const [word, alias] = [selector.get("name") ?? selector, selector.get("alias")];
    if (selector.type === "namespace_selectors") for (const item of selector.items) select(item, from);
    else if (selector.type === "namespace_wildcard")
      scope.wildcards = [...(scope.wildcards ?? []), { of: from ?? UNKNOWN, serves: "scope" }];
    else if (!word.type.endsWith("identifier") || word.type === "type_identifier" || !from) builder.readType(word);
    else if (alias?.text === "_" || node.type === "export_declaration")
      builder.member(unticked(word), from, { use: "import" });
    else importName(builder, unticked(word), from, alias && unticked(alias), { scope });
  };
  let from: Expression | undefined;
  for (const [index, child] of node.children.entries()) {
    if (!child.isNamed || child.type.endsWith("comment")) continue;
    if (node.children[index + 1]?.type !== ".") {
      select(child, from);
      from = undefined;
    } else if (child.text === "_root_") from = { kind: "namespace", name: "" };
    else
      from = from
        ? builder.member(unticked(child), from, { use: "import" })
        : builder.bare(unticked(child), { use: "import" });
  }
};

const readName: Reader = (node, builder) => {
  if (node.text === "this" || node.text === "super") return builder.self(node.text === "super");
  return node.text === "_" ? UNKNOWN : builder.bare(unticked(node));
};

export const grammar: Grammar = {
  strings: /^(?:string|interpolated_string|character_literal)$/,
  loops: words("for_expression while_expression do_while_expression"),
  blocks: words("block indented_block"),
  readers: {
    compilation_unit: (node, builder) => {
      builder.scope.namespace = "";
      readTopLevel(builder, node.children);
      distrustBrokenScopes(builder, node);
    },
    ...each("package_clause package_object", (node, builder) =>
      readPackage(builder, node, node, node.get("body")?.children ?? []),
    ),
    ...each("import_declaration export_declaration", readImport),
    ...each("class_definition object_definition trait_definition enum_definition full_enum_case", readClassNode),
    simple_enum_case: readEnumCase,
    ...each("function_definition function_declaration", (node, builder) => readMethod(node, builder)),
    ...each("val_definition var_definition val_declaration var_declaration", readValue),
    extension_definition: readExtension,
    given_definition: readGiven,
    type_definition: readTypeDefinition,
    type_parameters: readTypeParameters,
    // `private[shop]` names a package or a class around it.
    access_qualifier: (node, builder) => void builder.readTypes(node.items),
    generic_type: (node, builder) => generic(builder, node.get("type"), node.get("type_arguments")?.items),
    function_type: (node, builder) =>
      functionType(builder, node, builder.readTypes(node.get("parameter_types")?.items), {
        type: builder.readType(node.get("return_type")),
      }),
    tuple_type: (node, builder) => builtin("tuple", ...builder.readTypes(node.items)),
    lazy_parameter_type: (node, builder) => builder.readType(node.get("type")),
    repeated_parameter_type: (node, builder) => builtin("Seq", builder.readType(node.get("type"))),
    ...each("field_expression stable_identifier stable_type_identifier", readField),
    projected_type: (node, builder) => builder.member(node.items.at(-1), builder.readType(node.items[0]) ?? UNKNOWN),
    ...each("identifier type_identifier operator_identifier", readName),
    wildcard: readPlaceholder,
    instance_expression: readInstance,
    call_expression: readCallNode,
    generic_function: readGenericName,
    infix_expression: readInfix,
    postfix_expression: (node, builder) =>
      node.items[1]?.text === "_" ? void builder.read(node.items[0]) : readField(node, builder),
    lambda_expression: (node, builder, expected) => readLambda(node, builder, expected),
    ...each("block indented_block", readBlock),
    ...each("case_block indented_cases", readCaseFunction),
    match_expression: (node, builder) =>
      readCases(builder, node.get("body")?.items ?? [], builder.read(node.get("value"))),
    catch_clause: (node, builder) =>
      void (node.get("pattern") ? readCases(builder, [node], UNKNOWN) : builder.readRest(node)),
    for_expression: (node, builder) => readEnumerators(builder, node, node.child("enumerators")?.items ?? []),
    if_expression: choice("consequence", "alternative"),
    parenthesized_expression: passThrough,
    tuple_expression: (node, builder) => builtin("tuple", ...builder.readAll(node.items)),
    ascription_expression: (node, builder) => {
      builder.read(node.items[0]);
      return builder.readTypes(node.items.slice(1))[0];
    },
    return_expression: returns,
    throw_expression: (node, builder) => {
      builder.readRest(node);
      return NULL;
    },
    interpolated_string_expression: readInterpolated,
    string: literal("String"),
    character_literal: literal("Char"),
    boolean_literal: literal("Boolean"),
    integer_literal: ({ text }) => builtin(/l$/i.test(text) ? "Long" : "Int"),
    floating_point_literal: literal("Double"),
    null_literal: nothing,
  },
};
