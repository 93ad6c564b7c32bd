// A parameter without a type holds what the calls of its function pass. Code outside the project may pass more, so this
// can show that a name is a use of a member, and never that it is not.
import {
  type Declaration,
  declarationsOf,
  type Expression,
  has,
  type Name,
  NULL,
  UNKNOWN,
} from "../../languages/model/model.js";
import { argumentFor, parametersOfCall } from "./arguments.js";
import { functionsOf } from "./calls.js";
import type { Context } from "./context.js";
import { holderOf, namesOf } from "./models.js";
import { isUnknown, UNKNOWN_VALUE, UNSEEN, type Value } from "./values.js";

/** A name in more files is too common to be worth reading them all. */
const MAX_FILES = 25;
/** How often a callback is followed from one function to the next. */
const MAX_HANDOVERS = 3;

/** Unknown, unless the argument is known wherever the function is called, or handed to one that calls it. */
export function passedFor(context: Context, parameter: Declaration): Value[] {
  const callable = parameter.scope.owner;
  const mentions = callable && !callable.decorator && mentionsOf(context, callable);
  if (!mentions) return UNKNOWN_VALUE;
  const position = callable.parameters?.filter((each) => !has(each, "receiver")).indexOf(parameter) ?? 0;
  const hasDefault = has(parameter, "optional");
  const values: Value[] = [];
  for (const mention of mentions) {
    const passed =
      mention.kind === "name" && mention.arguments
        ? context.evaluate(
            argumentFor(parameter, callable, mention) ??
              (hasDefault && !mention.labels?.includes("*") ? NULL : UNKNOWN),
          )
        : handedTo(context, mention, callable, position, MAX_HANDOVERS);
    if (!isAllKnown(passed)) return UNKNOWN_VALUE;
    values.push(...passed);
  }
  return values.length > 0 ? [...values, UNSEEN] : UNKNOWN_VALUE;
}

function isInSight(value: Value): boolean {
  return value.kind !== "unknown" || !value.cause;
}

/** An argument with nothing in sight is known only if it comes round again from the function itself. */
function isAllKnown(values: Value[]): boolean {
  const seen = values.filter(isInSight);
  return seen.length > 0
    ? seen.every(({ kind }) => kind !== "unknown")
    : values.length === 0 || values.some((each) => each.kind === "unknown" && each.cause === "recursion");
}

/** The names that call a function or take it as a value. A lambda without a name is its own only mention. */
function mentionsOf(context: Context, callable: Declaration): Expression[] | undefined {
  const { program, members, evaluate } = context;
  const owner = members.ownerOf(callable);
  const called = has(callable, "constructor") ? owner : callable;
  const text = called && (called.name || holderOf(called)?.name);
  if (!text) return called === callable ? [{ kind: "declared", declaration: callable }] : undefined;
  const paths = program.filesWith(text, context.language);
  if (paths.length > MAX_FILES) return undefined;

  const isOverridden = (method: Declaration) => {
    const above = method.name === text ? members.ownerOf(method) : undefined;
    return !!owner && !!above && members.isSubtype(owner, above);
  };
  const isCalled = (value: Value) =>
    value.kind === "function"
      ? value.declaration === called || isOverridden(value.declaration)
      : value.kind === "type" && value.type === called;
  // A class is also named in annotations and in tests of a type, which call nothing.
  const mayCall = (name: Name) =>
    (name.arguments && name.use !== "doc") || (called === callable && name.use === "reference" && !name.declaration);
  const names = program.models(paths).flatMap((model) => namesOf(model, text).filter(mayCall));
  return program.flatMap(names, (name) => (evaluate(name).some(isCalled) ? [name] : []));
}

/** What a callback is given at a position, by the function that it is an argument of. */
function handedTo(
  context: Context,
  callback: Expression,
  callable: Declaration,
  position: number,
  hops: number,
): Value[] {
  const isCallback = (each: Expression) =>
    each === callback || (each.kind === "declared" && callback.kind === "declared" && each.declaration === callable);
  const taker = callback.kind === "name" ? callback.passedTo : callable.passedTo;
  if (taker?.kind !== "name" || hops === 0) return UNKNOWN_VALUE;
  const index = taker.arguments?.findIndex(isCallback) ?? -1;
  const wanted: Expression = { kind: "parameter", of: taker, index, labels: taker.labels };
  const promised = context.evaluate({ kind: "parameter", of: wanted, index: position });
  if (!isUnknown(promised)) return promised;

  const takers = context.evaluate(taker).filter(isInSight);
  const values = takers.flatMap((each) => {
    const [body] = functionsOf(context, each);
    const parameter = body && parametersOfCall(body, taker)[index];
    return parameter ? calledWith(context, parameter, position, hops) : UNKNOWN_VALUE;
  });
  // A helper that serves several types would lend each of its callers the types of the others.
  const known = new Set(values.filter(isInSight).map((each) => ("type" in each ? each.type : each)));
  return known.size === 1 ? values : UNKNOWN_VALUE;
}

/** What a function passes at a position when it calls its parameter, or has another function call it. */
function calledWith(context: Context, parameter: Declaration, position: number, hops: number): Value[] {
  const model = context.program.model(parameter.scope.path);
  const uses = namesOf(model, parameter.name).filter(
    (name) => name.form === "bare" && declarationsOf(name).includes(parameter),
  );
  const withReceiver = namesOf(model, context.language.library.invoker ?? "").filter(({ receiver }) =>
    uses.some((use) => use === receiver),
  );
  return [
    ...uses.flatMap((use) => {
      if (use.arguments) return context.evaluate((!use.labels?.some(Boolean) && use.arguments[position]) || UNKNOWN);
      return use.passedTo ? handedTo(context, use, parameter, position, hops - 1) : [];
    }),
    ...withReceiver.flatMap((call) => context.evaluate(call.arguments?.[position + 1] ?? UNKNOWN)),
  ];
}
