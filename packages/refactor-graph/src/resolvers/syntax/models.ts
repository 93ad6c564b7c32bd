import { Workers } from "@neurospec/base/workers";
import { LRUCache } from "lru-cache";
import { languageOf } from "../../languages/languages.js";
import { type Declaration, type FileModel, has, type Name, type Span } from "../../languages/model/model.js";
import type { Snapshot } from "../../project/snapshot.js";
import { countBefore, type SourceFile } from "../../project/source-file.js";
import type { Sketch } from "../../routes/terms.js";
import type { Task } from "./worker.js";

/** A model takes some thirty times the memory of its text. */
const CACHED_CHARACTERS = 4_000_000;
/** As in the index. A larger file is searched for words, and not parsed. */
const MAX_PARSED_CHARACTERS = 2 * 1024 * 1024;
/** With two, one large file never holds up another call. */
const workers = new Workers(new URL("./worker.js", import.meta.url), 2);

/** Builds the models of files in worker threads, and keeps the latest for as long as their texts stay the same. */
export class Models {
  readonly #cache = new LRUCache<string, Task & { model: Promise<FileModel | undefined> }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 1,
  });
  readonly #sketches = new LRUCache<string, { text: string; sketch: Promise<Sketch | undefined> }>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 1,
  });
  #open = new AbortController();

  /** Gives `undefined` for a file that cannot be parsed. */
  async of({ path, text, bytes }: SourceFile, frameworks: string[] = []): Promise<FileModel | undefined> {
    if ((!languageOf(path) && frameworks.length === 0) || text.length > MAX_PARSED_CHARACTERS) return undefined;
    // A planned text does not push out the one on disk, which it may become.
    const [onDisk, planned] = [path, `${path}\0planned`];
    const known = [onDisk, planned]
      .map((key) => this.#cache.get(key))
      .find((each) => each?.text === text && each.frameworks.join() === frameworks.join());
    const model = known?.model ?? this.#build({ path, text, frameworks });
    this.#cache.set(bytes ? onDisk : planned, { path, text, frameworks, model });
    return model;
  }

  /** What a file says about values, from which routes and requests are read. */
  async sketchOf({ path, text }: SourceFile): Promise<Sketch | undefined> {
    if (text.length > MAX_PARSED_CHARACTERS) return undefined;
    const known = this.#sketches.get(path);
    if (known?.text === text) return known.sketch;
    const sketch = workers
      .run<Sketch | undefined>("buildSketch", { path, text }, this.#open.signal)
      .catch(() => undefined);
    this.#sketches.set(path, { text, sketch });
    return sketch;
  }

  /** Frees what belongs to files that are gone, once there must be some: a file has at most two entries in a cache. */
  keepOnly(files: readonly { path: string }[]): void {
    for (const cache of [this.#cache, this.#sketches]) {
      if (cache.size <= 2 * files.length) continue;
      const paths = new Set(files.map(({ path }) => path));
      for (const key of [...cache.keys()]) if (!paths.has(key)) cache.delete(key);
    }
  }

  /** Ends what is being built, and frees the memory. It can be used again afterwards. */
  release(): void {
    this.#open.abort();
    this.#open = new AbortController();
    this.#cache.clear();
    this.#sketches.clear();
  }

  #build(task: Task): Promise<FileModel | undefined> {
    // A file that crashes its parser costs only that file: its occurrences are unverified.
    return workers.run<FileModel | undefined>("default", task, this.#open.signal).catch(() => undefined);
  }
}

const namesByText = new WeakMap<FileModel, Map<string, Name[]>>();

export function namesOf(model: FileModel | undefined, text: string): Name[] {
  if (!model) return [];
  const known = namesByText.get(model) ?? new Map<string, Name[]>();
  namesByText.set(model, known);
  const names = known.get(text) ?? model.names.filter((name) => name.text === text);
  known.set(text, names);
  return names;
}

const derivedTypes = new WeakMap<FileModel, Declaration[]>();

/** The types of a file that have supertypes, without its literals. */
export function derivedTypesOf(model: FileModel): Declaration[] {
  const isDerived = (each: Declaration) => each.kind === "type" && each.bases?.length && !has(each, "literal");
  const types = derivedTypes.get(model) ?? model.declarations.filter(isDerived);
  derivedTypes.set(model, types);
  return types;
}

export function namesBetween(model: FileModel | undefined, start: number, end: number): Name[] {
  const names = model?.names ?? [];
  const indexOf = (offset: number) => countBefore(names, (name) => name.offset < offset);
  return names.slice(indexOf(start), indexOf(end));
}

export function namesAt(model: FileModel | undefined, offset: number): Name[] {
  return namesBetween(model, offset, offset + 1);
}

/** Whether an offset is inside a longer name, as `total` is in `$total`. */
export function isInsideName({ names }: FileModel, offset: number): boolean {
  const name = names[countBefore(names, (each) => each.offset <= offset) - 1];
  return name !== undefined && offset < name.offset + name.text.length;
}

/** Spans nest only where code stands in a comment or a string, so the one around an offset is among the last few. */
export function spanAt({ spans }: FileModel, offset: number): Span | undefined {
  const count = countBefore(spans, ({ start }) => start <= offset);
  const around = spans.slice(Math.max(0, count - 100), count).filter(({ end }) => offset < end);
  return around.findLast(({ kind }) => kind !== "keyword") ?? around.at(-1);
}

/** The variable that is given an object literal or a lambda. */
export function holderOf(literal: Declaration): Declaration | undefined {
  const holds = ({ assignments }: Declaration) =>
    assignments?.some(({ value }) => value.kind === "declared" && value.declaration === literal);
  return literal.name ? undefined : [...(literal.scope.declarations?.values() ?? [])].flat().find(holds);
}

/** The text of a type or a function. */
export function bodyOf(snapshot: Snapshot, { body }: Declaration): string {
  return body ? snapshot.text(body.path).slice(body.start, body.end) : "";
}
