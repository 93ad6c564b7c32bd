import { canUse, dialectOf } from "../languages/dialects.js";
import type { Inquiry } from "../references/inquiry.js";
import { locate } from "../references/locations.js";
import { mapInBatches, meaningOf } from "../references/meaning.js";
import type { Suspect } from "../references/suspects.js";
import type { SymbolInfo } from "../references/target.js";
import { isText } from "../syntax/mention.js";

/** The occurrences of a removed symbol's name that now refer to nothing. */
export async function danglingUses(inquiry: Inquiry, { name, path: home }: SymbolInfo): Promise<Suspect[]> {
  const { snapshot } = inquiry;
  const dialect = dialectOf(home);
  if (!dialect) return [];
  const resolver = await inquiry.resolverFor(dialect);
  const paths = (await snapshot.filesWith(name)).filter((path) => canUse(path, dialect));
  await resolver.load(paths);
  const dangling: Suspect[] = [];
  for (const path of paths) {
    const code = (await snapshot.mentions(path, name)).filter((mention) => !isText(mention));
    const meanings = await mapInBatches(code, ({ offset }) => meaningOf(resolver, { path, offset }));
    for (const { offset } of code.filter((_, index) => meanings[index]?.places.length === 0)) {
      dangling.push({
        ...locate(snapshot, { path, offset }),
        reason: `${name} was removed from ${home}`,
        likely: true,
      });
    }
  }
  return dangling;
}
