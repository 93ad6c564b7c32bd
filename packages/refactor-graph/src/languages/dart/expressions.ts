import type { Builder, Reader } from "../model/builder.js";
import { type Argument, givingType, narrow, readLabelledCall } from "../model/implicit.js";
import { type Expression, UNKNOWN } from "../model/model.js";
import { builtin, elementOf, variable } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readFirstType, readTypeRun } from "./types.js";

const SELECTOR =
  /^(?:selector|(?:un)?conditional_assignable_selector|argument_part|cascade_section|cascade_selector|index_selector)$/;

/** What each `is` tests, and for which type. */
const tests = new WeakMap<Node, [Expression, Expression]>();

/** Reads some siblings, and gives the value of each expression among them with the selectors that follow it. */
export function readRun(builder: Builder, nodes: readonly Node[] = [], expected?: Expression): Expression[] {
  const values: Expression[] = [];
  const named = nodes.filter(({ isNamed, type }) => isNamed && !type.endsWith("comment"));
  for (const [index, node] of named.entries()) {
    if (SELECTOR.test(node.type)) values.push(select(builder, values.pop() ?? UNKNOWN, node));
    else values.push(builder.read(node, SELECTOR.test(named[index + 1]?.type ?? "") ? undefined : expected));
  }
  return values;
}

/** Flutter's ways to get a value of a type: `context.read<Cart>()`, `Provider.of<Cart>(context)`, `Get.find<Cart>()`. */
const PROVIDERS = /^(?:context|Get|GetIt|\w*Provider)$/;
const GIVE_TYPE = ["read", "watch", "of", "find", "I"];

/** For a node whose value is that of its last part. */
export const readLast: Reader = (node, builder, expected) => readRun(builder, node.children, expected).at(-1);

export const readParts: Reader = (node, builder) => void readRun(builder, node.children);

function select(builder: Builder, value: Expression, node: Node): Expression {
  if (node.type === "cascade_section") {
    const sign = node.children.findIndex(({ type }) => type.endsWith("="));
    const chain = sign < 0 ? node.items : node.children.slice(0, sign).filter(({ isNamed }) => isNamed);
    // A copy, so that a call in the section is not taken for a call of the target.
    const target = chain.reduce((of, part) => select(builder, of, part), { kind: "either", of: [value] } as Expression);
    if (sign >= 0) readRun(builder, node.children.slice(sign), target);
    return value;
  }
  if (node.type === "identifier") return builder.member(node, value);
  if (node.type === "argument_part")
    return readCall(
      builder,
      value,
      node.child("arguments"),
      readTypeRun(builder, node.child("type_arguments")?.children),
    );
  if (node.type === "index_selector" || node.child("[")) {
    readRun(builder, node.children);
    return elementOf(value, "index");
  }
  if (node.type === "type_arguments") readTypeRun(builder, node.children);
  else if (SELECTOR.test(node.type)) return node.items.reduce((of, part) => select(builder, of, part), value);
  else builder.read(node);
  return value;
}

export function readCall(
  builder: Builder,
  callee: Expression,
  list: Node | undefined,
  typeArguments?: Expression[],
): Expression {
  const argumentOf = (node: Node): Argument => {
    const label = node.child("label");
    const parts = node.children.filter((child) => child !== label);
    return {
      word: label?.child("identifier"),
      read: (expected) => readRun(builder, parts, expected).at(-1) ?? UNKNOWN,
    };
  };
  const call = readLabelledCall(builder, callee, (list?.items ?? []).map(argumentOf), typeArguments);
  const receiver = callee.kind === "name" ? callee.receiver : undefined;
  const isProvider = receiver?.kind === "name" && PROVIDERS.test(receiver.text);
  return (isProvider ? givingType(call, GIVE_TYPE) : undefined) ?? call;
}

/** `new p.Cart.named(1)`, where the grammar cannot tell a prefix from a class. */
export const readCreation: Reader = (node, builder) => {
  const words = node.items.filter(({ type }) => type.endsWith("identifier"));
  const callee = readPath(builder, words);
  return readCall(
    builder,
    callee,
    node.child("arguments"),
    readTypeRun(builder, node.child("type_arguments")?.children),
  );
};

export function readPath(builder: Builder, words: Node[]): Expression {
  const step = (of: Expression | undefined, word: Node) => (of ? builder.member(word, of) : builder.bare(word));
  return builder.reading("values", () => words.reduce<Expression | undefined>(step, undefined)) ?? UNKNOWN;
}

export const readTest: Reader = (node, builder) => {
  const test = node.child("type_test", "type_cast");
  const [value = UNKNOWN] = readRun(
    builder,
    node.children.filter((child) => child !== test),
  );
  const type = readFirstType(builder, test) ?? UNKNOWN;
  tests.set(node, [value, type]);
  return test?.type === "type_cast" ? type : builtin("bool");
};

/** Narrows what a condition tests with `is`, alone or in a chain of `&&`. */
export function narrowBy(builder: Builder, condition: Node, until: number, isNegated = false): void {
  const operator = condition.child("type_test")?.child("is_operator");
  const [tested, type] = (operator?.text.includes("!") === isNegated && tests.get(condition)) || [];
  if (tested && type) narrow(builder, tested, type, condition, condition.end, until);
  if (condition.type === (isNegated ? "logical_or_expression" : "logical_and_expression"))
    for (const side of condition.items) narrowBy(builder, side, until, isNegated);
}

