// What the routes of a project add to a search: the list for the overview, and the hits for a query that is a route.
import { clip } from "@neurospec/base/budget";
import type { FoundRoutes, Hit } from "@neurospec/core-index";
import { languageOf } from "@neurospec/core-index/syntax";
import type { Place } from "../project/source-file.js";
import { definitionsAround, locate } from "../references/locations.js";
import { handlersOf, routingOf } from "../references/routes.js";
import type { Analysis } from "../resolvers/analysis.js";
import { nearRoutes, routeQueryOf, routesFor } from "../routes/query.js";
import { describeRoute, requestsFor } from "./requests.js";

const HANDLER_LINES = 24;
const MAX_LINE_LENGTH = 200;
const REQUEST_SCORE = 0.8;

export async function findRoutes(analysis: Analysis, text?: string, withRequests = false): Promise<FoundRoutes> {
  const { routes: all } = (await routingOf(analysis)).table;
  const query = text === undefined ? undefined : routeQueryOf(text);
  const found = query ? routesFor(all, query) : text === undefined ? all : [];
  const routes = found.map((route) => describeRoute(analysis, route));
  if (!query) return { routes, hits: [], near: [] };
  const handlers = await handlersOf(analysis, found, query.method);
  const hits = await analysis.snapshot.map(handlers, (handler) =>
    hitAt(analysis, handler, 1, handler.declaration.body?.end),
  );
  for (const handler of withRequests ? handlers : []) {
    const { uses } = await requestsFor(analysis, handler, []);
    hits.push(...(await analysis.snapshot.map(uses, (use) => hitAt(analysis, use, REQUEST_SCORE))));
  }
  return { routes, hits, near: found.length > 0 ? [] : nearRoutes(all, query) };
}

/** The definition that starts at a place, or else the lines from there to `end`, or the few around it. */
async function hitAt({ snapshot }: Analysis, place: Place, score: number, end?: number): Promise<Hit> {
  const location = locate(snapshot, place);
  const { path, line } = location;
  const file = snapshot.file(path);
  const around = await definitionsAround(snapshot, location);
  const definition = around.at(-1);
  const own = score === 1 && definition?.line === line ? definition : undefined;
  const startLine = own ? Math.max(own.startLine, line - HANDLER_LINES / 3) : line;
  const last =
    own?.endLine ?? Math.min(file?.lineOf(end ?? file.text.trimEnd().length) ?? line, end ? Infinity : line + 2);
  const endLine = Math.min(last, startLine + HANDLER_LINES - 1);
  const lines = Array.from({ length: endLine - startLine + 1 }, (_, index) =>
    clip(file?.lineText(startLine + index) ?? "", MAX_LINE_LENGTH),
  );
  return {
    path,
    language: languageOf(path),
    score,
    startLine,
    endLine,
    code: lines.join("\n"),
    location: around.map(({ name }) => name),
    definition,
  };
}
