import { type Declaration, has, isLocal, isMember } from "../languages/model/model.js";
import { isOutside, keyOf, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import type { Target } from "./target.js";

/** The declarations that must share one name: prototypes, an interface's method with its implementations. Keys are `keyOf`. */
export interface Family {
  declarations: Map<string, Place>;
  /** The uses that a language server lists for them. */
  listed: Map<string, Place>;
  /** A library's declaration that the family implements or overrides. */
  inLibrary?: Place;
  /** The files outside the root that use it, and are not a library's. */
  beyondRoot: Set<string>;
}

/** Follows the ties of a declaration, and of any `tied` to it, in both directions. */
export async function findFamily(analysis: Analysis, target: Target, tied: Place[] = []): Promise<Family> {
  const { snapshot, syntax } = analysis;
  const resolver = await analysis.resolverFor(target.language);
  const family: Family = { declarations: new Map(), listed: new Map(), beyondRoot: new Set() };
  const pending: Place[] = [];
  const admit = (place: Place, isFollowed = true) => {
    if (isOutside(place)) family.inLibrary ??= isMember(target.declaration) ? place : undefined;
    else if (
      !family.declarations.has(keyOf(place)) &&
      snapshot.file(place.path)?.hasWordAt(target.name, place.offset)
    ) {
      family.declarations.set(keyOf(place), place);
      if (isFollowed) pending.push(place);
    }
  };
  family.declarations.set(keyOf(target), target);
  pending.push(target);
  for (const place of tied) admit(place);

  // An array also visits what is added while it is walked.
  for (const place of pending) {
    const names = (await syntax.namesAt(place)).filter(({ text }) => text === target.name);
    const declarations = names.flatMap(({ declaration }) => declaration ?? []);
    // A server sees only the variant for this system, and takes a type and a value of one name for two things.
    for (const declaration of declarations) {
      const twins = (await syntax.twins(declaration)).filter(({ kind }) => kind !== "alias");
      for (const twin of twins) admit(placeOf(twin), !has(twin, "implied"));
    }
    for (const parameter of declarations.filter(
      (each) => has(each, "parameter") && target.language.hasNamedArguments,
    )) {
      for (const peer of await overridingParameters(analysis, parameter)) admit(placeOf(peer));
    }
    // Asked about a shorthand, a server answers for both of its sides. For a local variable, scopes are enough.
    const isSimple = declarations.every(
      (each) => isLocal(each) && !(has(each, "parameter") && target.language.hasNamedArguments),
    );
    // Asked about an alias, it answers for what that stands for.
    const asked =
      isSimple || declarations.some(({ kind }) => kind === "alias") || names.some(({ shorthand }) => shorthand)
        ? syntax
        : resolver;
    if (declarations.some(isMember) && (asked === resolver || !resolver.server)) {
      for (const relative of await asked.relatives(place)) admit(relative);
    }
    for (const use of await asked.references(place)) {
      if (isOutside(use)) {
        if (!family.inLibrary && !resolver.server?.libraries?.test(use.path)) family.beyondRoot.add(use.path);
        // Other servers also list the uses that libraries make of their own interfaces.
        else if (resolver.server?.listsFamilies) admit(use);
      } else if (!family.listed.has(keyOf(use))) {
        family.listed.set(keyOf(use), use);
        const member = isMember(target.declaration) ? await syntax.declarationAt(use) : undefined;
        // The key of a literal may fit several types of a union, which it does not tie together.
        const isKey = member?.kind === "variable" && (has(member.scope.owner, "literal") || has(member, "implied"));
        if (member && isMember(member)) admit(use, !isKey);
      }
    }
  }
  return family;
}

/** A call that names a parameter may arrive at any override of its method. */
async function overridingParameters(
  { syntax }: Analysis,
  { name, scope: { owner } }: Declaration,
): Promise<Declaration[]> {
  const relatives = owner && !has(owner, "constructor") ? await syntax.relatives(placeOf(owner)) : [];
  const methods = await Promise.all(relatives.map((place) => syntax.declarationAt(place)));
  return methods.flatMap((method) => method?.parameters?.filter((each) => each.name === name) ?? []);
}
