import type { Reader } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, construct, elementOf } from "../model/readers.js";
import { pointerTo } from "./declarators.js";
import { readPart, splitQualified } from "./scopes.js";

const CAST = /^(?:static|dynamic|reinterpret|const)_cast$/;
const SMART_POINTER = /^(?:make_(?:unique|shared)|\w+_pointer_cast)$/;

export const readField: Reader = (node, builder) => {
  const object = builder.read(node.get("argument"));
  const receiver = node.child("->") ? elementOf(object, "index") : object;
  const { name, qualifier } = splitQualified(builder, node.get("field"));
  // After `.*` stands a variable that points to a member.
  return name && readPart(builder, name, node.child(".*") ? undefined : (qualifier ?? receiver));
};

export const readCall: Reader = (node, builder) => {
  const written = node.get("function");
  const values = node.get("arguments")?.items ?? [];
  let last = written;
  while (last?.type === "qualified_identifier") last = last.get("name");
  const template = last?.type === "template_function" ? (last.get("name")?.text ?? "") : "";
  if (CAST.test(template) || SMART_POINTER.test(template)) {
    const [type] = builder.readTypes(last?.get("arguments")?.items);
    builder.readAll(values);
    builder.name(last?.get("name") ?? node, "label");
    return CAST.test(template) ? type : builtin("unique_ptr", type);
  }
  const callee = builder.read(written);
  // The last argument is a field of the type before it.
  if (/^(?:offsetof|container_of)$/.test(written?.text ?? "") && values.at(-1)?.type === "identifier") {
    const owner = builder.readAll(values.slice(0, -1)).at(-1) ?? UNKNOWN;
    builder.member(values.at(-1), { kind: "instance", of: owner });
    return UNKNOWN;
  }
  return builder.call(callee, builder.readArguments(callee, values));
};

export const readNew: Reader = (node, builder) => {
  builder.readAll([node.get("placement"), node.get("declarator")]);
  return pointerTo(construct(builder, node.get("type"), node.get("arguments")?.items));
};

/** `*p` and `&x`. */
export const readPointer: Reader = (node, builder) => {
  const value = builder.read(node.get("argument"));
  return node.child("&") ? pointerTo(value) : elementOf(value, "index");
};

export const readBinary: Reader = (node, builder) => {
  const [left] = builder.readAll([node.get("left"), node.get("right")]);
  // Elsewhere the operator may be overloaded, but `(p + 1)->next` steps through an array.
  const isFollowed = node.parent?.parent?.child("->") && node.parent.type === "parenthesized_expression";
  return isFollowed && node.child("+", "-") ? left : UNKNOWN;
};

/** `expected` is the struct that it fills, or the array whose elements it lists. */
export const readInitializer: Reader = (node, builder, expected = UNKNOWN) => {
  for (const item of node.items) {
    const isPair = item.type === "initializer_pair";
    let wanted: Expression = isPair ? expected : elementOf(expected, "index");
    for (const designator of item.all("designator")) {
      const field = designator.type === "field_identifier" ? designator : designator.child("field_identifier");
      if (!field) builder.read(designator);
      wanted = field ? builder.member(field, wanted) : elementOf(wanted, "index");
    }
    builder.read(isPair ? item.get("value") : item, wanted);
  }
  return expected;
};

/** `: total(0)` names a field or a base class, and never the parameter of the same name. */
export const readFieldInitializer: Reader = (node, builder) => {
  const [written] = node.items;
  const word = written?.type === "template_method" ? written.get("name") : written;
  if (word?.type !== "field_identifier") return builder.readRest(node);
  builder.bare(word, { scope: builder.scope.parent });
  builder.readTypes(written?.get("arguments")?.items);
  builder.readRest(node, written);
};
