// What a symbol uses. `edgesFrom` turns the names of `findOutgoing` into symbols, for this walk and for `paths`.
import { projectPath } from "@neurospec/base/paths";
import type { Definition } from "@neurospec/core-index";
import { canName } from "../languages/languages.js";
import { type Declaration, has, isMember, type Name } from "../languages/model/model.js";
import { keyOf, type Place } from "../project/source-file.js";
import { frameworkBehind } from "../references/links.js";
import { locate } from "../references/locations.js";
import { type Extent, findOutgoing } from "../references/outgoing.js";
import { type Target, targetFor, targetOf } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { namesBetween } from "../resolvers/syntax/models.js";
import { withinFanOut } from "./dependants.js";
import { requestEdges } from "./requests.js";
import type { Dependency, Impact, ImpactRequest } from "./result.js";

/** A name inside a definition, with the symbols that it means and those that it may mean. */
export interface Edge {
  name: Name;
  targets: Target[];
  /** If it is not resolved, the project's definitions of that name. */
  candidates: (Definition & { path: string })[];
  /** For a request that is in doubt, the handlers that it may reach. */
  guesses?: Target[];
}

export const isCall = (name: Name): boolean => name.use === "call";
export const isCallable = ({ kind }: Pick<Definition, "kind">): boolean => /^(?:function|method|macro)$/.test(kind);

export async function addDependencies(analysis: Analysis, impact: Impact, start: Target): Promise<void> {
  const dependencies: Dependency[] = [];
  const external = new Set<string>();
  const seen = new Set([keyOf(start)]);
  let level = [start];
  for (let depth = 1; depth <= impact.depth && level.length > 0; depth++) {
    const next: Target[] = [];
    for (const from of withinFanOut(level, impact, `Depth ${depth} leaves out the dependencies`)) {
      analysis.report(`Finding what ${from.symbol.qualifiedName} uses`);
      for (const edge of await edgesFrom(analysis, from)) {
        const { name, targets, candidates } = edge;
        for (const target of targets) {
          dependencies.push({ ...dependencyOf(analysis, from, name, target), depth });
          if (isCallable(target.symbol) && !seen.has(keyOf(target)) && seen.add(keyOf(target))) next.push(target);
        }
        if (depth > 1) continue;
        if (candidates.length > 0 || edge.guesses) impact.unverified.push(doubtOf(analysis, edge));
        else if (targets.length === 0 && isCall(name)) external.add(name.text);
      }
    }
    level = next;
  }
  if ((await definitionsOf(analysis, start)).length === 0)
    impact.gaps.push(`${start.name} has no definition of its own to look into.`);
  if (isMember(start.declaration) && has(start.declaration.scope.owner, "interface"))
    impact.gaps.push(`What the implementations of ${start.symbol.qualifiedName} use is not included. Ask about one.`);
  impact.dependencies = dependencies;
  impact.externalCalls = [...external];
}

/** A place in an implementation also leads to its interface's member, which has the same users but other code. */
export async function implementationAt(
  analysis: Analysis,
  found: Target,
  { path, line }: ImpactRequest,
): Promise<Target> {
  const { snapshot, syntax } = analysis;
  const file = path === undefined ? undefined : snapshot.file(projectPath(snapshot.root, path));
  if (!file || line === undefined || (found.path === file.path && found.symbol.line === line)) return found;
  const names = namesBetween(await syntax.model(file.path), file.startOf(line), file.startOf(line + 1));
  const own = names.find(({ text, declaration }) => text === found.name && declaration?.kind === "function");
  return own?.declaration ? targetFor(analysis, own.declaration) : found;
}

export function dependencyOf({ snapshot }: Analysis, from: Target, name: Name, target: Target): Dependency {
  const location = locate(snapshot, placeOf(name));
  return {
    ...location,
    depth: 1,
    kind: name.use,
    within: from.symbol.qualifiedName,
    uses: target.symbol,
    framework: frameworkBehind(name, target),
  };
}

export function doubtOf({ snapshot }: Analysis, { name, candidates, guesses }: Edge): Unverified {
  const [first, ...others] = guesses?.map(({ symbol }) => symbol) ?? candidates;
  const further = others.length > 0 ? ` or ${others.length} more` : "";
  const reason = `${name.text} may be ${first?.path}:${first?.line}${further}`;
  return { ...locate(snapshot, placeOf(name)), reason, likely: isCall(name) };
}

