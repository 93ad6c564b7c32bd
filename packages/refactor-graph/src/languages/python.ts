import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { declarationIn, ownerOf } from "../syntax/declarations.js";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";
import { fixtureRoleOf } from "./python-fixtures.js";
import { readString } from "./python-names.js";

function refine(node: SyntaxNode, mention: Mention): Partial<Mention> | undefined {
  const statement = ancestor(node, ["import_statement", "import_from_statement"], 3);
  if (statement) return readImport(node, statement);
  const parent = node.parent;
  if (mention.form === "key" && fieldText(parent?.parent?.parent, "function") === "dict") return { form: "string" };
  const type = parent && fieldText(parent, "object") === "self" && isField(parent, "left") && classOf(node);
  if (type) return { declares: { scope: type.startIndex, visible: [0, 0], owner: ownerOf(type), implied: true } };
  const fixture = mention.declares && fixtureRoleOf(node);
  if (fixture) return { fixture };
  const outer = mention.declares && ancestor(node, ["function_definition"]);
  const shared = outer?.descendantsOfType(["global_statement", "nonlocal_statement"]) ?? [];
  const isShared = shared.some(({ namedChildren }) => namedChildren.some(({ text }) => text === node.text));
  return isShared ? { declares: undefined } : undefined;
}

function classOf(node: SyntaxNode): SyntaxNode | null | undefined {
  return ancestor(node, ["class_definition"])?.childForFieldName("body");
}

function readImport(node: SyntaxNode, statement: SyntaxNode): Partial<Mention> {
  const declares = declarationIn(ancestor(statement, ["function_definition"]));
  if (isField(node, "alias")) return { use: "import", declares };
  const module = statement.childForFieldName("module_name");
  const alias = node.parent?.parent?.childForFieldName("alias")?.startIndex;
  if (module && node.startIndex >= module.endIndex) {
    const link = { specifier: module.text, name: node.text };
    return { use: "import", link, alias, declares: alias === undefined ? declares : undefined };
  }
  const binds = !module && alias === undefined && node.startIndex === node.parent?.startIndex;
  const path = module ?? node.parent ?? node;
  const link = { specifier: path.text.slice(0, node.endIndex - path.startIndex), name: "*" };
  return { use: "import", link, declares: binds ? declares : undefined };
}

export const python: Dialect = {
  title: "Python",
  languages: ["python"],
  hosts: words("pyx pxd ipynb"),
  identifier: IDENTIFIER,
  keywords: words(`False None True and as assert async await break class continue def del elif else except finally for
    from global if import in is lambda nonlocal not or pass raise return try while with yield`),
  calledByName: /^__\w+__$/,
  reach: "file",
  structural: true,
  namedArguments: true,
  importsAreExports: true,
  scopes: words(`function_definition lambda list_comprehension set_comprehension dictionary_comprehension
    generator_expression`),
  memberBodies: ["class_definition"],
  patterns: words(`pattern_list tuple_pattern list_pattern list_splat_pattern dictionary_splat_pattern
    as_pattern_target`),
  declarations: {
    function_definition: "name",
    class_definition: "name",
    assignment: "left",
    for_statement: "left",
    for_in_clause: "left",
    named_expression: "name",
    as_pattern: "alias",
    parameters: "*",
    lambda_parameters: "*",
    typed_parameter: "*",
    default_parameter: "name",
    typed_default_parameter: "name",
  },
  accesses: { attribute: ["object", "attribute"] },
  keys: { keyword_argument: "name" },
  isQuotedName: (before, after) =>
    /^["']/.test(after) &&
    /(?:\b(?:[gs]etattr|hasattr|delattr|patch(?:\.object)?)\((?:[^,]+,\s*)?|__(?:all|slots)__.*)["'](?:[\w.]+\.)?$/.test(
      before,
    ),
  readString,
  refine,
  isInDocTest: (before) => /(?:^|\n)\s*>>> .*$/.test(before.slice(-300)),
};
