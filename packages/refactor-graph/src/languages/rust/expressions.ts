import type { Builder, Reader } from "../model/builder.js";
import { type Expression, NULL, UNKNOWN } from "../model/model.js";
import { either, elementOf } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readPattern } from "./patterns.js";
import { readBounds } from "./types.js";

const RESULT_METHOD = /^(?:unwrap\w*|expect|ok|err|is_ok|is_err|map|map_err|and_then)$/;

/** Its value is that of its last expression, which the grammar takes for a statement if it ends in a brace. */
export const readBlock: Reader = (node, builder, expected) =>
  builder.within("block", node, () => {
    const last = node.items.at(-1);
    builder.readAll(node.items.slice(0, -1));
    if (last?.type !== "expression_statement") return builder.read(last, expected);
    const value = builder.read(last.items[0], expected);
    return last.child(";") ? NULL : value;
  });

export const readLet: Reader = (node, builder) => {
  const type = builder.readType(node.get("type"));
  const value = builder.read(node.get("value"), type);
  builder.read(node.get("alternative"));
  readPattern(builder, node.get("pattern"), type ?? value, node.end);
};

export const readIf: Reader = (node, builder, expected) => {
  const first = builder.within("block", node, () => {
    builder.read(node.get("condition"));
    return builder.read(node.get("consequence"), expected);
  });
  return commonType([first, builder.read(node.get("alternative"), expected)]);
};

export const readFor: Reader = (node, builder) =>
  builder.within("block", node, () => {
    const value = node.get("value");
    readPattern(builder, node.get("pattern"), elementOf(builder.read(value), "loop"), value?.end ?? 0);
    builder.readAll([node.child("label"), node.get("body")]);
  });

export const readMatch: Reader = (node, builder, expected) => {
  const subject = builder.read(node.get("value"));
  const readArm = (arm: Node) => {
    const [pattern, value] = [arm.get("pattern"), arm.get("value")];
    readPattern(builder, pattern?.children[0], subject, arm.start);
    builder.read(pattern?.get("condition"));
    builder.readRest(arm, pattern, value);
    return builder.read(value, expected);
  };
  return commonType((node.get("body")?.items ?? []).map((arm) => builder.within("block", arm, () => readArm(arm))));
};

/** Branches have one type, so the first that says anything tells it. */
function commonType(branches: Expression[]): Expression {
  const isSilent = (each: Expression) =>
    each === UNKNOWN ||
    each === NULL ||
    (each.kind === "name" && each.text === "None") ||
    (each.kind === "call" && each.callee.kind === "name" && each.callee.text === "Err");
  return branches.find((each) => !isSilent(each)) ?? either(...branches);
}

/** `return`, `break` and `continue` give no value where they stand. */
export function leave(builder: Builder, node: Node): Expression {
  const values = builder.readAll(node.items);
  if (node.type === "return_expression") for (const value of values) builder.returns(value);
  return NULL;
}

export const readField: Reader = (node, builder) => {
  const [value, field] = [builder.read(node.get("value")), node.get("field")];
  if (field?.type === "integer_literal") return elementOf(value, Number(field.text));
  return builder.member(field, value, { space: node.field === "function" ? "value" : "field" });
};

export const readCall: Reader = (node, builder, expected) => {
  const target = node.get("function");
  const callee = builder.read(target?.type === "generic_function" ? target.get("function") : target);
  const typeArguments = target?.get("type_arguments");
  const values = builder.readArguments(callee, node.get("arguments")?.items);
  const result = builder.call(callee, values, typeArguments && readBounds(builder, typeArguments));
  // Whether it is the value's own `clone` or that of an `Arc` around it, the members stay the same.
  if (callee.kind === "name" && target?.get("field")?.text === "clone") return callee.receiver;
  if (givesGuard(node)) return { kind: "unwrapped", of: result };
  return target?.text === "Default::default" ? expected : result;
};

/** The standard locks give a `Result`, and those of other crates the guard itself. What follows the call tells which. */
function givesGuard(call: Node): boolean {
  const method = call.get("function")?.get("field")?.text ?? "";
  if (!/^(?:lock|read|write)$/.test(method) || call.get("arguments")?.items.length) return false;
  const user = call.parent?.type === "await_expression" ? call.parent.parent : call.parent;
  if (user?.type === "field_expression") return !RESULT_METHOD.test(user.get("field")?.text ?? "");
  return (
    user?.type === "unary_expression" ||
    (user?.type === "let_declaration" && user.get("pattern")?.type === "identifier")
  );
}

export const readStruct: Reader = (node, builder) => {
  const created = builder.readType(node.get("name")) ?? UNKNOWN;
  for (const item of node.get("body")?.items ?? []) {
    const word = item.type === "shorthand_field_initializer" ? item.child("identifier") : undefined;
    const field = word ?? item.get("field");
    const shorthand = word && ({ side: "key", start: word.start } as const);
    const member = builder.member(field, created, { space: "field", shorthand });
    if (word) builder.bare(word, { space: "value", shorthand: { side: "value", start: word.start } });
    builder.read(item.get("value"), member);
    builder.readRest(item, field, item.get("value"));
  }
  return created;
};
