// Java's frameworks name a property, and find its accessor or else its field by reflection. So each class gets a derived
// member for each way to use a property, which stands at whatever would be found.
import type { Spelling } from "../../languages/language.js";
import type { Builder } from "../../languages/model/builder.js";
import { type Declaration, has, isMember } from "../../languages/model/model.js";
import { decapitalised, derive } from "../reading.js";

export const READABLE = "readable property";
export const WRITABLE = "writable property";
/** For what ignores accessors, as JPA does. */
export const FIELD = "field by reflection";

/** `getTotal` has the property `total`, and `getURL` has `URL`. */
function propertyOf(accessor: string): string | undefined {
  const rest = /^(?:get|set|is)(\p{Lu}.*)/u.exec(accessor)?.[1];
  return rest && (/^\p{Lu}{2}/u.test(rest) ? rest : decapitalised(rest));
}

function spaceOf({ kind, name, parameters = [] }: Declaration): string | undefined {
  if (kind !== "function" || !propertyOf(name)) return undefined;
  if (name.startsWith("set")) return parameters.length === 1 ? WRITABLE : undefined;
  return parameters.length === 0 ? READABLE : undefined;
}

export function isField(declaration: Declaration): boolean {
  return declaration.kind === "variable" && isMember(declaration) && !has(declaration, "static");
}

export function propertySpellings(declaration: Declaration): Spelling["of"][] {
  return spaceOf(declaration) ? [propertyOf] : [];
}

export function declareProperties({ model }: Builder): void {
  if (model.facts[READABLE]) return;
  model.facts[READABLE] = true;
  for (const method of model.declarations.filter(isMember)) {
    const [name, space] = [propertyOf(method.name), spaceOf(method)];
    const type = space === WRITABLE ? method.parameters?.[0]?.type : method.type;
    if (name && space) derive(method.scope, method, { kind: "variable", name, space, type });
  }
  for (const field of model.declarations.filter(isField)) {
    const { name, scope, type } = field;
    const taken = scope.declarations?.get(name)?.map(({ space }) => space) ?? [];
    for (const space of [READABLE, WRITABLE, FIELD].filter((each) => !taken.includes(each)))
      derive(scope, field, { kind: "variable", name, space, type });
  }
}
