// What comes out of calling a value or taking an element of it, and what a function expects to be given.
import { closestScope, type Declaration, declarationsOf, type Expression, has } from "../../languages/model/model.js";
import { argumentFor, parametersFor } from "./arguments.js";
import type { Context } from "./context.js";
import { callExternal, elementsOf, isContainer, isMap, outputOf, promiseOf, sequenceOf } from "./library.js";
import { type Bindings, type External, type Instance, UNKNOWN_VALUE, UNSEEN, type Value } from "./values.js";

interface Call {
  callee?: Expression;
  arguments: Expression[];
  typeArguments?: Expression[];
}

export function resultOf(context: Context, callee: Value, call: Call): Value[] {
  if (callee.kind === "unknown") return mappedBy(context, call) ?? [callee];
  const typeArguments = (call.typeArguments ?? []).map((each) => context.evaluate(each));
  const values = () => call.arguments.map((each) => context.evaluate(each));
  const operators = callOperators(context, callee).flatMap((each) => resultOf(context, each, call));
  if (operators.length > 0) return operators;
  if (callee.kind === "type") return instanceOf(context, callee.type, typeArguments);
  if (callee.kind === "external") {
    if (!callee.path && !callee.receiver) return outputOf([callee], context.language);
    return callExternal(callee, [...values(), ...typeArguments], context.language, {
      resultOf: (each) => resultOf(context, each, { arguments: [] }),
      elements: (each) => elementsIn(context, each, "loop"),
    });
  }
  const [called] = underlying(context, callee);
  if (called?.kind !== "function") return UNKNOWN_VALUE;
  const { declaration, receiver } = called;
  if (declaration.type) {
    const inferred =
      typeArguments.length > 0 ? typeArguments : inferTypeArguments(context, declaration, call.arguments);
    const bindings = new Map([...(called.bindings ?? []), ...(bind(declaration, inferred) ?? [])]);
    if (declaration.type.kind === "self" && receiver) return [receiver];
    return context.evaluate(declaration.type, bindings.size > 0 ? bindings : undefined);
  }
  const results = declaration.assignments?.flatMap(({ value }) => {
    const returned = context.evaluate(handedBack(declaration, value, call.callee) ?? value);
    return receiver && returned.every((each) => isInstanceOf(each, declaration.scope.owner)) && isSelf(value)
      ? receiver
      : returned;
  });
  if (has(declaration, "generator")) return sequenceOf(results ?? UNKNOWN_VALUE);
  return has(declaration, "async") ? promiseOf(results ?? UNKNOWN_VALUE) : (results ?? UNKNOWN_VALUE);
}

/** `rows.map(toCart)` holds carts, whatever `rows` is. It may be another kind of collection than a list. */
function mappedBy(context: Context, { callee, arguments: [lambda] }: Call): Value[] | undefined {
  const isMapping =
    callee?.kind === "name" &&
    callee.form === "member" &&
    context.language.library.gives?.mapped?.includes(callee.text);
  if (!isMapping || !lambda) return undefined;
  return [
    ...sequenceOf(context.evaluate(lambda).flatMap((each) => resultOf(context, each, { arguments: [] }))),
    UNSEEN,
  ];
}

/** What `new` gives, where a constructor may return something else in place of its object. */
export function constructed(context: Context, made: Value): Value[] {
  const [own] = made.kind === "instance" ? functionsOf(context, { ...made, kind: "type" }) : [];
  const returned = own?.assignments?.flatMap(({ value }) => context.evaluate(value)) ?? [];
  const isOwn = (each: Value) =>
    each.kind === "instance" && made.kind === "instance" && context.members.isSubtype(made.type, each.type);
  return returned.some((each) => each.kind !== "unknown" && !isOwn(each)) ? [made, ...returned] : [made];
}

/** The argument of this very call, where a function returns its parameter unchanged. */
function handedBack(callable: Declaration, result: Expression, call: Expression | undefined): Expression | undefined {
  if (result.kind !== "name" || result.form !== "bare" || call?.kind !== "name") return undefined;
  const [variable] = declarationsOf(result);
  const isUnchanged = variable?.assignments?.length === 1 && !variable.type;
  return isUnchanged ? argumentFor(variable, callable, call) : undefined;
}

export function parameterOf(
  context: Context,
  callee: Value,
  { index, labels }: Expression & { kind: "parameter" },
): Value[] {
  if (callee.kind === "callback") return callee.parameters[index] ?? UNKNOWN_VALUE;
  if (callee.kind === "external") return externalParameter(context, callee, index);
  const [called = callee] = underlying(context, callee);
  // A lambda stands for an interface with one method.
  const methods = called.kind === "instance" ? [...(called.type.body?.declarations?.values() ?? [])].flat() : [];
  const isLambdaType = called.kind === "instance" && !labels;
  const [only, ...others] = isLambdaType
    ? methods.filter(({ kind }) => kind === "function")
    : functionsOf(context, called);
  // The receiver of an extension method stands before the dot, so it has no position.
  const parameters = (only?.parameters ?? []).filter((each) => !has(each, "receiver"));
  const type = others.length === 0 ? (labels ? parametersFor(parameters, labels) : parameters)[index]?.type : undefined;
  return type ? context.evaluate(type, "bindings" in called ? called.bindings : undefined) : UNKNOWN_VALUE;
}

/** What a lambda is called on, where it is expected to have this type. Nothing if it is called on nothing. */
export function receiverOf(context: Context, type: Value): Value[] {
  if (type.kind === "callback" || type.kind === "instance") return [];
  if (type.kind !== "function") return UNKNOWN_VALUE;
  return type.declaration.receiver ? context.evaluate(type.declaration.receiver, type.bindings) : [];
}

