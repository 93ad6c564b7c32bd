import { ancestor, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";

const TYPES = words("class_declaration struct_declaration interface_declaration enum_declaration record_declaration");
const NAMED = words(`method_declaration local_function_statement property_declaration event_declaration
  delegate_declaration enum_member_declaration variable_declarator parameter type_parameter catch_declaration
  declaration_expression declaration_pattern`);

export const csharp: Dialect = {
  title: "C#",
  languages: ["csharp"],
  hosts: words("cshtml razor xaml vb fs"),
  identifier: IDENTIFIER,
  keywords:
    words(`abstract as base bool break byte case catch char checked class const continue decimal default delegate
    do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int interface
    internal is lock long namespace new null object operator out override params private protected public readonly ref
    return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof uint ulong
    unchecked unsafe ushort using virtual void volatile while`),
  calledByName: /^Main$/,
  reach: "project",
  namedArguments: true,
  implicitReceiver: true,
  scopes: [
    ...TYPES,
    ...words(`block method_declaration constructor_declaration local_function_statement lambda_expression for_statement
      foreach_statement catch_clause using_statement`),
  ],
  memberBodies: words("declaration_list enum_member_declaration_list"),
  patterns: [],
  declarations: {
    ...Object.fromEntries([...TYPES, ...NAMED].map((type) => [type, "name"])),
    foreach_statement: "left",
    lambda_expression: "parameters",
  },
  accesses: {
    member_access_expression: ["expression", "name"],
    member_binding_expression: ["expression", "name"],
    qualified_name: ["qualifier", "name"],
  },
  keys: { argument: "name" },
  refine(node) {
    const isInitialized = isField(node, "left") && ancestor(node, ["initializer_expression"], 2);
    const isGenericMember = node.parent?.type === "generic_name" && isField(node.parent, "name");
    return isInitialized ? { form: "key" } : isGenericMember ? { form: "member" } : undefined;
  },
};
