// Answers one request from a fresh index. The scope is resolved first (scope.ts). The query then goes to the overview, to
// a symbol's definitions (symbol.ts), to ripgrep for exact text (literal.ts), or to ranking (question.ts), and each hit
// gets its lines from the disk (snippets.ts).
import { NeuroSpecError } from "@neurospec/base/errors";
import { type OverviewLimits, overviewOf } from "../overview/overview.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";
import { findLiteral } from "./literal.js";
import { literalOf } from "./pattern.js";
import { answerQuestion } from "./question.js";
import type { Findings, SearchRequest } from "./result.js";
import { resolveScope } from "./scope.js";
import { findSymbol } from "./symbol.js";

const MAX_QUERY_LENGTH = 4000;
/** The overview that stands in for an answer is a signpost, so it is kept small and quick. */
const FALLBACK: OverviewLimits = { maxDepth: 2, maxNodes: 25, maxLinkedFiles: 5000 };

export function checkRequest({ query = "" }: SearchRequest): void {
  if (query.length <= MAX_QUERY_LENGTH) return;
  throw new NeuroSpecError(
    "limit_exceeded",
    `The query has ${query.length} characters; the limit is ${MAX_QUERY_LENGTH}.`,
    {
      hint: "Keep only its most telling line or words.",
    },
  );
}

export async function search(
  root: string,
  store: Store,
  request: SearchRequest,
  { signal, partial }: { signal?: AbortSignal; partial: boolean },
): Promise<Findings> {
  const { mode = "smart", maxResults = 10, snippetScale = 1, maxDepth = 3, maxNodes = 100 } = request;
  const query = request.query?.trim() ?? "";
  const limits = { maxResults, snippetScale };
  const searchedIn = (catalogue: Catalogue) => {
    return {
      root,
      store,
      catalogue,
      scope: resolveScope({ root, store, catalogue, partial }, request.scope ?? { kind: "project" }),
    };
  };
  const overview = (tree: OverviewLimits) => overviewOf(store.snapshot(searchedIn), tree);

  if (mode === "structure" || query === "")
    return { mode: "structure", hits: [], overview: await overview({ maxDepth, maxNodes }) };
  if (mode === "symbol") return store.snapshot((catalogue) => findSymbol(searchedIn(catalogue), query, limits));

  const literal = literalOf(query);
  const findings = literal
    ? await findLiteral(store.snapshot(searchedIn), literal, limits, signal)
    : store.snapshot((catalogue) => answerQuestion(searchedIn(catalogue), query, limits));
  if (mode === "text") return { ...findings, summary: undefined };
  return findings.hits.length > 0 ? findings : { ...findings, summary: undefined, overview: await overview(FALLBACK) };
}
