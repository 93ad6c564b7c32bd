// What comes out of a library. Its code is not read, so only what a language lists about its standard library is known.
import type { Language, Library } from "../../languages/language.js";
import type { Name } from "../../languages/model/model.js";
import type { Context } from "./context.js";
import { type External, external, UNKNOWN_VALUE, type Value } from "./values.js";

/** The names of the types that models and inference make by themselves. */
const SEQUENCE = "array";
const MAP = "map";
const TUPLE = "tuple";
const PROMISE = "Promise";
/** Some value of a library that holds nothing of the project. */
const CLOSED = "closed";

export function sequenceOf(elements: Value[]): Value[] {
  return [external(SEQUENCE, elements)];
}

/** There is no promise of a promise. */
export function promiseOf(results: Value[]): Value[] {
  return [external(PROMISE, settled(results))];
}

function settled(values: Value[]): Value[] {
  return values.flatMap((each) => (each.kind === "external" && each.name === PROMISE && each.arguments[0]) || each);
}

export function isMap({ name }: External, library: Library): boolean {
  return name === MAP || (library.maps?.includes(name) ?? false);
}

export function isContainer(value: External, library: Library): boolean {
  const { name, path } = value;
  return (
    !path &&
    ([SEQUENCE, TUPLE, PROMISE].includes(name) || !!library.containers?.includes(name) || isMap(value, library))
  );
}

/** What a wrapper holds. Any other value stays as it is. */
export function unwrap(value: Value, library: Library, isCell: boolean | undefined): Value[] {
  if (value.kind !== "external" || value.path) return [value];
  const isWrapper = isCell ? library.cells?.has(value.name) : value.name !== SEQUENCE && isContainer(value, library);
  return isWrapper ? (value.arguments[0] ?? UNKNOWN_VALUE) : [value];
}

/** A value of a library's type. */
export function instantiate({ name }: External, typeArguments: Value[][], library: Library): Value[] {
  if (library.anything?.includes(name)) return UNKNOWN_VALUE;
  if (library.transparent?.includes(name)) return typeArguments[0] ?? UNKNOWN_VALUE;
  return [external(name, ...typeArguments)];
}

export function elementsOf(value: External, by: "index" | "loop" | "key" | number, language: Language): Value[] {
  const { library } = language;
  const [first = UNKNOWN_VALUE, second = UNKNOWN_VALUE] = value.arguments;
  if (value.name === TUPLE)
    return typeof by === "number" ? (value.arguments[by] ?? UNKNOWN_VALUE) : value.arguments.flat();
  if (isMap(value, library)) {
    if (by === "index") return second;
    return by === "key" || library.loopsOverKeys ? first : [external(TUPLE, first, second)];
  }
  if (isContainer(value, library)) return by === "key" ? [external("int")] : first;
  return outputOf([value], language);
}

/** A field of a library's value, or what calling one of its members gives when nothing more is known. */
export function outputOf(inputs: Value[], { isStaticallyTyped }: Language): Value[] {
  // Through generics, a library hands back only the types that it was given.
  return isStaticallyTyped && !inputs.some(mayHoldOurs) ? [external("")] : UNKNOWN_VALUE;
}

/** What calling a library's function gives. `resultOf` tells what a lambda among the arguments returns. */
export function callExternal(
  callee: External,
  values: Value[][],
  language: Language,
  { resultOf, elements }: { resultOf(value: Value): Value[]; elements(values: Value[]): Value[] },
): Value[] {
  const { library } = language;
  const { name, receiver } = callee;
  const [first = UNKNOWN_VALUE] = values;
  if (receiver && library.cells?.get(receiver.name) === name) return unwrap(receiver, library, true);
  if (receiver && isContainer(receiver, library)) {
    const [keys, held] = [elementsOf(receiver, "key", language), elementsOf(receiver, "index", language)];
    const results = {
      element: () => held,
      same: () => [receiver],
      values: () => sequenceOf(held),
      keys: () => sequenceOf(keys),
      entries: () => sequenceOf([external(TUPLE, keys, held)]),
      mapped: () => sequenceOf(first.flatMap(resultOf)),
      chained: () => promiseOf(values.flat().flatMap(resultOf)),
    };
    const rule = ruleFor(name, library.gives);
    if (rule) return results[rule]();
  }
  if (callee.path) {
    const results = {
      same: () => first,
      wrapped: () => sequenceOf(first),
      promised: () => promiseOf(first),
      gathered: () => promiseOf(sequenceOf(settled(elements(first)))),
      copied: () => sequenceOf(elements(first)),
      element: () => elements(first),
      numbered: () => sequenceOf([external(TUPLE, [external("int")], elements(first))]),
      instance: () =>
        first.flatMap((each): Value[] => (each.kind === "type" ? [{ ...each, kind: "instance" }] : UNKNOWN_VALUE)),
    };
    const parts = callee.path.split(".");
    const rule = ruleFor(parts.slice(-2).join("."), library.functions) ?? ruleFor(`*.${name}`, library.functions);
    if (rule) return results[rule]();
    const type = /^\p{Lu}/u.test(name) ? name : (parts.at(-2) ?? name);
    if (library.constructors?.test(name)) return instantiate(external(type), [], library);
  }
  if (isClosed(callee, values.flat(), library)) return [external(CLOSED)];
  return outputOf([receiver ?? callee, ...values.flat()], language);
}

/** Strings, paths and the like give only more of their kind, unless they are handed a function or an object to use. */
function isClosed({ name, path, receiver }: External, given: Value[], library: Library): boolean {
  const isOfClosed = receiver
    ? receiver.name === CLOSED || library.closedTypes?.includes(receiver.name)
    : library.closedModules?.test(path ?? "");
  const isPlain = ({ kind }: Value) =>
    kind === "external" || (kind === "unknown" && !library.handsBack?.includes(name));
  return !!isOfClosed && given.every(isPlain);
}

function ruleFor<Rule extends string>(name: string, rules: Partial<Record<Rule, string[]>> = {}): Rule | undefined {
  return (Object.keys(rules) as Rule[]).find((rule) => rules[rule]?.includes(name));
}

export function mayHoldOurs(value: Value): boolean {
  return value.kind !== "external" || value.arguments.some((values) => values.some(mayHoldOurs));
}

/** Whether something that a library offers by name stands for a value of the project: `current_user`, `window.store`. */
export function mayBeGivenOurs({ language, program }: Context, { path }: External, use: Name): boolean {
  if (path === undefined || language.isStaticallyTyped || use.use === "type") return false;
  if (language.library.proxies?.test(path)) return true;
  const stored =
    use.form === "member" &&
    /^[\w$]+$/.test(use.text) &&
    new RegExp(`(?<!\\b(?:this|self|cls))\\.${use.text.replaceAll("$", "\\$")}\\s*=(?![=>])`);
  return !!stored && program.filesWith(use.text, language).some((file) => stored.test(program.snapshot.text(file)));
}
