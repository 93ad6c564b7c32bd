// Chooses, inside a ranked file, the lines that answer the query.
import { type Definition, definitionsAt, isFunction } from "../parsing/definition.js";
import { type FileMatches, scoreChunks, scoreLines } from "../ranking/matches.js";
import { COMMENT } from "../ranking/phrases.js";
import type { RankedFile } from "../ranking/rank.js";
import { WEIGHTS } from "../ranking/weights.js";
import { addTo, distinctBy } from "../sorted.js";
import type { Excerpts, LineRange } from "./snippets.js";

const MAX_CHUNKS = 40;

export interface Passage extends LineRange {
  /** The line that matches best. */
  bestLine: number;
  definition?: Definition;
  score: number;
}

export class AnsweringLines {
  /** By line: what it gains for defining a name of the query, or for quoting the query. */
  readonly anchors: Map<number, number> = new Map();
  readonly #matched: FileMatches;
  readonly #excerpts: Excerpts;
  readonly #lineScores: Map<number, number>;
  readonly #testWeight: number;

  constructor(ranked: RankedFile, excerpts: Excerpts, testWeight: number) {
    this.#testWeight = testWeight;
    this.#matched = ranked;
    this.#excerpts = excerpts;
    this.#lineScores = scoreLines(this.#matched, "lines").scores();
    const { name, symbol, phrase } = WEIGHTS.passage;
    for (const [line, value] of scoreLines(this.#matched, "definedAt").scores())
      addTo(this.anchors, line, name * value);
    for (const [line, value] of ranked.exact.symbol) addTo(this.anchors, line, symbol * value);
    for (const [line, value] of ranked.exact.phrase) addTo(this.anchors, line, phrase * value);
  }

  /** The definitions that match, or the chunks where there are none, best first. There is always one. */
  passages(): Passage[] {
    const { postings } = this.#matched;
    const chunkScores = scoreChunks(this.#matched, WEIGHTS.passage.usualWords).scores();
    const bestLines = new Map<number, { line: number; worth: number }>();
    for (const [line, score] of this.#lineScores) {
      const worth = score * WEIGHTS.passage.line + (this.anchors.get(line) ?? 0);
      const best = bestLines.get(postings.chunkAt(line));
      if (!best || worth > best.worth || (worth === best.worth && line < best.line))
        bestLines.set(postings.chunkAt(line), { line, worth });
    }
    const passages = [...bestLines]
      .map(([chunk, { line, worth }]) => ({ chunk, line, score: (chunkScores.get(chunk) ?? 0) + worth }))
      .sort((a, b) => b.score - a.score || a.line - b.line)
      .slice(0, MAX_CHUNKS)
      .map(({ chunk, line, score }) => this.#passageAt(chunk, line, score))
      .sort((a, b) => b.score - a.score);
    return passages.length > 0 ? distinctBy(passages, ({ startLine }) => startLine) : [this.#opening()];
  }

  /** The `size` lines of a passage that match most. Code counts for more than comments, and a head is worth seeing. */
  window(passage: Passage, size: number): LineRange {
    const { startLine, endLine, bestLine, definition } = passage;
    if (endLine - startLine < size) return passage;
    const peak = this.#lineScores.get(bestLine) ?? 1;
    const worth = (line: number): number => {
      const isComment = COMMENT.test(this.#excerpts.lines[line - 1] ?? "");
      const matched = Math.min(1, (this.#lineScores.get(line) ?? 0) / peak) ** 2 * (isComment ? 0.5 : 1);
      const marked =
        (line === bestLine ? 1 : 0) + (line === definition?.line ? 1 : 0) + 4 * (this.anchors.get(line) ?? 0);
      return matched + marked + (isComment ? 0 : 0.03);
    };

    let best = { start: startLine, total: -1 };
    let total = 0;
    for (let end = startLine; end <= endLine; end++) {
      const start = end - size + 1;
      total += worth(end) - (start > startLine ? worth(start - 1) : 0);
      // Of equal windows, the one that starts just above the best line shows what follows from it.
      const better =
        total > best.total + 1e-9 || (total > best.total - 1e-9 && start <= bestLine - Math.floor(size / 4));
      if (start >= startLine && better) best = { start, total };
    }
    return { startLine: best.start, endLine: best.start + size - 1 };
  }

  #passageAt(chunk: number, bestLine: number, matched: number): Passage {
    const { postings, file } = this.#matched;
    const definition = this.#excerpts.definitionAt(bestLine);
    const { outsideDefinitions, longFunction } = WEIGHTS.passage;
    const score = matched * (this.#isInTests(bestLine) ? this.#testWeight : 1);
    if (definition && isFunction(definition)) {
      const { startLine, line, endLine } = definition;
      const length = Math.min(1, Math.log2(1 + (endLine - line) / 4) / 4);
      return { startLine, endLine, bestLine, definition, score: score * (1 + longFunction * length) };
    }
    // A class or a section goes on beyond the chunk, with members that are chunks of their own.
    const chunkEnd = (postings.chunkStarts[chunk + 1] ?? file.lines + 1) - 1;
    const startLine = Math.max(postings.chunkStarts[chunk] ?? 1, definition?.startLine ?? 1);
    const endLine = Math.min(chunkEnd, definition?.endLine ?? chunkEnd);
    return { startLine, endLine, bestLine, definition, score: definition ? score : score * outsideDefinitions };
  }

  /** Rust keeps a file's tests inside it. */
  #isInTests(line: number): boolean {
    return definitionsAt(this.#excerpts.definitions, line).some(
      ({ kind, name }) => kind === "module" && /^tests?$/.test(name),
    );
  }

  /** For a file that matched by its path alone. */
  #opening(): Passage {
    const [definition] = this.#excerpts.definitions;
    const { startLine, endLine } = definition ?? { startLine: 1, endLine: this.#excerpts.lines.length };
    return { startLine, endLine, bestLine: definition?.line ?? 1, definition, score: 1 };
  }
}
