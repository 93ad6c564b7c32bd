import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { locate } from "../references/locations.js";
import { mapInBatches } from "../references/meaning.js";
import { isOutside, type Resolver } from "../references/resolver.js";
import { isMemberDeclaration } from "../syntax/mention.js";
import { flowingMembers, hasOptionalMember } from "./flows.js";
import type { Plan } from "./plan.js";
import { mayDescribeData } from "./serialised.js";
import type { Failure } from "./verify.js";

const MAX_NAMED = 8;

/** The members of other types that have to keep the same name as the target, though they are no relatives of it. */
export async function tiedMembers(resolver: Resolver, plan: Plan, failure: Failure | undefined): Promise<Place[]> {
  const { snapshot, server } = resolver;
  const { target, account } = plan;
  if (!server || !target.isMember) return [];
  const isBroken = /^(?:capture|compiler_error)$/.test(failure?.code ?? "");
  const named = isBroken ? [...(await unionMembers(resolver, plan)), ...rejectedKeys(snapshot, plan, failure)] : [];
  if (named.length > 0) return named;
  const mayHide = !failure || failure.code === "unverified";
  const mayFlow = isBroken || (mayHide && hasOptionalMember(snapshot, target.name, account));
  const flowing = mayFlow ? await flowingMembers(resolver, account, failure?.errors?.[0]?.path) : [];
  const isWire = await Promise.all(flowing.map((each) => mayDescribeData(snapshot, each)));
  return flowing.filter((_, index) => !isWire[index]).map(({ path, offset }) => ({ path, offset }));
}

/** The `"total"` in `Needing<Cart, "total">`, if the compiler no longer takes it. It has no effect at run time. */
function rejectedKeys(snapshot: Snapshot, { target, account }: Plan, failure: Failure | undefined): Place[] {
  const keys = account.occurrences.filter(
    ({ verdict, mention }) => verdict === "text" && mention.form === "string" && mention.use === "type",
  );
  const rejections = failure?.errors?.filter(({ message }) => message.includes(`"${target.name}"`)) ?? [];
  const found = rejections.flatMap(({ path, line }) => {
    // An error is reported where its union starts.
    const start = snapshot.file(path)?.startOf(line) ?? 0;
    const key = keys.find((each) => each.path === path && each.offset >= start);
    return key && !snapshot.file(path)?.text.slice(start, key.offset).includes(";") ? key : [];
  });
  return Array.from(new Set(found), ({ path, offset }) => ({ path, offset }));
}

export function describeTies(snapshot: Snapshot, tied: Place[]): string {
  const places = tied
    .slice(0, MAX_NAMED)
    .map((place) => locate(snapshot, place))
    .map(({ path, line }) => `${path}:${line}`);
  const rest = tied.length > MAX_NAMED ? ` and ${tied.length - MAX_NAMED} more` : "";
  return `Renamed with it, since the compiler ties them to it: ${places.join(", ")}${rest}`;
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
