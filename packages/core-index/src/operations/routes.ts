// HTTP routes take name resolution, which this library lacks. A host that has it hands `search` a way to find them.
import { projectPath } from "@neurospec/base/paths";
import type { CodeIndex } from "../code-index.js";
import { isInside } from "../files/names.js";
import type { UpdateOptions } from "../indexing/live-index.js";
import type { FoundRoutes, SearchRequest, SearchResult } from "../search/result.js";

const LOOKS_LIKE_ROUTE = /^(?:[a-z]{3,7}\s+(?=\S*\/)|\/|https?:\/\/)\S*$/i;

const PLAIN_PATH = /^\/[\w-]+(?:\/[\w:{}<>-]+)+\/?$/;

/** Without a query it gives every route. Gives `undefined` for a project that can have none. */
export type RouteFinder = (
  index: CodeIndex,
  request: { query?: string; withRequests?: boolean },
  options: UpdateOptions,
) => Promise<FoundRoutes | undefined>;

/** Adds the routes to an overview. For a query that is a route, its handlers and requests are the answer. */
export async function withRoutes(
  find: RouteFinder,
  index: CodeIndex,
  { query = "", scope, maxResults = 10 }: SearchRequest,
  result: SearchResult,
  options: UpdateOptions,
): Promise<SearchResult> {
  if (result.index.progress !== undefined || scope?.kind === "symbol") return result;
  const folder = scope && "path" in scope ? projectPath(index.root, scope.path) : "";
  const isInScope = ({ path }: { path: string }) => path === folder || isInside(folder, path);
  if (result.mode === "structure") {
    const routes = (await find(index, {}, options))?.routes.filter(isInScope) ?? [];
    return routes.length > 0 && result.overview ? { ...result, overview: { ...result.overview, routes } } : result;
  }
  if (!LOOKS_LIKE_ROUTE.test(query.trim())) return result;
  // `/api/orders/` and `/api/msg` are also regexes. Their matches stay the hits, unless a route is spelt just so.
  const isLiteral = result.mode === "regex" && result.hits.length > 0;
  if (result.mode === "regex" && !PLAIN_PATH.test(query.trim())) return result;
  const found = await find(index, { query, withRequests: result.mode !== "symbol" && !isLiteral }, options);
  if (!found?.routes.length)
    return found?.near.length && result.mode !== "regex" ? { ...result, nearRoutes: found.near } : result;
  const { routes } = found;
  const hits = found.hits.filter(isInScope);
  const isSpeltOut = routes.some(({ url }) => url === query.trim());
  if ((isLiteral && !isSpeltOut) || hits.length === 0) return { ...result, routes };
  const total = { matches: undefined, files: new Set(hits.map(({ path }) => path)).size };
  const mode = result.mode === "symbol" ? "symbol" : "text";
  return {
    root: result.root,
    index: result.index,
    mode,
    routes,
    hits: hits.slice(0, maxResults),
    ...(hits.length > maxResults && { total }),
  };
}
