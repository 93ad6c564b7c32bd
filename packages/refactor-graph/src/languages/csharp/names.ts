// Simple, generic and qualified names. Types and values have separate spaces, and so have types with different numbers
// of type parameters, since `Result` and `Result<T>` are unrelated.
import type { Builder, Reader } from "../model/builder.js";
import { type Declaration, type Expression, type Name, UNKNOWN } from "../model/model.js";
import { parameter, readFunction } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** A variable that is named like its type, as in `Color Color`. */
const NAMED_LIKE_ITS_TYPE = /\b([A-Z]\w*)\?? +\1(?=\s*[{=;,)])/g;
const namedLikeTypes = new WeakMap<Builder, Set<string>>();
const typeArguments = new WeakMap<Expression, Expression[]>();

export function typeSpace(parameters: Node | undefined): string {
  const count = parameters?.children.filter(({ type }) => type === ",").length;
  return count === undefined ? "type" : `type of ${count + 1}`;
}

export function typeArgumentsOf(callee: Expression): Expression[] | undefined {
  return typeArguments.get(callee);
}

/** `var` gives none. */
export function typeOf(builder: Builder, node: Node | undefined): Expression | undefined {
  if (node?.type !== "implicit_type") return builder.readType(node);
  builder.name(node, "label");
  return undefined;
}

export const readIdentifier: Reader = (node, builder) => {
  if (builder.inType || node.field === "type") return builder.bare(node, { space: "type", use: "type" });
  const isReceiver = node.parent?.type === "member_access_expression";
  if (isReceiver && isNamedLikeItsType(builder, node.text)) return readTypeOrVariable(builder, node);
  const isInNameOf = node.parent?.parent?.parent?.get("function")?.text === "nameof";
  const mayBeType =
    isReceiver || isInNameOf || (/pattern|switch_section/.test(node.parent?.type ?? "") && node.field !== "expression");
  return builder.bare(node, { space: mayBeType ? undefined : "value" });
};

function isNamedLikeItsType(builder: Builder, word: string): boolean {
  const known =
    namedLikeTypes.get(builder) ??
    new Set(Array.from(builder.text.matchAll(NAMED_LIKE_ITS_TYPE), (each) => each[1] ?? ""));
  namedLikeTypes.set(builder, known);
  return known.has(word);
}

/** In `Color.Red` it is the type, and in `Color.Darken()` the variable. The member is that of the type either way. */
function readTypeOrVariable(builder: Builder, word: Node): Expression {
  const doubt = { isDoubtful: true, obstacle: "it may be the type, or the variable that is named like it" };
  builder.bare(word, { space: "value", ...doubt });
  return { kind: "instance", of: builder.bare(word, { space: "type", ...doubt }) };
}

/** `name` or `name<T>`, as a member of `receiver` if there is one. */
export function readName(builder: Builder, node: Node | undefined, receiver?: Expression): Expression {
  const word = node?.type === "generic_name" ? node.child("identifier") : node;
  if (!node || !word) return UNKNOWN;
  const list = node.child("type_argument_list");
  const isType = builder.inType || node.field === "type" || (list && node.field === "expression");
  const more: Partial<Name> = isType ? { space: typeSpace(list), use: "type" } : {};
  const name = receiver ? builder.member(word, receiver, more) : builder.bare(word, more);
  if (!list) return name;
  const types = builder.readTypes(list.items);
  typeArguments.set(name, types);
  if (!isType) return name;
  return /^(?:Func|Action|Predicate)$/.test(word.text)
    ? delegateOf(builder, node, types, word.text === "Func")
    : { kind: "instance", of: name, arguments: types };
}

/** A delegate is modelled as a function, so that a lambda learns the types of its parameters from it. */
function delegateOf(builder: Builder, node: Node, types: Expression[], hasResult: boolean): Expression {
  const delegate = builder.define(node, undefined, "function", { type: hasResult ? types.at(-1) : undefined });
  return readFunction(builder, node, delegate, () => {
    for (const type of hasResult ? types.slice(0, -1) : types) parameter(builder, undefined, node, { type });
  });
}

/** Declares a variable that no word declares, such as the `value` of a setter. */
export function declareImplicit({ scope }: Builder, name: string, type: Expression | undefined): void {
  const declaration: Declaration = { kind: "variable", name, offset: scope.start, scope, type };
  scope.declarations = new Map(scope.declarations).set(name, [declaration]);
}
