// Modules, types, `impl` blocks and functions.
import type { Builder, Reader } from "../model/builder.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import { builtin, parameter, readClass, readFunction, traits, typeParameter } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { declareDerived, decoratorOf } from "./attributes.js";
import { spaceOf } from "./paths.js";
import { readPattern } from "./patterns.js";
import { readBounds, typesIn } from "./types.js";

function define(node: Node, builder: Builder, kind: Declaration["kind"], space: string): Declaration {
  const name = node.get("name");
  const { owner, kind: scopeKind } = builder.scope;
  const implementsTrait = owner?.kind === "extension" && owner.bases;
  const isInherent = scopeKind === "type" && !has(owner, "interface") && !implementsTrait;
  return builder.define(node, name, kind, {
    space: space === "field" ? space : spaceOf(name, space),
    decorator: decoratorOf(node),
    traits: traits({
      final: isInherent,
      interface: node.type === "trait_item",
      ambient: node.parent?.parent?.type === "foreign_mod_item",
    }),
  });
}

export const readModule: Reader = (node, builder) => {
  const body = node.get("body");
  const declaration = define(node, builder, "module", "type");
  builder.read(node.child("visibility_modifier"));
  if (!body) declaration.value = builder.module(`self::${declaration.name}`);
  const read = () => {
    builder.scope.isSealed = true;
    builder.readRest(body ?? node);
  };
  if (body) builder.within("module", body, read, declaration);
};

/** A struct, a union, an enum, one of its variants, or a trait. */
export const readTypeItem: Reader = (node, builder) => {
  const body = node.get("body");
  const declaration = define(node, builder, "type", "type");
  const header = () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause"), node.get("value")]);
    const bases = typesIn(node.get("bounds"));
    if (bases.length > 0) declaration.bases = bases.map((base) => builder.readBase(base));
    if (node.type === "enum_variant") declaration.bases = [builder.self()];
  };
  const members = () => {
    const isTuple = body?.type === "ordered_field_declaration_list";
    builder.readAll(body?.items.filter(({ field }) => field !== "type") ?? []);
    if (isTuple) declaration.type = builtin("tuple", ...builder.readTypes(body.all("type")));
    declareDerived(builder, node, builder.self());
  };
  readClass(builder, node, declaration, header, body, members);
};

export const readImpl: Reader = (node, builder) => {
  const [body, trait] = [node.get("body"), node.get("trait")];
  const block = builder.define(node, undefined, "extension");
  const header = () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause")]);
    if (trait) block.bases = [builder.readBase(trait)];
    block.memberOf = builder.readType(node.get("type"));
  };
  readClass(builder, node, block, header, body);
  const associated = (name: string) => block.body?.declarations?.get(name)?.[0]?.type;
  const [base] = block.bases ?? [];
  const [item, target] = [associated("Item"), associated("Target")];
  // A loop visits the `Item` of an iterator, and a type has the members of the `Target` that it dereferences to.
  if (base?.kind === "instance" && item && /\b(?:Into)?Iterator$/.test(trait?.text ?? "")) base.arguments = [item];
  if (target && /\bDeref$/.test(trait?.text ?? ""))
    builder.define(node, undefined, "extension", { memberOf: block.memberOf, bases: [target] });
};

/** An alias, or an associated type with its bounds. */
export const readTypeAlias: Reader = (node, builder) => {
  const declaration = define(node, builder, "type", "type");
  const read = () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause")]);
    const bounds = readBounds(builder, node.get("bounds"));
    declaration.type =
      builder.readType(node.get("type")) ?? (bounds.length > 0 ? { kind: "either", of: bounds } : UNKNOWN);
  };
  builder.within("block", node, read, declaration);
};

/** A field, a constant or a static. */
export const readValueItem: Reader = (node, builder) => {
  const type = builder.readType(node.get("type"));
  define(node, builder, "variable", node.type === "field_declaration" ? "field" : "value").type = type;
  builder.read(node.get("value"), type);
};

export const readTypeParameter: Reader = (node, builder) => {
  typeParameter(builder, node.get("name"), typesIn(node.get("bounds")));
  builder.readType(node.get("default_type"));
};

/** A `where` clause adds to the bounds of a type parameter. */
export const readWhere: Reader = (node, builder) => {
  const left = node.get("left");
  builder.readType(left);
  const bounds = readBounds(builder, node.get("bounds"));
  builder.scope.owner?.typeParameters?.find(({ name }) => name === left?.text)?.bases?.push(...bounds);
};

export const readCallable: Reader = (node, builder, expected) => {
  const isClosure = node.type === "closure_expression";
  const declaration = isClosure
    ? builder.define(node, undefined, "function")
    : define(node, builder, "function", "value");
  return readFunction(builder, node, declaration, () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause")]);
    const parts = node.get("parameters")?.children ?? [];
    for (const part of parts.filter(({ isNamed, type }) => isNamed || type === "_"))
      readParameter(builder, part, expected);
    declaration.type = builder.readType(node.get("return_type"));
    builder.returns(builder.read(node.get("body"), declaration.type));
  });
};

function readParameter(builder: Builder, node: Node, expected: Expression | undefined): void {
  if (/^attribute_item$|comment$/.test(node.type)) return void builder.read(node);
  const type = builder.readType(node.get("type"));
  const pattern = node.type === "parameter" ? node.get("pattern") : node;
  if (node.type === "self_parameter" || pattern?.type === "self") return;
  const given = parameter(builder, undefined, node, { type }, expected).assignments?.[0]?.value;
  readPattern(builder, pattern, type ?? given ?? UNKNOWN, node.end);
}
