import type { Place } from "../project/source-file.js";
import { SyntaxResolver } from "../syntax/syntax-resolver.js";
import { isOutside, type Resolver } from "./resolver.js";

/** Enough to keep a server busy, and few enough that a cancelled call leaves it little to do. */
const BATCH = 256;

export interface Meaning {
  /** The declarations that a name refers to, the nearest first. Empty when nothing can tell. */
  places: Place[];
  /** A language server is in use, but had no answer here. */
  unseen: boolean;
}

/** Asks the language server what a name means, and syntax where the server is blind. */
export async function meaningOf(resolver: Resolver, place: Place): Promise<Meaning> {
  const places = await resolver.definitions(place);
  if (!resolver.server) return { places, unseen: false };
  const [first] = places;
  const isInOwnFile = first && !isOutside(first) && first.path === place.path;
  // The answer for a quoted key starts at its quote.
  const link = isInOwnFile
    ? (await resolver.snapshot.mentionAt(first.offset === place.offset - 1 ? place : first))?.link
    : undefined;
  // An answer that ends at an import says only that the server could not follow it.
  if (first && (!link || link.name === "*")) return { places, unseen: false };
  return { places: await new SyntaxResolver(resolver.snapshot).definitions(place), unseen: true };
}

/** Like `Promise.all` over a list, with a bound on what is under way. */
export async function mapInBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += BATCH) {
    results.push(...(await Promise.all(items.slice(start, start + BATCH).map(work))));
  }
  return results;
}
