// Every whole-word occurrence of a name gets exactly one verdict. Nothing is left out because a server did not list it.
import { canUse, dialectOf } from "../languages/dialects.js";
import { keyOf, type Place } from "../project/source-file.js";
import { isText, type Mention } from "../syntax/mention.js";
import { type Family, traceFamily } from "./family.js";
import { judge, type Ruling } from "./judge.js";
import { type Meaning, mapInBatches, meaningOf } from "./meaning.js";
import type { Resolver } from "./resolver.js";
import type { Target } from "./target.js";
import { unindexedOccurrences, unreadableFiles, usesBeyondRoot } from "./unindexed.js";

export interface Occurrence extends Place, Ruling {
  mention: Mention;
  meaning?: Meaning;
}

export interface Account {
  family: Family;
  /** In the order of paths and offsets. */
  occurrences: Occurrence[];
}

/** The files that could name a target. Python and C# pass arguments by the names of parameters. */
export async function filesToSearch({ snapshot }: Resolver, target: Target, word: string): Promise<string[]> {
  return target.isLocal && !target.dialect.namedArguments ? [target.path] : snapshot.filesWith(word);
}

export async function accountFor(resolver: Resolver, target: Target): Promise<Account> {
  const { snapshot } = resolver;
  const { name, dialect } = target;
  const indexed = await filesToSearch(resolver, target, name);
  await resolver.load(indexed.filter((path) => dialectOf(path) === dialect));
  // The server works while the files are parsed.
  const [family] = await Promise.all([
    traceFamily(resolver, target),
    mapInBatches(indexed, async (path) => canUse(path, dialect) && snapshot.mentions(path, name)),
  ]);
  // A server also reads files that the index leaves out, such as generated ones.
  const paths = new Set([target.path, ...indexed, ...Array.from(family.references.values(), ({ path }) => path)]);

  const found: (Place & { mention: Mention })[] = [];
  const occurrences: Occurrence[] = [];
  for (const path of paths) {
    if (canUse(path, dialect)) {
      for (const mention of await snapshot.mentions(path, name)) found.push({ path, offset: mention.offset, mention });
      continue;
    }
    const verdict = dialectOf(path) ? "other" : "text";
    for (const offset of snapshot.file(path)?.offsetsOf(name) ?? []) {
      occurrences.push({ path, offset, verdict, mention: { offset, form: "string", use: "reference" } });
    }
  }

  const judged = await mapInBatches(found, async (occurrence): Promise<Occurrence> => {
    const key = keyOf(occurrence);
    const isKnown = family.references.has(key) || family.declarations.has(key);
    const meaning = isKnown || isText(occurrence.mention) ? undefined : await meaningOf(resolver, occurrence);
    return { ...occurrence, meaning, ...(await judge({ resolver, target, family }, occurrence, meaning)) };
  });
  const unseen = target.isLocal
    ? []
    : [
        ...unindexedOccurrences(snapshot, target, paths),
        ...unreadableFiles(snapshot, target),
        ...usesBeyondRoot(family),
      ];
  const all = [...occurrences, ...judged, ...unseen];
  return {
    family,
    occurrences: all.sort((a, b) => (a.path === b.path ? a.offset - b.offset : a.path < b.path ? -1 : 1)),
  };
}
