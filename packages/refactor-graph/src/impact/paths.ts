// The shortest paths from one symbol to another, by a breadth-first search over what each definition uses. A use of a
// member also leads to what overrides or implements it. A second search lets each unresolved call lead to every
// definition of its name, and so finds the calls that could hide a path, or a shorter one.
import { countOf } from "@neurospec/base/budget";
import { has, isMember, type Name } from "../languages/model/model.js";
import { keyOf } from "../project/source-file.js";
import { isCalledByName } from "../refactorings/rename/names.js";
import { findFamily } from "../references/family.js";
import { locate } from "../references/locations.js";
import { type Target, targetFor } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Analysis } from "../resolvers/analysis.js";
import { candidateTargets, dependencyOf, doubtOf, edgesFrom, isCall, isCallable } from "./dependencies.js";
import { findStarts } from "./requests.js";
import type { Dependency, Impact, ImpactRequest } from "./result.js";

/** How many definitions one search looks into. */
const MAX_VISITED = 1500;
const MAX_PATHS = 5;

interface Step {
  from: Target;
  to: Target;
  dependency: Dependency;
  doubt?: Unverified;
}

export async function addPaths(
  analysis: Analysis,
  impact: Impact,
  start: Target,
  request: ImpactRequest & { symbol: string; to: string },
): Promise<void> {
  const ends = await findStarts(analysis, { symbol: request.to });
  impact.paths = [];
  if (ends.length > 1) {
    impact.status = "ambiguous";
    impact.symbols = ends.map(({ symbol }) => symbol);
    return;
  }
  const [end] = ends;
  const search = new Search(analysis, impact, end);
  // A bare name stands for an interface's member together with all its implementations.
  const meantBy = async (target: Target, isBare: boolean) => [target, ...(await search.relativesOf(target, isBare))];
  const starts = await meantBy(start, request.symbol === start.name && request.path === undefined);
  const goals = new Set((await meantBy(end, request.to === end.name)).map(keyOf));

  const limit = request.depth ?? Number.POSITIVE_INFINITY;
  const confirmed = await search.shortest(starts, goals, limit, false);
  const possible = await search.shortest(starts, goals, confirmed[0] ? confirmed[0].length - 1 : limit, true);
  const shown = confirmed.length > 0 ? confirmed : possible;
  impact.to = end.symbol;
  impact.depth = shown[0]?.length ?? request.depth ?? search.deepest;
  impact.paths = shown.map((steps) => steps.map(({ dependency }, index) => ({ ...dependency, depth: index + 1 })));
  impact.unverified = [...new Set(possible.flat().flatMap(({ doubt }) => doubt ?? []))];
}

class Search {
  /** The greatest number of steps that a search has taken. */
  deepest = 0;
  readonly #analysis: Analysis;
  readonly #impact: Impact;
  readonly #end: Target;
  readonly #steps = new Map<string, Promise<Step[]>>();
  readonly #overrides = new Map<string, Promise<Target[]>>();

  constructor(analysis: Analysis, impact: Impact, end: Target) {
    this.#analysis = analysis;
    this.#impact = impact;
    this.#end = end;
  }

  async shortest(starts: Target[], goals: Set<string>, limit: number, mayGuess: boolean): Promise<Step[][]> {
    /** For each symbol that was reached, the shortest paths to it. */
    const reached = new Map<string, Step[][]>(starts.map((each) => [keyOf(each), [[]]]));
    let [level, visited] = [starts, 0];
    for (let length = 1; length <= limit && level.length > 0; length++) {
      const skipped = level.splice(MAX_VISITED - visited).length;
      visited += level.length;
      this.deepest = Math.max(this.deepest, length);
      const all = (await this.#analysis.snapshot.map(level, (each) => this.#stepsFrom(each))).flat();
      const steps = all.filter(({ doubt }) => mayGuess || !doubt);
      const pathsThrough = (step: Step) => (reached.get(keyOf(step.from)) ?? []).map((path) => [...path, step]);
      const found = steps.filter(({ to }) => goals.has(keyOf(to))).flatMap(pathsThrough);
      if (found.length > MAX_PATHS && !mayGuess) this.#impact.gaps.push("There are more paths of this length.");
      if (found.length > 0) return found.slice(0, MAX_PATHS);
      if (skipped > 0) {
        const what = mayGuess ? "The search through unresolved calls" : "The search";
        this.#impact.gaps.push(`${what} stopped after ${countOf(visited, "definition")}, at step ${length}.`);
        break;
      }
      const fresh = steps.filter(({ to }) => !reached.has(keyOf(to)));
      for (const step of fresh) {
        const known = reached.get(keyOf(step.to)) ?? [];
        reached.set(keyOf(step.to), [...known, ...pathsThrough(step)].slice(0, MAX_PATHS + 1));
      }
      level = [...new Map(fresh.map(({ to }) => [keyOf(to), to])).values()];
    }
    if (!mayGuess && level.length > 0 && this.deepest === limit)
      this.#impact.gaps.push(`The search stopped at depth ${limit}.`);
    return [];
  }

  /** The other declarations that a use of this one may lead to, or with `isAll` its whole family. */
  async relativesOf(target: Target, isAll = false): Promise<Target[]> {
    const analysis = this.#analysis;
    const { snapshot, syntax } = analysis;
    const isShared = isMember(target.declaration) || target.declaration.kind === "function";
    // An outline lacks the members of an anonymous class, which mostly implements an interface.
    const isInInterface = has(target.declaration.scope.owner, "interface");
    if (!isShared || (!isInInterface && (await snapshot.definitions(target.name)).length < 2)) return [];
    const own = await syntax.lineage(target.declaration);
    const found: Target[] = [];
    for (const place of (await findFamily(analysis, target)).declarations.values()) {
      const declaration = keyOf(place) === keyOf(target) ? undefined : await syntax.declarationAt(place);
      if (!declaration) continue;
      const { owner, supertypes } = await syntax.lineage(declaration);
      const isBelow =
        !own.owner ||
        owner === own.owner ||
        supertypes.includes(own.owner) ||
        (has(own.owner, "interface") && !has(owner, "interface"));
      if (isAll || isBelow) found.push(await targetFor(analysis, declaration));
    }
    return found;
  }

  #stepsFrom(from: Target): Promise<Step[]> {
    const steps = this.#steps.get(keyOf(from)) ?? this.#findSteps(from);
    this.#steps.set(keyOf(from), steps);
    return steps;
  }

