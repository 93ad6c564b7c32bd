import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";
import { ancestor, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";

const NAMED = words(`function_declaration type_spec type_alias const_spec var_spec field_declaration method_elem
  parameter_declaration variadic_parameter_declaration type_parameter_declaration import_spec`);

/** Those of sort, heap, io, errors, fmt, flag, sql, http, sync and context. */
const STANDARD_METHODS = [
  /Len\(\) \(?(?:\w+ )?int\b/,
  /(?:Close|Flush|Err)\(\) \(?(?:\w+ )?error\b/,
  /(?:Push|Scan|As|Value)\((?:\w+ )?(?:any|interface\{\})\)/,
  /Pop\(\) \(?(?:\w+ )?(?:any|interface\{\})/,
  /(?:Read|Write)(?:At|Byte|Rune|String|From|To|Header)\(/,
  /(?:Seek|RoundTrip|LogValue|GobEncode|GobDecode)\(/,
  /Is\((?:\w+ )?error\)/,
  /Set\((?:\w+ )?string\) error\b/,
  /Format\((?:\w+ )?fmt\.State/,
  /Value\(\) \((?:\w+ )?driver\.Value/,
  /(?:Timeout|Temporary)\(\) bool\b/,
  /(?:Lock|Unlock)\(\)/,
];

function refine(node: SyntaxNode): Partial<Mention> | undefined {
  const parent = node.parent;
  if (parent?.type === "package_clause" || node.type === "label_name") return { form: "string" };
  if (parent?.type === "literal_element" && parent.parent?.type === "keyed_element" && !parent.previousNamedSibling) {
    // It is a field in a struct, and a variable in a map.
    return { form: "opaque", obstacle: "a key of a literal" };
  }
  const field = node.type === "type_identifier" ? ancestor(node, ["field_declaration"], 2) : undefined;
  if (field && !field.childForFieldName("name")) return { embeds: true };
  if (parent?.type !== "method_declaration" || !isField(node, "name")) return undefined;
  const name = parent.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text ?? "";
  const owner = { name, offset: -1, bases: [], isInterface: false };
  return { form: "member", declares: { scope: -1, visible: [0, 0], owner } };
}

export const go: Dialect = {
  title: "Go",
  languages: ["go"],
  hosts: words("tmpl gohtml templ"),
  identifier: IDENTIFIER,
  keywords: words(`_ break case chan const continue default defer else fallthrough for func go goto if import init
    interface map package range return select struct switch type var`),
  calledByName: /^(?:main|init)$/,
  standardMethods: new RegExp(`^(?:${STANDARD_METHODS.map(({ source }) => source).join("|")})`),
  reach: "folder",
  structural: true,
  scopes: words(`block function_declaration method_declaration func_literal function_type method_elem for_statement
    if_statement expression_switch_statement type_switch_statement expression_case type_case default_case
    communication_case type_spec`),
  memberBodies: words("field_declaration_list interface_type"),
  patterns: ["expression_list"],
  declarations: {
    ...Object.fromEntries(NAMED.map((type) => [type, "name"])),
    short_var_declaration: "left",
    range_clause: "left",
    receive_statement: "left",
    type_switch_statement: "alias",
  },
  sequential: words("short_var_declaration range_clause receive_statement"),
  accesses: { selector_expression: ["operand", "field"], qualified_type: ["package", "name"] },
  keys: {},
  isQuotedName: (before) => /(?:ByName\("|\{\{[^}]*\.)$/.test(before),
  refine,
};
