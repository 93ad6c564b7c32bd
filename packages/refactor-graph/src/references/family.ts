import { keyOf, type Place } from "../project/source-file.js";
import { isMemberDeclaration } from "../syntax/mention.js";
import { SyntaxResolver } from "../syntax/syntax-resolver.js";
import { inheritedRelatives } from "./ancestry.js";
import { isOutside, type Resolver } from "./resolver.js";
import type { Target } from "./target.js";

/** The declarations that must share one name, and the uses that a language server lists for them. Keys are `keyOf`. */
export interface Family {
  declarations: Map<string, Place>;
  references: Map<string, Place>;
  /** A library's declaration that the family implements or overrides. */
  inLibrary?: Place;
  /** The files outside the root that use it, and are not a library's. */
  beyondRoot: Set<string>;
}

/** Follows overloads, interfaces, overrides and implementations from one declaration, in both directions. */
export async function traceFamily(resolver: Resolver, target: Target): Promise<Family> {
  const { snapshot } = resolver;
  const family: Family = {
    declarations: new Map([[keyOf(target), target]]),
    references: new Map(),
    beyondRoot: new Set(),
  };
  const admit = (place: Place) => {
    if (isOutside(place)) family.inLibrary ??= target.isMember ? place : undefined;
    else if (snapshot.file(place.path)?.wordAt(place.offset) === target.name)
      family.declarations.set(keyOf(place), place);
  };
  // A server sees only the variant for this system, and takes a type and a value of one name for two things.
  if (target.mention.declares && !target.mention.link && (!target.isMember || target.path.endsWith(".go"))) {
    for (const twin of await new SyntaxResolver(snapshot).definitions(target)) admit(twin);
  }

  for (const place of target.tied ?? []) admit(place);
  if (!isListable(target)) return family;

  // A map also visits what is added while it is walked.
  for (const declaration of family.declarations.values()) {
    await resolver.load([declaration.path]);
    // Asked about these, a server lists the uses of the variable, or every string with this text.
    if (target.isMember && /^(?:shorthand|string)$/.test((await snapshot.mentionAt(declaration))?.form ?? "")) continue;
    if (target.isMember) for (const relative of await relativesOf(resolver, declaration, target.name)) admit(relative);
    for (const place of await resolver.references(declaration)) {
      if (isOutside(place)) {
        const isLibrary = family.inLibrary || /[\\/](?:node_modules|site-packages)[\\/]|\.d\.ts$/.test(place.path);
        if (!isLibrary) family.beyondRoot.add(place.path);
        // Other servers also list the uses that libraries make of their own interfaces.
        else if (resolver.server?.listsFamilies) admit(place);
      } else if (!family.references.has(keyOf(place))) {
        family.references.set(keyOf(place), place);
        const mention = target.isMember ? await snapshot.mentionAt(place) : undefined;
        if (mention && isMemberDeclaration(mention)) admit(place);
      }
    }
  }
  return family;
}

/** Asked about the variable in `const { total } = cart`, a server lists the uses of the member as well. */
export function isListable({ mention }: Target): boolean {
  return mention.form !== "shorthand";
}

export async function relativesOf(resolver: Resolver, member: Place, name: string): Promise<Place[]> {
  const inherited = resolver.server?.findsOverrides ? [] : await inheritedRelatives(resolver, member, name);
  return [...(await resolver.relatives(member)), ...inherited];
}
