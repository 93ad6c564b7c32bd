// A library's method may implement one of the project's interfaces, and keeps its name: its type fits the interface by
// having the methods, or a class of the project inherits from it.
import type { Hazard } from "../languages/language.js";
import { type Declaration, type Expression, has, type Scope, UNKNOWN } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { bodyOf, holderOf, namesOf } from "../resolvers/syntax/models.js";
import type { Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";

/** The signs that a library's type stands for an interface that declares the target. A server's compiler sees this itself. */
export async function foreignImplementers(
  analysis: Analysis,
  { language }: Target,
  occurrences: Occurrence[],
): Promise<Hazard[]> {
  if (!language.isStaticallyTyped || (await analysis.resolverFor(language)).server) return [];
  const methods = occurrences.flatMap(({ verdict, meant }) =>
    verdict === "use" ? meant.flatMap((each) => each.declaration ?? []) : [],
  );
  const required = methods.filter(({ scope }) => has(scope.owner, "interface"));
  if (language.structuralTyping !== "always")
    return language.marksOverrides
      ? (await analysis.snapshot.map(required, (each) => inheritedFromLibrary(analysis, each))).flat()
      : [];
  const passed = await analysis.snapshot.map(required, ({ scope }) =>
    scope.owner ? libraryValues(analysis, scope.owner) : [],
  );
  const unimplemented = required.length === methods.length ? required : [];
  return [
    ...passed
      .flat()
      .map((place): Hazard => ({ ...place, reason: "passes a library's value for its interface", risk: "high" })),
    ...unimplemented.map(
      (each): Hazard => ({
        ...placeOf(each),
        reason: "no type of the project implements it, so a library's may",
        risk: "low",
      }),
    ),
  ];
}

/** Where a library's value is given to a parameter or a variable that has the type of an interface. */
async function libraryValues({ snapshot, syntax }: Analysis, type: Declaration): Promise<Place[]> {
  const modelsWith = async (word: string) =>
    (await snapshot.map(word ? await snapshot.filesWith(word) : [], (path) => syntax.model(path))).flatMap(
      (model) => model ?? [],
    );
  const isForeign = async (given: Expression, wanted: Expression, scope: Scope) =>
    (await syntax.evaluate(wanted, scope)).some((each) => each.kind === "instance" && each.type === type) &&
    (await syntax.evaluate(given, scope)).some(({ kind }) => kind === "external");
  const hasIt = ({ type: wanted }: Declaration) =>
    wanted?.kind === "instance" && wanted.of.kind === "name" && wanted.of.text === type.name;
  const declarations = (await modelsWith(type.name)).flatMap((model) => model.declarations);

  const takers = declarations.filter(({ parameters }) => parameters?.some(hasIt));
  const names = [...new Set(takers.map((each) => each.name || (holderOf(each)?.name ?? "")))];
  const mentions = await snapshot.map(names, async (name) =>
    (await modelsWith(name)).flatMap((model) => namesOf(model, name)),
  );
  const flows = [
    ...mentions.flat().flatMap((call) =>
      (call.arguments ?? []).map((given, index) => ({
        at: call,
        given,
        wanted: { kind: "parameter", of: call, index } as const,
      })),
    ),
    ...declarations
      .filter((each) => each.kind === "variable" && hasIt(each))
      .flatMap((at) => (at.assignments ?? []).map(({ value }) => ({ at, given: value, wanted: at.type ?? UNKNOWN }))),
  ];
  const verdicts = await snapshot.map(flows, ({ at, given, wanted }) => isForeign(given, wanted, at.scope));
  return flows.filter((_, index) => verdicts[index]).map(({ at }) => placeOf(at));
}

/** The classes that implement an abstract method with none of their own, and so with one that a library gives them. */
async function inheritedFromLibrary({ snapshot, syntax }: Analysis, method: Declaration): Promise<Hazard[]> {
  if (!bodyOf(snapshot, method).endsWith(";")) return [];
  const isAbstract = ({ scope, offset }: Declaration) =>
    /\babstract\b.*$/.test(snapshot.text(scope.path).slice(Math.max(0, offset - 40), offset));
  return (await syntax.subtypesLacking(method))
    .filter((type) => !isAbstract(type))
    .map((type) => ({
      ...placeOf(type),
      reason: "implements it with a method that it inherits from a library",
      risk: "high",
    }));
}
