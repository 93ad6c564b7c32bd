import type { SyntaxNode } from "@neurospec/core-index/syntax";
import type { Dialect } from "../languages/dialect.js";
import type { Declaration, Mention, Owner } from "./mention.js";
import { ancestor, isField } from "./nodes.js";

const HERITAGE = /^(?:class_heritage|extends_\w+|super\w+|base_\w+|argument_list)$/;

export const FILE_SCOPE: Declaration = { scope: -1, visible: [0, Number.MAX_SAFE_INTEGER] };

/** A declaration that is visible in all of a scope, or in the whole file. */
export function declarationIn(scope: SyntaxNode | null | undefined): Declaration {
  if (!scope) return FILE_SCOPE;
  const local = !/^(?:mod_item|(?:internal_)?module|ambient_declaration)$/.test(scope.parent?.type ?? "");
  // A function at the top of a Python file has the file as its parent, and that node is called a module too.
  const isFunction = scope.type === "function_definition";
  return { scope: scope.startIndex, visible: [scope.startIndex, scope.endIndex], local: local || isFunction };
}

/** What this identifier declares, if anything. */
export function declarationOf(node: SyntaxNode, dialect: Dialect): Declaration | undefined {
  let pattern = node;
  while (pattern.parent && dialect.patterns.includes(pattern.parent.type)) {
    const isBound = pattern.parent.type === "pair_pattern" ? isField(pattern, "value") : isField(pattern, "*");
    if (!isBound || isField(pattern, "size")) return undefined;
    pattern = pattern.parent;
  }
  const declaration = pattern.parent;
  if (!declaration || !isField(pattern, dialect.declarations[declaration.type])) return undefined;

  // A function's name belongs to the scope around it, while a loop's variable belongs to the loop.
  const namesItself = /function|method|class|_item$|_declaration$|^type_spec$/.test(declaration.type);
  const inside = namesItself && !isField(pattern, "parameter") ? declaration : pattern;
  let scope = ancestor(inside, [...dialect.scopes, ...dialect.memberBodies]);
  // A function's parameters and the top of its body are one scope, unless a later name may shadow an earlier one.
  if (scope && !dialect.sequential && isField(scope, "body") && /function|method/.test(scope.parent?.type ?? "")) {
    scope = scope.parent ?? scope;
  }
  if (scope && /namespace|foreign_mod/.test(scope.parent?.type ?? "")) return FILE_SCOPE;
  const found = declarationIn(scope);
  if (scope && dialect.memberBodies.includes(scope.type) && scope.parent?.type !== "mod_item") {
    const body = scope.childForFieldName("body") ?? scope;
    return { ...found, owner: ownerOf(body), visible: dialect.implicitReceiver ? found.visible : [0, 0] };
  }
  const isSequential = dialect.sequential?.includes(declaration.type);
  return isSequential ? { ...found, visible: [declaration.endIndex, found.visible[1]] } : found;
}

/** The type that a body of members belongs to. */
export function ownerOf(body: SyntaxNode): Owner {
  const type = body.parent?.type === "struct_type" ? body.parent.parent : body.parent;
  let name = type?.childForFieldName(type.type === "impl_item" ? "type" : "name");
  for (let inner = name; inner; inner = inner.childForFieldName("type") ?? inner.childForFieldName("name"))
    name = inner;
  const bases = (type?.namedChildren ?? [])
    .filter((child) => child.endIndex <= body.startIndex && (HERITAGE.test(child.type) || isField(child, "trait")))
    .flatMap(({ text }) => withoutArguments(text).match(/[\p{ID_Continue}$]+(?![\p{ID_Continue}$.:])/gu) ?? [])
    .filter((word) => !/^(?:extends|implements|public|private|protected|virtual)$/.test(word));
  const isInterface = /interface|trait/.test(`${type?.type} ${body.type}`) || bases.includes("Protocol");
  return { name: name?.text ?? "", offset: name?.startIndex ?? body.startIndex, bases, isInterface };
}

function withoutArguments(header: string): string {
  const shorter = header.replace(/<[^<>]*>|\[[^[\]]*\]|\b\w+\s*=[^,)>]*|'\w+/g, "");
  return shorter === header ? header : withoutArguments(shorter);
}

/** The supertypes of the type that this identifier names in its declaration. */
export function basesOf(node: SyntaxNode): string[] | undefined {
  const body = isField(node, "name") ? node.parent?.childForFieldName("body") : undefined;
  return body ? ownerOf(body).bases : undefined;
}

/** The innermost of these declarations that is visible at an offset. */
export function visibleAt(declarations: Mention[], offset: number, space?: string): Mention | undefined {
  let best: Mention | undefined;
  for (const candidate of declarations) {
    const [start, end] = candidate.declares?.visible ?? [0, 0];
    if (offset < start || offset >= end || !sharesSpace(candidate.space, space)) continue;
    if (!best || start > (best.declares?.visible[0] ?? 0)) best = candidate;
  }
  return best;
}

export function sharesSpace(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}