  /** One step for each symbol that a definition leads to, at its first use. */
  async #findSteps(from: Target): Promise<Step[]> {
    const analysis = this.#analysis;
    analysis.report(`Following ${from.symbol.qualifiedName}`);
    const steps: Step[] = [];
    const doubtful: Step[] = [];
    for (const edge of await edgesFrom(analysis, from, {
      wanted: await this.#namesThatRun(from),
      keepsMembers: true,
    })) {
      const { name, targets } = edge;
      const isToSuper = name.receiver?.kind === "self" && name.receiver.isSuper;
      for (const named of targets.filter((each) => this.#canLeadOn(name, each))) {
        steps.push({ from, to: named, dependency: dependencyOf(analysis, from, name, named) });
        const isFixed = isToSuper || has(named.declaration, "constructor");
        for (const to of isFixed ? [] : await this.#overridesOf(named)) {
          const through = to.symbol.qualifiedName === named.symbol.qualifiedName ? undefined : named.symbol;
          steps.push({ from, to, dependency: { ...dependencyOf(analysis, from, name, to), through } });
        }
      }
      const guesses = (await candidateTargets(analysis, edge)).filter(
        ({ declaration }) => isCall(name) || name.text === this.#end.name || has(declaration, "getter"),
      );
      const doubt = guesses.length > 0 ? doubtOf(analysis, edge) : undefined;
      for (const to of guesses)
        doubtful.push({
          from,
          to,
          doubt,
          dependency: { ...dependencyOf(analysis, from, name, to), isUnverified: true },
        });
    }
    doubtful.push(...(await this.#stepsToUnnamed(from)));
    const taken = new Set<string>();
    const label = ({ to: { symbol } }: Step) => `${symbol.path} ${symbol.qualifiedName} ${symbol.line}`;
    return [...steps, ...doubtful].filter((step) => !taken.has(label(step)) && taken.add(label(step)));
  }

  /** Whoever has made a value may use it with an operator or a statement, which calls a member without naming it. */
  async #stepsToUnnamed(from: Target): Promise<Step[]> {
    const { declaration, language, symbol } = from;
    const members = declaration.kind === "type" ? [...(declaration.body?.declarations?.values() ?? [])].flat() : [];
    const methods = members.filter((each) => each.kind === "function" && !has(each, "constructor"));
    const targets = await this.#analysis.snapshot.map(methods, (each) => targetFor(this.#analysis, each));
    return targets
      .filter((each) => isCalledByName(each, each.name))
      .map((to): Step => {
        const location = locate(this.#analysis.snapshot, to);
        const doubt = { ...location, reason: `${language.title} calls ${to.name} by itself`, likely: true };
        const use = { depth: 1, kind: "call", within: symbol.qualifiedName, uses: to.symbol } as const;
        return { from, to, doubt, dependency: { ...location, ...use, isUnverified: true } };
      });
  }

  #overridesOf(member: Target): Promise<Target[]> {
    const found = this.#overrides.get(keyOf(member)) ?? this.relativesOf(member);
    this.#overrides.set(keyOf(member), found);
    return found;
  }

  /** Naming a type runs none of its code, unless it is constructed or extended. */
  #canLeadOn({ use, text }: Name, { declaration }: Target): boolean {
    return declaration.kind !== "type" || use === "call" || use === "implementation" || text === this.#end.name;
  }

  /** Resolving a name is the cost of a search, so those that can lead nowhere are passed over. */
  async #namesThatRun(from: Target): Promise<(name: Name) => Promise<boolean>> {
    const { snapshot, syntax } = this.#analysis;
    // A type on the way is only constructed. As the start, it stands for all its methods.
    const isOnTheWay = from.declaration.kind === "type" && from.symbol !== this.#impact.symbols[0];
    const members = isOnTheWay ? ((await syntax.model(from.path))?.declarations ?? []) : [];
    const methods = members.filter(
      (each) =>
        each.scope.owner === from.declaration &&
        each.kind === "function" &&
        !has(each, "constructor") &&
        each.name !== from.name,
    );
    return async (name) => {
      if (methods.some(({ body }) => body && body.start <= name.offset && name.offset < body.end)) return false;
      if (isCall(name) || name.text === this.#end.name) return true;
      if (name.use === "type" || name.use === "doc") return false;
      return name.form === "bare" || (await snapshot.definitions(name.text)).some(isCallable);
    };
  }
}
