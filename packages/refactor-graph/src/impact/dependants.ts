// Goes outwards from some symbols one depth at a time: the uses of each, then the definitions that hold those uses.
import { countOf } from "@neurospec/base/budget";
import type { Definition } from "@neurospec/core-index";
import { roleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../languages/languages.js";
import { has } from "../languages/model/model.js";
import { keyOf } from "../project/source-file.js";
import { isCalledByName } from "../refactorings/rename/names.js";
import { definitionsAround, type Location, locate, positionOf } from "../references/locations.js";
import { type References, tallyOf } from "../references/references.js";
import { isRouteTarget, unnamedHandlerAround } from "../references/routes.js";
import { qualifiedName, type Target } from "../references/target.js";
import { assumptionsOf, listUnverified } from "../references/unverified.js";
import { findUses, type Use } from "../references/uses.js";
import type { Analysis } from "../resolvers/analysis.js";
import { targetOrType, typeMadeBy } from "./constructors.js";
import { addRoutes, requestsFor } from "./requests.js";
import type { Impact } from "./result.js";

/** How many symbols are followed at each depth. */
export const MAX_FAN_OUT = 50;
/** While no test has been reached, the walk goes on for this many depths, with fewer symbols. */
const DEPTHS_FOR_TESTS = 3;
const FAN_OUT_FOR_TESTS = 20;

/** The symbols of one depth that are followed. The others are named among the gaps. */
export function withinFanOut<Item extends { symbol: { qualifiedName: string } }>(
  level: Item[],
  { gaps }: Impact,
  leftOut: string,
): Item[] {
  const skipped = level.slice(MAX_FAN_OUT).map(({ symbol }) => symbol.qualifiedName);
  const names = `${skipped.slice(0, 5).join(", ")}${skipped.length > 5 ? ", …" : ""}`;
  if (skipped.length > 0) gaps.push(`${leftOut} of ${countOf(skipped.length, "symbol")}: ${names}`);
  return level.slice(0, MAX_FAN_OUT);
}

async function placeInTests({ snapshot }: Analysis, location: Location) {
  const around = await definitionsAround(snapshot, location);
  const language = languageOf(location.path);
  const isInTestModule = around.some(({ kind, name }) => kind === "module" && language?.testModules?.test(name));
  return {
    around,
    isInTestModule,
    isTest: isInTestModule || (language !== undefined && roleOf(location.path) === "test"),
  };
}

/** Adds the tests that may use the symbols, which are worth running too. */
export async function addDoubtfulTests(analysis: Analysis, impact: Impact): Promise<void> {
  const doubtful = await analysis.snapshot.map(impact.unverified, async (each) =>
    (await placeInTests(analysis, each)).isTest ? each.path : [],
  );
  impact.tests = [...new Set([...impact.tests, ...doubtful.flat()])].sort();
}

/** Fills in the dependants of some symbols, with their tests and what is in doubt. */
export async function addDependants(analysis: Analysis, impact: Impact, starts: Target[]): Promise<void> {
  const walk = new Walk(analysis, impact);
  await walk.from(starts);
  impact.tests = [...walk.tests];
}

/** Meets each symbol and each use once. */
class Walk {
  readonly tests = new Set<string>();
  readonly #analysis: Analysis;
  readonly #impact: Impact;
  readonly #seen = new Set<string>();
  readonly #listed = new Set<string>();
  readonly #references: References[] = [];

  constructor(analysis: Analysis, impact: Impact) {
    this.#analysis = analysis;
    this.#impact = impact;
  }

  async from(starts: Target[]): Promise<void> {
    const types = await this.#analysis.snapshot.map(starts, (each) => typeMadeBy(this.#analysis, each));
    for (const start of starts) this.#seen.add(keyOf(start));
    let level = [...starts, ...types.flatMap((type) => (type && !this.#seen.has(keyOf(type)) ? type : []))];
    for (let depth = 1; depth <= this.#impact.depth && level.length > 0; depth++) {
      level = await this.#step(withinFanOut(level, this.#impact, `Depth ${depth} leaves out the users`), depth);
      // As the relative of its own relative, a symbol would depend on itself.
      for (const start of starts) this.#listed.add(keyOf(start));
    }
    await this.#findNearestTests(level);
    this.#impact.occurrences = tallyOf(...this.#references);
  }

  async #findNearestTests(frontier: Target[]): Promise<void> {
    const mayHaveTests = this.#analysis.snapshot.files.some(
      ({ path, role }) => role === "test" || languageOf(path)?.testModules,
    );
    let level = mayHaveTests ? frontier : [];
    for (let extra = 1; extra <= DEPTHS_FOR_TESTS && this.tests.size === 0 && level.length > 0; extra++) {
      level = await this.#step(level.slice(0, FAN_OUT_FOR_TESTS), this.#impact.depth + extra);
      if (this.tests.size > 0) this.#impact.testDepth = this.#impact.depth + extra;
    }
  }

  /** Records the uses of these symbols, and gives the symbols of the next depth. */
  async #step(level: Target[], depth: number): Promise<Target[]> {
    const analysis = this.#analysis;
    const found = await analysis.snapshot.map(level, async (target) => {
      analysis.report(`Finding the uses of ${target.symbol.qualifiedName}`);
      const named = isRouteTarget(target) ? undefined : await findUses(analysis, target, depth > 1);
      const requests = await requestsFor(analysis, target, named?.uses ?? []);
      return { target, uses: [...(named?.uses ?? []), ...requests.uses], references: named?.references, requests };
    });
    const next: Target[] = [];
    for (const { target, uses, references, requests } of found) {
      if (depth === 1 && references) await this.#account(references);
      if (depth === 1 && requests.routes.length > 0) addRoutes(this.#impact, requests);
      else if (depth === 1 && !this.#impact.file) this.#impact.gaps.push(...hiddenCallersOf(target, uses));
      const fresh = uses
        .filter((use) => !this.#listed.has(keyOf(use)) && use.path !== this.#impact.file)
        .filter(({ kind }) => !target.isConstructor || kind !== "type");
      for (const holder of await analysis.snapshot.map(fresh, (use) => this.#record(use, target, depth))) {
        if (holder && !this.#seen.has(keyOf(holder)) && this.#seen.add(keyOf(holder))) next.push(holder);
      }
    }
    return next;
  }

  /** Counts the occurrences of a starting symbol's name, and lists what is in doubt under any of its names. */
  async #account([own, ...aliases]: [References, ...References[]]): Promise<void> {
    const { target, family } = own;
    const sameName = aliases
      .filter((alias) => alias.target.name === target.name)
      .flatMap(({ occurrences }) => occurrences);
    const confirmed = new Set(sameName.filter(({ verdict }) => verdict === "use").map(keyOf));
    const occurrences = own.occurrences.map((each) =>
      confirmed.has(keyOf(each)) ? { ...each, verdict: "use" as const, doubt: undefined } : each,
    );
    // What only an alias can reach is counted with the name too.
    const counted = new Set(occurrences.map(keyOf));
    const further = [...confirmed].filter((key) => !counted.has(key) && counted.add(key));
    const reached = new Map(
      sameName.filter((each) => further.includes(keyOf(each))).map((each) => [keyOf(each), each]),
    );
    const merged = {
      ...own,
      occurrences: [...occurrences, ...reached.values()],
      outOfScope: own.outOfScope - reached.size,
    };
    this.#references.push(merged);
    if (!this.#impact.file && !this.#impact.review) await this.#addMentions(merged);
    const doubtful = (
      await Promise.all([merged, ...aliases].map((each) => listUnverified(this.#analysis, each)))
    ).flat();
    const all = [...this.#impact.unverified, ...doubtful];
    this.#impact.unverified = [...new Map(all.map((each) => [positionOf(each), each])).values()];
    this.#impact.gaps.push(...assumptionsOf(own));
    if (family.inLibrary)
      this.#impact.gaps.push(`${target.name} implements a member of ${family.inLibrary.path}, which may call it.`);
  }

  /** The name in strings, comments and other languages, except in the symbol's own doc comment. */
  async #addMentions({ target: { symbol }, occurrences }: References): Promise<void> {
    const { snapshot } = this.#analysis;
    const own = (await snapshot.outline(symbol.path)).find(
      ({ name, line }) => name === symbol.name && line === symbol.line,
    );
    const isInOwnDoc = ({ path, line }: Location) =>
      path === symbol.path && own && own.startLine <= line && line < own.line;
    const found = occurrences.filter(
      ({ verdict, region }) => verdict === "text" || (verdict === "other" && region === "other language"),
    );
    this.#impact.mentions = (await snapshot.map(found, (each) => locate(snapshot, each))).filter(
      (each) => !isInOwnDoc(each),
    );
  }

  /** Gives the symbol that holds the use, if its own users matter. */
  async #record(use: Use & { route?: string }, { symbol }: Target, depth: number): Promise<Target | undefined> {
    const analysis = this.#analysis;
    const location = locate(analysis.snapshot, use);
    const { around, isTest, isInTestModule } = await placeInTests(analysis, location);
    const holder = holderAmong(around);
    const handler = isTest ? undefined : await unnamedHandlerAround(analysis, use);
    const { kind, bySyntax, byName, framework, route, isOverridden } = use;
    const uses = { path: symbol.path, qualifiedName: symbol.qualifiedName };
    this.#listed.add(keyOf(use));
    if (depth <= this.#impact.depth)
      this.#impact.dependants.push({
        ...location,
        depth,
        kind,
        within: handler?.name ?? (holder && qualifiedName(holder)),
        uses,
        bySyntax,
        byName,
        framework,
        route,
        isOverridden,
        inTest: isTest || undefined,
      });

    if (isTest) this.tests.add(use.path);
    const isLast = depth >= this.#impact.depth && this.tests.size > 0;
    if (handler && !isLast) return handler;
    // The users of an override are those of the symbol itself, and a test's helper matters only to other tests.
    if (
      !holder ||
      holder.kind === "impl" ||
      isInTestModule ||
      isLast ||
      /^(?:doc|import|re-export|override)$/.test(kind)
    )
      return undefined;
    if (isTest && /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/.test(use.path)) return undefined;
    const target = await targetOrType(analysis, use.path, holder);
    return target && ((await typeMadeBy(analysis, target)) ?? target);
  }
}

/** A definition that no code uses may be live all the same. */
function hiddenCallersOf(target: Target, uses: Use[]): string[] {
  const { name, symbol, language, declaration } = target;
  const { calledBy, decorator } = declaration;
  if (target.isConstructor) return [`${symbol.qualifiedName} is used through its type, so the uses of ${name} count.`];
  if (calledBy) return [`${calledBy} calls ${name} by itself.`];
  if (declaration.kind === "function" && !has(declaration, "constructor") && isCalledByName(target, name))
    return [`${name} is also called without being named, as ${language.title} defines.`];
  if (!decorator || uses.some(({ kind }) => kind !== "import" && kind !== "doc")) return [];
  return [`${name} is marked ${/^.\[?[\w.:]*\]?/.exec(decorator)?.[0]}, so a framework may use it.`];
}

/** The innermost definition that others can use. A field that a method assigns is only a part of that method. */
function holderAmong(around: Definition[]): Definition | undefined {
  const isCallable = ({ kind }: Definition) => kind === "function" || kind === "method";
  return around.findLast(
    (each, index) =>
      !each.local && each.kind !== "module" && (each.kind !== "field" || !around.slice(0, index).some(isCallable)),
  );
}
