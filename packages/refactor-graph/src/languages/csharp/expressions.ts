// Calls, attributes, and the expressions that make an object.
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, elementOf, readClass, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readName, typeArgumentsOf } from "./names.js";

export const NAMES_A_PROPERTY = "it also names a property of an anonymous object";
export const BECOMES_A_STRING = "nameof makes a string of it, which other code or stored data may expect";

/** `this` and `base` are keywords, which no reader is called for. */
export function readValue(builder: Builder, node: Node | undefined, expected?: Expression): Expression {
  const isSelf = node?.type === "this" || node?.type === "base";
  return isSelf ? builder.self(node.type === "base") : builder.read(node, expected);
}

export const readConditionalAccess: Reader = (node, builder) => {
  const object = readValue(builder, node.get("condition"));
  const binding = node.child("member_binding_expression");
  builder.readRest(node, node.get("condition"), binding);
  return binding ? readName(builder, binding.get("name"), object) : elementOf(object, "index");
};

export function readCall(builder: Builder, callee: Expression, list: Node | undefined): Expression {
  const values = (list?.items ?? []).map((argument, index) => {
    const name = argument.get("name");
    const named = name && builder.name(name, "argument", { receiver: callee });
    const value = argument.children.findLast(({ type }) => !type.endsWith("comment"));
    const read = builder.reading("values", () =>
      readValue(builder, value, named ?? { kind: "parameter", of: callee, index }),
    );
    // Its position says nothing about which overload it fits.
    return named ? UNKNOWN : read;
  });
  return builder.call(callee, values, typeArgumentsOf(callee));
}

export const readInvocation: Reader = (node, builder) => {
  const [callee, list] = [node.get("function"), node.get("arguments")];
  if (callee?.text !== "nameof") return readCall(builder, builder.read(callee), list);
  builder.name(callee, "label");
  const named = builder.read(list?.items[0]?.items[0]);
  if (named.kind === "name") named.obstacle = BECOMES_A_STRING;
  return builtin("string");
};

export const readCreation: Reader = (node, builder, expected) => {
  const created = builder.readType(node.get("type")) ?? expected ?? UNKNOWN;
  const callee = node.get("type") && created.kind === "instance" ? created.of : UNKNOWN;
  readCall(builder, callee, node.child("argument_list"));
  builder.read(node.child("initializer_expression"), created);
  return created;
};

/** It sets the members of `expected`, or lists its elements. */
export const readInitializer: Reader = (node, builder, expected = UNKNOWN) => {
  const elements = node.items.map((item) => {
    const left = item.type === "assignment_expression" ? item.get("left") : undefined;
    if (left?.type === "identifier") return builder.read(item.get("right"), builder.member(left, expected));
    // A nested list holds a key and a value, or a row.
    return builder.read(item, item.type === "initializer_expression" ? UNKNOWN : elementOf(expected, "index"));
  });
  return builtin("array", elements[0]);
};

export const readWith: Reader = (node, builder) => {
  const copied = readValue(builder, node.children[0]);
  for (const { items } of node.items.filter(({ type }) => type === "with_initializer"))
    builder.read(items[1], builder.member(items[0], copied));
  return copied;
};

export const readAnonymousObject: Reader = (node, builder) => {
  const isKey = (part: Node) => node.children[node.children.indexOf(part) + 1]?.type === "=";
  const parts = node.items;
  const values = parts.map((part) => (isKey(part) ? UNKNOWN : builder.read(part)));
  for (const [index, value] of values.entries()) {
    const before = parts[index - 1];
    if (value.kind === "name" && !(before && isKey(before))) value.obstacle = NAMES_A_PROPERTY;
  }
  const members = () => {
    for (const [index, part] of parts.entries())
      if (isKey(part)) variable(builder, part, node, { type: values[index + 1], space: "value", traits: ["final"] });
  };
  const type = readClass(builder, node, builder.define(node, undefined, "type"), () => {}, undefined, members);
  return { kind: "instance", of: type };
};

/** `[Audited]` means `AuditedAttribute`, or else a class of just that name. */
export const readAttribute: Reader = (node, builder) => {
  const written = builder.reading("types", () => builder.read(node.get("name")));
  const short = written.kind === "instance" ? written.of : written;
  if (short.kind !== "name") return builder.readRest(node, node.get("name"));
  const { offset: start, text, form, receiver, space } = short;
  const long = builder.name({ start, text: `${text}Attribute` }, form, { receiver, space, use: "type" });
  const type = text.endsWith("Attribute") ? short : long;
  for (const argument of node.child("attribute_argument_list")?.items ?? []) {
    const name = argument.get("name");
    if (name && argument.child(":")) builder.name(name, "argument", { receiver: type });
    // Of the two classes, the one that does not exist counts as a library's, which has no such member of ours.
    else if (name) for (const of of new Set([type, short])) builder.member(name, { kind: "instance", of });
    builder.read(argument.items.at(-1));
  }
};
