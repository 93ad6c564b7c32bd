import { countOf } from "@neurospec/base/budget";
import { roleOf } from "@neurospec/core-index/syntax";
import { keyOf } from "../project/source-file.js";
import { type Account, accountFor, type Occurrence } from "../references/account.js";
import { findTargets } from "../references/find-target.js";
import type { Inquiry } from "../references/inquiry.js";
import { locate, tallyOf } from "../references/locations.js";
import type { Resolver } from "../references/resolver.js";
import { suspectsIn } from "../references/suspects.js";
import { qualifiedName, type Target, targetOf } from "../references/target.js";
import { uncommittedChanges } from "./changes.js";
import { definitionsAround } from "./holders.js";
import { danglingUses } from "./removed.js";
import type { Impact, ImpactRequest } from "./result.js";
import { type Use, usesOf } from "./uses.js";

/** How many symbols are followed at each depth. */
const MAX_FAN_OUT = 50;
/** While no test has been reached, the walk goes on for this many depths, with fewer symbols. */
const DEPTHS_FOR_TESTS = 3;
const FAN_OUT_FOR_TESTS = 20;
/** They are called by the name of their class. */
const CONSTRUCTORS = /^(?:constructor|__init__|__new__)$/;

export async function analyzeImpact(inquiry: Inquiry, request: ImpactRequest): Promise<Impact> {
  const { snapshot, basis } = inquiry;
  const { symbol, depth = 2 } = request;
  const changes = symbol === undefined ? await uncommittedChanges(snapshot, inquiry.servers.env) : undefined;
  const starts = changes?.touched ?? (await findTargets(inquiry, { ...request, symbol: symbol ?? "" }));
  const impact: Impact = {
    root: snapshot.root,
    status: !changes && starts.length > 1 ? "ambiguous" : "analysed",
    symbols: starts.map((target) => target.symbol),
    removed: changes?.removed ?? [],
    basis,
    depth,
    dependants: [],
    files: [],
    tests: [],
    unverified: [],
    occurrences: tallyOf([]),
    gaps: changes?.gaps ?? [],
  };
  if (impact.status === "ambiguous") return impact;

  const walk = new Walk(inquiry, impact);
  await walk.from(starts);
  for (const removed of impact.removed.slice(0, MAX_FAN_OUT)) {
    const dangling = await danglingUses(inquiry, removed);
    impact.unverified.unshift(...dangling);
    impact.occurrences.unverified += dangling.length;
    for (const { path } of dangling) if (roleOf(path) === "test") walk.tests.add(path);
  }
  const direct = impact.dependants.filter((each) => each.depth === 1);
  impact.files = [...new Set([...impact.symbols, ...impact.removed, ...direct].map(({ path }) => path))];
  impact.tests = [
    ...new Set([...walk.tests, ...(changes?.paths.filter((path) => roleOf(path) === "test") ?? [])]),
  ].sort();
  return impact;
}

/** Goes outwards from the symbols, one depth at a time, and meets each symbol and each use once. */
class Walk {
  readonly tests = new Set<string>();
  readonly #inquiry: Inquiry;
  readonly #impact: Impact;
  readonly #seen = new Set<string>();
  readonly #listed = new Set<string>();
  readonly #occurrences: Occurrence[][] = [];

  constructor(inquiry: Inquiry, impact: Impact) {
    this.#inquiry = inquiry;
    this.#impact = impact;
  }

  async from(starts: Target[]): Promise<void> {
    let level = starts;
    for (const start of starts) this.#seen.add(keyOf(start));
    for (let depth = 1; depth <= this.#impact.depth && level.length > 0; depth++) {
      const skipped = level.slice(MAX_FAN_OUT).map(({ symbol }) => symbol.qualifiedName);
      if (skipped.length > 0) {
        const names = `${skipped.slice(0, 10).join(", ")}${skipped.length > 10 ? ", …" : ""}`;
        this.#impact.gaps.push(`Depth ${depth} leaves out the users of ${countOf(skipped.length, "symbol")}: ${names}`);
      }
      level = await this.#step(level.slice(0, MAX_FAN_OUT), depth);
      // As the relative of its own relative, a symbol would depend on itself.
      for (const start of starts) this.#listed.add(keyOf(start));
    }
    await this.#findNearestTests(level);
    this.#impact.occurrences = tallyOf(this.#occurrences.flat());
    this.#impact.dependants.sort((a, b) => a.depth - b.depth || a.path.localeCompare(b.path, "en") || a.line - b.line);
  }

