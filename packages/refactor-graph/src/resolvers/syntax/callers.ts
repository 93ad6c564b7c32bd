// A parameter without a type holds what the calls of its function pass. Code outside the project may pass more, so this
// can show that a name is a use of a member, and never that it is not.
import { type Declaration, type Expression, has, type Name, UNKNOWN } from "../../languages/model/model.js";
import { parametersFor } from "./arguments.js";
import type { Context } from "./context.js";
import { holderOf, namesOf } from "./models.js";
import { UNKNOWN_VALUE, UNSEEN_ARGUMENT, type Value } from "./values.js";

/** A name in more files is too common to be worth reading them all. */
const MAX_FILES = 25;

/** Unknown, unless every mention of the function is a call whose argument is known. */
export function passedFor(context: Context, parameter: Declaration): Value[] {
  const { program, members, evaluate } = context;
  const callable = parameter.scope.owner;
  if (!callable || callable.decorator) return UNKNOWN_VALUE;
  const called = has(callable, "constructor") ? members.ownerOf(callable) : callable;
  const text = called && (called.name || holderOf(called)?.name);
  const paths = text ? program.filesWith(text, context.language) : [];
  if (!text || paths.length > MAX_FILES) return UNKNOWN_VALUE;

  const isCalled = (value: Value) =>
    value.kind === "function" ? value.declaration === called : value.kind === "type" && value.type === called;
  const values: Value[] = [];
  for (const name of program.models(paths).flatMap((model) => namesOf(model, text))) {
    // A class is also named in annotations and in tests of a type, which call nothing.
    const mayCall = name.arguments || (called === callable && name.use === "reference" && !name.declaration);
    if (!mayCall || !evaluate(name).some(isCalled)) continue;
    const passed = evaluate(argumentFor(parameter, callable, name));
    if (passed.some((each) => each.kind === "unknown" && each !== UNSEEN_ARGUMENT)) return UNKNOWN_VALUE;
    values.push(...passed);
  }
  return values.length > 0 ? [...values, UNSEEN_ARGUMENT] : UNKNOWN_VALUE;
}

function argumentFor(parameter: Declaration, { parameters = [] }: Declaration, call: Name): Expression {
  const labels = call.labels ?? call.arguments?.map(() => "") ?? [];
  const positional = parameters.filter((each) => !has(each, "receiver"));
  const index = labels.includes("*") ? -1 : parametersFor(positional, labels).indexOf(parameter);
  return call.arguments?.[index] ?? UNKNOWN;
}
