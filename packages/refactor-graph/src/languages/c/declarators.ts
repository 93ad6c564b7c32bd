// A declarator wraps a name in what its type adds to the plain one: `*name[3]`, `(*name)(int)`.
import type { Builder } from "../model/builder.js";
import { type Declaration, type Expression, UNKNOWN } from "../model/model.js";
import { builtin, elementOf, parameter, readFunction, simpleType, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

export interface Declarator {
  name?: Node;
  /** Of the variable, or of the function's result. */
  type?: Expression;
  /** Set when the name itself is a function's. A pointer to a function is a variable. */
  signature?: Node;
  value?: Node;
}

/** A pointer is modelled as an array, since `*`, `->` and `[]` all give its element. */
export function pointerTo(type: Expression | undefined): Expression {
  return builtin("array", type);
}

/** The type before the declarators. `auto` gives none. */
export function typeOf(builder: Builder, node: Node): Expression | undefined {
  const written = node.get("type");
  if (written?.type === "placeholder_type_specifier") return void builder.read(written.get("constraint"));
  const type = builder.readType(written);
  // Without a declarator the grammar may have taken a value for a type, as in `sizeof(x)`.
  const isSurelyType = node.type !== "type_descriptor" && node.get("declarator");
  if (isSurelyType && type?.kind === "instance" && type.of.kind === "name") type.of.space = "type";
  return type;
}

export function readDeclarator(
  builder: Builder,
  outermost: Node | undefined,
  plain: Expression | undefined,
): Declarator {
  const found: Declarator = { type: plain };
  let node = outermost;
  for (; node && isDeclarator(node); node = innerOf(node)) {
    const { signature, type } = found;
    if (node.type === "init_declarator") found.value = node.get("value");
    else if (node.type.endsWith("function_declarator")) found.signature = node;
    else if (signature && /pointer|reference|array/.test(node.type)) {
      const pointed = builder.define(signature, undefined, "function", { type });
      found.type = readCallable(builder, signature, pointed, signature);
      found.signature = undefined;
    } else if (/pointer|array/.test(node.type)) found.type = type && pointerTo(type);
    builder.reading("values", () => builder.readAll([node?.get("size"), node?.get("scope")]));
  }
  return { ...found, name: node };
}

function isDeclarator(node: Node): boolean {
  // In `(Cart::*name)`, a pointer to a member, the grammar puts the declarator inside a qualified name.
  if (node.type === "qualified_identifier") return node.all("name").some(isDeclarator);
  return node.type.endsWith("declarator") && node.type !== "structured_binding_declarator";
}

function innerOf(node: Node): Node | undefined {
  const unlabelled = node.items.filter(({ field }) => !field || field === "name");
  const hasField = /^(?:abstract_)?(?:function|array|pointer)_declarator$/.test(node.type);
  return node.get("declarator") ?? (hasField ? undefined : unlabelled.find(({ type }) => type !== "ms_call_modifier"));
}

/** Declares a local variable, or each one of `[key, value]`. */
export function declareLocal(builder: Builder, node: Node, { name, type }: Declarator, value: Expression): void {
  if (name?.type === "structured_binding_declarator") {
    for (const [position, part] of name.items.entries())
      declareLocal(builder, node, { name: part }, elementOf(value, position));
  } else if (name && builder.scope.declarations?.get(name.text)?.some(({ kind }) => kind === "variable")) {
    // One block declares a name twice only in the branches of an `#if`, and then means one variable.
    builder.bare(name, { space: "value" });
  } else variable(builder, name, node, { type, space: "value", visibleFrom: name?.start }, value);
}

/** Reads the parameters in `signature`, and the body if `node` has one. */
export function readCallable(
  builder: Builder,
  node: Node,
  declaration: Declaration,
  signature: Node | undefined,
  expected?: Expression,
): Expression {
  const list = signature?.get("parameters");
  const parameters = (list?.children ?? []).filter(
    ({ type, text }) => /parameter|^\.\.\.$/.test(type) && text !== "void",
  );
  if (!builder.path.endsWith(".c")) declaration.signature = parameters.map(writtenType);
  return readFunction(builder, node, declaration, () => {
    for (const each of parameters) readParameter(builder, each, expected);
    // An old-style definition lists bare names, and declares them before its body.
    for (const each of node.items.filter(({ type }) => type === "declaration")) {
      for (const declarator of each.all("declarator")) readParameter(builder, each, undefined, declarator);
    }
    builder.readAll(list?.items.filter(({ type }) => type === "identifier") ?? []);
    const result = signature?.child("trailing_return_type");
    declaration.type = builder.readType(result?.items[0]) ?? declaration.type;
    const body = node.get("body") ?? node.child("try_statement");
    if (signature) builder.readRest(signature, signature.get("declarator"), list, result, body);
    builder.readAll([node.child("field_initializer_list"), ...(body?.children ?? [])]);
  });
}

function readParameter(builder: Builder, node: Node, expected?: Expression, declarator = node.get("declarator")): void {
  const { name, type, signature } = readDeclarator(builder, declarator, typeOf(builder, node));
  const callback =
    signature && readCallable(builder, signature, builder.define(node, undefined, "function"), signature);
  const own = traits({ optional: node.get("default_value"), variadic: /variadic|\.\.\./.test(node.type) });
  builder.read(node.get("default_value"), type ?? UNKNOWN);
  parameter(builder, name, node, { type: callback ?? type, space: "value", traits: own }, expected);
}

function writtenType(node: Node): string {
  const marks = node.get("declarator")?.text.replaceAll("[", "*").replace(/[^*&]/g, "") ?? "";
  return simpleType(node.get("type")) + marks;
}