/** `if`, as a statement or in a collection. What its `case` binds is not seen after `else`. */
export const readIf: Reader = (node, builder) => {
  const { children } = node;
  const end = node.child("else") ? children.findIndex(({ type }) => type === "else") : children.length;
  builder.within("block", node, () => readGuarded(builder, children.slice(0, end)));
  readRun(builder, children.slice(end));
  const [condition, body] = [node.items[0], node.get("consequence")];
  if (!condition || !body) return;
  narrowBy(builder, condition, children[end - 1]?.end ?? 0);
  const leaves = /^(?:return|throw|continue|break)\b/.test(
    (body.type === "block" ? body.items.at(-1) : body)?.text ?? "",
  );
  if (leaves) narrowBy(builder, condition, node.parent?.end ?? 0, true);
};

/** Reads siblings among which one is a pattern, after `case` or at the start. Gives the value of the last. */
export function readGuarded(builder: Builder, nodes: Node[], subject?: Expression): Expression | undefined {
  const at = nodes.findIndex(({ type }) => type.endsWith("_pattern"));
  if (at < 0) return readRun(builder, nodes).at(-1);
  const value = subject ?? readRun(builder, nodes.slice(0, at))[0] ?? UNKNOWN;
  const rest = nodes.slice(at);
  for (const pattern of rest.filter(({ type }) => type.endsWith("_pattern")))
    bindPattern(builder, pattern, value, false);
  return readRun(
    builder,
    rest.filter(({ type }) => !type.endsWith("_pattern")),
  ).at(-1);
}

/** With `isBinding`, as after `var`, a plain name is a new variable and not a constant. */
export function bindPattern(builder: Builder, node: Node, value: Expression, isBinding: boolean): void {
  const word = node.child("identifier");
  if (node.type === "variable_pattern" || (node.type === "constant_pattern" && isBinding && word)) {
    variable(builder, word, node, { type: readFirstType(builder, node) }, value);
    return;
  }
  if (node.type === "constant_pattern") return void readRun(builder, node.children);
  const [type = UNKNOWN] = readTypeRun(builder, node.children);
  const owner = node.type === "object_pattern" ? type : node.type === "record_pattern" ? builtin("record") : undefined;
  let held = /^null_/.test(node.type) ? value : node.type === "cast_pattern" ? type : UNKNOWN;
  for (const [index, part] of node.children.entries()) {
    const [before, next] = [node.children[index - 1], node.children[index + 1]];
    if (owner && part.type === "identifier" && next?.type === ":") held = builder.member(part, owner);
    else if (part.type.endsWith("_pattern")) {
      // In `Cart(:total)`, one word is the getter and a new variable.
      const isShort = owner && before?.type === ":" && node.children[index - 2]?.type !== "identifier";
      const shorthand = isShort
        ? { start: before.start, text: /[\w$]+(?=[?!]?$)/.exec(part.text)?.[0] ?? "" }
        : undefined;
      const first = builder.model.names.length;
      if (shorthand && owner)
        held = builder.member(
          { start: part.start + part.text.lastIndexOf(shorthand.text), text: shorthand.text },
          owner,
        );
      bindPattern(builder, part, held, isBinding);
      for (const name of builder.model.names.slice(first).filter(({ text }) => text === shorthand?.text))
        Object.assign(name, { isDoubtful: true, obstacle: "a pattern in which one word is a getter and a variable" });
      held = UNKNOWN;
    } else if (!/^type_|_type$/.test(part.type)) builder.read(part);
  }
}

export const readSwitch: Reader = (node, builder) => {
  const subject = builder.read(node.get("condition"));
  const cases = node.type === "switch_expression" ? node.all("body") : (node.get("body")?.items ?? []);
  const values = cases.map((each) =>
    builder.within("block", each, () => readGuarded(builder, each.children, subject) ?? UNKNOWN),
  );
  return { kind: "either", of: values };
};

/** `for`, as a statement or in a collection. */
export const readFor: Reader = (node, builder) => {
  const header = node.child("for_loop_parts");
  const parts = header?.children ?? [];
  const split = parts.findIndex(({ type }) => type === "in");
  const [source = UNKNOWN] = split < 0 ? [] : readRun(builder, parts.slice(split));
  builder.within("block", node, () => {
    const target = parts.slice(0, Math.max(split, 0));
    const [word, pattern] = [header?.get("name"), target.find(({ type }) => type.endsWith("_pattern"))];
    if (split < 0) readRun(builder, parts);
    else if (pattern) bindPattern(builder, pattern, elementOf(source, "loop"), true);
    else if (target.length === 1) builder.read(target[0]);
    else variable(builder, word, node, { type: readTypeRun(builder, target)[0] }, elementOf(source, "loop"));
    readRun(
      builder,
      node.children.filter((child) => child !== header),
    );
  });
};

/** The types after `on`, the `catch` and its block are siblings. */
export const readTry: Reader = (node, builder) => {
  let header: Node[] = [];
  for (const child of node.children) {
    if (child.type !== "block" && child.type !== "finally_clause") header.push(child);
    else {
      const [type] = readTypeRun(builder, header);
      const names = header.flatMap((each) => each.child("catch_parameters")?.items ?? []);
      builder.within("block", node, () => {
        for (const name of names) variable(builder, name, node, { type: name === names[0] ? type : undefined });
        builder.read(child);
      });
      header = [];
    }
  }
};
