// What a definition uses: the one way to ask, for dependencies, for paths between symbols and for unused code.
import type { Definition } from "@neurospec/core-index";
import { isLocal, isMember, type Name } from "../languages/model/model.js";
import { isOutside, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { namesBetween } from "../resolvers/syntax/models.js";

export type Extent = Pick<Definition, "startLine" | "startColumn" | "endLine" | "endColumn">;

export interface Outgoing {
  name: Name;
  /** What it refers to in the project, outside the definition. Empty if that is unknown or a library's. */
  declarations: Place[];
  /** It could not be resolved, or not fully. */
  isUnknown: boolean;
  /** It refers to only one of `declarations`, and the code does not show which. */
  isAmbiguous: boolean;
}

/**
 * The names in a definition that refer beyond it, in the order of the text. Without a definition, those of the whole
 * file. Names that are not `wanted` are not resolved. With `keepsMembers`, a type's own members count as beyond it.
 */
export async function findOutgoing(
  analysis: Analysis,
  path: string,
  definition?: Extent,
  wanted: (name: Name) => boolean | Promise<boolean> = () => true,
  keepsMembers = false,
): Promise<Outgoing[]> {
  const { snapshot, syntax } = analysis;
  const file = snapshot.file(path);
  const offsetOf = (line: number, column: number) => (file?.startOf(line) ?? 0) + column - 1;
  const start = definition ? offsetOf(definition.startLine, definition.startColumn) : 0;
  const end = definition ? offsetOf(definition.endLine, definition.endColumn) : (file?.text.length ?? 0);
  const model = await syntax.model(path);
  const implied = new Set(model?.impliedCalls?.filter(({ offset }) => start <= offset && offset < end));
  const names = [...namesBetween(model, start, end), ...implied]
    .filter(({ form, onlyFor }) => form !== "declaration" && form !== "label" && !(onlyFor && form === "opaque"))
    .sort((a, b) => a.offset - b.offset);
  const isBeyond = async (place: Place) => {
    const declaration = await syntax.declarationAt(place);
    if (keepsMembers && declaration && isMember(declaration)) return true;
    // A function may call another that is declared beside it, inside a third.
    const isVariable = declaration && isLocal(declaration) && declaration.kind !== "function";
    return !isVariable && !(place.path === path && start <= place.offset && place.offset < end);
  };
  const all = await snapshot.map(names, async (name): Promise<Outgoing[]> => {
    if (!(await wanted(name))) return [];
    // A server would answer for the word that is written.
    const resolution = await (implied.has(name) ? syntax : analysis).resolve(name);
    const { declarations: found, isOpen = false, isAmbiguous = false } = resolution;
    const own = found.filter((place) => !isOutside(place));
    if (implied.has(name) && (own.length === 0 || resolution.isByName)) return [];
    const beyond = await Promise.all(own.map(isBeyond));
    const declarations = own.filter((_, index) => beyond[index]);
    const isInternal = own.length > 0 && declarations.length === 0 && !isOpen;
    return isInternal ? [] : [{ name, declarations, isUnknown: isOpen || found.length === 0, isAmbiguous }];
  });
  return all.flat();
}
