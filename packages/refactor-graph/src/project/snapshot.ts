import { setImmediate } from "node:timers/promises";
import type { CodeIndex, Definition, Import, IndexedFile, IndexView, UpdateOptions } from "@neurospec/core-index";
import type { Mention } from "../syntax/mention.js";
import { readMentions } from "../syntax/read-mentions.js";
import { type Place, SourceFile } from "./source-file.js";

export type ResolvedImport = Import & { files: string[] };

/** The project as one call sees it: each file is read from the disk once, and the index only says where to look. */
export class Snapshot {
  readonly root: string;
  readonly files: IndexedFile[];
  readonly signal: AbortSignal | undefined;
  /** The files whose text is only supposed, and which the index therefore does not know. */
  readonly supposed: string[] = [];
  readonly #index: CodeIndex;
  readonly #sources = new Map<string, SourceFile | undefined>();
  readonly #imports = new Map<string, ResolvedImport[]>();
  readonly #answers = new Map<string, Promise<unknown>>();

  private constructor(index: CodeIndex, files: IndexedFile[], signal: AbortSignal | undefined) {
    this.root = index.root;
    this.files = files;
    this.signal = signal;
    this.#index = index;
  }

  static async take(index: CodeIndex, options: UpdateOptions): Promise<Snapshot> {
    return new Snapshot(index, await index.read((view) => view.files(), options), options.signal);
  }

  /** The project as it would be with these texts. */
  with(changed: SourceFile[]): Snapshot {
    const next = new Snapshot(this.#index, this.files, this.signal);
    for (const [path, file] of this.#sources) next.#sources.set(path, file);
    for (const file of changed) next.#sources.set(file.path, file);
    next.supposed.push(...changed.map(({ path }) => path));
    return next;
  }

  file(path: string): SourceFile | undefined {
    if (!this.#sources.has(path)) this.#sources.set(path, SourceFile.read(this.root, path));
    return this.#sources.get(path);
  }

  mentions(path: string, word: string): Promise<Mention[]> {
    return this.#once(["mentions", path, word], async () => {
      const file = this.file(path);
      return file ? readMentions(file, word) : [];
    });
  }

  async mentionAt({ path, offset }: Place): Promise<Mention | undefined> {
    const word = this.file(path)?.wordAt(offset);
    return word ? (await this.mentions(path, word)).find((mention) => mention.offset === offset) : undefined;
  }

  /** The indexed files that hold a whole word. */
  filesWith(word: string): Promise<string[]> {
    return this.#once(["files", word], async () => {
      const candidates = new Set([...(await this.ask((view) => view.filesMentioning(word))), ...this.supposed]);
      return [...candidates].filter((path) => this.file(path)?.offsetsOf(word).length);
    });
  }

  definitions(symbol: string): Promise<(Definition & { path: string })[]> {
    return this.#once(["definitions", symbol], () => this.ask((view) => view.definitions(symbol)));
  }

  outline(path: string): Promise<Definition[]> {
    return this.#once(["outline", path], () => this.ask((view) => view.outline(path)?.definitions ?? []));
  }

  imports(path: string): Promise<ResolvedImport[]> {
    return this.#once(["imports", path], () => this.withImports((importsOf) => importsOf(path)));
  }

  /** Walks the imports of many files in one read of the index. */
  withImports<Answer>(walk: (importsOf: (path: string) => ResolvedImport[]) => Answer): Promise<Answer> {
    return this.ask((view) =>
      walk((path) => {
        const resolve = (found: Import) => ({ ...found, files: view.resolveImport(path, found) });
        const imports = this.#imports.get(path) ?? (view.outline(path)?.imports ?? []).map(resolve);
        this.#imports.set(path, imports);
        return imports;
      }),
    );
  }

  resolveImport(path: string, specifier: string, name: string): Promise<string[]> {
    return this.#once(["import", path, specifier, name], () =>
      this.ask((view) => view.resolveImport(path, { specifier, names: [name] })),
    );
  }

  /** The index was compared with the disk when the snapshot was taken. */
  async ask<Answer>(question: (view: IndexView) => Answer): Promise<Answer> {
    // Without a language server nothing else waits, and a cancellation could never get in.
    await setImmediate();
    return this.#index.read(question, { signal: this.signal, refresh: false });
  }

  #once<Answer>(key: string[], compute: () => Promise<Answer>): Promise<Answer> {
    const answer = this.#answers.get(key.join("\0")) ?? compute();
    this.#answers.set(key.join("\0"), answer);
    return answer as Promise<Answer>;
  }
}
