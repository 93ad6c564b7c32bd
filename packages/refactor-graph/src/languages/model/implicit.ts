// Readers for languages that leave much unwritten: parameters such as `it`, members that the compiler adds, arguments
// that go by their labels, and types that a test narrows.
import type { Builder, Word } from "./builder.js";
import { type Declaration, type Expression, type Label, UNKNOWN } from "./model.js";
import { either } from "./readers.js";
import type { Node } from "./syntax-tree.js";

export interface Argument {
  /** The word that names its parameter. */
  word?: Word;
  isTrailing?: boolean;
  read(expected: Expression): Expression;
}

/** A name without the backticks that let it be a keyword. */
export function unticked({ start, text }: Word): Word {
  return text.startsWith("`") ? { start: start + 1, text: text.slice(1, -1) } : { start, text };
}

/** Declares, in the current scope, what no word declares. Its place is the start of `node`. */
export function supply(builder: Builder, node: Word, name: string, more: Partial<Declaration>): Declaration {
  const { scope } = builder;
  const declaration: Declaration = { kind: "variable", name, offset: node.start, scope, ...more };
  scope.declarations ??= new Map();
  scope.declarations.set(name, [...(scope.declarations.get(name) ?? []), declaration]);
  return declaration;
}

/** A parameter that stands for something else of its name, such as the field that it fills. */
export function standIn(declaration: Declaration, more: Partial<Declaration>): Declaration {
  return { ...declaration, kind: "alias", value: { kind: "declared", declaration }, ...more };
}

/** The `copy` of a data class, whose parameters are named after the properties. */
export function supplyCopy(builder: Builder, node: Node, properties: Declaration[]): void {
  const parameters = properties.map((each) => standIn(each, { traits: ["optional"] }));
  supply(builder, node, "copy", {
    kind: "function",
    space: "method",
    type: builder.self(),
    parameters,
    signature: ["*"],
  });
}

/** Says why a declaration cannot simply be renamed. It must be the last name that was read. */
export function doubt(builder: Builder, declaration: Declaration, obstacle: string): void {
  const name = builder.model.names.at(-1);
  if (name?.declaration === declaration) Object.assign(name, { isDoubtful: true, obstacle });
}

/** A call whose arguments may be named, or be lambdas after the parentheses. */
export function readLabelledCall(
  builder: Builder,
  callee: Expression,
  list: Argument[],
  typeArguments?: Expression[],
): Expression {
  const labels = list.map(({ word, isTrailing }): Label => word?.text ?? (isTrailing ? "{}" : ""));
  const values = list.map(({ word, read }, index) => {
    if (word) builder.name(word, "argument", { receiver: callee, labels, use: "reference" });
    return builder.reading("values", () => read({ kind: "parameter", of: callee, index, labels }));
  });
  if (callee.kind === "name") callee.labels = labels;
  builder.call(callee, values);
  // Type arguments say more than values, which may be of subtypes. Values that are named stand in any order.
  const isTelling = !typeArguments?.length;
  const telling = values.map((value, index) => (labels[index] && index < values.length - 1 ? UNKNOWN : value));
  return { kind: "call", callee, arguments: isTelling ? telling : [], typeArguments };
}

/** The type of a function, as a function without a name or a body. */
export function functionType(
  builder: Builder,
  node: Node,
  types: Expression[],
  more: Pick<Declaration, "type" | "receiver">,
): Expression {
  const place = { name: "", offset: node.start, scope: builder.scope };
  const parameters = types.map((type): Declaration => ({ kind: "variable", ...place, type }));
  return { kind: "declared", declaration: { kind: "function", ...place, parameters, ...more } };
}

/** Notes that a variable which has passed a test also has `type`, from `at` to `until`. */
export function narrow(
  builder: Builder,
  tested: Expression,
  type: Expression,
  node: Node,
  at: number,
  until: number,
): void {
  if (tested.kind !== "name" || tested.form !== "bare") return;
  builder.assign(tested, either(type, tested), node, { at, until, isNarrowing: true });
}

/**
 * Takes the meaning from the names after a syntax error that has swallowed a brace. The parser's scopes are wrong from
 * there on, so a member may look like a function, and a local variable like something further out.
 */
export function distrustBrokenScopes(builder: Builder, root: Node): void {
  const pending = [root];
  let start = Infinity;
  for (let node = pending.pop(); node; node = pending.pop()) {
    const isBroken = node.type === "ERROR" ? node.child("{", "}") : node.type === "}" && node.start === node.end;
    if (isBroken) start = Math.min(start, node.start);
    else for (const child of node.children) pending.push(child);
  }
  for (const name of builder.model.names) {
    if (name.offset < start || name.form === "label") continue;
    Object.assign(name, { form: "opaque", isDoubtful: true, obstacle: "after code that could not be parsed" });
  }
}

/** For a function that gives a value of the type that it is asked for, as `inject<Cart>()` does. `wrap` makes its result. */
export function givingType(
  call: Expression,
  functions: string[],
  wrap = (type: Expression): Expression => type,
): Expression | undefined {
  const [type, other] = call.kind === "call" ? (call.typeArguments ?? []) : [];
  const name = call.kind === "call" && call.callee.kind === "name" ? call.callee : undefined;
  return name && type && !other && functions.includes(name.text)
    ? { kind: "standard", name, usual: wrap(type), own: call }
    : undefined;
}
