import { invalidArgument } from "@neurospec/base/arguments";
import { DEFAULT_MAX_CHARS } from "@neurospec/base/budget";
import type { Command } from "@neurospec/base/command";
import { defineOperation, type Operation } from "@neurospec/base/operation";
import { z } from "zod";
import { renderSearch } from "../render/search.js";
import type { SearchRequest, SearchResult, SearchScope } from "../search/result.js";
import { type CodeIndexes, SOURCE_WAIT_MS, TOOL_WAIT_MS } from "./code-indexes.js";
import { type RouteFinder, withRoutes } from "./routes.js";

/** A hit that scores under this share of the best one is hardly ever the answer. */
const WEAK_SHARE = 0.5;
const MIN_HITS = 3;

const scope = z.object({
  kind: z.enum(["project", "folder", "file", "symbol"]).optional(),
  path: z.string().optional(),
  symbol: z.string().optional(),
});
const maxResults = z.int().min(1).max(200).optional();

const input = z.object({
  query: z
    .string()
    .optional()
    .describe('A question, keywords, a symbol, GET /a/route, "an exact string" or /a regex/. Omit for an overview'),
  mode: z
    .enum(["text", "symbol", "structure"])
    .optional()
    .describe("text: ranked. symbol: definitions of name or Type.method. structure: overview"),
  path: z.string().optional().describe("Search only this folder or file"),
  max_results: maxResults.describe("Default: up to 10, while the scores hold"),
  profile: z
    .object({
      smart_structure: z.object({ scope: scope.optional(), max_results: maxResults }).optional(),
      structure_only: z
        .object({ max_depth: z.int().min(1).max(50).optional(), max_nodes: z.int().min(1).max(5000).optional() })
        .optional(),
    })
    .optional()
    .describe("One of smart_structure (the default search) or structure_only. Wins over mode"),
});

/** The `search` tool. A first call waits at most `waitMs` for the index, then gives a partial answer. */
export function searchOperation(
  indexes: CodeIndexes,
  waitMs: number = TOOL_WAIT_MS,
  routes?: RouteFinder,
): Operation<unknown, SearchResult> {
  return defineOperation({
    name: "search",
    title: "Search code",
    description:
      "Find code by meaning, name or text, in English or Chinese. Returns the best files, each with the lines that " +
      "answer, always as they are on disk. Prefer it to grep for where and how questions.",
    input,
    annotations: { readOnlyHint: true, destructiveHint: false, openWorldHint: false },
    rootArgument: "project_root_path",
    async run(args, { root, signal, progress, maxChars }) {
      const request = { ...requestOf(args), snippetScale: Math.max(1, maxChars / DEFAULT_MAX_CHARS) };
      const index = await indexes.get(await root());
      const sourceWaitMs = Number.isFinite(waitMs) ? SOURCE_WAIT_MS : waitMs;
      const found = await index.search(request, { signal, onProgress: progress, waitMs, sourceWaitMs });
      const result = routes ? await withRoutes(routes, index, request, found, { signal }) : found;
      return request.maxResults === undefined ? { ...result, shownHits: beforeScoresFall(result) } : result;
    },
    render: renderSearch,
    filesOf: ({ hits, shownHits }) => hits.slice(0, shownHits).map(({ path }) => path),
  });
}

export function searchCommand(indexes: CodeIndexes, routes?: RouteFinder): Command {
  return {
    name: "search",
    summary: "Find code by a question, a symbol, an exact string or a regex",
    example: '"where are retries scheduled" --path src',
    // A command has no client that would time out, and its index would stop growing when it exits.
    operation: searchOperation(indexes, Number.POSITIVE_INFINITY, routes),
    positionals: ["query..."],
  };
}

/** How many hits of a question come before the weak ones, if it has any of those. */
function beforeScoresFall({ mode, hits }: SearchResult): number | undefined {
  const count = hits.findIndex(({ score }, rank) => rank >= MIN_HITS && score < WEAK_SHARE * (hits[0]?.score ?? 0));
  return mode === "text" && count > 0 ? count : undefined;
}

function requestOf({ query, mode, path, max_results, profile }: z.infer<typeof input>): SearchRequest {
  const { smart_structure: smart, structure_only: structure } = profile ?? {};
  if (smart && structure)
    throw invalidArgument("profile has both smart_structure and structure_only.", "Give one of them.");
  return {
    query,
    mode: structure ? "structure" : smart ? "smart" : mode,
    scope: scopeOf(smart?.scope ?? { path }),
    maxResults: smart?.max_results ?? max_results,
    maxDepth: structure?.max_depth,
    maxNodes: structure?.max_nodes,
  };
}

function scopeOf({
  path,
  symbol,
  kind = symbol ? "symbol" : path ? "folder" : "project",
}: z.infer<typeof scope>): SearchScope {
  if (kind === "project") return { kind };
  if (kind === "symbol" && symbol) return { kind, symbol };
  if (kind !== "symbol" && path) return { kind, path };
  throw invalidArgument(`A scope of kind ${kind} needs ${kind === "symbol" ? "symbol" : "path"}.`);
}
