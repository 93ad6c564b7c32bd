import type { Builder, Reader } from "../model/builder.js";
import { type Argument, readLabelledCall, supply, unticked } from "../model/implicit.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { elementOf, parameter, readFunction, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** The grammar takes `a + b.c` for a member of `a + b`, and `!f()` for a call of `!f`. */
const OPERATION =
  /^(?:additive|multiplicative|comparison|equality|conjunction|disjunction|nil_coalescing|range|infix|ternary|try|await|open_start_range)_expression$|^bitwise_operation$/;

function isOperation(node: Node): boolean {
  return OPERATION.test(node.type) || (node.type === "prefix_expression" && !node.child("."));
}

/** Reads what stands before a dot or a call, and gives the value that this really applies to. */
function readHead(builder: Builder, node: Node | undefined, expected?: Expression): Expression {
  const last = node && isOperation(node) ? node.items.at(-1) : undefined;
  if (!node || !last) return builder.read(node, expected);
  builder.readRest(node, last);
  return readHead(builder, last);
}

/** Where such a chain ends, its value is that of the operation. */
function unlessOperation(node: Node, value: Expression): Expression {
  const goesOn =
    /^(?:navigation|call|postfix)_expression$/.test(node.parent?.type ?? "") && node.parent?.items[0] === node;
  let head: Node | undefined = node;
  while (head && /^(?:navigation|call|postfix)_expression$/.test(head.type)) head = head.items[0];
  return !goesOn && head && isOperation(head) && !/^(?:try|await)/.test(head.type) ? UNKNOWN : value;
}

/** `$total` and `_total` are the projection and the storage of a wrapped property `total`. */
export function readName(builder: Builder, node: Node, receiver?: Expression, side?: "class"): Expression {
  const word = unticked(node);
  if (word.text === "Self" || (word.text === "self" && !receiver)) return builder.self();
  if (receiver && /^(?:self|Type)$/.test(word.text)) return receiver;
  if (word.text === "init") return { kind: "member", of: receiver ?? builder.self(), name: "<constructor>" };
  const rest = word.text.slice(1);
  const isStorage = /^_\w+$/.test(word.text) && new RegExp(`@\\w[^\\n]*\\s*var ${rest}\\b`).test(builder.text);
  const meant = isStorage || /^\$\D/.test(word.text) ? { start: word.start + 1, text: rest } : word;
  const name = receiver ? builder.member(meant, receiver, { side }) : builder.bare(meant);
  return isStorage ? UNKNOWN : name;
}

/** In `.a.b`, the type that is expected of the whole is where `a` is looked for. */
export const readNavigation: Reader = (node, builder, expected) => {
  const receiver = readHead(builder, node.get("target"), expected);
  const word = node.get("suffix")?.get("suffix");
  if (word?.type === "integer_literal") return elementOf(receiver, Number(word.text));
  const value = word
    ? readName(builder, word, receiver, node.get("target")?.text === "Self" ? "class" : undefined)
    : UNKNOWN;
  return node.text.startsWith("\\") && node.parent?.type !== "navigation_expression"
    ? UNKNOWN
    : unlessOperation(node, value);
};

export const readPrefix: Reader = (node, builder, expected) => {
  const target = node.get("target");
  if (!node.child(".") || !target) return builder.read(target, expected);
  if (target.type === "simple_identifier") return readName(builder, target, expected ?? UNKNOWN, "class");
  // Whatever else the grammar puts after the dot starts with a member of a type that is not known.
  const count = builder.model.names.length;
  builder.read(target);
  const first = builder.model.names.slice(count).find(({ offset }) => offset === target.start);
  if (first) Object.assign(first, { form: "member", receiver: UNKNOWN });
  return UNKNOWN;
};

export function readCall(builder: Builder, callee: Expression, suffixes: Node[]): Expression {
  const list: Argument[] = [];
  for (const part of suffixes.flatMap(({ items }) => items)) {
    if (part.type === "lambda_literal") {
      const label = part.parent?.items[part.parent.items.indexOf(part) - 1];
      const word = label?.type === "simple_identifier" ? label : undefined;
      list.push({ word, isTrailing: true, read: (expected) => builder.read(part, expected) });
    }
    for (const argument of part.type === "value_arguments" ? part.items : []) {
      // `f(a:b:)` names a function by its labels.
      for (const word of argument.all("reference_specifier"))
        list.push({ word: word.text === "_" ? undefined : word, read: () => UNKNOWN });
      const [word, value] = [argument.get("name"), argument.get("value")];
      if (value) list.push({ word: word && unticked(word), read: (expected) => builder.read(value, expected) });
    }
  }
  return readLabelledCall(builder, callee, list);
}

export const readCallNode: Reader = (node, builder, expected) => {
  const [first, suffix = node] = node.items;
  const indices = suffix.child("value_arguments");
  if (indices?.child("[")) {
    const value = readHead(builder, first);
    for (const argument of indices.items) {
      const label = argument.get("name");
      if (label) builder.name(label, "label");
      builder.read(argument.get("value"));
    }
    return unlessOperation(node, indices.text.includes("..") ? UNKNOWN : elementOf(value, "index"));
  }
  // The grammar may take the closure after `f(1)` for a second call.
  const inner = first?.type === "call_expression" && !indices ? first.items[1] : undefined;
  const isSplit = inner?.child("value_arguments")?.child("(") && !inner.child("lambda_literal");
  const callee = readHead(builder, isSplit ? first?.items[0] : first, expected);
  return unlessOperation(node, readCall(builder, callee, isSplit && inner ? [inner, suffix] : [suffix]));
};

export const readClosure: Reader = (node, builder, expected) => {
  const [captures, header] = [node.get("captures"), node.get("type")];
  // Without `=`, a capture must keep the name of what it captures.
  const captured = (captures?.items ?? []).map((item) => ({
    item,
    value: builder.read(item.get("value") ?? item.get("name")),
  }));
  const declaration = builder.define(node, undefined, "function");
  return readFunction(builder, node, declaration, () => {
    for (const { item, value } of captured)
      if (item.get("value")) variable(builder, item.get("name"), item, { space: "value" }, value);
    const list = header?.child("lambda_function_type_parameters");
    for (const item of list?.items ?? []) {
      const type = item.child(":") ? builder.readType(item.items.at(-1)) : undefined;
      parameter(
        builder,
        item.get("name") && unticked(item.get("name") ?? item),
        item,
        { type, space: "value" },
        expected,
      );
    }
    for (const index of header ? [] : [0, 1, 2])
      supply(builder, node, `$${index}`, { type: expected ? { kind: "parameter", of: expected, index } : UNKNOWN });
    declaration.type = header?.child("->") && builder.readType(header.items.at(-1));
    builder.returns(builder.read(node.child("statements"), declaration.type));
  });
};

/** Either side of `==` or `??` tells the type of a `.name` on the other. */
export function readSides(builder: Builder, node: Node, expected?: Expression): Expression[] {
  const [left, ...rest] = node.items;
  const first = builder.read(left, expected);
  // The grammar does not keep to the order of operators, so only a plain left side is evidence.
  const isPlain =
    left &&
    !isOperation(left) &&
    !(node.parent && isOperation(node.parent) && /^(?:nil|add|mult)/.test(node.parent.type));
  return [first, ...rest.map((side) => builder.read(side, isPlain ? first : undefined))];
}
