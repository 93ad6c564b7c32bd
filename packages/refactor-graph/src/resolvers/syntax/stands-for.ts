import { type Declaration, has, type Lookup, type Scope } from "../../languages/model/model.js";
import type { Inference } from "./inference.js";
import { holderOf } from "./models.js";
import { isSymbol, type Referent } from "./values.js";

/** Imports may form a cycle. */
const MAX_ALIASES = 8;

/** Whether the receiver of a look-up is known to be, at times, the module of a file, a type, or a value that has that type's members. */
export function mayStandFor(
  inference: Inference,
  { receiver: expression, key, onlyFor }: Lookup,
  owner: Declaration | Scope,
): boolean {
  const { members, evaluate, referents } = inference;
  if (onlyFor && ("path" in owner || !has(owner, onlyFor))) return false;
  if (key && isSymbol(evaluate(key))) return false;
  const values = evaluate(expression);
  if ("path" in owner)
    return values.some((each) => each.kind === "module" && (each.scope === owner || each.paths.includes(owner.path)));
  const isRelated = (type: Declaration) =>
    members.isSubtype(type, owner) || (!has(owner, "literal") && members.isSubtype(owner, type));
  if (values.some((each) => "type" in each && isRelated(each.type))) return true;

  // An annotation such as `Record<string, string>` hides the literal that a variable holds.
  const holder = holderOf(owner);
  const isHolder = (each: Referent, depth: number): boolean =>
    each.kind === "declared" &&
    (each.declaration === holder ||
      (each.declaration.kind === "alias" &&
        depth < MAX_ALIASES &&
        inference.aliased(each.declaration).some((next) => isHolder(next, depth + 1))));
  return !!holder && expression.kind === "name" && referents(expression).some((each) => isHolder(each, 0));
}
