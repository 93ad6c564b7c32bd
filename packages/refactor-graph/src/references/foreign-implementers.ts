// Where a type implements an interface just by having its methods, a library's type may do so, and keeps its names.
import type { Hazard } from "../languages/language.js";
import { type Declaration, has, type Name } from "../languages/model/model.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { holderOf } from "../resolvers/syntax/models.js";
import type { Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";

/** The signs that a library's type stands for an interface that declares the target. A server's compiler sees this itself. */
export async function foreignImplementers(
  analysis: Analysis,
  { language }: Target,
  occurrences: Occurrence[],
): Promise<Hazard[]> {
  if (
    language.structuralTyping !== "always" ||
    !language.isStaticallyTyped ||
    (await analysis.resolverFor(language)).server
  )
    return [];
  const methods = occurrences.flatMap(({ verdict, meant }) =>
    verdict === "use" ? meant.flatMap((each) => each.declaration ?? []) : [],
  );
  const required = methods.filter(({ scope }) => has(scope.owner, "interface"));
  const passed = await analysis.snapshot.map(required, ({ scope }) =>
    scope.owner ? libraryArguments(analysis, scope.owner) : [],
  );
  const unimplemented = required.length === methods.length ? required : [];
  return [
    ...passed
      .flat()
      .map(
        (call): Hazard => ({ ...placeOf(call), reason: "passes a library's value for its interface", risk: "high" }),
      ),
    ...unimplemented.map(
      (each): Hazard => ({
        ...placeOf(each),
        reason: "no type of the project implements it, so a library's may",
        risk: "low",
      }),
    ),
  ];
}

/** The calls, in the files that name an interface, which give a library's value to a parameter of that type. */
async function libraryArguments({ snapshot, syntax }: Analysis, type: Declaration): Promise<Name[]> {
  const models = await snapshot.map(type.name ? await snapshot.filesWith(type.name) : [], (path) => syntax.model(path));
  const takesIt = ({ type: wanted }: Declaration) =>
    wanted?.kind === "instance" && wanted.of.kind === "name" && wanted.of.text === type.name;
  const takers = new Set(
    models
      .flatMap((model) => model?.declarations.filter(({ parameters }) => parameters?.some(takesIt)) ?? [])
      .map((each) => each.name || holderOf(each)?.name),
  );
  const calls = models.flatMap((model) => model?.names.filter((name) => name.arguments && takers.has(name.text)) ?? []);
  const verdicts = await snapshot.map(calls, async (call) => {
    for (const [index, argument] of call.arguments?.entries() ?? []) {
      const wanted = await syntax.evaluate({ kind: "parameter", of: call, index }, call.scope);
      if (!wanted.some((each) => each.kind === "instance" && each.type === type)) continue;
      if ((await syntax.evaluate(argument, call.scope)).some((each) => each.kind === "external" && each.name !== "nil"))
        return true;
    }
    return false;
  });
  return calls.filter((_, index) => verdicts[index]);
}
