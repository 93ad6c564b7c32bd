// Code such as `handlers[kind]` or `getattr(self, verb)` can reach a member or an export without spelling its name.
import { posix } from "node:path";
import type { Hazard } from "../languages/language.js";
import { canName } from "../languages/languages.js";
import { type Declaration, has, isLocal, isMember, type Lookup, type Scope } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { holderOf } from "../resolvers/syntax/models.js";
import { isWholeString, type Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";

/** An object that more files name is looked for only where the target's name stands too. */
const MAX_FILES = 30;
/** The first few show the reader what kind of look-up it is. */
const MAX_LISTED = 3;
/** The fixed start of a string that code goes on to complete. */
const OPEN_STRING = /(?<=["'`])\w{2,}(?=\$?\{|%s|["']\s*\+)/g;

/** The computed look-ups on the type or module that has the target, and the strings that may be their keys. */
export async function lookupHazards(analysis: Analysis, target: Target, occurrences: Occurrence[]): Promise<Hazard[]> {
  const { snapshot, syntax } = analysis;
  const { declaration, language } = target;
  if (language.isStaticallyTyped) return [];
  const isExport = declaration.scope.kind === "file" && !declaration.reach && !isMember(declaration);
  const type = isMember(declaration) && !declaration.name.startsWith("#") && (await syntax.lineage(declaration)).owner;
  const owner = isExport ? declaration.scope : type;
  if (!owner) return [];

  const holder = type ? holderOf(type) : undefined;
  const further = type ? await filesNaming(analysis, holder) : await wholeImporters(analysis, target);
  const paths = new Set([
    ...occurrences.filter(({ region }) => region === "code").map(({ path }) => path),
    ...(further.length <= MAX_FILES ? further : []),
  ]);
  const all = (await snapshot.map([...paths], (path) => lookupsOn(analysis, owner, path))).flat();
  const lookups = all.filter(({ readsAll }) => !readsAll);
  const spreads = all
    .filter(({ readsAll }) => readsAll && !readsAll.except.includes(declaration.name))
    .map(({ path, offset }): Hazard => ({ path, offset, reason: "hands it to the page under its name", risk: "high" }));
  if (lookups.length === 0) return spreads;

  const { server } = await analysis.resolverFor(language);
  // A table's keys are data, unless its type is just the list of them and a compiler holds each key to that.
  const isChecked = ({ path, isTyped }: Place & Lookup) => isTyped && server?.checks?.test(path) && !holder?.type;
  const isTable = !type || has(type, "literal");
  const mayBeKey = (each: Occurrence) =>
    isWholeString(each, declaration.name) &&
    !language.testTitle?.test(snapshot.text(each.path).slice(Math.max(0, each.offset - 12), each.offset));
  const keys = lookups.every(isChecked) ? [] : occurrences.filter(mayBeKey);
  return [
    ...spreads,
    ...[...new Set(lookups.map(({ path }) => path))].flatMap((path) =>
      builtKeys(snapshot.text(path), path, target.name),
    ),
    ...keys.map(
      ({ path, offset }): Hazard => ({ path, offset, reason: "may be the key of a computed look-up", risk: "high" }),
    ),
    ...lookups.slice(0, MAX_LISTED).map(
      (each): Hazard => ({
        path: each.path,
        offset: each.offset,
        reason: "selects by a computed name, which may be this one",
        risk: isTable && !isChecked(each) ? "high" : "low",
      }),
    ),
  ];
}

/** The strings of a file that start a name, as `on${type}` does `onclose`. Unless a new word starts after it, the file must also quote the rest. */
function builtKeys(text: string, path: string, name: string): Hazard[] {
  const fits = (start: string) =>
    name.startsWith(start) &&
    name !== start &&
    (start.endsWith("_") ||
      /^\p{Lu}/u.test(name.slice(start.length)) ||
      [`"`, "'"].some((quote) => text.includes(quote + name.slice(start.length) + quote)));
  return [...text.matchAll(OPEN_STRING)]
    .filter(([start]) => fits(start))
    .map(({ index }) => ({ path, offset: index, reason: "builds a name that may be this one", risk: "high" }));
}

async function filesNaming({ snapshot }: Analysis, holder: Declaration | undefined): Promise<string[]> {
  return holder && !holder.reach && !isLocal(holder) ? snapshot.filesWith(holder.name) : [];
}

/** The files that take the target's module as a value. */
async function wholeImporters({ snapshot }: Analysis, { path, language }: Target): Promise<string[]> {
  const unit = posix.parse(path).name;
  const naming = (await snapshot.filesWith(unit)).filter((each) => canName(each, language));
  return snapshot.withImports((importsOf) =>
    naming.filter((each) =>
      importsOf(each).some(({ files, names }) => files.includes(path) && (names.includes("*") || names.includes(unit))),
    ),
  );
}

async function lookupsOn({ syntax }: Analysis, owner: Declaration | Scope, path: string): Promise<(Place & Lookup)[]> {
  const model = await syntax.model(path);
  const lookups = model?.lookups.length ? await syntax.lookupsOn(owner, model) : [];
  return lookups.map((each) => ({ ...each, path }));
}
