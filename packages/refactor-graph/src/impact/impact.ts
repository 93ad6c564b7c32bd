// Questions about the graph of uses. This file finds the symbols that a request names and hands them on: `dependants`
// walks outwards from them, `dependencies` inwards, and `paths` from one to another. `file-dependants` starts from a
// file, and `review` from the changes in git. Where a language is not resolved, `word-matches` answers instead.

import { invalidArgument } from "@neurospec/base/arguments";
import { roleOf } from "@neurospec/core-index/syntax";
import { has } from "../languages/model/model.js";
import { tallyOf } from "../references/references.js";
import { isRouteTarget } from "../references/routes.js";
import { type Target, targetOf } from "../references/target.js";
import type { Analysis } from "../resolvers/analysis.js";
import { routeQueryOf } from "../routes/query.js";
import { targetOrType } from "./constructors.js";
import { addDependants, addDoubtfulTests } from "./dependants.js";
import { addDependencies, implementationAt } from "./dependencies.js";
import { addFileDependants } from "./file-dependants.js";
import { addPaths } from "./paths.js";
import { findStarts } from "./requests.js";
import type { Impact, ImpactRequest } from "./result.js";
import { addReview } from "./review.js";
import { addUnused } from "./unused/unused.js";
import { addWordMatches, isProse, noteUnresolvedNamesakes } from "./word-matches.js";

const DEFAULT_DEPTH = 2;

export function checkRequest({ symbol, path, changed, base, direction, to, unused }: ImpactRequest): void {
  if (unused) {
    if (changed || (symbol ?? base ?? to) !== undefined)
      throw invalidArgument("unused takes only a file or a folder, as file_path.");
    return;
  }
  const isReview = changed === true || base !== undefined;
  if (isReview ? symbol !== undefined : (symbol ?? path) === undefined)
    throw invalidArgument("Give one of: the name of a symbol, the path of a file, or changed: true.");
  if (symbol === undefined && (to !== undefined || direction === "dependencies"))
    throw invalidArgument(`${to === undefined ? "The direction dependencies" : "to"} needs the name of a symbol.`);
}

export async function analyzeImpact(analysis: Analysis, request: ImpactRequest): Promise<Impact> {
  const { symbol, path, changed, base } = request;
  const impact: Impact = {
    root: analysis.snapshot.root,
    status: "analysed",
    symbols: [],
    removed: [],
    basis: analysis.basis,
    depth: request.depth ?? DEFAULT_DEPTH,
    dependants: [],
    files: [],
    tests: [],
    unverified: [],
    occurrences: tallyOf(),
    gaps: [],
    mentions: [],
  };
  if (request.unused) return addUnused(analysis, impact, path);
  if (symbol !== undefined) await addSymbol(analysis, impact, { ...request, symbol });
  else if (path !== undefined && !changed && base === undefined) await addFileDependants(analysis, impact, path);
  else await addReview(analysis, impact, base);
  if (impact.status === "ambiguous") return impact;

  impact.dependants.sort(
    (a, b) => a.depth - b.depth || (a.path === b.path ? a.line - b.line : a.path.localeCompare(b.path, "en")),
  );
  impact.mentions.sort((a, b) => Number(isProse(a.path)) - Number(isProse(b.path)));
  if (impact.symbols[0] && roleOf(impact.symbols[0].path) === "test") impact.ofTests = true;
  const direct = impact.dependants.filter(({ depth }) => depth === 1);
  impact.files = [...new Set([...impact.symbols, ...impact.removed, ...direct].map((each) => each.path))];
  return impact;
}

/** Whoever asks about `Card` in a file that imports a component by that name means the component. */
async function behindImport(analysis: Analysis, target: Target): Promise<Target> {
  const origins = target.declaration.kind === "alias" ? await analysis.syntax.origins(target.declaration) : [];
  const component = origins.find((each) => has(each, "named by file") && each.name === target.name);
  const definition =
    component && (await analysis.snapshot.outline(component.scope.path)).find(({ name }) => name === target.name);
  return (component && definition && (await targetOf(analysis, component.scope.path, definition))) || target;
}

async function addSymbol(analysis: Analysis, impact: Impact, request: ImpactRequest & { symbol: string }) {
  const { to, direction } = request;
  const isForward = to !== undefined || direction === "dependencies";
  const found = await findStarts(analysis, request).catch(async (error): Promise<[Target] | undefined> => {
    if (routeQueryOf(request.symbol)) throw error;
    const [only, other] = await analysis.snapshot.definitions(request.symbol);
    const isOnlyOne = only && !other && error.code === "unknown_symbol";
    const type = isOnlyOne ? await targetOrType(analysis, only.path, only) : undefined;
    if (type?.isConstructor) return [type];
    // Whole-word matches say who may use a name, and nothing about what it uses.
    if (isForward || !(await addWordMatches(analysis, impact, request, error))) throw error;
    return undefined;
  });
  if (!found) return addDoubtfulTests(analysis, impact);
  const [first, ...others] = found;
  const starts: typeof found = [await behindImport(analysis, first), ...others];
  if (isForward && starts.length === 1) starts[0] = await implementationAt(analysis, starts[0], request);
  impact.symbols = starts.map(({ symbol }) => symbol);
  // A path without a method means each of its handlers.
  if (starts.length > 1 && (isForward || !isRouteTarget(first))) impact.status = "ambiguous";
  else if (to !== undefined) await addPaths(analysis, impact, starts[0], { ...request, to });
  else if (isForward) await addDependencies(analysis, impact, starts[0]);
  else {
    await addDependants(analysis, impact, starts);
    await addDoubtfulTests(analysis, impact);
    if (request.path === undefined && !isRouteTarget(first))
      await noteUnresolvedNamesakes(analysis, impact, request.symbol);
  }
}