export async function edgesFrom(
  analysis: Analysis,
  from: Target,
  { wanted, keepsMembers }: { wanted?: (name: Name) => boolean | Promise<boolean>; keepsMembers?: boolean } = {},
): Promise<Edge[]> {
  const { snapshot } = analysis;
  const own = await definitionsOf(analysis, from);
  const outgoing = await snapshot.map(own, (each) => findOutgoing(analysis, each.path, each, wanted, keepsMembers));
  const requests = await snapshot.map(own, (each) => requestEdges(analysis, each));
  const named = await snapshot.map(outgoing.flat(), async ({ name, declarations, isUnknown, isAmbiguous }) => {
    const found = (await Promise.all(declarations.map((place) => targetsAt(analysis, place)))).flat();
    // Overloads are one symbol to a reader, and a declaration in a type hides those of its supertypes.
    const labels = found.map(({ symbol }) => `${symbol.path} ${symbol.qualifiedName}`);
    const isFirst = (index: number) => labels.indexOf(labels[index] ?? "") === index;
    const targets = found.filter((each, index) => isFirst(index) || (isAmbiguous && each.language.hasOverloads));
    const namesakes = isUnknown ? await snapshot.definitions(name.text) : [];
    const candidates = namesakes.filter(
      (each) =>
        !each.local &&
        canName(each.path, from.language) &&
        !targets.some(({ symbol }) => symbol.path === each.path && symbol.line === each.line),
    );
    return { name, targets, candidates };
  });
  return [...named, ...requests.flat()];
}

/** The symbols behind a declaration: through imports under other names, and through the shorthand `{ load }`. */
async function targetsAt(analysis: Analysis, place: Place): Promise<Target[]> {
  const { syntax } = analysis;
  const declaration = await syntax.declarationAt(place);
  if (!declaration) return [];
  const value = (await syntax.namesAt(place)).find((each) => each.shorthand?.side === "value" && !each.declaration);
  const behind = value ? (await syntax.resolve(value)).declarations : [];
  const borrowed = await Promise.all(
    behind.filter(({ path }) => path === place.path).map((each) => syntax.declarationAt(each)),
  );
  const meant = borrowed.find((each) => each?.kind === "function" || each?.kind === "alias") ?? declaration;
  const ends = meant.kind === "alias" ? await syntax.origins(meant) : [meant];
  const isSymbol = (each: Declaration) =>
    each.name !== "" && !/^(?:alias|module|type parameter)$/.test(each.kind) && !has(each, "parameter");
  const symbols = ends.filter((each) => isSymbol(each) || (has(each, "parameter") && isMember(each)));
  // An anonymous default export has only its alias.
  const exported =
    symbols.length === 0 ? ends.filter(({ isExportOnly, name }) => isExportOnly && name === "default") : [];
  return Promise.all([...symbols, ...exported.slice(-1)].map((each) => targetFor(analysis, each)));
}

/** Where a symbol's code is. Overloads of one implementation and accessors are several definitions of one symbol. */
async function definitionsOf(analysis: Analysis, target: Target): Promise<(Extent & { path: string })[]> {
  const { snapshot, syntax } = analysis;
  const twins = target.isConstructor ? [] : await syntax.twins(target.declaration);
  const others = await Promise.all(twins.map(async (each) => (await targetFor(analysis, each)).symbol));
  const found = new Map<Definition, string>();
  for (const { path, line, name } of [target.symbol, ...others]) {
    const definition = (await snapshot.outline(path)).find((each) => each.line === line && each.name === name);
    if (definition) found.set(definition, path);
  }
  const { path, declaration } = target;
  // An outline lacks some functions, such as the methods of an object that is passed as an argument.
  if (found.size === 0 && declaration.body) {
    const [start, end] = [locate(snapshot, target), locate(snapshot, { path, offset: declaration.body.end })];
    return [{ path, startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column }];
  }
  return [...found].map(([definition, path]) => ({ ...definition, path }));
}

export async function candidateTargets(analysis: Analysis, { candidates, guesses }: Edge): Promise<Target[]> {
  if (guesses) return guesses;
  const targets = await analysis.snapshot.map(candidates, (each) => targetOf(analysis, each.path, each));
  return targets.filter((each) => !!each);
}
