import type { Builder, Reader } from "../model/builder.js";
import { narrow } from "../model/implicit.js";
import { type Expression, NULL, scopesFrom, UNKNOWN } from "../model/model.js";
import { builtin, either, literal, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { callOf, readName } from "./calls.js";

/** The type that a node's value was tested for with `is`, by the node of the test. */
const tests = new WeakMap<Node, [Expression, Expression]>();

export const readReference: Reader = (node, builder) => {
  if (node.type === "identifier" && /^(?:true|false|null|break|continue|this)$/.test(node.text)) {
    builder.name(node, "label");
    return /^[tf]/.test(node.text) ? builtin("Boolean") : NULL;
  }
  const value = readName(builder, node, "value");
  return node.type === "callable_reference" ? UNKNOWN : value;
};

export const readBinary: Reader = (node, builder, expected) => {
  const [left, right] = node.items;
  const operator = node.get("operator")?.type ?? "";
  // The grammar takes `mock<Cart> { }` and `find<Cart>(1)` for two comparisons.
  const [head, type] = operator === ">" && left?.get("operator")?.type === "<" ? left.items : [];
  if (head && type && (right?.type === "lambda_literal" || right?.type === "parenthesized_expression")) {
    const call = callOf(builder, head, [right]);
    const typeArguments = builder.readTypes([type]);
    return call.kind === "call" ? { ...call, arguments: [], typeArguments } : call;
  }
  const sides = node.items.map((side) => builder.read(side, operator === "?:" ? expected : undefined));
  if (operator === "&&" || operator === "||") narrowBy(builder, left, operator === "&&" ? "is" : "!is", node.end);
  if (operator === "?:") return either(...sides);
  return /^(?:[=!]==?|[<>]=?|&&|\|\|)$/.test(operator) ? builtin("Boolean") : UNKNOWN;
};

/** `this` is the nearest receiver. With a label it is that of a class or a function. */
export const readThis: Reader = (node, builder) => {
  const label = node.child("identifier");
  const scopes = [...scopesFrom(builder.scope)].filter(({ kind, receiver }) => kind === "type" || receiver);
  const selfOf = ({ receiver, owner } = builder.scope): Expression =>
    receiver ?? (owner ? { kind: "self", of: owner } : UNKNOWN);
  if (!label) return { kind: "first", of: scopes.map(selfOf) };
  const named = scopes.find(({ owner }) => owner?.name === label.text);
  // The label of a lambda is the name of the function that it is handed to.
  if (named?.owner) builder.bare(label, { sameAs: { kind: "declared", declaration: named.owner } });
  else readLabel(label, builder);
  return named ? selfOf(named) : UNKNOWN;
};

/** `return@total` names the function that it leaves, or the one that its lambda is handed to. */
export function readLabel(label: Node, builder: Builder): void {
  for (let above = label.parent; above; above = above.parent) {
    if (above.child("label")?.text === `${label.text}@`) break;
    const isNamed = above.type === "function_declaration" && above.get("name")?.text === label.text;
    const callee = above.type === "call_expression" && label.start >= (above.items[0]?.end ?? 0);
    if (!isNamed && !callee) continue;
    const end = isNamed ? (above.get("name")?.end ?? 0) : calleeOf(above).end;
    const meant = builder.model.names.findLast(
      ({ offset, text }) => text === label.text && offset + text.length === end,
    );
    if (!meant) continue;
    builder.bare(label, { sameAs: meant });
    return;
  }
  builder.name(label, "label");
}

function calleeOf(call: Node): Node {
  const [head = call] = call.items;
  return head.type === "call_expression" && !head.child("annotated_lambda") ? (head.items[0] ?? head) : head;
}

export const readTest: Reader = (node, builder) => {
  tests.set(node, [builder.read(node.get("left")), builder.readType(node.get("right")) ?? UNKNOWN]);
  return builtin("Boolean");
};

/** Narrows what a condition tests with `operator`, alone or in a chain of `joiner`. */
export function narrowBy(builder: Builder, condition: Node | undefined, operator: "is" | "!is", until: number): void {
  const joiner = operator === "is" ? "&&" : "||";
  const [tested, type] = (condition?.child(operator) && tests.get(condition)) || [];
  if (condition && tested && type) narrow(builder, tested, type, condition, condition.end, until);
  if (condition?.child(joiner)) for (const side of condition.items) narrowBy(builder, side, operator, until);
}

export const readIf: Reader = (node, builder, expected) => {
  const [condition, ...branches] = node.items;
  builder.read(condition);
  const [first] = branches;
  narrowBy(builder, condition, "is", first?.end ?? 0);
  const leaves = /^(?:return|throw|continue|break)\b/.test(
    (first?.type === "block" ? first.items.at(-1) : first)?.text ?? "",
  );
  if (leaves) narrowBy(builder, condition, "!is", node.parent?.end ?? 0);
  return either(...branches.map((branch) => builder.read(branch, expected)));
};

/** The grammar leaves `$total` in the text of a string on one line. */
export const readString: Reader = (node, builder) => {
  for (const sign of node.children.filter(({ type, text }) => type === "string_content" && text === "$")) {
    const rest = { start: sign.end, text: builder.text.slice(sign.end, Math.min(node.end, sign.end + 200)) };
    for (const word of wordsIn(rest, /^[\p{ID_Start}_]\p{ID_Continue}*/gu))
      if (word.text !== "this") builder.bare(word, { space: "value" });
  }
  return literal("String")(node, builder);
};
