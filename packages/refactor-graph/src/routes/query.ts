// A route as people write it: `DELETE /api/orders/:id`, `/api/orders/{id}`, `/api/orders/7` or a whole URL.
import { nearNames } from "@neurospec/base/near-names";
import { fitOfMethod, fitOfPath, mostSpecific } from "./matching.js";
import { HOLE, type Segment, segmentsOf, shapeOf } from "./patterns.js";
import { has, labelOf, type Route } from "./route.js";

const QUERY =
  /^\s*(?:(GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS|ANY|ALL)\s+\/?|\/|(?=https?:\/\/))(?:https?:\/\/[^/\s]*)?(\S*)\s*$/i;
const MAX_NEAR = 8;

export interface RouteQuery {
  method?: string;
  segments: Segment[];
}

export function routeQueryOf(text: string): RouteQuery | undefined {
  const [, method, path] = QUERY.exec(text) ?? [];
  // `/src/cart.ts::total` is a symbol in a file, and `get user` is two words.
  if (path === undefined || path.includes("::") || !text.includes("/")) return undefined;
  const segments = segmentsOf(path.replace(/\?(?![/}]|$).*|#.*/, "").replace(/\$\{[^}]*\}/g, ":value"));
  return { method: /^(?:ANY|ALL|)$/i.test(method ?? "") ? undefined : method?.toUpperCase(), segments };
}

/** The routes that are written like this, or else those that would take a request for it. A fallback for every path is none. */
export function routesFor(all: Route[], { method, segments }: RouteQuery): Route[] {
  const routes = all.filter((route) => !method || fitOfMethod([method], route.method) > 0);
  const same = routes.filter((route) => shapeOf(route.segments) === shapeOf(segments));
  if (same.length > 0) return same;
  const parts = segments.map(({ kind, text }) => (kind === "word" ? text : text.replace(/[:*][\w-]*\??/g, HOLE)));
  const sure = mostSpecific(
    routes.filter((route) => fitOfPath(route, parts) === 2 && (has(route, "word") || !has(route, "rest"))),
    () => true,
  );
  return sure.length > 0
    ? sure
    : routes.filter((route) => has(route, "gap") && has(route, "word") && fitOfPath(route, parts) === 1);
}

/** The same path under other methods, then paths that end alike, are spelt alike or share the most words. */
export function nearRoutes(all: Route[], { segments }: RouteQuery): string[] {
  const words = segments.flatMap(({ kind, text }) => (kind === "word" ? text : []));
  const shape = shapeOf(segments).replace(/\/\d+(?=\/|$)/g, "/:");
  const spelt = nearNames(
    shape,
    all.map((route) => shapeOf(route.segments)),
  );
  const sharedBy = (route: Route) =>
    route.segments.filter(({ text }) => words.includes(text)).length - route.segments.length / 100;
  const near = [
    ...routesFor(all, { segments }),
    ...all.filter((route) => segments.length > 0 && shapeOf(route.segments).endsWith(shape)),
    ...spelt.flatMap((path) => all.filter((route) => shapeOf(route.segments) === path)),
    ...all.filter((route) => sharedBy(route) > 0).sort((a, b) => sharedBy(b) - sharedBy(a)),
  ];
  return [...new Set((near.length > 0 ? near : all).map(labelOf))].slice(0, MAX_NEAR);
}
