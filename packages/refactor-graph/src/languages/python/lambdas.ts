// The built-in functions that hand each element of a collection to a lambda.
import type { Expression, Name } from "../model/model.js";
import { elementOf } from "../model/readers.js";

/** Gives the lambda of `sorted(carts, key=lambda cart: …)`, `carts.sort(key=…)` or `map(lambda cart: …, carts)` its element. */
export function passElements({ text, form, receiver, labels = [], arguments: values = [] }: Name): void {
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
