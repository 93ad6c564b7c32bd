import { invalidArgument } from "@neurospec/base/arguments";
import type { Definition } from "@neurospec/core-index";

/** People and languages name the same things differently. */
const KINDS: Record<string, Definition["kind"][]> = {
  function: ["function", "method", "macro"],
  method: ["method", "function"],
  class: ["class", "struct"],
  struct: ["struct", "class"],
  interface: ["interface", "trait"],
  trait: ["trait", "interface"],
  enum: ["enum"],
  type: ["type", "class", "struct", "interface", "trait", "enum"],
  variable: ["variable", "constant"],
  constant: ["constant", "variable"],
  parameter: ["variable"],
  field: ["field", "variant"],
  property: ["field", "method"],
  variant: ["variant"],
  module: ["module"],
  namespace: ["module"],
  macro: ["macro"],
};

const SHORT_FORMS: Record<string, string> = { fn: "function", const: "constant", var: "variable", mod: "module" };

export function isOfKind(
  { kind, signature }: Pick<Definition, "kind" | "signature">,
  wanted: string | undefined,
): boolean {
  if (wanted === undefined) return true;
  const word = wanted.trim().toLowerCase();
  const name = Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word;
  const kinds = name && Object.hasOwn(KINDS, name) ? KINDS[name] : undefined;
  if (!kinds) throw invalidArgument(`There is no kind ${wanted}.`, `The kinds are: ${Object.keys(KINDS).join(", ")}.`);
  // `const total = () => {}` is a function and a variable.
  return kinds.includes(kind) || (kinds.includes("constant") && /^(?:export )?(?:const|let|var) /.test(signature));
}
