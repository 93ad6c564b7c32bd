import type { Builder, Reader, Word } from "../model/builder.js";
import { type Declaration, type Expression, has, UNKNOWN } from "../model/model.js";
import { builtin, parameter, passThrough, readClass, readFunction, traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { spaceOf } from "./paths.js";
import { readPattern } from "./patterns.js";

/** The value that each `match` is about. */
export const subjects: WeakMap<Node, Expression> = new WeakMap();

export function define(
  node: Node,
  builder: Builder,
  kind: Declaration["kind"],
  space: string,
  more?: Partial<Declaration>,
): Declaration {
  const name: Word | undefined = node.get("name");
  const { owner, kind: scopeKind } = builder.scope;
  const isInherent = scopeKind === "type" && !has(owner, "interface") && !(owner?.kind === "extension" && owner.bases);
  const own = traits({ final: isInherent, interface: node.type === "trait_item" });
  return builder.define(node, name, kind, {
    space: space === "field" ? space : spaceOf(name, space),
    traits: own,
    ...more,
  });
}

export const readModule: Reader = (node, builder) => {
  const body = node.get("body");
  const declaration = define(node, builder, "module", "type");
  if (!body) declaration.value = builder.module(`self::${declaration.name}`);
  const read = () => {
    builder.scope.isSealed = true;
    builder.readRest(body ?? node);
  };
  if (body) builder.within("module", body, read, declaration);
};

export const readTypeItem: Reader = (node, builder) => {
  const body = node.get("body");
  const declaration =
    node.type === "impl_item" ? builder.define(node, undefined, "extension") : define(node, builder, "type", "type");
  const header = () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause")]);
    const bases = node.get("bounds")?.items.filter(({ type }) => type !== "lifetime") ?? node.all("trait");
    if (bases.length > 0) declaration.bases = bases.map((base) => builder.readBase(base));
    if (node.type === "impl_item") declaration.memberOf = builder.readType(node.get("type"));
    if (node.type === "enum_variant") declaration.bases = [builder.self()];
    builder.read(node.get("value"));
  };
  const members = () => {
    const isTuple = body?.type === "ordered_field_declaration_list";
    if (isTuple) builder.readAll(body.items.filter(({ field }) => field !== "type"));
    if (isTuple) declaration.type = builtin("tuple", ...builder.readTypes(body.all("type")));
    else builder.readAll(body?.children ?? []);
  };
  readClass(builder, node, declaration, header, body, members);
};

export const readCallable: Reader = (node, builder, expected) => {
  const declaration =
    node.type === "closure_expression"
      ? builder.define(node, undefined, "function")
      : define(node, builder, "function", "value");
  return readFunction(builder, node, declaration, () => {
    builder.readAll([node.get("type_parameters"), node.child("where_clause")]);
    for (const item of node.get("parameters")?.items ?? []) {
      const [type, pattern] = [
        builder.readType(item.get("type")),
        item.type === "parameter" ? item.get("pattern") : item,
      ];
      if (item.type === "self_parameter" || item.type === "attribute_item" || pattern?.type === "self") continue;
      const given = parameter(builder, undefined, item, { type }, expected).assignments?.[0]?.value;
      readPattern(builder, pattern, type ?? given ?? UNKNOWN, item.end);
    }
    declaration.type = builder.readType(node.get("return_type"));
    builder.returns(builder.read(node.get("body")));
  });
};

export const readLet: Reader = (node, builder) => {
  const type = builder.readType(node.get("type"));
  const value = builder.read(node.get("value"), type);
  builder.read(node.get("alternative"));
  readPattern(builder, node.get("pattern"), type ?? value, node.end);
};

export const readStruct: Reader = (node, builder) => {
  const created = builder.readType(node.get("name")) ?? UNKNOWN;
  for (const item of node.get("body")?.items ?? []) {
    const word = item.type === "shorthand_field_initializer" ? item.child("identifier") : undefined;
    const field = word ?? item.get("field");
    builder.member(field, created, { space: "field", shorthand: word && { side: "key", start: word.start } });
    if (word) builder.bare(word, { space: "value", shorthand: { side: "value", start: word.start } });
    else builder.readRest(item, field);
  }
  return created;
};

/** A `where` clause adds to the bounds of a type parameter. */
export const readWhere: Reader = (node, builder) => {
  const left = node.get("left");
  builder.readType(left);
  const bounds = builder.readTypes(node.get("bounds")?.items.filter(({ type }) => type !== "lifetime"));
  builder.scope.owner?.typeParameters?.find(({ name }) => name === left?.text)?.bases?.push(...bounds);
};

export const scoped: Reader = (node, builder, expected) =>
  builder.within("block", node, () => passThrough(node, builder, expected));
