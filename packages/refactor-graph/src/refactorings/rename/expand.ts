// Finds all that must keep the same name as the target. Beyond its family, those are the members of other types that
// one use can mean too, and those that a compiler with structural types ties to it.
import { compilerOf } from "../../changes/compiler-check.js";
import type { Sighting } from "../../languages/language.js";
import { type Declaration, has, isMember } from "../../languages/model/model.js";
import type { MemberRename } from "../../languages/server.js";
import { isOutside, keyOf, type Place } from "../../project/source-file.js";
import { locate } from "../../references/locations.js";
import type { Occurrence } from "../../references/occurrence.js";
import { findReferences, type References } from "../../references/references.js";
import type { Target } from "../../references/target.js";
import { assumptionsOf, listUnverified, type Unverified } from "../../references/unverified.js";
import type { Analysis } from "../../resolvers/analysis.js";
import type { Resolution } from "../../resolvers/resolver.js";
import { maySerialise, notesOn } from "./notes.js";
import { withRoutes } from "./routes.js";

/** A member that is taken along may be tied to others in its turn. What lies further is left for the checks to refuse. */
const MAX_ROUNDS = 4;
const MAX_NAMED = 8;

export interface Extent extends References {
  renamed: Occurrence[];
  unverified: Unverified[];
  notes: string[];
}

export async function expand(analysis: Analysis, [target, ...overloads]: [Target, ...Target[]]): Promise<Extent> {
  const { snapshot } = analysis;
  analysis.report(`Finding the uses of ${target.name}`);
  const tied: Place[] = [...overloads];
  let references = await findReferences(analysis, target, { tied });
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const shared = await sharedDeclarations(analysis, references);
    const more = shared.length > 0 ? shared : await compilerTies(analysis, references);
    if (more.length === 0) break;
    tied.push(...more);
    references = await findReferences(analysis, target, { tied });
  }
  references = await withRoutes(analysis, withMixedUsesDoubted(await withoutCopies(analysis, references)));
  const renamed = references.occurrences.filter(({ verdict }) => verdict === "use");
  const notes = [...assumptionsOf(references), ...(await notesOn(analysis, references))];
  if (tied.length > 0) {
    const places = tied.slice(0, MAX_NAMED).map((place) => `${place.path}:${locate(snapshot, place).line}`);
    const rest = tied.length > MAX_NAMED ? ` and ${tied.length - MAX_NAMED} more` : "";
    notes.push(`Renamed with it, since they must share its name: ${places.join(", ")}${rest}`);
  }
  return { ...references, renamed, notes, unverified: await listUnverified(analysis, references) };
}

/** What a language needs to look for ties with its compiler. */
export function memberRename(analysis: Analysis, { target, occurrences }: References): MemberRename {
  const sight = ({ path, offset, span }: Occurrence, name: Sighting["name"]): Sighting => ({
    path,
    offset,
    span,
    name,
  });
  const isOwn = ({ path, offset, resolution }: Occurrence) =>
    resolution?.declarations.every((each) => keyOf(each) === keyOf({ path, offset }));
  // The key of a literal that has a type goes wherever that type goes.
  const isFree = (each: Occurrence) =>
    !each.names.some(({ declaration }) => has(declaration?.scope.owner, "literal")) ||
    each.names.length > 1 ||
    isOwn(each);
  const memberAt = (names: Occurrence["names"]) =>
    names.find(({ declaration }) => declaration && isMember(declaration)) ?? names[0];
  return {
    snapshot: analysis.snapshot,
    name: target.name,
    uses: occurrences.filter(({ verdict }) => verdict === "use").map((each) => sight(each, memberAt(each.meant))),
    others: occurrences
      .filter((each) => each.verdict !== "use" && each.region === "code" && isFree(each))
      .map((each) => sight(each, memberAt(each.names))),
    compile: compilerOf(analysis, target.language),
  };
}

