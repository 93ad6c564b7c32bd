// Chooses among functions of one name by the arguments of a call.
import { type Declaration, has, type Name } from "../../languages/model/model.js";
import { acceptsLabels, parametersFor } from "./arguments.js";
import type { Context } from "./context.js";
import { type Declared, UNKNOWN_VALUE, type Value } from "./values.js";

type Fit = "no" | "maybe" | "subtype" | "exact";

export function acceptsCount({ parameters }: Declaration, count: number): boolean {
  if (!parameters) return true;
  // The receiver of an extension method may be written as an argument or not.
  const required = parameters.filter(
    (each) => !has(each, "optional") && !has(each, "variadic") && !has(each, "receiver"),
  );
  return required.length <= count && (count <= parameters.length || has(parameters.at(-1), "variadic"));
}

export function chooseOverloads(candidates: Declared[], call: Name, context: Context): Declared[] {
  const { arguments: values = [], labels } = call;
  // Another language passes the receiver of an extension as an argument.
  if (!labels && candidates.some(({ declaration }) => declaration.receiver)) return candidates;
  const byCount = candidates.filter(({ declaration }) =>
    labels ? acceptsLabels(declaration, labels) : acceptsCount(declaration, values.length),
  );
  if (byCount.length <= 1) return byCount.length > 0 ? byCount : candidates;
  const fits = new Map(byCount.map((each) => [each, fitsOf(each, call, context)]));
  const having = (...allowed: Fit[]) => byCount.filter((each) => fits.get(each)?.every((fit) => allowed.includes(fit)));
  return [having("exact"), having("exact", "subtype", "maybe")].find(({ length }) => length > 0) ?? byCount;
}

/** How well each argument of a call fits its parameter. */
export function fitsOf({ declaration, bindings }: Declared, call: Name, context: Context): Fit[] {
  const { arguments: values = [], labels } = call;
  const { parameters = [] } = declaration;
  const own = parameters.filter((each) => !has(each, "receiver") || parameters.length === values.length);
  const taking = labels ? parametersFor(own, labels) : values.map((_, index) => own[Math.min(index, own.length - 1)]);
  const mayConvert = context.language.changesType !== undefined;
  return values.map((value, index) => {
    const parameter = taking[index];
    const wanted = parameter?.type && !has(parameter, "variadic") ? context.evaluate(parameter.type, bindings) : [];
    const [[given, ...more] = UNKNOWN_VALUE, [type]] = [context.evaluate(value), wanted];
    const fit = given && type && more.length === 0 ? fitOf(given, type, context) : "maybe";
    return fit === "no" && mayConvert && given && type && mayBecome(given, type, context) ? "maybe" : fit;
  });
}

/** Whether a test of its type, or an implicit conversion, could make a value fit after all. */
function mayBecome(given: Value, wanted: Value, { members, language }: Context): boolean {
  if (language.changesType === "by conversion") return true;
  if (wanted.kind !== "instance") return false;
  if (given.kind === "instance") return members.isSubtype(wanted.type, given.type);
  return (
    members.supertypes(wanted).external.length > 0 &&
    !language.library.primitives?.flat().some((name) => "name" in given && given.name === name)
  );
}

function fitOf(given: Value, wanted: Value, { members, language: { library } }: Context): Fit {
  const groupOf = (value: Value) =>
    value.kind === "external" && !value.path
      ? library.primitives?.find((group) => group.includes(value.name))
      : undefined;
  if (given.kind === "function") return groupOf(wanted) ? "no" : "maybe";
  if (given.kind === "instance" && wanted.kind === "instance") {
    return given.type === wanted.type ? "exact" : members.isSubtype(given.type, wanted.type) ? "subtype" : "no";
  }
  if (given.kind === "instance" && wanted.kind === "external") {
    return groupOf(wanted) || members.supertypes(given).external.length === 0 ? "no" : "maybe";
  }
  if (given.kind !== "external" || given.path || given.receiver) return "maybe";
  if (wanted.kind === "instance") return "no";
  if (wanted.kind !== "external" || given.name === "") return "maybe";
  if (given.name === wanted.name) return "exact";
  return groupOf(wanted) && groupOf(wanted) !== groupOf(given) ? "no" : "maybe";
}
