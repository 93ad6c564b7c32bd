import type { Builder, Reader } from "../model/builder.js";
import { doubt, supply, unticked } from "../model/implicit.js";
import { type Declaration, type Expression, has, type Scope, UNKNOWN } from "../model/model.js";
import { builtin, elementOf, parameter, readClass, readFunction, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";
import { readCall } from "./calls.js";
import { receiverIn, typeIn, writtenType } from "./types.js";

const PLAIN_ANNOTATION =
  /^@(?:\w+:)?(?:Jvm\w+|Deprecated|Suppress\w*|OptIn|Throws|Volatile|Synchronized|Test|Composable|Inject|Stable|Immutable)\b/;

/** For the body of a class, the scope of its primary constructor, in which initialisers run. */
export const constructors: WeakMap<Scope, Scope> = new WeakMap();

export function hasModifier(node: Node | undefined, ...wanted: string[]): boolean {
  return node?.child("modifiers")?.items.some(({ text }) => wanted.includes(text)) ?? false;
}

export function nameOf(node: Node | undefined): { start: number; text: string } | undefined {
  const name = node?.child("identifier");
  return name && unticked(name);
}

export function modifiersOf(
  node: Node,
  builder: Builder,
  more: Partial<Record<Trait, unknown>> = {},
): Partial<Declaration> {
  const modifiers = node.child("modifiers");
  builder.read(modifiers);
  const { owner } = builder.scope;
  const isPrivate = hasModifier(node, "private");
  return {
    reach: isPrivate ? "file" : undefined,
    decorator: modifiers?.items.find(({ type, text }) => type === "annotation" && !PLAIN_ANNOTATION.test(text))?.text,
    traits: traits({
      private: isPrivate,
      static: has(owner, "static"),
      override: hasModifier(node, "override"),
      // Compiler plugins open classes, but nothing overrides without saying so, and the reverse.
      final: !has(owner, "interface") && !hasModifier(node, "open", "abstract", "override"),
      ...more,
    }),
  };
}

/** Runs `work` where the parameters of the primary constructor can be seen, if the current scope is a class. */
export function initialising<Result>(builder: Builder, work: () => Result): Result {
  const { scope } = builder;
  builder.scope = constructors.get(scope) ?? scope;
  const result = work();
  builder.scope = scope;
  return result;
}

export function parameterType(builder: Builder, node: Node, isVariadic: unknown): Expression | undefined {
  const type = builder.readType(typeIn(node));
  return isVariadic ? builtin("Array", type) : type;
}

export const readFunctionNode: Reader = (node, builder, expected) => {
  const [list, extended] = [node.child("function_value_parameters"), receiverIn(node)];
  const isConstructor = node.type === "secondary_constructor";
  const more = { ...modifiersOf(node, builder, { constructor: isConstructor }), space: "method" };
  const declaration = isConstructor
    ? supply(builder, node, "<constructor>", { ...more, kind: "function" })
    : builder.define(node, nameOf(node), "function", more);
  if (hasModifier(node, "operator")) doubt(builder, declaration, "an operator, which is called without its name");
  const parameters = list?.items.filter(({ type }) => type === "parameter") ?? [];
  declaration.signature = [
    ...(extended ? [`${writtenType(extended)}.`] : []),
    ...parameters.map((each) => writtenType(typeIn(each))),
  ];
  return readFunction(builder, node, declaration, () => {
    builder.readAll([node.child("type_parameters"), node.child("type_constraints")]);
    declaration.receiver = builder.scope.receiver = builder.readType(extended);
    declaration.type = isConstructor ? undefined : builder.readType(typeIn(node));
    // An override takes its default values from above.
    readParameters(builder, list, hasModifier(node, "override", "actual"), expected);
    const delegation = node.child("constructor_delegation_call");
    if (delegation) readCall(builder, constructedBy(builder, delegation), delegation.items);
    builder.read(node.child("block"));
    readBody(builder, node, declaration.type);
  });
};

function constructedBy(builder: Builder, delegation: Node): Expression {
  const type = builder.scope.parent?.owner;
  return type && delegation.child("this") ? { kind: "declared", declaration: type } : UNKNOWN;
}

/** The modifiers of a parameter stand before it in the list, and its default value after it. */
function readParameters(builder: Builder, list: Node | undefined, mayDefault: boolean, expected?: Expression): void {
  const children = list?.children.filter(({ type }) => !type.endsWith("comment")) ?? [];
  let type: Expression | undefined;
  for (const [index, child] of children.entries()) {
    if (child.type !== "parameter") builder.read(child, type);
    else {
      const variadic = children[index - 1]?.items.some(({ text }) => text === "vararg");
      const own = traits({ variadic, optional: mayDefault || children[index + 1]?.type === "=" });
      type = parameterType(builder, child, variadic);
      parameter(builder, nameOf(child), child, { type, space: "value", traits: own }, expected);
    }
  }
}

/** Gives the value of a body that is an expression. */
function readBody(builder: Builder, node: Node, type: Expression | undefined): Expression {
  const body = node.child("function_body");
  const value = builder.read(body?.items[0], type);
  if (body?.child("=")) builder.returns(value);
  return value;
}

export const readProperty: Reader = (node, builder) => {
  const [target, extended] = [node.child("variable_declaration", "multi_variable_declaration"), receiverIn(node)];
  const { scope } = builder;
  const isLocal = scope.kind === "function" || scope.kind === "block";
  const more = isLocal ? void builder.read(node.child("modifiers")) : modifiersOf(node, builder, { getter: extended });
  builder.within("block", node, () => {
    builder.read(node.child("type_parameters"));
    const receiver = builder.readType(extended);
    builder.scope.receiver = receiver;
    const type = builder.readType(typeIn(target));
    const inner = builder.scope;
    builder.scope = scope;
    let value = initialising(builder, () => readInitialiser(builder, node, type));
    builder.scope = inner;
    for (const accessor of node.items.filter((item) => item.type === "getter" || item.type === "setter")) {
      const result = readAccessor(builder, accessor, type);
      if (accessor.type === "getter") value ??= result;
    }
    builder.scope = scope;
    if (!target) return;
    const own = { ...more, type, visibleFrom: isLocal ? node.end : undefined };
    const declared = declareVariables(builder, target, value, own);
    const delegate = node.child("property_delegate")?.items[0];
    if (declared && delegate?.type === "identifier")
      doubt(builder, declared, "its delegate may be a map, which has its name as a key");
    // Extension properties are overloaded by their receivers, as functions are.
    if (declared && receiver)
      Object.assign(declared, { kind: "function", receiver, signature: [`${writtenType(extended)}.`] });
  });
};

function readInitialiser(builder: Builder, node: Node, type: Expression | undefined): Expression | undefined {
  const [delegate, sign] = [node.child("property_delegate"), node.child("=")];
  if (delegate) return elementOf(builder.read(delegate.items[0]), "index");
  return (
    sign &&
    builder.read(
      node.items.find(({ start }) => start > sign.start),
      type,
    )
  );
}

function readAccessor(builder: Builder, node: Node, type: Expression | undefined): Expression {
  builder.read(node.child("modifiers"));
  return builder.within("function", node, () => {
    supply(builder, node, "field", { type, space: "value" });
    const written = builder.readType(typeIn(node));
    if (nameOf(node)) parameter(builder, nameOf(node), node, { type: written ?? type, space: "value" });
    return readBody(builder, node, type);
  });
}

/** `total`, `total: Int` or `(key, total)`. Gives the declaration, if there is just one. */
export function declareVariables(
  builder: Builder,
  node: Node,
  value: Expression | undefined,
  more: Partial<Declaration> = {},
): Declaration | undefined {
  if (node.type === "variable_declaration") {
    const type = "type" in more ? more.type : builder.readType(typeIn(node));
    return variable(builder, nameOf(node), node, { ...more, type, space: "value" }, value);
  }
  for (const [index, part] of node.items.entries())
    declareVariables(builder, part, elementOf(value ?? UNKNOWN, index), { visibleFrom: more.visibleFrom });
  return undefined;
}

/**
 * After an annotation, the grammar may take `private fun Card() {}` or `annotation class Id` for an infix call, which
 * holds the words of the declaration and its body as a lambda. Gives whether `node` is such a one.
 */
export function readMisreadDeclaration(node: Node, builder: Builder): boolean {
  const [head, keyword, text] = /^(?:[a-z]+ )*(fun|class|object|interface) (\w+)/.exec(node.text.slice(0, 300)) ?? [];
  if (!head || !text) return false;
  const word = { start: node.start + head.length - text.length, text };
  const reach = head.includes("private ") ? "file" : undefined;
  const body = node.items.at(-1)?.child("annotated_lambda")?.child("lambda_literal");
  if (keyword !== "fun") {
    const declaration = builder.declare(word, "type", { reach, space: "value" });
    // With more in its header than a name, the rest stays unread, and so unverified.
    if (body && body.start <= word.start + text.length + 1) readClass(builder, node, declaration, () => {}, body);
  } else {
    const declaration = builder.declare(word, "function", { reach, space: "method", signature: [] });
    readFunction(builder, node, declaration, () => builder.readAll(body?.items ?? []));
  }
  return true;
}
