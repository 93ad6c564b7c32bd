// Joins the HTTP routes of a project to its symbols: the routes that a definition serves, and the handler of a route.
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Language } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import type { Declaration, Name } from "../languages/model/model.js";
import { isOutside, keyOf, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { placeOf } from "../resolvers/resolver.js";
import { RouteProject } from "../routes/project.js";
import { nearRoutes, type RouteQuery, routesFor } from "../routes/query.js";
import { Requesters } from "../routes/requesters.js";
import { labelOf, type Route } from "../routes/route.js";
import { mayServe, RouteTable } from "../routes/table.js";
import { locate } from "./locations.js";
import { type Target, targetFor } from "./target.js";

export interface Routing {
  table: RouteTable;
  requesters: Requesters;
}

/** A handler, for the requests of some routes alone. It may have no name. */
export interface RouteTarget extends Target {
  routes: Route[];
  /** Only the requests with this method are meant, though a route takes any. */
  method?: string;
}

const serving = new WeakMap<Analysis, Map<string, boolean>>();
const routings = new WeakMap<Analysis, Promise<Routing>>();

export const isRouteTarget = (target: Target): target is RouteTarget => "routes" in target;

export function routingOf(analysis: Analysis): Promise<Routing> {
  const read = async () => {
    const { snapshot, syntax } = analysis;
    const project = new RouteProject({
      snapshot,
      sketch: (path) => syntax.sketch(path),
      declarations: async (place) => {
        const names = await syntax.namesAt(place);
        return declarationsOf(analysis, names.find(({ shorthand }) => shorthand?.side === "value") ?? names[0]);
      },
    });
    const table = await RouteTable.read(project);
    return { table, requesters: new Requesters(project, table) };
  };
  const routing = routings.get(analysis) ?? read();
  routings.set(analysis, routing);
  return routing;
}

/** What a name means in the end, behind imports and the shorthand `{ show }`. */
async function declarationsOf(analysis: Analysis, name: Name | undefined): Promise<Place[]> {
  const { syntax } = analysis;
  const places = name ? (await syntax.resolve(name)).declarations.filter((place) => !isOutside(place)) : [];
  const found = await Promise.all(
    places.map(async (place) => {
      const value = (await syntax.namesAt(place)).find((each) => each.shorthand?.side === "value" && !each.declaration);
      if (value && value !== name) return declarationsOf(analysis, value);
      const declaration = await syntax.declarationAt(place);
      if (declaration?.kind !== "alias") return [place];
      return (await syntax.origins(declaration))
        .filter(({ kind }) => kind !== "alias" && kind !== "module")
        .map(placeOf);
    }),
  );
  return found.flat();
}

/** The routes of a project, unless none of these files can have to do with one. Then nothing is parsed. */
export async function routesNear(analysis: Analysis, paths: Iterable<string>): Promise<Route[]> {
  const known = serving.get(analysis) ?? new Map<string, boolean>();
  serving.set(analysis, known);
  const isNear = [...paths].some(
    (path) => known.get(path) ?? known.set(path, mayServe(analysis.snapshot, path)).get(path),
  );
  return isNear ? (await routingOf(analysis)).table.routes : [];
}

/** The routes that a definition serves. One that another file names as a handler needs that file among `users`. */
export async function routesOf(analysis: Analysis, target: Target, users: Place[] = []): Promise<Route[]> {
  const routes = await routesNear(
    analysis,
    [target, ...users].map(({ path }) => path),
  );
  return routes.filter(({ handler }) => handler && keyOf(handler) === keyOf(target));
}

/** The framework that calls each handler, or finds a definition by its name. The keys are those of the declared names. */
export async function handlerKeys(analysis: Analysis): Promise<Map<string, string>> {
  const { routes } = (await routingOf(analysis)).table;
  return new Map(
    routes.flatMap(({ handler, ties = [], framework }) =>
      [...(handler ? [handler] : []), ...ties].map((place) => [keyOf(place), framework.name] as const),
    ),
  );
}

/** The innermost handler without a name that holds a place. */
export async function unnamedHandlerAround(analysis: Analysis, { path, offset }: Place): Promise<Target | undefined> {
  const around = (await routesNear(analysis, [path])).filter(
    ({ handler }) => handler?.path === path && handler.offset <= offset && offset < (handler.end ?? 0),
  );
  return (await handlersOf(analysis, around)).at(-1);
}

/** One target for each handler of these routes. */
export async function handlersOf(analysis: Analysis, routes: Route[], method?: string): Promise<RouteTarget[]> {
  const keyFor = (route: Route) => keyOf(route.handler ?? route);
  const firsts = routes.filter((route) => routes.find((other) => keyFor(other) === keyFor(route)) === route);
  const targets = await analysis.snapshot.map(firsts, async (first) => {
    const target = await handlerOf(analysis, first);
    return target ? { ...target, routes: routes.filter((route) => keyFor(route) === keyFor(first)), method } : [];
  });
  return targets.flat();
}

/** A handler that has no name, or that is not the project's, goes by its route. */
async function handlerOf(analysis: Analysis, route: Route): Promise<Target | undefined> {
  const { handler } = route;
  const named = handler && handler.end === undefined ? await analysis.syntax.declarationAt(handler) : undefined;
  if (named) return targetFor(analysis, named);
  const { path, offset } = handler ?? route;
  const model = await analysis.syntax.model(path);
  if (!model) return undefined;
  const written = model.declarations.find(({ kind, body }) => kind === "function" && body && body.end === handler?.end);
  const name = labelOf(route);
  const declaration: Declaration = written ?? { kind: "function", name: "", offset, scope: model.root };
  const { line, code: signature } = locate(analysis.snapshot, { path, offset });
  const symbol = { name, qualifiedName: name, kind: "function", path, line, signature } as const;
  return { path, offset, name, language: languageOf(path) as Language, declaration, symbol };
}

/** The handlers of the routes that a query means. An unknown route is an error. */
export async function findRouteTargets(
  analysis: Analysis,
  query: RouteQuery,
  { symbol, path }: { symbol: string; path?: string },
): Promise<[RouteTarget, ...RouteTarget[]]> {
  const { routes } = (await routingOf(analysis)).table;
  const found = routesFor(routes, query);
  const here = found.filter((route) => route.path === path || route.handler?.path === path);
  const [first, ...others] = await handlersOf(analysis, here.length > 0 ? here : found, query.method);
  if (first) return [first, ...others];
  const { root } = analysis.snapshot;
  const hint =
    routes.length > 0
      ? `Near routes: ${nearRoutes(routes, query).join(", ")}`
      : "No route of a known web framework was found there. Search for a part of the path in quotes.";
  throw new NeuroSpecError("unknown_symbol", `No route of ${root} takes ${symbol.trim()}.`, { hint });
}
