import type { Searched } from "../ranking/searched.js";
import { WEIGHTS } from "../ranking/weights.js";
import { bestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { Literal } from "./pattern.js";
import type { Findings, Hit, Limits } from "./result.js";
import { type MatchingLine, Ripgrep } from "./ripgrep.js";
import { Excerpts } from "./snippets.js";

const CONTEXT_LINES = 2;

/** Each of the best files gives its first match. If that leaves room, their further matches follow. */
export async function findLiteral(
  searched: Searched,
  literal: Literal,
  limits: Limits,
  signal?: AbortSignal,
): Promise<Findings> {
  const { root, store, catalogue, scope } = searched;
  const ripgrep = new Ripgrep(root, literal, signal);
  const inScope = catalogue.searchable().filter(scope.includes);
  const counts = await ripgrep.count(inScope);

  const scoreOf = ({ path, role }: FileRecord) => WEIGHTS.roles[role] * (1 - 0.1 / (counts.get(path) ?? 1));
  const matching = bestFirst(
    inScope.filter(({ path }) => counts.has(path)),
    scoreOf,
    ({ path }) => path,
  );
  const read = scope.lineFilter ? matching : matching.slice(0, limits.maxResults);
  const lines = read.length > 0 ? await ripgrep.lines(read) : new Map<string, MatchingLine[]>();

  const context = Math.round(CONTEXT_LINES * limits.snippetScale);
  const perFile = read.map((file) => {
    const matches = (lines.get(file.path) ?? []).filter(({ line }) => scope.lineFilter?.(file)(line) ?? true);
    if (matches.length > 0) counts.set(file.path, matches.length);
    else counts.delete(file.path);
    return hitsIn(new Excerpts(root, store, file), matches, {
      context,
      limit: limits.maxResults,
      score: scoreOf(file),
    });
  });
  const inTurns = perFile.flatMap((hits) => hits.map((hit, turn) => ({ hit, turn }))).sort((a, b) => a.turn - b.turn);
  const chosen = new Set(inTurns.slice(0, limits.maxResults).map(({ hit }) => hit));
  return {
    mode: literal.mode,
    hits: perFile.flat().filter((hit) => chosen.has(hit)),
    total: { matches: [...counts.values()].reduce((sum, count) => sum + count, 0), files: counts.size },
    abandonedFiles: ripgrep.abandoned.size > 0 ? [...ripgrep.abandoned].sort() : undefined,
  };
}

function hitsIn(
  excerpts: Excerpts,
  matches: MatchingLine[],
  options: { context: number; limit: number; score: number },
): Hit[] {
  const byteColumns = new Map(matches.map(({ line, byteColumn }) => [line, byteColumn]));
  const focus = (text: string, line: number) =>
    Buffer.from(text).toString("utf8", 0, byteColumns.get(line) ?? 0).length;
  const hits: Hit[] = [];
  for (const { line } of matches) {
    const shownUpTo = hits.at(-1)?.endLine ?? 0;
    if (hits.length === options.limit) break;
    if (line <= shownUpTo) continue;
    const range = { startLine: Math.max(shownUpTo + 1, line - options.context), endLine: line + options.context };
    const hit = excerpts.hit(range, excerpts.definitionAt(line), options.score, focus);
    hits.push(hits.length === 0 ? { ...hit, matchingLines: [...byteColumns.keys()] } : hit);
  }
  return hits;
}
