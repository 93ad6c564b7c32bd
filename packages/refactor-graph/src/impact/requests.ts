// The edges that HTTP requests add to the graph: from a request to the handler of its route.
import { projectPath } from "@neurospec/base/paths";
import type { RouteListing } from "@neurospec/core-index";
import type { Name } from "../languages/model/model.js";
import type { Place } from "../project/source-file.js";
import { findTargets, type SymbolQuery } from "../references/find-target.js";
import { locate } from "../references/locations.js";
import type { Extent } from "../references/outgoing.js";
import { findRouteTargets, handlersOf, isRouteTarget, routesOf, routingOf } from "../references/routes.js";
import type { Target } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Use } from "../references/uses.js";
import type { Analysis } from "../resolvers/analysis.js";
import { fitOfMethod, type Link } from "../routes/matching.js";
import { GAP, pathOf } from "../routes/patterns.js";
import { routeQueryOf } from "../routes/query.js";
import { labelOf, type Route } from "../routes/route.js";
import type { Impact } from "./result.js";

/** Code that has none of this makes no request, and costs nothing. */
const MAY_REQUEST = /["'`}]\/\w|\/\/[\w.:]+\/|fetch|axios|request|http|url|api|_path\b|\b(?:reverse|route)\(/i;

const OUTSIDE_CLIENTS =
  "A route may be requested from outside this project, or by a URL that is put together at run time.";

const PARTLY_KNOWN = `${GAP} is a part of the path that a setting holds, or that a router gets where its mounting is not seen.`;

/** `guesses` are the handlers that a request in doubt may reach. */
type RequestEdge = { name: Name; targets: Target[]; candidates: []; guesses?: Target[] };

export interface Requests {
  routes: RouteListing[];
  uses: (Use & { route: string })[];
  unverified: Unverified[];
}

/** Like `findTargets`, where the query may also be a route. */
export function findStarts(analysis: Analysis, query: SymbolQuery): Promise<[Target, ...Target[]]> {
  const route = routeQueryOf(query.symbol);
  if (!route) return findTargets(analysis, query);
  const path = query.path === undefined ? undefined : projectPath(analysis.snapshot.root, query.path);
  return findRouteTargets(analysis, route, { ...query, path });
}

export function describeRoute({ snapshot }: Analysis, route: Route): RouteListing {
  const { path, line } = locate(snapshot, route);
  return { method: route.method, url: pathOf(route.segments), framework: route.framework.name, path, line };
}

/** The requests that reach a definition as a handler. `users` are the places that name it. */
export async function requestsFor(analysis: Analysis, target: Target, users: Place[]): Promise<Requests> {
  const { routes, method } = isRouteTarget(target)
    ? target
    : { routes: await routesOf(analysis, target, users), method: undefined };
  const all = routes.length > 0 ? await (await routingOf(analysis)).requesters.of(routes) : [];
  const links = all.flatMap((link): Link[] => {
    const fit = method && link.route.method !== method ? fitOfMethod(link.request.methods, method) : 2;
    return fit === 0
      ? []
      : [fit === 1 && !link.doubt ? { ...link, doubt: { reason: "its method is not known", likely: true } } : link];
  });
  // A line has one verdict: the best that any of its requests gets for any of the routes.
  const rank = ({ doubt, request }: Link) => (doubt ? (doubt.likely ? 2 : 3) : Number(request.kind === "mention"));
  const lineOf = (place: Place) => `${place.path}:${locate(analysis.snapshot, place).line}`;
  const taken = new Set(users.map(lineOf));
  const best = links
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ request }) => !taken.has(lineOf(request)) && taken.add(lineOf(request)));
  return {
    routes: routes.map((route) => describeRoute(analysis, route)),
    uses: best.flatMap(({ request: { path, offset, kind }, route, doubt }) =>
      doubt
        ? []
        : {
            path,
            offset,
            kind: kind === "request" ? "call" : "reference",
            framework: route.framework.name,
            route: labelOf(route),
          },
    ),
    unverified: best.flatMap(({ request, doubt }) =>
      doubt ? { ...locate(analysis.snapshot, request), ...doubt } : [],
    ),
  };
}

export function addRoutes(impact: Impact, { routes, uses, unverified }: Requests): void {
  impact.routes = [...(impact.routes ?? []), ...routes];
  const isNew = ({ path, line }: Unverified) =>
    !impact.unverified.some((each) => each.path === path && each.line === line);
  impact.unverified.push(...unverified.filter(isNew));
  const gaps = [
    ...(uses.length === 0 ? [OUTSIDE_CLIENTS] : []),
    ...(routes.some(({ url }) => url.includes(GAP)) ? [PARTLY_KNOWN] : []),
  ];
  impact.gaps.push(...gaps.filter((gap) => !impact.gaps.includes(gap)));
}

/** The requests inside a definition, each as a call of its route's handler. */
export async function requestEdges(analysis: Analysis, extent: Extent & { path: string }): Promise<RequestEdge[]> {
  const { snapshot, syntax } = analysis;
  const { path, startLine, startColumn, endLine, endColumn } = extent;
  const [file, model] = [snapshot.file(path), await syntax.model(path)];
  if (!file || !model) return [];
  const [start, end] = [file.startOf(startLine) + startColumn - 1, file.startOf(endLine) + endColumn - 1];
  if (!MAY_REQUEST.test(file.text.slice(start, end))) return [];
  const { table, requesters } = await routingOf(analysis);
  const links = table.routes.length > 0 ? await requesters.in(path) : [];
  const inside = links.filter(
    ({ request: { offset }, doubt }) => start <= offset && offset < end && doubt?.likely !== false,
  );
  return snapshot.map(inside, async ({ request: { offset }, route, doubt }): Promise<RequestEdge> => {
    const framework = route.framework.name;
    const name: Name = {
      kind: "name",
      offset,
      text: labelOf(route),
      scope: model.root,
      form: "opaque",
      use: "call",
      framework,
    };
    const handlers = await handlersOf(analysis, [route]);
    return doubt
      ? { name, targets: [], candidates: [], guesses: handlers }
      : { name, targets: handlers, candidates: [] };
  });
}
