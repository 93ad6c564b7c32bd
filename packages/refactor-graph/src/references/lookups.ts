// Code such as `handlers[kind]` or `getattr(self, verb)` can reach a member without spelling its name.

import type { Doubt } from "../languages/language.js";
import { type Declaration, has, isMember, type Lookup } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { holderOf } from "../resolvers/syntax/models.js";
import { isWholeString, type Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";

/** An object with a name this common is looked for only where the member's name stands too. */
const MAX_FILES = 30;
/** The first few show the reader what kind of look-up it is. */
const MAX_LISTED = 3;

/** The computed look-ups on the type of a member, and the strings that may be their keys. */
export async function lookupHazards(
  analysis: Analysis,
  { declaration, language }: Target,
  occurrences: Occurrence[],
): Promise<(Place & Doubt)[]> {
  const { snapshot, syntax } = analysis;
  if (!isMember(declaration) || declaration.name.startsWith("#")) return [];
  const { owner } = await syntax.lineage(declaration);
  if (!owner) return [];
  const holder = holderOf(owner);
  const naming = holder && !holder.reach ? await snapshot.filesWith(holder.name) : [];
  const paths = new Set([
    ...occurrences.filter(({ region }) => region === "code").map(({ path }) => path),
    ...(naming.length <= MAX_FILES ? naming : []),
  ]);
  const lookups = (await snapshot.map([...paths], (path) => lookupsOn(analysis, owner, path))).flat();
  if (lookups.length === 0) return [];

  const { server } = await analysis.resolverFor(language);
  // A table's keys are data, unless its type is just the list of them and a compiler holds each key to that.
  const isChecked = ({ path, isTyped }: Place & Lookup) => isTyped && server?.checks?.test(path) && !holder?.type;
  const keys = lookups.every(isChecked) ? [] : occurrences.filter((each) => isWholeString(each, declaration.name));
  const isTable = has(owner, "literal");
  return [
    ...keys.map(({ path, offset }) => ({
      path,
      offset,
      reason: "a string that may be the key of a computed look-up",
      risk: "high" as const,
    })),
    ...lookups.slice(0, MAX_LISTED).map((each) => ({
      path: each.path,
      offset: each.offset,
      reason: "selects a member by a computed name, which may be this one",
      risk: isTable && !isChecked(each) ? ("high" as const) : ("low" as const),
    })),
  ];
}

async function lookupsOn({ syntax }: Analysis, owner: Declaration, path: string): Promise<(Place & Lookup)[]> {
  const model = await syntax.model(path);
  const lookups = model?.lookups.length ? await syntax.lookupsOn(owner, model) : [];
  return lookups.map((each) => ({ ...each, path }));
}
