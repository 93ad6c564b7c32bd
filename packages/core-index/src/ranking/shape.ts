// What ranking keeps of a file's name and outline from one question to the next. The outline tells code that does a job
// from code that only names it, as a header, an interface or a facade does.
import { splitIdentifier, stem } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { fileNameTerms } from "../indexing/keys.js";
import type { Postings } from "../indexing/postings.js";
import { languageFor } from "../languages/languages.js";
import { isFunction } from "../parsing/definition.js";
import { firstIndexAtLeast } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";

/** A definition of about this many lines counts in full. */
const FULL_BODY_LINES = 50;
/** For a chunk of a template, a style sheet or other code without an outline. It counts half. */
const ASSUMED_FUNCTION_LINES = 6;
/** `registry-inl.h` and `RegistryImpl.java` are the registry itself, and no detail of it. */
const IMPLEMENTATION = /^(?:inl|impl)$/;

// A record is replaced when its file changes, so nothing here goes stale.
const shapes = new WeakMap<FileRecord, Shape>();

export function shapeOf(store: Store, file: FileRecord, postings: Postings): Shape {
  const shape = shapes.get(file) ?? new Shape(store, file, postings);
  shapes.set(file, shape);
  return shape;
}

export class Shape {
  /** The terms of the file's name, the whole name first. */
  readonly nameTerms: string[];
  /** One term for each word of that name. */
  readonly nameParts: string[];
  /** For each chunk, how many of its lines are in the body of a function. */
  readonly functionLines: number[];
  readonly #lines: number[] = [];
  readonly #lengths: number[] = [];
  readonly #words: number[] = [];

  constructor(store: Store, file: FileRecord, postings: Postings) {
    this.nameTerms = fileNameTerms(file.path);
    const words = splitIdentifier(moduleNameOf(file.path));
    this.nameParts = words.filter((word, index) => index === 0 || !IMPLEMENTATION.test(word)).map(stem);
    const definitions = store.definitions(file).sort((a, b) => a.line - b.line);
    const isUnparsedCode = file.role === "source" && (file.unparsed === 1 || !languageFor(file.path));
    this.functionLines = Array.from(postings.chunkStarts, () => (isUnparsedCode ? ASSUMED_FUNCTION_LINES : 0));
    for (const definition of definitions) {
      const { name, line, endLine, local } = definition;
      this.#lines.push(line);
      this.#lengths.push(endLine - line + 1);
      this.#words.push(splitIdentifier(name).length);
      if (isFunction(definition) && !local && endLine > line + 1) this.#countFunction(postings, line, endLine + 1);
    }
  }

  /** The number of lines of the definition whose name is on this line. */
  lengthAt(line: number): number {
    return this.#lengths[firstIndexAtLeast(this.#lines, line)] ?? 1;
  }

  /** The number of words in that name. */
  wordsAt(line: number): number {
    return this.#words[firstIndexAtLeast(this.#lines, line)] || 1;
  }

  #countFunction(postings: Postings, start: number, end: number): void {
    for (let chunk = postings.chunkAt(start), from = start; from < end; chunk++) {
      const to = Math.min(end, postings.chunkStarts[chunk + 1] ?? end);
      this.functionLines[chunk] = (this.functionLines[chunk] ?? 0) + to - from;
      from = to;
    }
  }
}

/** How substantial so many lines of code are, from 0 to 1. */
export function substance(lines: number): number {
  return Math.min(1, Math.log(1 + lines) / Math.log(FULL_BODY_LINES));
}
