import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { declarationIn, FILE_SCOPE, ownerOf } from "../syntax/declarations.js";
import type { Declaration, Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField, words } from "../syntax/nodes.js";
import type { Dialect } from "./dialect.js";
import { readMockKey } from "./module-mocks.js";
import { shapeOf } from "./shapes.js";
import { readTypeKey } from "./type-keys.js";

const FUNCTIONS = words(`function_declaration function_expression generator_function generator_function_declaration
  arrow_function method_definition`);
const NAMED = words(`variable_declarator function_declaration generator_function_declaration function_signature
  class_declaration abstract_class_declaration interface_declaration type_alias_declaration enum_declaration
  enum_assignment internal_module type_parameter method_definition method_signature abstract_method_signature
  public_field_definition property_signature`);
/** Other files can import it, but its own file cannot see it. */
const EXPORT_ONLY: Declaration = { scope: -1, visible: [0, 0] };

function refine(node: SyntaxNode, mention: Mention): Partial<Mention> | undefined {
  const parent = node.parent;
  if (!parent) return undefined;
  if (/^(?:import_(?:specifier|clause|require_clause)|namespace_(?:im|ex)port|export_specifier)$/.test(parent.type)) {
    return readImport(node, parent);
  }
  const declarator =
    mention.declares || mention.form === "key" ? ancestor(node, ["variable_declarator"], 3) : undefined;
  const required = /^(?:await\s+)?(?:require|import)\(\s*["']([^"']+)["']\s*\)$/.exec(
    fieldText(declarator, "value") ?? "",
  )?.[1];
  if (required && mention.form === "key") {
    const alias = parent.childForFieldName("value")?.startIndex;
    return { form: "name", use: "import", link: { specifier: required, name: node.text }, alias };
  }
  if (required && parent.type !== "pair_pattern") {
    const name = node.type === "identifier" ? "*" : node.text;
    return { form: "name", use: "import", link: { specifier: required, name } };
  }
  if (node.type === "shorthand_property_identifier" && fieldText(parent.parent, "left") === "module.exports") {
    return { form: "name", use: "re-export" };
  }
  if (node.type === "shorthand_property_identifier") return { form: "shorthand", literal: fateOf(parent) };
  if (node.type === "shorthand_property_identifier_pattern") return { form: "shorthand" };
  if (mention.form === "key" && parent.type === "pair") return { literal: fateOf(parent.parent) };
  if (declarator?.parent?.type === "variable_declaration")
    return { declares: declarationIn(ancestor(node, FUNCTIONS)) };
  if (/^(?:function_expression|class)$/.test(parent.type) && isField(node, "name")) {
    return { declares: declarationIn(parent) };
  }
  if (parent.type === "jsx_attribute") return { form: "key" };
  // `<div>` is an element of the page, whatever variables there are.
  if (/^jsx_\w+_element$/.test(parent.type) && /^[a-z]/.test(node.text)) return { form: "string" };
  if (/^(?:module\.)?exports$/.test(fieldText(parent, "object") ?? "") && isField(parent, "left")) {
    return { form: "name", declares: EXPORT_ONLY };
  }
  const body = fieldText(parent, "object") === "this" && isField(parent, "left") && ancestor(node, ["class_body"]);
  return body ? { declares: { ...EXPORT_ONLY, owner: ownerOf(body), implied: true } } : readParameterProperty(node);
}

function fateOf(literal: SyntaxNode | null): Mention["literal"] {
  let holder = literal?.parent;
  while (holder && /^(?:pair|object|array|as_expression|parenthesized_expression)$/.test(holder.type))
    holder = holder.parent;
  if (holder?.type === "arguments" && fieldText(holder.parent, "function") === "Object.assign") return "merged";
  return /^(?:variable_declarator|return_statement|arrow_function)$/.test(holder?.type ?? "") ? "stored" : "passed";
}

/** `constructor(private total: number)` declares a member as well as a parameter. */
function readParameterProperty(node: SyntaxNode): Partial<Mention> | undefined {
  const parameter = node.parent;
  if (!parameter?.type.endsWith("_parameter") || !isField(node, "pattern")) return undefined;
  const body = /^(?:public|private|protected|readonly)\s/.test(parameter.text) && ancestor(node, ["class_body"]);
  return body ? { declares: { ...declarationIn(ancestor(node, FUNCTIONS)), owner: ownerOf(body) } } : undefined;
}

function readImport(node: SyntaxNode, parent: SyntaxNode): Partial<Mention> {
  const statement = ancestor(node, ["import_statement", "export_statement"]);
  const specifier = (fieldText(statement, "source") ?? fieldText(parent, "source"))?.slice(1, -1);
  const isExport = statement?.type === "export_statement";
  const use = isExport ? "re-export" : "import";
  const declares = isExport ? EXPORT_ONLY : FILE_SCOPE;
  if (isField(node, "alias")) return { use, declares };
  const alias = parent.childForFieldName("alias")?.startIndex;
  if (specifier === undefined) return { use, alias };
  const name = parent.type.endsWith("specifier") ? node.text : parent.type === "import_clause" ? "default" : "*";
  return { use, alias, link: { specifier, name }, declares: alias === undefined ? declares : undefined };
}

export const javascript: Dialect = {
  title: "TypeScript and JavaScript",
  languages: ["typescript", "tsx", "javascript", "vue", "svelte"],
  hosts: words("astro mdx html ejs marko"),
  identifier: /^#?[\p{ID_Start}_$][\p{ID_Continue}$]*$/u,
  keywords:
    words(`arguments await break case catch class const continue debugger default delete do else enum eval export
    extends false finally for function if implements import in instanceof interface let new null package private
    protected public return static super switch this throw true try typeof undefined var void while with yield`),
  memberKeywords: words("constructor prototype __proto__ #constructor"),
  calledByName: /^constructor$/,
  reach: "file",
  structural: true,
  scopes: [
    ...FUNCTIONS,
    ...words(`statement_block for_statement for_in_statement catch_clause switch_body class_declaration
      abstract_class_declaration interface_declaration type_alias_declaration function_signature method_signature
      abstract_method_signature call_signature construct_signature function_type constructor_type`),
  ],
  memberBodies: words("class_body interface_body object_type enum_body object"),
  patterns: words(
    `object_pattern array_pattern rest_pattern assignment_pattern object_assignment_pattern pair_pattern`,
  ),
  declarations: {
    ...Object.fromEntries(NAMED.map((type) => [type, "name"])),
    field_definition: "property",
    enum_body: "name",
    required_parameter: "pattern",
    optional_parameter: "pattern",
    formal_parameters: "*",
    arrow_function: "parameter",
    catch_clause: "parameter",
    for_in_statement: "left",
  },
  accesses: { member_expression: ["object", "property"], nested_type_identifier: ["module", "name"] },
  keys: { pair: "key", pair_pattern: "key" },
  isQuotedName: (before, after, isWhole) =>
    isWhole &&
    (/(?:[\w$)\]]\[|\?\.\[|\b(?:spyOn|stub|spy|defineProperty|hasOwn|Reflect\.\w+)\([^,]+,\s*)["'`]$/.test(before) ||
      (/["'`]$/.test(before) && /^.\s+in\s/.test(after))),
  readString: ({ text, parent }, _offset, word) =>
    parent && text === word ? (readTypeKey(parent) ?? readMockKey(parent, word)) : undefined,
  refine(node, mention) {
    const refined = { ...mention, ...refine(node, mention), ...readMockKey(node, node.text) };
    return { ...refined, shape: shapeOf(node, refined) };
  },
};