/** `either.id` means the member of each type of a union, a call any of several overloads, and a name either of two imports. */
async function sharedDeclarations(analysis: Analysis, { target, family, occurrences }: References): Promise<Place[]> {
  const mayShare = (other: Declaration | undefined) =>
    other &&
    (isMember(target.declaration) ||
      target.language.hasOverloads ||
      (!target.language.isStaticallyTyped && other.scope.kind === "file" && other.kind !== "alias"));
  const isRival = ({ verdict, names }: Occurrence) =>
    verdict !== "use" && names.some((each) => mayShare(each.declaration));
  if (!occurrences.some(isRival)) return [];
  const meant = await analysis.snapshot.map(occurrences, async ({ verdict, meant: [name], resolution }) => {
    const isOverloaded = resolution?.isAmbiguous && target.language.hasOverloads;
    if (!name || name.declaration || (verdict !== "use" && !isOverloaded)) return [];
    // A compiler takes two types with the same members for one, while syntax keeps them apart.
    const resolutions = [resolution ?? (await analysis.resolve(name)), await analysis.syntax.resolve(name)];
    const meansOwn = ({ declarations }: Resolution) =>
      declarations.some((place) => family.declarations.has(keyOf(place)));
    return resolutions
      .filter((each) => meansOwn(each) && (isOverloaded || !each.isAmbiguous))
      .flatMap((each) => each.declarations);
  });
  const others = meant.flat().filter((place) => !isOutside(place) && !family.declarations.has(keyOf(place)));
  return [...new Map(others.map((place) => [keyOf(place), place])).values()];
}

async function compilerTies(analysis: Analysis, references: References): Promise<Place[]> {
  const { target } = references;
  const { server } = await analysis.resolverFor(target.language);
  const found = isMember(target.declaration)
    ? ((await server?.findTies?.(memberRename(analysis, references))) ?? [])
    : [];
  // A type that describes data from outside has to keep the old name.
  const isData = await analysis.snapshot.map(found, async (place) => {
    const member = await analysis.syntax.declarationAt(place);
    return member && !has(member.scope.owner, "literal") && maySerialise(analysis, target, member);
  });
  return found.filter((_, index) => !isData[index]).map(({ path, offset }) => ({ path, offset }));
}

/** After `const api = { load }`, a server lists `api.load` as a use of the function. The key keeps its name. */
async function withoutCopies(analysis: Analysis, references: References): Promise<References> {
  const { target, family } = references;
  if (isMember(target.declaration) || !references.occurrences.some(({ meant }) => meant.some((each) => each.shorthand)))
    return references;
  const isOtherMember = async (place: Place) => {
    const declaration =
      isOutside(place) || family.declarations.has(keyOf(place))
        ? undefined
        : await analysis.syntax.declarationAt(place);
    return declaration && isMember(declaration);
  };
  const occurrences = await analysis.snapshot.map(references.occurrences, async (each): Promise<Occurrence> => {
    const name = each.verdict === "use" ? each.meant.find(({ form }) => form === "member") : undefined;
    if (!name) return each;
    const places = [await analysis.resolve(name), await analysis.syntax.resolve(name)].flatMap(
      ({ declarations }) => declarations,
    );
    return (await Promise.all(places.map(isOtherMember))).includes(true) ? { ...each, verdict: "other" } : each;
  });
  return { ...references, occurrences };
}

/** A use that may at times mean something else cannot follow the target alone. */
function withMixedUsesDoubted(references: References): References {
  const hasRivals = references.occurrences.some(
    ({ verdict, names }) => verdict !== "use" && names.some(({ declaration }) => declaration && isMember(declaration)),
  );
  const occurrences = references.occurrences.map((each): Occurrence => {
    const { verdict, doubt, resolution, meant } = each;
    if (verdict !== "use" || doubt || !resolution) return each;
    if (
      meant[0]?.form === "bare" &&
      !references.target.language.isStaticallyTyped &&
      resolution.declarations.some(isOutside)
    )
      return { ...each, doubt: { reason: "it may also be imported from a library", risk: "high" } };
    if (meant[0]?.form !== "member") return each;
    if (resolution.declarations.some(isOutside))
      return { ...each, doubt: { reason: "its receiver may also be a library's", risk: "high" } };
    return resolution.isOpen && hasRivals
      ? { ...each, doubt: { reason: "its receiver may also have a type that is unknown", risk: "low" } }
      : each;
  });
  return { ...references, occurrences };
}
