import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { FILE_SCOPE } from "../syntax/declarations.js";
import type { Mention } from "../syntax/mention.js";
import { ancestor, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";

const TYPES = words("class_declaration interface_declaration enum_declaration record_declaration");
const NAMED = words(`annotation_type_declaration method_declaration variable_declarator enum_constant formal_parameter
  catch_formal_parameter enhanced_for_statement resource instanceof_expression`);

function refine(node: SyntaxNode): Partial<Mention> | undefined {
  const parent = node.parent;
  const statement = ancestor(node, ["import_declaration", "package_declaration"], 12);
  if (statement) {
    if (statement.type !== "import_declaration" || parent?.parent?.id !== statement.id) return { form: "string" };
    return { use: "import", declares: FILE_SCOPE, link: { specifier: parent.text, name: node.text } };
  }
  if (parent?.type === "method_reference" && !node.nextNamedSibling) return { form: "member", space: "method" };
  if (parent?.type === "scoped_type_identifier" && node.previousNamedSibling) return { form: "member" };
  // The components of a record are also its methods.
  if (ancestor(node, ["record_declaration"], 3) && parent?.type === "formal_parameter" && isField(node, "name")) {
    return { form: "opaque", obstacle: "a record component" };
  }
  return { space: parent?.type.startsWith("method_") && isField(node, "name") ? "method" : "value" };
}

export const java: Dialect = {
  title: "Java",
  languages: ["java"],
  hosts: words("kt kts scala groovy jsp"),
  identifier: IDENTIFIER,
  keywords: words(`_ abstract assert boolean break byte case catch char class const continue default do double else enum
    extends false final finally float for goto if implements import instanceof int interface long native new null
    package private protected public return short static strictfp super switch synchronized this throw throws
    transient true try void volatile while`),
  calledByName: /^serialVersionUID$/,
  reach: "folder",
  implicitReceiver: true,
  scopes: [
    ...TYPES,
    ...words(`block constructor_body method_declaration constructor_declaration lambda_expression for_statement
      enhanced_for_statement catch_clause try_with_resources_statement switch_block`),
  ],
  memberBodies: words("class_body interface_body enum_body"),
  patterns: [],
  declarations: {
    ...Object.fromEntries([...TYPES, ...NAMED].map((type) => [type, "name"])),
    lambda_expression: "parameters",
    inferred_parameters: "*",
    type_parameter: "*",
  },
  accesses: { field_access: ["object", "field"], method_invocation: ["object", "name"] },
  keys: { element_value_pair: "key" },
  isQuotedName: (before) => /\bget(?:Declared)?(?:Method|Field)\("$/.test(before),
  refine,
};