  async #findNearestTests(frontier: Target[]): Promise<void> {
    const mayHaveTests = this.#inquiry.snapshot.files.some(({ path, role }) => role === "test" || path.endsWith(".rs"));
    let level = mayHaveTests ? frontier : [];
    for (let extra = 1; extra <= DEPTHS_FOR_TESTS && this.tests.size === 0 && level.length > 0; extra++) {
      level = await this.#step(level.slice(0, FAN_OUT_FOR_TESTS), this.#impact.depth + extra);
      if (this.tests.size > 0) this.#impact.testDepth = this.#impact.depth + extra;
    }
  }

  /** Gives the symbols of the next depth. */
  async #step(level: Target[], depth: number): Promise<Target[]> {
    const next: Target[] = [];
    for (const [target, uses] of await this.#usesOfAll(level, depth)) {
      next.push(...(await this.#holdersOf(await uses, target, depth)));
    }
    return next;
  }

  async #usesOfAll(targets: Target[], depth: number): Promise<Map<Target, Promise<Use[]>>> {
    const found = new Map<Target, Promise<Use[]>>();
    for (const target of targets) {
      const resolver = await this.#inquiry.resolverFor(target.dialect);
      this.#inquiry.report(`Finding the uses of ${target.symbol.qualifiedName}`);
      const uses = usesOf(resolver, target, depth === 1 ? await this.#account(resolver, target) : undefined);
      found.set(target, uses);
      // Looking for overrides shows a server texts of its own, which no other question may overlap.
      if (resolver.server?.findsOverrides) uses.catch(() => {});
      else await uses;
    }
    await Promise.allSettled(found.values());
    return found;
  }

  async #account(resolver: Resolver, target: Target): Promise<Account> {
    const account = await accountFor(resolver, target);
    this.#occurrences.push(account.occurrences);
    this.#impact.unverified = this.#impact.unverified.concat(await suspectsIn(resolver.snapshot, target, account));
    const library = account.family.inLibrary;
    if (library) this.#impact.gaps.push(`${target.name} implements a member of ${library.path}, which may call it.`);
    return account;
  }

  /** Records the uses of one symbol, and gives the symbols that hold them. */
  async #holdersOf(found: Use[], target: Target, depth: number): Promise<Target[]> {
    const uses = found.filter((use) => !this.#listed.has(keyOf(use)));
    const holders = await Promise.all(uses.map((use) => this.#record(use, target, depth)));
    return holders
      .filter((each) => !!each)
      .filter((each) => !this.#seen.has(keyOf(each)) && this.#seen.add(keyOf(each)));
  }

  async #record(use: Use, { symbol }: Target, depth: number): Promise<Target | undefined> {
    const { snapshot } = this.#inquiry;
    const location = locate(snapshot, use);
    const around = await definitionsAround(snapshot, location);
    const holder = around.findLast(({ local, kind }) => !local && kind !== "module");
    const uses = { path: symbol.path, qualifiedName: symbol.qualifiedName };
    const within = holder && qualifiedName(holder);
    this.#listed.add(keyOf(use));
    const dependant = { ...location, depth, kind: use.kind, within, uses, bySyntax: use.bySyntax };
    if (depth <= this.#impact.depth) this.#impact.dependants.push(dependant);

    const isInTestModule = around.some(({ kind, name }) => kind === "module" && /^tests?$/.test(name));
    const isTest = isInTestModule || roleOf(use.path) === "test";
    if (isTest) this.tests.add(use.path);
    const isLast = depth >= this.#impact.depth && this.tests.size > 0;
    if (!holder || isInTestModule || isLast || /^(?:doc|import|re-export)$/.test(use.kind)) return undefined;
    // A test's helper matters only to other tests, and those of its own file are already listed.
    if (isTest && /[._](?:test|spec)\.\w+$|(?:^|\/)test_[^/]*$/.test(use.path)) return undefined;
    const followed = CONSTRUCTORS.test(holder.name) ? around[around.indexOf(holder) - 1] : holder;
    return followed && followed.kind !== "impl" ? targetOf(snapshot, use.path, followed) : undefined;
  }
}
