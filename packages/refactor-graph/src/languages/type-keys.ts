// `Omit<Cart, "total">` compiles whether or not a cart has a total, so no compiler ties the string to the member.
import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";
import { ancestor, fieldText, isField } from "../syntax/nodes.js";

const TAKES_KEYS = /Omit|Pick|^(?:Except|Without)$/;
const KEY: Partial<Mention> = { form: "member", use: "type", obstacle: "a key that a type selects by name" };

/** Reads a string literal type that stands for the key of another type. */
export function readTypeKey(literal: SyntaxNode): Partial<Mention> | undefined {
  let keys = literal.parent;
  if (keys?.type !== "literal_type") return undefined;
  while (keys.parent && /^(?:union|parenthesized)_type$/.test(keys.parent.type)) keys = keys.parent;
  const holder = keys.parent;
  if (holder?.type === "lookup_type") return { form: "quoted", use: "type" };
  if (holder?.type === "type_alias_declaration") return isUsedAsKeys(holder) ? KEY : undefined;
  if (holder?.type === "conditional_type") {
    // `[K in keyof Cart as K extends "total" ? never : K]`
    const clause = ancestor(holder, ["index_signature"], 4)?.namedChildren[0];
    const isOverKeys = clause?.type === "mapped_type_clause" && fieldText(clause, "name") === fieldText(holder, "left");
    return isOverKeys && isField(keys, "right") ? KEY : undefined;
  }
  const subject = holder?.type === "type_arguments" ? holder.firstNamedChild : undefined;
  if (!subject || subject.id === keys.id) return undefined;
  const generic = fieldText(holder?.parent, "name") ?? fieldText(holder?.parent, "value") ?? "";
  const isKeyof = subject.type === "index_type_query";
  if (!isKeyof && !TAKES_KEYS.test(generic)) return { use: "type" };
  const type = isKeyof ? subject.firstNamedChild : subject;
  return type?.type === "type_identifier" ? { ...KEY, receiver: { name: type.text, offset: type.startIndex } } : KEY;
}

/** `type Hidden = "total"`, with `Omit<Cart, Hidden>` in the same file. */
function isUsedAsKeys(alias: SyntaxNode): boolean {
  const name = fieldText(alias, "name")?.replaceAll("$", "\\$");
  const use = new RegExp(`(?:Omit\\w*<|<\\s*keyof )[^;=]{1,200},[^;=<>]{0,200}\\b${name}\\b`);
  return use.test(alias.tree.rootNode.text);
}
