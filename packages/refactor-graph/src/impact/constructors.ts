// No code names a constructor: it names the type. So whoever asks who uses one is given the users of that.
import type { Definition } from "@neurospec/core-index";
import { has } from "../languages/model/model.js";
import { symbolOf, type Target, targetFor, targetOf } from "../references/target.js";
import type { Analysis } from "../resolvers/analysis.js";

/** Like `targetOf`. A method that a keyword declares, such as an initialiser or a subscript, gives its type. */
export async function targetOrType(
  analysis: Analysis,
  path: string,
  definition: Definition,
): Promise<Target | undefined> {
  const target = await targetOf(analysis, path, definition);
  if (target || definition.kind !== "method") return target;
  const owner = (await analysis.snapshot.outline(path))[definition.parent ?? -1];
  const type = owner && (await targetOf(analysis, path, owner));
  return type?.declaration.kind === "type"
    ? { ...type, symbol: symbolOf(path, definition), isConstructor: true }
    : undefined;
}

/** The type that a constructor makes, standing for that constructor. */
export async function typeMadeBy(analysis: Analysis, { declaration, symbol }: Target): Promise<Target | undefined> {
  const type = has(declaration, "constructor") ? declaration.scope.owner : undefined;
  return type?.name ? { ...(await targetFor(analysis, type)), symbol, isConstructor: true } : undefined;
}
