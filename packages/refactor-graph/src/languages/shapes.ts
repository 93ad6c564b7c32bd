// In TypeScript any two types or literals with the same members can stand for each other.
import type { SyntaxNode } from "@neurospec/core-index/syntax";
import { isMemberDeclaration, type Mention } from "../syntax/mention.js";
import { ancestor } from "../syntax/nodes.js";

const BODIES = ["class_body", "interface_body", "object_type", "object"];

/** For the name of a member or a key that another type could have too, the type or literal that it is part of. */
export function shapeOf(name: SyntaxNode, mention: Mention): Mention["shape"] {
  const isMember = isMemberDeclaration(mention) && name.type !== "private_property_identifier";
  if (!isMember && !(mention.literal && /^(?:key|shorthand)$/.test(mention.form))) return undefined;
  const body = ancestor(name, [...BODIES, "enum_body"]);
  const isApart = name.parent?.children.some(({ type, text }) => type === "static" || isRestricted(type, text));
  return body && BODIES.includes(body.type) && !isApart
    ? { start: body.startIndex + 1, isLiteral: body.type === "object" }
    : undefined;
}

function isRestricted(type: string, text: string): boolean {
  return type === "accessibility_modifier" && text !== "public";
}
