// Chooses, inside a ranked file, the lines that answer the query.
import type { Definition } from "../parsing/definition.js";
import { scoreLines } from "../ranking/matches.js";
import type { RankedFile } from "../ranking/rank.js";
import { addTo } from "../sorted.js";
import type { Excerpts, LineRange } from "./snippets.js";

/** Imports and a file's header mention everything and answer nothing. */
const OUTSIDE_DEFINITIONS = 0.5;
/** How much a function gains over a type or a one-line wrapper that has the same words. */
const BEHAVIOUR = 0.25;
const COMMENT = /^\s*(?:\/[/*]|\*|#(?!\[))/;

export interface Passage extends LineRange {
  /** The line that matches best. */
  bestLine: number;
  definition?: Definition;
  score: number;
}

/** The definitions of a file that match, or its chunks where it has none, best first. */
export function passagesOf(ranked: RankedFile, excerpts: Excerpts): Passage[] {
  const { postings, matches, chunkScores, anchors, file } = ranked;
  const lineScores = scoreLines(matches, ({ lines }) => lines);
  for (const [line, gain] of anchors) addTo(lineScores, line, 2 * gain);
  const bestLines = new Map<number, number>();
  for (const [line, score] of [...lineScores].sort(([a], [b]) => a - b)) {
    const chunk = postings.chunkAt(line);
    if (score > (lineScores.get(bestLines.get(chunk) ?? 0) ?? 0)) bestLines.set(chunk, line);
  }

  const passages = [...bestLines].map(([chunk, bestLine]): Passage => {
    const definition = excerpts.definitionAt(bestLine);
    const startLine = postings.chunkStarts[chunk] ?? 1;
    const endLine = (postings.chunkStarts[chunk + 1] ?? file.lines + 1) - 1;
    const matched = (chunkScores.get(chunk) ?? 0) + (anchors.get(bestLine) ?? 0);
    const score =
      matched * (definition ? substance(definition) : excerpts.definitions.length > 0 ? OUTSIDE_DEFINITIONS : 1);
    // A class or a section goes on beyond the chunk with members that are chunks of their own.
    const isLeaf = definition?.kind === "function" || definition?.kind === "method";
    const range = isLeaf ? definition : { startLine, endLine: Math.min(endLine, definition?.endLine ?? endLine) };
    return { startLine: range.startLine, endLine: range.endLine, bestLine, definition, score };
  });
  passages.sort((a, b) => b.score - a.score || a.bestLine - b.bestLine);
  const seen = new Set<number>();
  return passages.filter(({ startLine }) => !seen.has(startLine) && seen.add(startLine));
}

/** What to show of a file that matched by its path alone. */
export function openingOf(excerpts: Excerpts): Passage {
  const definition = excerpts.definitions[0];
  const { startLine, endLine } = definition ?? { startLine: 1, endLine: excerpts.lines.length };
  return { startLine, endLine, bestLine: definition?.line ?? 1, definition, score: 0 };
}

/** The `size` lines of a passage that match most. Code counts for more than comments, and a head is worth seeing. */
export function bestWindow(passage: Passage, size: number, ranked: RankedFile, excerpts: Excerpts): LineRange {
  const { startLine, endLine, bestLine, definition } = passage;
  if (endLine - startLine < size) return passage;
  const lineScores = scoreLines(ranked.matches, ({ lines }) =>
    lines.filter((line) => startLine <= line && line <= endLine),
  );
  const peak = Math.max(0.01, ...lineScores.values());
  const worth = (line: number): number => {
    const isComment = COMMENT.test(excerpts.lines[line - 1] ?? "");
    const matched = ((lineScores.get(line) ?? 0) / peak) ** 2 * (isComment ? 0.5 : 1);
    const anchored = (ranked.anchors.get(line) ?? 0) * 4 + (line === bestLine ? 1 : 0);
    return matched + anchored + (line === definition?.line ? 1 : 0) + (isComment ? 0 : 0.03);
  };

  let best = { start: startLine, total: -1 };
  let total = 0;
  for (let end = startLine; end <= endLine; end++) {
    const start = end - size + 1;
    total += worth(end) - (start > startLine ? worth(start - 1) : 0);
    // Of equal windows, the one that starts just above the best line shows what follows from it.
    const better = total > best.total + 1e-9 || (total > best.total - 1e-9 && start <= bestLine - Math.floor(size / 4));
    if (start >= startLine && better) best = { start, total };
  }
  return { startLine: best.start, endLine: best.start + size - 1 };
}

function substance({ kind, line, endLine }: Definition): number {
  const isFunction = kind === "function" || kind === "method";
  return 1 + (isFunction ? BEHAVIOUR * Math.min(1, (endLine - line) / 15) : 0);
}
