import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { declarationIn } from "../syntax/declarations.js";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField, words } from "../syntax/nodes.js";
import { type Dialect, IDENTIFIER } from "./dialect.js";

const TYPES = words("struct_item union_item enum_item trait_item type_item associated_type mod_item type_parameter");
const VALUES = words("function_item function_signature_item const_item static_item field_declaration const_parameter");
const PATHS = words("scoped_identifier scoped_type_identifier");

function refine(node: SyntaxNode, mention: Mention): Partial<Mention> | undefined {
  const parent = node.parent;
  if (!parent) return undefined;
  if (parent.type === "lifetime" || parent.type === "label") return { form: "string" };
  if (parent.type.startsWith("token_")) return readToken(node, parent);
  const statement = ancestor(node, ["use_declaration"], 12);
  if (statement) return readUse(node, statement);
  if (parent.type === "shorthand_field_initializer") return { form: "shorthand" };
  if (node.type === "shorthand_field_identifier") return { form: "shorthand", prefix: parent.startIndex };
  const space = spaceOf(node, parent);
  const path = PATHS.includes(parent.type) && isField(node, "name") ? parent.childForFieldName("path") : undefined;
  if (path) {
    const last = path.childForFieldName("name") ?? path;
    const receiver = { name: last.text, offset: last.startIndex };
    return { form: "path", qualifier: path.text, receiver, declares: undefined, space };
  }
  // In a pattern, a capital letter marks a constant or a variant, not a new variable.
  const inPattern = mention.declares && !isField(node, "name");
  return inPattern && /^[A-Z]/.test(node.text) ? { declares: undefined } : { space };
}

function spaceOf(node: SyntaxNode, parent: SyntaxNode): string | undefined {
  if (parent.type === "macro_definition" || isField(node, "macro")) return "macro";
  if (node.type === "field_identifier") return isField(parent, "function") ? "value" : "field";
  if (parent.type === "mod_item" || isField(node, "path") || isField(parent, "path")) return "type";
  return /^[A-Z]/.test(node.text) ? undefined : node.type === "type_identifier" ? "type" : "value";
}

/** The arguments of a macro are only tokens, so their neighbours have to tell what they are. */
function readToken(node: SyntaxNode, tree: SyntaxNode): Partial<Mention> {
  const obstacle = "inside a macro";
  let first = node;
  while (/^(?:ref|mut)$/.test(first.previousSibling?.text ?? "")) first = first.previousSibling ?? first;
  const [before, after] = [first.previousSibling?.type, node.nextSibling?.type];
  const inStruct = tree.firstChild?.type === "{" && /^[A-Z]\w*$/.test(tree.previousSibling?.text ?? "");
  if (inStruct && (before === "{" || before === ",")) {
    if (after === "," || after === "}") return { form: "shorthand", prefix: first.startIndex, obstacle };
    if (after === ":") return { form: "key", space: "field", obstacle };
  }
  const isCall = node.nextSibling?.firstChild?.type === "(";
  const use = isCall ? "call" : "reference";
  if (before === ".") return { form: "member", use, space: isCall || after === "::" ? "value" : "field", obstacle };
  // What a macro defines, or does with a declaration, only its expansion can tell.
  const isPlain = /^[(,&=+*!-]$/.test(before ?? "") && after !== "=" && after !== ":" && after !== "::";
  return { form: isPlain && !ancestor(node, ["macro_definition", "attribute"]) ? "name" : "opaque", use, obstacle };
}

function readUse(node: SyntaxNode, statement: SyntaxNode): Partial<Mention> {
  const use = statement.firstChild?.type === "visibility_modifier" ? "re-export" : "import";
  const declares = declarationIn(statement.parent?.type === "source_file" ? undefined : statement.parent);
  if (isField(node, "alias")) return { use, declares };
  const own = node.parent?.type === "scoped_identifier" && isField(node, "name") ? node.parent : node;
  const parts = [own.text];
  for (let list = ancestor(own, ["use_list"]); list; list = ancestor(list, ["use_list"])) {
    parts.unshift(fieldText(list.parent, "path") ?? "");
  }
  const link = { specifier: parts.filter(Boolean).join("::"), name: node.text };
  const alias = own.parent?.childForFieldName("alias")?.startIndex;
  const bindsSelf = own.parent?.childForFieldName("list")?.namedChildren.some(({ type }) => type === "self");
  const isLeaf = own.parent?.type === "use_list" || own.parent?.id === statement.id;
  const space = isLeaf || alias !== undefined ? undefined : "type";
  return { use, link, alias, space, declares: isLeaf || bindsSelf ? declares : undefined };
}

function isInDocTest(before: string): boolean {
  const lines = before.split("\n");
  const start = lines.findLastIndex((line) => !/^\s*\/\/[/!]/.test(line));
  const fences = lines.slice(start + 1).flatMap((line) => /^\s*\/\/[/!]\s*```(.*)/.exec(line)?.[1] ?? []);
  const isRun = /^(?:\s|,|rust|no_run|should_panic|edition\d+)*$/.test(fences.at(-1) ?? "");
  return fences.length % 2 === 1 && isRun && !/^\s*\/\/[/!].*(?:\/\/|^[^"]*"[^"]*$)/.test(lines.at(-1) ?? "");
}

export const rust: Dialect = {
  title: "Rust",
  languages: ["rust"],
  hosts: [],
  identifier: IDENTIFIER,
  keywords:
    words(`_ abstract as async await become box break const continue crate do dyn else enum extern false final fn
    for gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super
    trait true try type typeof unsafe unsized use virtual where while yield`),
  calledByName: /^main$/,
  reach: "file",
  importsAreExports: true,
  scopes: words(`block function_item function_signature_item closure_expression for_expression match_arm if_expression
    while_expression mod_item impl_item struct_item enum_item trait_item type_item`),
  memberBodies: words("declaration_list field_declaration_list enum_variant_list"),
  patterns: words(`tuple_pattern tuple_struct_pattern struct_pattern field_pattern slice_pattern ref_pattern mut_pattern
    reference_pattern or_pattern captured_pattern match_pattern`),
  declarations: {
    ...Object.fromEntries([...TYPES, ...VALUES, "enum_variant", "macro_definition"].map((type) => [type, "name"])),
    ...Object.fromEntries(
      words("let_declaration let_condition parameter for_expression match_arm").map((type) => [type, "pattern"]),
    ),
    closure_parameters: "*",
  },
  sequential: words("let_declaration let_condition"),
  accesses: { field_expression: ["value", "field"] },
  keys: { field_initializer: "field", field_pattern: "name" },
  // A captured format argument, width or precision, or a function that an attribute names, as in `#[serde(default = "name")]`.
  isQuotedName: (before, after) =>
    (/(?<!\{)\{$/.test(before) && /^[}:]/.test(after)) ||
    (/(?<!\{)\{\w*:[^{}]*$/.test(before) && /^\$[^{}"]*\}/.test(after)) ||
    /#\[.*\b(?:default|\w*with|\w+_if|from|into|try_from|getter)\s*=\s*"[\w:]*$/.test(before),
  refine,
  isInDocTest,
};
