import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Dialect } from "../languages/dialect.js";
import { ownerOf } from "./declarations.js";
import type { Receiver } from "./mention.js";
import { ancestor } from "./nodes.js";

/** `Cart`, `&mut Cart`, `: Cart<T>`, `struct cart`. */
const ANNOTATION = /^((?:[:&*\s]|mut\s|struct\s|'\w+\s)*)([\p{ID_Continue}$.]+)(\s*[<[].*[>\]])?$/su;
/** `new Cart(`, `Cart::new(`, `&Cart{`, `Cart(`. A chained call may give any type, so the value must end there. */
const CONSTRUCTION = /^(new\s+|&|)(\p{Lu}[\p{ID_Continue}$]*)(?:<[^()]*>|::new)?\s*(?:\([^()]*\)|\{[^{}]*\})$/u;

/** What the code says about the type of a receiver. `declarationOf` finds the node that declares a variable. */
export function receiverOf(
  node: SyntaxNode,
  dialect: Dialect,
  declarationOf: (variable: SyntaxNode) => SyntaxNode | undefined,
): Receiver | undefined {
  if (/^(?:this|self|cls)$/.test(node.text)) {
    const body = ancestor(node, dialect.memberBodies);
    const owner = body && ownerOf(body.childForFieldName("body") ?? body);
    return owner?.name ? { name: owner.name, offset: owner.offset } : undefined;
  }
  if (!node.type.endsWith("identifier") || node.childCount > 0) return typeIn(node, CONSTRUCTION);
  const variable = declarationOf(node);
  const holder = /^(?:expression_list|\w+_declarator)$/.test(variable?.parent?.type ?? "")
    ? variable?.parent
    : variable;
  const nearby = [variable?.parent, holder?.parent];
  const annotation = nearby.map((each) => each?.childForFieldName("type")).find(Boolean);
  const value =
    nearby.map((each) => each?.childForFieldName("value") ?? each?.childForFieldName("right")).find(Boolean) ??
    (variable?.nextSibling?.type === "=" ? variable.nextNamedSibling : undefined);
  if (annotation && !/^(?:var|auto)$/.test(annotation.text)) return typeIn(annotation, ANNOTATION);
  // With neither, it may be a type or a module.
  return (value && typeIn(value, CONSTRUCTION)) ?? { name: node.text, offset: node.startIndex };
}

function typeIn(node: SyntaxNode, pattern: RegExp): Receiver | undefined {
  const constructed = node.childForFieldName("constructor");
  const [, before = "", written = "", typeArguments] =
    (constructed ? ANNOTATION.exec(constructed.text) : pattern.exec(node.text)) ?? [];
  const [name, ...members] = written.split(".");
  if (!name || /(?:^|\.)(?:any|Any|unknown|object|dynamic|void|Self|Proxy|Box|Arc|Rc)$/.test(written)) return undefined;
  const offset = (constructed ?? node).startIndex + before.length;
  return { name, offset, generic: typeArguments !== undefined, qualified: members.length > 0 };
}
