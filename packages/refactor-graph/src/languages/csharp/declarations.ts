// Types and their members.
import type { Builder, Reader } from "../model/builder.js";
import { closestScope, type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import { parameter, readClass, readFunction, simpleType, traits, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import type { Trait } from "../model/trait.js";
import { declareImplicit, typeOf, typeSpace } from "./names.js";
import { readDesignation } from "./patterns.js";

function hasModifier(node: Node, ...wanted: string[]): boolean {
  return node.children.some(({ type, text }) => (type === "modifier" || type === text) && wanted.includes(text));
}

function attributesOf(node: Node): Node[] {
  return node.children.filter(({ type }) => type === "attribute_list");
}

/** `holder` has the modifiers, which one field shares with the others of its declaration. */
function define(
  node: Node,
  builder: Builder,
  kind: Declaration["kind"],
  more: Partial<Record<Trait, unknown>> = {},
  holder: Node = node,
): Declaration {
  const inInterface = has(builder.scope.owner, "interface");
  const mayBeSeen =
    hasModifier(holder, "public", "protected", "internal") ||
    holder.child("explicit_interface_specifier") ||
    /^(?:parameter|enum_member_declaration)$/.test(node.type);
  const isPrivate = builder.scope.kind === "type" && (inInterface ? hasModifier(holder, "private") : !mayBeSeen);
  const isStatic = hasModifier(holder, "static", "const");
  const isOverride = hasModifier(holder, "override");
  // Only what is public implements an interface, and whatever overrides says so.
  const standsAlone =
    hasModifier(holder, "protected", "internal") && !hasModifier(holder, "virtual", "abstract", "override");
  const isFinal = isPrivate || (isStatic && !inInterface) || standsAlone || more.final;
  const isType = kind === "type" || node.type === "delegate_declaration";
  return builder.define(node, node.get("name"), kind, {
    space: isType ? typeSpace(node.child("type_parameter_list")) : "value",
    decorator: attributesOf(holder)[0]?.text,
    traits: traits({ private: isPrivate, static: isStatic, override: isOverride, ...more, final: isFinal }),
  });
}

export const readTypeDeclaration: Reader = (node, builder) => {
  const declaration = define(node, builder, "type", { final: true, interface: node.type === "interface_declaration" });
  const bases = node.child("base_list")?.items.filter(({ type }) => type !== "argument_list") ?? [];
  const header = () => {
    builder.readAll(node.items.filter(({ type }) => type.startsWith("type_parameter")));
    declaration.bases = bases.map((base) => builder.readBase(base.get("type") ?? base));
  };
  readClass(builder, node, declaration, header, node.get("body"), () => {
    // The parameters of a primary constructor are members.
    for (const each of parametersIn(node.child("parameter_list"))) {
      const member = define(each, builder, "variable", { final: node.type !== "record_declaration" });
      member.type = typeOf(builder, each.get("type"));
      if (each.type === "parameter") builder.readRest(each, each.get("name"), each.get("type"));
    }
    const baseArguments = [node.child("base_list"), ...bases].map((each) => each?.child("argument_list"));
    builder.within("block", node, () => builder.readAll([...attributesOf(node), ...baseArguments]));
    builder.readAll(node.get("body")?.children ?? []);
  });
};

/** `where T : Entity` adds to the bounds of a type parameter. */
export const readConstraints: Reader = (node, builder) => {
  const [name, ...constraints] = node.items;
  builder.readType(name);
  const bounds = builder.readTypes(constraints.flatMap((each) => each.get("type") ?? []));
  builder.scope.owner?.typeParameters?.find((each) => each.name === name?.text)?.bases?.push(...bounds);
};

export const readMethod: Reader = (node, builder) => readCallable(node, builder, define(node, builder, "function"));

export const readConstructor: Reader = (node, builder) => {
  const [name, type] = [node.get("name"), builder.scope.owner];
  if (name) builder.bare(name, { use: "type", space: type?.space });
  const own: Trait[] = node.type === "constructor_declaration" ? ["constructor", "final"] : ["final"];
  return readCallable(
    node,
    builder,
    builder.declare({ start: node.start, text: "<constructor>" }, "function", { traits: own }),
  );
};

export const readLambda: Reader = (node, builder, expected) =>
  readCallable(node, builder, builder.define(node, undefined, "function"), expected);

/** The parts of a `params` parameter stand in the list itself. */
function parametersIn(list: Node | undefined): Node[] {
  if (!list || list.type === "implicit_parameter") return list ? [list] : [];
  return [...list.items.filter(({ type }) => type === "parameter"), ...(list.get("name") ? [list] : [])];
}

function readCallable(node: Node, builder: Builder, declaration: Declaration, expected?: Expression): Expression {
  const list = node.all("parameters").at(-1);
  const result = node.get("returns") ?? node.get("type");
  const body = node.get("body") ?? node.get("value") ?? node.child("block");
  const parameters = parametersIn(list);
  declaration.signature = parameters.map((each) => simpleType(each.get("type")).replace("?", ""));
  return readFunction(builder, node, declaration, () => {
    builder.read(node.child("type_parameter_list"));
    declaration.type = typeOf(builder, result);
    for (const each of parameters) {
      const isParams = each === list && each.type !== "implicit_parameter";
      const own = traits({ receiver: hasModifier(each, "this"), optional: each.child("="), variadic: isParams });
      const type = typeOf(builder, each.get("type"));
      parameter(builder, each.get("name") ?? each, each, { type, traits: own, space: "value" }, expected);
      if (each !== list) builder.readRest(each, each.get("name"), each.get("type"));
    }
    builder.readRest(node, node.get("name"), node.child("type_parameter_list"), result, list, body);
    if (body?.type === "block") builder.readRest(body);
    else builder.returns(builder.read(body, expectedResult(builder, body)));
  });
}

/** What the function being read is to return, which for an async one is what its task holds. */
export function expectedResult(builder: Builder, inside: Node | undefined): Expression | undefined {
  const type = closestScope(builder.scope, "function").owner?.type;
  const callable = inside?.closest("method_declaration", "local_function_statement", "lambda_expression");
  return type && callable && hasModifier(callable, "async") ? { kind: "unwrapped", of: type } : type;
}

/** A property, an event with accessors, or a member of an enum. */
export const readProperty: Reader = (node, builder) => {
  const member = define(node, builder, "variable", { final: node.type === "enum_member_declaration" });
  member.type = typeOf(builder, node.get("type")) ?? builder.self();
  readFunction(builder, node, builder.define(node, undefined, "function", { type: member.type }), () => {
    builder.readRest(node, node.get("name"), node.get("type"), node.get("value"));
    builder.read(node.get("value"), member.type);
  });
};

export const readAccessor: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const type = closestScope(builder.scope, "function").owner?.type;
    if (!node.child("get")) declareImplicit(builder, "value", type);
    builder.readAll(attributesOf(node));
    builder.read(node.get("body"), node.child("get") ? type : undefined);
  });

/** Fields and local variables. */
export const readVariables: Reader = (node, builder) => {
  const type = typeOf(builder, node.get("type"));
  for (const declarator of node.items.filter((item) => item.type === "variable_declarator")) {
    const name = declarator.get("name") ?? declarator.child("tuple_pattern");
    const parts = declarator.items.filter((item) => item !== name);
    const readValue = () => parts.map((item) => builder.read(item, type)).at(-1);
    if (builder.scope.kind === "type") {
      const isField = node.parent?.type === "field_declaration";
      define(declarator, builder, "variable", { final: isField }, node.parent).type = type;
      builder.within("block", declarator, readValue);
    } else if (name?.type === "tuple_pattern") readDesignation(builder, name, readValue() ?? UNKNOWN);
    else variable(builder, name, node, { type, space: "value", visibleFrom: name?.start }, readValue());
  }
};
