// What `ref`, `computed`, `reactive` and their kin give.
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, declarationsOf, type Expression, UNKNOWN } from "../../languages/model/model.js";
import { builtin } from "../../languages/model/readers.js";
import { type Call, libraryName, replace } from "../markup/calls.js";
import { entriesOf, literalOf, resultOf } from "../markup/component.js";

export const VUE_MODULES: RegExp = /^(?:vue|vue-demi|@vue\/[\w-]+|#imports|#app)$/;
/** What is taken apart from the result of one of these stays tied to where it came from. */
const GIVES_STATE = /^(?:use[A-Z]\w*|toRefs|storeToRefs|defineProps)$/;

export function unref(of: Expression): Expression {
  return { kind: "unwrapped", of, isCell: true };
}

/** A reactive object reads the refs in it without `.value`. */
export function unrefEntries(literal: Declaration | undefined): void {
  for (const { kind, assignments = [] } of entriesOf(literal)) {
    if (kind === "variable") for (const each of assignments) each.value = unref(each.value);
  }
}

/** `toRefs(state)` has the members of `state`, each as a ref. */
export function readToRefs({ expression }: Call, builder: Builder): void {
  replace(expression, expression.arguments[0] ?? UNKNOWN);
  for (const each of builder.model.declarations.flatMap(({ assignments }) => assignments ?? [])) {
    if (each.value.kind === "name" && each.value.receiver === expression)
      each.value = builtin("Ref", unref(each.value));
  }
}

/** The state that a call makes, if it makes any. */
function stateOf(name: string | undefined, { expression }: Call): Expression | undefined {
  const [[given], [type] = []] = [expression.arguments, expression.typeArguments];
  const held = type ?? given ?? UNKNOWN;
  if (name === "computed") return builtin("Ref", type ?? resultOf(held));
  if (name === "defineModel") return builtin("Ref", type);
  if (!name || !/^(?:ref|shallowRef|reactive|shallowReactive)$/.test(name)) return undefined;
  const literal = literalOf(given);
  const [expected] = literal?.bases ?? [];
  if (type && expected?.kind === "parameter") replace(expected, type);
  if (!name.startsWith("shallow")) unrefEntries(literal);
  return /ref$/i.test(name) ? builtin("Ref", unref(held)) : held;
}

export function readReactivity(calls: Call[], builder: Builder): void {
  const states = new Set<Expression | undefined>();
  for (const call of calls) {
    const { expression } = call;
    const [name, [given = UNKNOWN]] = [libraryName(call, VUE_MODULES), expression.arguments];
    const state = stateOf(name, call);
    if (state) states.add(expression);
    if (state) replace(expression, state);
    else if (name === "toRefs") readToRefs(call, builder);
    else if (name === "unref") replace(expression, unref(given));
    else if (name === "readonly" || name === "markRaw" || name === "toRaw") replace(expression, given);
  }
  const sources = calls.filter(({ callee }) => GIVES_STATE.test(callee.text)).map(({ expression }) => expression);
  tieShorthands(builder, states, new Set(sources));
}

/** Ties `return { count }` to the ref `count`, and `const { count } = useCounter()` to that key. */
function tieShorthands({ model }: Builder, states: Set<Expression | undefined>, sources: Set<Expression>): void {
  const shorthands = model.names.filter(({ shorthand }) => shorthand);
  const declaring = new Map(shorthands.filter(({ declaration }) => declaration).map((name) => [name.offset, name]));
  for (const name of shorthands.filter(({ declaration }) => !declaration)) {
    const [variable] = declarationsOf(name);
    const isState = name.receiver ? sources.has(name.receiver) : states.has(variable?.assignments?.[0]?.value);
    const copy = declaring.get(name.offset);
    // Whatever a composable such as `useStorage` gives is taken for state too.
    const given = name.receiver ? undefined : variable?.assignments?.[0]?.value;
    const isComposed = given?.kind === "call" && given.callee.kind === "name" && /^use[A-Z]/.test(given.callee.text);
    if (copy && (isState || isComposed)) copy.isTied = true;
  }
}
