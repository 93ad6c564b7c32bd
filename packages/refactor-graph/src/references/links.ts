// What the frameworks of a project add to the search for one symbol: further words, further files and further doubts.
import type { Framework } from "../frameworks/framework.js";
import { FRAMEWORKS, frameworksIn } from "../frameworks/frameworks.js";
import type { Doubt, Hazard, Spelling } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import { closestScope, type Declaration, type Name, sharesSpace } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import type { Subject } from "./occurrence.js";
import { type Target, targetFor } from "./target.js";

export interface Links {
  spellings: Spelling[];
  /** One that happens to give the name itself, as `text` is in camel case. It may not do so for a new name. */
  alike?: Spelling;
  /** The files in which the name may be a part of a word. */
  hiding: string[];
  /** Whether a file outside the target's language may name it. */
  reach(path: string): boolean;
}

function frameworksOf({ snapshot }: Analysis, target: Target): Promise<Framework[]> {
  return frameworksIn(snapshot, ({ language }) => language === target.language);
}

export async function linksOf(analysis: Analysis, target: Target): Promise<Links> {
  const { declaration } = target;
  const frameworks = await frameworksOf(analysis, target);
  const hiding = await Promise.all(frameworks.map((each) => each.filesHiding?.(declaration, analysis.snapshot) ?? []));
  const spellings = frameworks.flatMap(({ name, spellings: waysOf }) =>
    (waysOf?.(declaration) ?? []).map((of) => ({ of, framework: name })),
  );
  return {
    spellings: spellings.filter(({ of }) => of(target.name) !== target.name),
    alike: spellings.find(({ of }) => of(target.name) === target.name),
    hiding: hiding.flat(),
    reach: (path) => frameworks.some(({ elsewhere }) => elsewhere?.files.test(path)),
  };
}

/** Whether a framework has made a name, outside the target's language, that means something in it. */
export function leadsInto({ language }: Target, name: Name): boolean {
  return !!name.framework && (name.language ?? closestScope(name.scope, "file").language) === language.id;
}

/** The framework through which a name means a symbol: the one that read the name, made the symbol, or spells it so. */
export function frameworkBehind(name: Name, { declaration, language, name: own }: Target): string | undefined {
  if (name.framework || languageOf(name.scope.path) !== language) return name.framework;
  const isMeant = (each: Declaration) => each.offset === declaration.offset && sharesSpace(each, name);
  if (name.text === own) return declaration.scope.declarations?.get(own)?.find(isMeant)?.madeBy;
  const spellsIt = ({ spellings }: Framework) => spellings?.(declaration).some((of) => of(own) === name.text);
  return FRAMEWORKS.find((each) => each.language === language && spellsIt(each))?.name;
}

/** What a framework finds by its name, and no outline has: the name of a URL, a channel, an event. */
export async function declaredInStrings(analysis: Analysis, text: string, path: string | undefined): Promise<Target[]> {
  const { snapshot, syntax } = analysis;
  const frameworks = [...FRAMEWORKS.filter(({ signs }) => !signs), ...(await frameworksIn(snapshot, () => true))];
  const isRead = (file: string) =>
    frameworks.some(({ language, appliesTo }) => language === languageOf(file) && appliesTo(file, snapshot.text(file)));
  const paths = (path === undefined ? await snapshot.filesWith(text) : [path]).filter(isRead);
  // A name may be meant in another spelling than it is written in, as the event `item-added` is `itemAdded`.
  const places = paths.flatMap(
    (each) =>
      snapshot
        .file(each)
        ?.offsetsOf(text)
        .map((offset) => ({ path: each, offset })) ?? [],
  );
  const isWhole = ({ path: file, offset }: Place) =>
    !/^[.:-]\w/.test(snapshot.text(file).slice(offset + text.length, offset + text.length + 2));
  const names = (await snapshot.map(places.filter(isWhole), (place) => syntax.namesAt(place))).flat();
  // In a given file, any other name is found by its occurrences there.
  const wanted = names.filter(({ isQuoted }) => isQuoted || path === undefined);
  const declared = wanted.flatMap(({ declaration }) => (declaration?.role ? declaration : []));
  return snapshot.map(declared, (each) => targetFor(analysis, each));
}

export async function frameworkHazards(analysis: Analysis, target: Target): Promise<Hazard[]> {
  const project = { snapshot: analysis.snapshot, model: (path: string) => analysis.syntax.model(path) };
  const always = FRAMEWORKS.filter(({ signs, language }) => !signs && language === target.language);
  const frameworks = [...always, ...(await frameworksOf(analysis, target))];
  return (await Promise.all(frameworks.map((each) => each.hazards?.(target.declaration, project) ?? []))).flat();
}

/** A method that a framework makes from a field may override one that is written out, or be overridden by it. */
export async function doubtAboutDerived({ analysis, target }: Subject, other: Declaration): Promise<Doubt | undefined> {
  const own = target.declaration;
  const makes = ({ scope, offset }: Declaration, { name, space }: Declaration) =>
    scope.declarations?.get(name)?.some((each) => each.offset === offset && each.space === space);
  if (!makes(own, other) && !makes(other, own)) return undefined;
  const [ours, theirs] = [await analysis.syntax.lineage(own), await analysis.syntax.lineage(other)];
  const isRelated =
    ours.supertypes.some((each) => each === theirs.owner) || theirs.supertypes.some((each) => each === ours.owner);
  return isRelated ? { reason: "a generated method and a written one override each other", risk: "high" } : undefined;
}
