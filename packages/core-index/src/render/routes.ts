import { countOf } from "@neurospec/base/budget";
import type { RouteListing } from "../overview/overview.js";

function grouped(routes: RouteListing[], keyOf: (route: RouteListing) => string): [string, RouteListing[]][] {
  const groups = new Map<string, RouteListing[]>();
  for (const route of routes) groups.set(keyOf(route), [...(groups.get(keyOf(route)) ?? []), route]);
  return [...groups].sort(([a], [b]) => (a < b ? -1 : 1));
}

/** The file that declares them, or the folder of all such files. */
function homeOf(routes: RouteListing[]): string {
  const [first = [], ...others] = routes.map(({ path }) => path.split("/"));
  const differs = first.findIndex((part, index) => others.some((other) => other[index] !== part));
  return differs < 0 ? first.join("/") : `${first.slice(0, differs).join("/") || "."}/`;
}

/** Each path with its methods, or as many of their first segments as fit, with counts. */
export function routeSection(routes: RouteListing[] = [], maxChars: number): string[] {
  if (routes.length === 0) return [];
  const frameworks = [...new Set(routes.map(({ framework }) => framework))].join(", ");
  const heading = `## HTTP routes (${routes.length}, ${frameworks})`;
  const methodsOf = (own: RouteListing[]) => [...new Set(own.map(({ method }) => method))].join(", ");
  const paths = (own: RouteListing[]) => grouped(own, ({ url }) => url);
  const placeOf = (own: RouteListing[]) =>
    own.every(({ path }) => path === own[0]?.path) ? `${own[0]?.path}:${own[0]?.line}` : homeOf(own);
  const starts = (depth: number) => grouped(routes, ({ url }) => url.split("/", depth + 1).join("/"));
  const summary = ([start, own]: [string, RouteListing[]]) =>
    own.length > 1 ? `${start} (${own.length})` : `${own[0]?.method} ${own[0]?.url}`;
  const forms = [
    routes.map(({ method, url, path, line }) => `- ${method} ${url} ${path}:${line}`),
    paths(routes).map(([url, own]) => `- ${methodsOf(own)} ${url} ${placeOf(own)}`),
    [`In ${homeOf(routes)}`, ...paths(routes).map(([url, own]) => `- ${methodsOf(own)} ${url}`)],
    ...[4, 3, 2, 1].map((depth) => [
      "By the starts of their paths. Search for a path to get its handler.",
      starts(depth).map(summary).join(", "),
    ]),
  ];
  const fitting = forms.find((lines) => lines.join("\n").length <= maxChars);
  if (fitting) return ["", heading, ...fitting];
  const largest = starts(1)
    .sort(([, a], [, b]) => b.length - a.length)
    .map(summary);
  const count = largest.findIndex((_, index) => largest.slice(0, index + 1).join(", ").length > maxChars - 60);
  return count > 0
    ? ["", heading, `${largest.slice(0, count).join(", ")} and ${countOf(largest.length - count, "other")}`]
    : ["", heading];
}

export function routeNotes({ routes = [], nearRoutes }: { routes?: RouteListing[]; nearRoutes?: string[] }): string[] {
  if (nearRoutes) return [`No route takes this. Near routes: ${nearRoutes.join(", ")}`];
  return routes
    .slice(0, 8)
    .map(({ method, url, framework, path, line }) => `Route: ${method} ${url} (${framework}) at ${path}:${line}`);
}
