import type { Builder, Reader } from "../model/builder.js";
import { type Argument, readLabelledCall, unticked } from "../model/implicit.js";
import { closestScope, type Expression, has, UNKNOWN } from "../model/model.js";
import { builtin, either, elementOf, parameter, readFunction, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** The nodes through which `_` reaches the argument that it makes a function. */
const AROUND_PLACEHOLDER = /^(?:field|call|infix|prefix|postfix)_expression$|^generic_function$/;

/** The type that each argument is expected to have. */
const expectations = new WeakMap<Node, Expression>();

function parameterOf(expected: Expression | undefined, index = 0): Expression {
  return expected ? { kind: "parameter", of: expected, index } : UNKNOWN;
}

function placeholdersIn(node: Node): number {
  if (node.type === "wildcard") return 1;
  return AROUND_PLACEHOLDER.test(node.type) ? node.items.reduce((sum, item) => sum + placeholdersIn(item), 0) : 0;
}

/** The `_` of `_.total`. */
export const readPlaceholder: Reader = (node) => {
  let whole = node;
  while (whole.parent && AROUND_PLACEHOLDER.test(whole.parent.type) && !expectations.has(whole)) whole = whole.parent;
  return whole !== node && placeholdersIn(whole) === 1 ? parameterOf(expectations.get(whole)) : UNKNOWN;
};

function argumentOf(builder: Builder, node: Node): Argument {
  const word =
    node.type === "assignment_expression" && node.get("left")?.type === "identifier" ? node.get("left") : undefined;
  const value = (word && node.get("right")) ?? node;
  const read = (expected: Expression) => {
    if (placeholdersIn(value) === 0) return builder.read(value, expected);
    expectations.set(value, expected);
    return readFunction(builder, value, builder.define(value, undefined, "function"), () =>
      builder.returns(builder.read(value)),
    );
  };
  return { word: word && unticked(word), read };
}

export function readCall(
  builder: Builder,
  callee: Expression,
  list: Node | undefined,
  typeArguments?: Expression[],
): Expression {
  const nodes = list?.type === "arguments" ? list.items : list ? [list] : [];
  return readLabelledCall(
    builder,
    callee,
    nodes.map((node) => argumentOf(builder, node)),
    typeArguments,
  );
}

export const readCallNode: Reader = (node, builder) => {
  const head = node.get("function");
  const isGeneric = head?.type === "generic_function";
  const { owner } = closestScope(builder.scope, "type");
  const isConstructor = head?.text === "this" && has(builder.scope.owner ?? builder.scope.parent?.owner, "constructor");
  const callee: Expression =
    owner && isConstructor
      ? { kind: "declared", declaration: owner }
      : builder.read(isGeneric ? head.get("function") : head);
  const typeArguments = isGeneric ? builder.readTypes(head.get("type_arguments")?.items) : undefined;
  // A second list of arguments may be the method's own, or be for what it returns.
  return readCall(builder, head?.type === "call_expression" ? UNKNOWN : callee, node.get("arguments"), typeArguments);
};

/** `f[Cart]`, without arguments. */
export const readGenericName: Reader = (node, builder) => {
  const value = builder.read(node.get("function"));
  const [type] = builder.readTypes(node.get("type_arguments")?.items);
  // What it gives may depend on the type, which only a call would pass on.
  return value.kind === "name" && value.text === "asInstanceOf" ? type : UNKNOWN;
};

/** `a max b` calls a method of `a`, and `a :: b` one of `b`. */
export const readInfix: Reader = (node, builder) => {
  const [left, word, right] = node.items;
  const [receiver, argument] = word?.text.endsWith(":") ? [right, left] : [left, right];
  const callee = builder.member(word && unticked(word), builder.read(receiver));
  const isList = argument?.type === "tuple_expression" || argument?.type === "parenthesized_expression";
  const nodes = isList ? argument.items : argument ? [argument] : [];
  return readLabelledCall(
    builder,
    callee,
    nodes.map((each) => argumentOf(builder, each)),
  );
};

export const readField: Reader = (node, builder) => {
  const [first, word] = [node.items[0], node.items.at(-1)];
  const receiver = builder.reading("values", () => builder.read(first));
  if (word?.text === "this") return { kind: "instance", of: receiver };
  return word?.text === "super" ? UNKNOWN : builder.member(word && unticked(word), receiver);
};

/** `rest` are the statements after it in a block, which the grammar leaves outside its body. */
export function readLambda(
  node: Node,
  builder: Builder,
  expected: Expression | undefined,
  rest: Node[] = [],
): Expression {
  const [list] = node.all("parameters");
  return readFunction(
    builder,
    rest.length > 0 ? (node.parent ?? node) : node,
    builder.define(node, undefined, "function"),
    () => {
      for (const item of list?.type === "bindings" ? list.items : list ? [list] : []) {
        const word = item.type === "identifier" ? item : item.get("name");
        parameter(builder, word && unticked(word), item, { type: builder.readType(item.get("type")) }, expected);
      }
      builder.returns(readStatements(builder, [...node.items.filter((item) => item !== list), ...rest]));
    },
  );
}

function readStatements(builder: Builder, nodes: Node[], expected?: Expression): Expression {
  const [first, ...rest] = nodes;
  if (first?.type === "lambda_expression") return readLambda(first, builder, expected, rest);
  return nodes.map((item) => builder.read(item, item === nodes.at(-1) ? expected : undefined)).at(-1) ?? UNKNOWN;
}

export const readBlock: Reader = (node, builder, expected) =>
  builder.within("block", node, () => readStatements(builder, node.items, expected));

/** Gives the value of any of the cases. */
export function readCases(builder: Builder, clauses: Node[], subject: Expression): Expression {
  const readCase = (clause: Node) => {
    const pattern = clause.get("pattern");
    if (pattern) bindPattern(builder, pattern, subject);
    return readStatements(
      builder,
      clause.items.filter((item) => item !== pattern),
    );
  };
  return either(...clauses.map((clause) => builder.within("block", clause, () => readCase(clause))));
}

/** Cases that stand alone are a function of one argument. */
export const readCaseFunction: Reader = (node, builder, expected) =>
  readFunction(builder, node, builder.define(node, undefined, "function"), () =>
    builder.returns(readCases(builder, node.items, parameterOf(expected))),
  );

/** A name in lower case is a new variable, and one in capitals or backticks is compared with. */
export function bindPattern(builder: Builder, node: Node, value: Expression): void {
  const parts = node.items;
  if (node.type === "identifier" && !/^[\p{Lu}`]/u.test(node.text)) variable(builder, node, node, {}, value);
  else if (node.type === "typed_pattern" && parts[0])
    bindPattern(builder, parts[0], builder.readType(node.get("type")) ?? UNKNOWN);
  else if (node.type === "case_class_pattern") {
    const extractor = builder.reading("values", () => builder.read(node.get("type")));
    const isOption = node.get("type")?.text === "Some";
    for (const [index, part] of node.all("pattern").entries())
      bindPattern(builder, part, isOption ? elementOf(value, "loop") : parameterOf(extractor, index));
  } else if (node.type === "capture_pattern") {
    // It has the type that its pattern tests for.
    variable(builder, node.get("name"), node, {}, UNKNOWN);
    for (const part of node.all("pattern")) bindPattern(builder, part, value);
  } else if (node.type === "named_pattern" && parts[1]) {
    builder.member(parts[0], UNKNOWN);
    bindPattern(builder, parts[1], UNKNOWN);
  } else if (node.type.endsWith("_pattern")) {
    for (const [index, part] of parts.entries()) {
      if (part.field === "operator") builder.read(part);
      else bindPattern(builder, part, node.type === "tuple_pattern" ? elementOf(value, index) : UNKNOWN);
    }
  } else builder.read(node);
}

/** Each generator opens a scope for those after it. */
export function readEnumerators(builder: Builder, loop: Node, enumerators: Node[]): void {
  const [first, ...rest] = enumerators;
  if (!first) return void builder.readAll(loop.all("body"));
  const [pattern, source] = first.items;
  const value = builder.read(source ?? pattern);
  builder.within("block", loop, () => {
    const given = first.child("<-", "←") ? elementOf(value, "loop") : value;
    if (pattern?.type === "identifier" && source) variable(builder, unticked(pattern), first, {}, given);
    else if (pattern && source) bindPattern(builder, pattern, given);
    builder.readAll(first.items.slice(2));
    readEnumerators(builder, loop, rest);
  });
}

export const readInterpolated: Reader = (node, builder) => {
  const [interpolator, text] = node.items;
  builder.member(interpolator, builtin("StringContext"));
  builder.read(text);
  return /^(?:s|f|raw)$/.test(interpolator?.text ?? "") ? builtin("String") : UNKNOWN;
};