/** The members that make a value callable, such as `invoke`. */
function callOperators(context: Context, callee: Value): (Value & { kind: "function" })[] {
  if (callee.kind !== "instance" && callee.kind !== "type") return [];
  const text = context.program.language(callee.type.scope).callMember;
  const found = text ? context.members.find({ ...callee, kind: "instance" }, { text }) : [];
  return found
    .filter(({ declaration }) => callee.kind === "instance" || has(declaration, "static"))
    .map((each) => ({ ...each, kind: "function" }));
}

/** The functions that run when a value is called. */
export function functionsOf(context: Context, callee: Value): Declaration[] {
  if (callee.kind === "function") return [callee.declaration];
  const operators = callOperators(context, callee).map(({ declaration }) => declaration);
  if (callee.kind !== "type") return operators;
  const types = [callee, ...context.members.supertypes({ ...callee, kind: "instance" }).own];
  const constructorsOf = ({ type }: { type: Declaration }) =>
    context.members
      .partsOf(type)
      .flatMap(({ body }) => [...(body?.declarations?.values() ?? [])].flat())
      .filter((each) => has(each, "constructor"));
  return [...operators, ...(types.map(constructorsOf).find(({ length }) => length > 0) ?? [])];
}

export function instanceOf(context: Context, type: Declaration, typeArguments: Value[][]): Value[] {
  const bindings = bind(type, typeArguments);
  // Without a body of its own, it is only another name for a type.
  return type.type && type.body?.kind !== "type"
    ? context.evaluate(type.type, bindings)
    : [{ kind: "instance", type, bindings }];
}

/** What a type is made of, as `[]Cart` is for Go's `type Carts []Cart`. */
export function underlying(context: Context, value: Value): Value[] {
  if (value.kind !== "instance") return [value];
  const { type, bindings } = value;
  if (type.kind === "type" && type.type) return context.evaluate(type.type, bindings);
  const containers = context.members
    .supertypes(value)
    .external.filter((each) => isContainer(each, context.language.library));
  return containers.length > 0 ? containers.slice(0, 1) : [value];
}

export function elementsIn(context: Context, values: Value[], by: "index" | "loop" | "key" | number): Value[] {
  return values
    .flatMap((value) => underlying(context, value))
    .flatMap((each) => {
      if (each.kind === "instance") return ownElements(context, each, by);
      return each.kind === "external"
        ? elementsOf(each, by, context.language)
        : each.kind === "unknown"
          ? each
          : UNKNOWN_VALUE;
    });
}

function ownElements(context: Context, container: Instance, by: "index" | "loop" | "key" | number): Value[] {
  const text = context.language.library.elementMethods?.[by === "index" ? by : "loop"];
  const [method] = text ? context.members.find(container, { text }) : [];
  if (!method) return UNKNOWN_VALUE;
  const results = resultOf(context, { ...method, kind: "function" }, { arguments: [] });
  if (by === "index") return results;
  return results.flatMap((each) =>
    each.kind === "external" ? elementsOf(each, "loop", context.language) : UNKNOWN_VALUE,
  );
}

/** From the parameters that are declared as a type parameter itself, or as a container of one. */
function inferTypeArguments(
  context: Context,
  { typeParameters = [], parameters = [] }: Declaration,
  values: Expression[],
): Value[][] {
  return typeParameters.map(({ name }) => {
    const isIt = (type?: Expression) => type?.kind === "instance" && type.of.kind === "name" && type.of.text === name;
    for (const [index, { type }] of parameters.entries()) {
      const value = values[index];
      if (value && isIt(type)) return context.evaluate(value);
      const isHeld = type && "arguments" in type && type.arguments?.length === 1 && isIt(type.arguments[0]);
      if (value && isHeld) return elementsIn(context, context.evaluate(value), "index");
    }
    return UNKNOWN_VALUE;
  });
}

function externalParameter(context: Context, callee: External, index: number): Value[] {
  const { library } = context.language;
  const { receiver, name } = callee;
  const typeArgument = receiver || callee.path ? undefined : library.lambdaTypes?.get(name)?.[index];
  if (typeArgument !== undefined) return callee.arguments[typeArgument] ?? UNKNOWN_VALUE;
  if (!receiver || !isContainer(receiver, library)) return UNKNOWN_VALUE;
  const held = elementsOf(receiver, "index", context.language);
  if (library.comparers?.includes(name)) return [{ kind: "callback", parameters: [held, held] }];
  const [keys] = receiver.arguments;
  if (keys && name === library.mapVisitor && isMap(receiver, library))
    return [{ kind: "callback", parameters: [keys, held] }];
  const isVisitor = library.visitors?.includes(name) && receiver.arguments.length === 1;
  return isVisitor ? [{ kind: "callback", parameters: [held] }] : UNKNOWN_VALUE;
}

function bind({ typeParameters = [] }: Declaration, typeArguments: Value[][]): Bindings | undefined {
  const pairs = typeParameters.flatMap((each, index) =>
    typeArguments[index] ? [[each, typeArguments[index]] as const] : [],
  );
  return pairs.length > 0 ? new Map(pairs) : undefined;
}

function isInstanceOf(value: Value, type: Declaration | undefined): value is Instance {
  return value.kind === "instance" && value.type === type;
}

/** `return this`, or `return self` where that is a parameter. */
function isSelf(value: Expression): boolean {
  const first = value.kind === "name" ? closestScope(value.scope, "function").declarations?.get(value.text) : undefined;
  return value.kind === "self" || first?.[0]?.type?.kind === "self";
}
