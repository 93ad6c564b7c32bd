import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { declarationIn, FILE_SCOPE } from "../syntax/declarations.js";
import type { Mention } from "../syntax/mention.js";
import { ancestor, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";

const TAGS = words("struct_specifier union_specifier enum_specifier class_specifier");
const DECLARING = words(`declaration function_definition field_declaration parameter_declaration type_definition
  optional_parameter_declaration for_range_loop`);

function refine(node: SyntaxNode, mention: Mention): Partial<Mention> | undefined {
  const parent = node.parent;
  if (!parent) return undefined;
  // `struct cart *next` only refers to the tag, and a constructor only repeats the name of its class.
  if (TAGS.includes(parent.type) && !parent.childForFieldName("body")) return { form: "name", declares: undefined };
  if (mention.declares?.owner?.name === node.text) return { form: "name", declares: undefined };
  if (parent.type.startsWith("preproc_") && mention.declares && isField(node, "name")) return { declares: FILE_SCOPE };
  if (parent.type === "field_designator" || parent.type === "field_initializer") return { form: "key" };
  if (parent.type === "type_parameter_declaration") return { declares: declarationIn(parent.parent?.parent) };
  // The parameters of a prototype are visible nowhere.
  const list = mention.declares && ancestor(node, ["parameter_list"], 5);
  if (list && !ancestor(list, ["function_definition"], 3)) {
    return { form: "name", declares: { scope: list.startIndex, visible: [list.startIndex, list.endIndex] } };
  }
  return node.type === "statement_identifier" ? { form: "string" } : undefined;
}

export const c: Dialect = {
  title: "C and C++",
  languages: ["c", "cpp"],
  hosts: words("m mm inc inl cu S"),
  identifier: IDENTIFIER,
  keywords:
    words(`alignas alignof and asm auto bool break case catch char class const constexpr continue decltype default
    delete do double else enum explicit extern false float for friend goto if inline int long mutable namespace new
    noexcept not nullptr operator or private protected public register restrict return short signed sizeof static
    struct switch template this throw true try typedef typename union unsigned using virtual void volatile while xor`),
  calledByName: /^main$/,
  reach: "project",
  implicitReceiver: true,
  scopes: words("compound_statement function_definition for_statement for_range_loop lambda_expression catch_clause"),
  memberBodies: ["field_declaration_list"],
  patterns: words(`init_declarator pointer_declarator reference_declarator array_declarator function_declarator
    parenthesized_declarator`),
  declarations: {
    ...Object.fromEntries(DECLARING.map((type) => [type, "declarator"])),
    ...Object.fromEntries(
      [...TAGS, ...words("enumerator alias_declaration preproc_def preproc_function_def")].map((type) => [
        type,
        "name",
      ]),
    ),
  },
  accesses: { field_expression: ["argument", "field"], qualified_identifier: ["scope", "name"] },
  keys: {},
  refine,
};
