// Calls, with what some built-in functions say about their arguments: a cast, a test of a type, the element of a lambda.
import type { Builder, Reader } from "../model/builder.js";
import { type Expression, type Label, type Name, UNKNOWN } from "../model/model.js";
import { builtin, either, elementOf, wordsIn } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";
import { readNameStrings } from "./annotations.js";

/** A doubled brace stands for itself. */
const PLACEHOLDER = /(?<=(?<!\{)(?:\{\{)*\{)[\p{ID_Start}_]\p{ID_Continue}*/gu;

export const readCall: Reader = (node, builder) => {
  const [target, list] = [node.get("function"), node.get("arguments")];
  const callee = builder.reading("values", () => builder.read(target));
  const nodes = list?.type === "argument_list" ? list.items : list ? [list] : [];
  const isCast = callee.kind === "name" && callee.text === "cast" && nodes.length === 2;
  // The keywords of `"{total}".format(total=1)` belong to its string.
  const isFormat =
    target?.get("attribute")?.text === "format" &&
    /^(?:\w{0,2}["']|\(\s*["']|(?:_|\w*gettext\w*)\()/.test(target.text.slice(0, 40));
  const values = nodes.map((each, index) => {
    if (isCast && index === 0) return builder.readType(each) ?? UNKNOWN;
    const keyword = each.type === "keyword_argument" ? each.get("name") : undefined;
    if (keyword) builder.name(keyword, isFormat ? "label" : "argument", { receiver: callee });
    return builder.reading("values", () => builder.read(keyword ? each.get("value") : each));
  });
  readNameStrings(builder, target, list, values[0]);
  const [subject] = values;
  const called = callee.kind === "name" ? callee.text : "";
  if (called === "isinstance" && subject?.kind === "name" && subject.form === "bare" && values[1])
    narrow(builder, node, subject, values[1]);
  const result = builder.call(callee, values);
  if (callee.kind === "name") {
    callee.labels = nodes.map(labelOf);
    passElements(callee);
  }
  return called === "super" ? builder.self(true) : isCast ? subject : result;
};

/** `**globals()` hands on every name of the module. A string that is formatted with them shows which it takes. */
export const readSplat: Reader = (node, builder) => {
  builder.readRest(node);
  if (node.text !== "**globals()" && (node.text !== "**locals()" || builder.scope.parent)) return;
  const callee = node.parent?.parent?.get("function");
  const formatted = callee?.get("attribute")?.text === "format" ? callee.get("object") : undefined;
  const template = formatted?.type === "parenthesized_expression" ? formatted.items[0] : formatted;
  const { root } = builder.model;
  if (!template || !/^(?:concatenated_)?string$/.test(template.type) || node.parent?.items.length !== 1)
    return void builder.model.lookups.push({ offset: node.start, receiver: { kind: "scope", scope: root } });
  for (const part of template.type === "string" ? [template] : template.items)
    for (const word of wordsIn(part, PLACEHOLDER)) builder.bare(word, { isQuoted: true, scope: root });
};

/** What `with manager as name` binds. */
export function entered(manager: Expression): Expression {
  const called = manager.kind === "call" && manager.callee.kind === "name" ? manager.callee : undefined;
  const [expected] = called?.arguments ?? [];
  if (called?.text === "open" && called.form === "bare") return manager;
  if (called && expected && /^(?:raises|assertRaises\w*)$/.test(called.text))
    return builtin(called.text === "raises" ? "ExceptionInfo" : "RaisesContext", { kind: "instance", of: expected });
  return { kind: "call", callee: { kind: "member", of: manager, name: "__enter__" }, arguments: [] };
}

function labelOf(argument: Node): Label {
  if (argument.type.endsWith("_splat")) return "*";
  return (argument.type === "keyword_argument" && argument.get("name")?.text) || "";
}

/** After `if isinstance(x, Cart):` or `assert isinstance(x, Cart)`, `x` is a cart. */
function narrow(builder: Builder, test: Node, subject: Expression & { kind: "name" }, types: Expression): void {
  let holder = test.parent;
  while (holder?.type === "boolean_operator" && holder.child("and")) holder = holder.parent;
  const until = holder?.type === "assert_statement" ? holder.parent?.end : holder?.get("consequence")?.end;
  const all = types.kind === "builtin" ? (types.arguments ?? []) : [types];
  const value = either(...all.map((of): Expression => ({ kind: "instance", of })));
  if (until) builder.assign(subject, value, test, { until, isNarrowing: true });
}

/** Gives the lambda of `sorted(carts, key=lambda cart: …)`, `carts.sort(key=…)` or `map(lambda cart: …, carts)` its element. */
function passElements({ text, form, receiver, labels = [], arguments: values = [] }: Name): void {
  const key = values[labels.indexOf("key")];
  const isAlone = labels.filter((label) => label === "").length === 1;
  if (form === "member" && text === "sort") give(key, receiver);
  else if (form === "bare" && /^(?:sorted|min|max)$/.test(text) && isAlone) give(key, values[0]);
  else if (form === "bare" && /^(?:map|filter)$/.test(text)) give(values[0], values[1]);
}

function give(lambda: Expression | undefined, collection: Expression | undefined): void {
  const [given] = (lambda?.kind === "declared" && lambda.declaration.parameters?.[0]?.assignments) || [];
  if (given && collection) given.value = elementOf(collection, "loop");
}
