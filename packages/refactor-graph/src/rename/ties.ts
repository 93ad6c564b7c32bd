import { keyOf, type Place } from "../project/source-file.js";
import { mapInBatches } from "../references/meaning.js";
import { isOutside, type Resolver } from "../references/resolver.js";
import { isMemberDeclaration } from "../syntax/mention.js";
import type { Plan } from "./plan.js";

/** The members of other types that a use means as well, as `either.id` does for each type of a union. */
export async function tiedMembers(resolver: Resolver, { target, renamed }: Plan): Promise<Place[]> {
  if (!resolver.server || !target.isMember) return [];
  const own = new Set(renamed.map(keyOf));
  const meant = (await mapInBatches(renamed, (use) => resolver.definitions(use))).flat();
  const tied = new Map<string, Place>();
  for (const place of meant.filter((each) => !isOutside(each) && !own.has(keyOf(each)))) {
    const isNamesake = resolver.snapshot.file(place.path)?.wordAt(place.offset) === target.name;
    const mention = isNamesake ? await resolver.snapshot.mentionAt(place) : undefined;
    if (mention && isMemberDeclaration(mention)) tied.set(keyOf(place), place);
  }
  return [...tied.values()];
}
