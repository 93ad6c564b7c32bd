// Which parameter each argument of a call goes to, where arguments can be named or follow the parentheses.
import { type Declaration, type Expression, has, type Label, type Name } from "../../languages/model/model.js";

/** Gives the parameter of each argument, or `undefined` for one that has none. */
export function parametersFor(parameters: Declaration[], labels: Label[]): (Declaration | undefined)[] {
  const taken: (Declaration | undefined)[] = [];
  for (const label of labels) {
    const free = parameters.filter((each) => !taken.includes(each));
    const previous = taken.at(-1);
    if (label === "{}") taken.push(trailingParameter(free, previous));
    else if (label) taken.push(free.find((each) => (each.label ?? each.name) === label));
    else taken.push(has(previous, "variadic") ? previous : free.find((each) => !each.label));
  }
  return taken;
}

/** The parameter that each argument of a call goes to. After a spread, that is not known. */
export function parametersOfCall({ parameters = [] }: Declaration, call: Name): (Declaration | undefined)[] {
  const labels = call.labels ?? call.arguments?.map(() => "") ?? [];
  const positional = parameters.filter((each) => !has(each, "receiver"));
  return labels.includes("*") ? [] : parametersFor(positional, labels);
}

export function argumentFor(parameter: Declaration, callable: Declaration, call: Name): Expression | undefined {
  return call.arguments?.[parametersOfCall(callable, call).indexOf(parameter)];
}

export function acceptsLabels({ parameters }: Declaration, labels: Label[]): boolean {
  if (!parameters) return true;
  const taken = parametersFor(parameters, labels);
  const isServed = (each: Declaration) => taken.includes(each) || has(each, "optional") || has(each, "variadic");
  return !taken.includes(undefined) && parameters.every(isServed);
}

/** The last, unless labels fix the order of the arguments. Then it is the next that takes a function. */
function trailingParameter(free: Declaration[], previous: Declaration | undefined): Declaration | undefined {
  const next = free.filter(({ label, offset }) => label !== undefined && offset > (previous?.offset ?? 0));
  return next.find((each) => each.type?.kind === "declared" || !has(each, "optional")) ?? free.at(-1);
}
