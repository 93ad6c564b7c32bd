import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { locate } from "../references/locations.js";
import { mapInBatches } from "../references/meaning.js";
import { isOutside, type Resolver } from "../references/resolver.js";
import { isMemberDeclaration } from "../syntax/mention.js";
import { flowingMembers, hasOptionalMember } from "./flows.js";
import type { Plan } from "./plan.js";
import type { Refusal } from "./result.js";

const MAX_NAMED = 8;

/** The members of other types that have to keep the same name as the target, though they are no relatives of it. */
export async function tiedMembers(resolver: Resolver, plan: Plan, refusal: Refusal | undefined): Promise<Place[]> {
  const { target, account } = plan;
  if (!resolver.server || !target.isMember) return [];
  const isBroken = /^(?:capture|compiler_error)$/.test(refusal?.code ?? "");
  const inUnions = isBroken ? await unionMembers(resolver, plan) : [];
  if (inUnions.length > 0) return inUnions;
  const mayHide = !refusal || refusal.code === "unverified";
  const mayFlow = isBroken || (mayHide && hasOptionalMember(resolver.snapshot, target.name, account.occurrences));
  return mayFlow ? flowingMembers(resolver, account.occurrences) : [];
}

export function describeTies(snapshot: Snapshot, tied: Place[]): string {
  const places = tied
    .slice(0, MAX_NAMED)
    .map((place) => locate(snapshot, place))
    .map(({ path, line }) => `${path}:${line}`);
  const rest = tied.length > MAX_NAMED ? ` and ${tied.length - MAX_NAMED} more` : "";
  return `Renamed with it, since their types are used for each other: ${places.join(", ")}${rest}`;
}

/** `either.id` means the member of each type of a union. */
async function unionMembers(resolver: Resolver, { target, renamed }: Plan): Promise<Place[]> {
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
