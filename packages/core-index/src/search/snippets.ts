import { clip } from "@neurospec/base/budget";
import { readText, splitLines } from "../files/read-source.js";
import { languageFor } from "../languages/languages.js";
import { type Definition, definitionsAt, isDetail, isSmallLocal } from "../parsing/definition.js";
import type { FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import type { Hit } from "./result.js";

const MAX_LINE_LENGTH = 200;
/** The lines of code for each rank. An agent mostly reads the first hits and only needs to recognise the rest. */
const LINES_BY_RANK = [24, 14, 10, 6, 6];
const LINES_AFTER = 3;

export interface LineRange {
  startLine: number;
  endLine: number;
}

export function lineAllowance(rank: number, scale: number): number {
  return Math.max(1, Math.round((LINES_BY_RANK[rank] ?? LINES_AFTER) * scale));
}

/** A file's lines from the disk, with its definitions from the index. */
export class Excerpts {
  readonly lines: string[];
  readonly definitions: Definition[];
  readonly #path: string;

  constructor(root: string, store: Store, file: FileRecord) {
    this.#path = file.path;
    this.lines = splitLines(readText(root, file.path));
    this.definitions = store.definitions(file);
  }

  /** The innermost definition around a line that is worth showing on its own. */
  definitionAt(line: number): Definition | undefined {
    return definitionsAt(this.definitions, line).findLast(
      (definition) => !isDetail(definition) && !isSmallLocal(definition),
    );
  }

  /** The hit for some lines inside a definition. A long line is clipped around the column that `focus` gives. */
  hit(
    range: LineRange,
    definition: Definition | undefined,
    score: number,
    focus?: (text: string, line: number) => number,
  ): Hit {
    let startLine = Math.max(1, range.startLine);
    let endLine = Math.max(startLine, Math.min(this.lines.length, range.endLine));
    while (startLine < endLine && !this.lines[startLine - 1]?.trim()) startLine++;
    while (endLine > startLine && !this.lines[endLine - 1]?.trim()) endLine--;
    const code = this.lines
      .slice(startLine - 1, endLine)
      .map((text, index) =>
        text.length > MAX_LINE_LENGTH ? clipAround(text, focus?.(text, startLine + index) ?? 0) : text,
      )
      .join("\n");
    const location = definition ? this.#location(definition) : [];
    return {
      path: this.#path,
      language: languageFor(this.#path)?.id,
      score: Math.round(score * 100) / 100,
      startLine,
      endLine,
      code,
      location,
      definition,
    };
  }

  #location(definition: Definition): string[] {
    const around = definitionsAt(this.definitions, definition.line);
    const outer = around.filter((other) => other.line < definition.line || other.name === definition.container);
    const enclosing = outer.filter((other) => other !== definition);
    const { container } = definition;
    // A method may be defined outside its type.
    const owner = container && !enclosing.some(({ name }) => name === container) ? [container] : [];
    return [...enclosing.map(label), ...owner, label(definition)];
  }
}

function label({ kind, name }: Definition): string {
  return kind === "impl" ? `impl ${name}` : name;
}

function clipAround(text: string, column: number): string {
  const start = Math.max(0, column - MAX_LINE_LENGTH / 4);
  return clip(start === 0 ? text : `…${text.slice(start).replace(/^[\uDC00-\uDFFF]/, "")}`, MAX_LINE_LENGTH);
}
