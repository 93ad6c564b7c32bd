import type { Definition } from "@neurospec/core-index";
import type { Framework, Injection } from "../../frameworks/framework.js";
import { FRAMEWORKS, frameworksIn } from "../../frameworks/frameworks.js";
import type { Language } from "../../languages/language.js";
import { canName, languageOf, languageWithId } from "../../languages/languages.js";
import {
  closestScope,
  type Declaration,
  type Expression,
  type FileModel,
  type Name,
  type Scope,
} from "../../languages/model/model.js";
import { importedBy } from "../../project/import-reach.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { SourceFile } from "../../project/source-file.js";
import { Memory } from "./memory.js";
import { type Models, namesAt, namesOf } from "./models.js";

/** How many files of one call are with the parsers at once, so that another call's file is never far down the queue. */
const PARSING = 4;

/** Thrown where a file is needed that is not loaded yet. */
class Pending {
  readonly loaded: Promise<unknown>;

  constructor(loaded: Promise<unknown>) {
    this.loaded = loaded;
  }
}

/**
 * The models of a snapshot, for code that is written as if all were at hand. Name resolution is deeply recursive, and
 * far simpler without `await`. So a look-up that lacks a file throws, and `settle` loads the file and starts over.
 */
export class Program {
  readonly snapshot: Snapshot;
  readonly memory: Memory = new Memory();
  readonly #models: Models;
  readonly #loaded = new Map<string, unknown>();
  readonly #parsed = new Map<string, Promise<FileModel | undefined>>();
  readonly #lanes: Promise<unknown>[] = Array.from({ length: PARSING }, () => Promise.resolve());

  constructor(snapshot: Snapshot, models: Models) {
    this.snapshot = snapshot;
    this.#models = models;
  }

  async settle<Result>(compute: () => Result): Promise<Result> {
    for (;;) {
      try {
        return compute();
      } catch (thrown) {
        if (!(thrown instanceof Pending)) throw thrown;
        await thrown.loaded;
      }
    }
  }

  /** Like `flatMap`, but what all the items lack is loaded at once. One new start for each would take quadratic time. */
  flatMap<Item, Result>(items: readonly Item[], compute: (item: Item) => Result[]): Result[] {
    const waits: Promise<unknown>[] = [];
    const results = items.flatMap((item) => {
      try {
        return compute(item);
      } catch (thrown) {
        if (!(thrown instanceof Pending)) throw thrown;
        waits.push(thrown.loaded);
        return [];
      }
    });
    if (waits.length > 0) throw new Pending(Promise.all(waits));
    return results;
  }

  load(path: string): Promise<FileModel | undefined> {
    const known = this.#parsed.get(path);
    if (known) return known;
    const lane = this.#parsed.size % PARSING;
    const model = Promise.resolve(this.#lanes[lane]).then(async () => {
      const file = this.snapshot.signal?.aborted ? undefined : this.snapshot.file(path);
      return file && this.#models.of(file, await this.#readersOf(file));
    });
    this.#lanes[lane] = model;
    this.#parsed.set(path, model);
    return model;
  }

  model(path: string): FileModel | undefined {
    return this.#demand(`model ${path}`, () => this.load(path));
  }

  models(paths: Iterable<string>): FileModel[] {
    const all = [...paths];
    for (const path of all) void this.load(path);
    return all.flatMap((path) => this.model(path) ?? []);
  }

  /** Only files of a known language, and the templates of one, have scopes. */
  language(scope: Scope): Language {
    return (languageOf(scope.path) ?? languageWithId(closestScope(scope, "file").language)) as Language;
  }

  /** The declarations that a framework finds by this name and their role. */
  withRole({ text, onlyFor, language, scope }: Name): Declaration[] {
    const paths = this.filesWith(text, languageWithId(language) ?? this.language(scope));
    const all = this.models(paths).flatMap(({ declarations }) => declarations);
    return all.filter(({ name, role }) => name === text && role === onlyFor);
  }

  imported(from: string, specifier: string): string[] {
    return this.#demand(`import ${from}\0${specifier}`, () => this.snapshot.resolveImport(from, specifier));
  }

  /** The files that one imports, at any distance. */
  importedBy(path: string): ReadonlyMap<string, unknown> {
    return this.#demand(`reach ${path}`, () => importedBy(this.snapshot, [path]));
  }

  /** The scopes whose imports serve a file, besides its own. */
  preludes(file: Scope): Scope[] {
    const { preludes } = this.language(file);
    const paths = preludes ? this.#demand(`preludes ${file.path}`, () => preludes(file.path, this.snapshot)) : [];
    return this.models(paths).map(({ root }) => root);
  }

  /** What the calls of a macro pass for one of its parameters. */
  argumentsFor(parameter: Declaration, { name, scope, parameters = [] }: Declaration): Expression[] {
    const models = this.models(this.filesWith(name, this.language(scope)));
    const calls = models.flatMap((model) => namesOf(model, name));
    return calls.flatMap((call) => call.arguments?.[parameters.indexOf(parameter)] ?? []);
  }

  /** The index's definitions of a name that code in a scope could name. */
  definitions(name: string, from: Scope): (Definition & { path: string })[] {
    return this.#demand(`definitions ${this.language(from).id} ${name}`, async () =>
      (await this.snapshot.definitions(name)).filter(({ path }) => {
        const language = languageOf(path);
        return language && (language === this.language(from) || canName(from.path, language));
      }),
    );
  }

  /** The declarations of a name in these files, and in the planned texts, of which the index knows nothing. */
  declarations(name: string, paths: Iterable<string>): Declaration[] {
    const planned = [...this.snapshot.overlay].flatMap(([path, file]) => (file?.text.includes(name) ? [path] : []));
    return this.models(new Set([...paths, ...planned])).flatMap((model) =>
      namesOf(model, name).flatMap(({ declaration }) => declaration ?? []),
    );
  }

  filesWith(word: string, language: Language): string[] {
    return this.#demand(`files ${language.id} ${word}`, async () =>
      (await this.snapshot.filesWith(word)).filter((path) => canName(path, language)),
    );
  }

  /** The files with a definition that `accepts`, among those that hold the name of a type. `purpose` names the test. */
  filesAbout(type: Declaration, purpose: string, accepts: (definition: Definition) => boolean): string[] {
    const paths = this.filesWith(type.name, this.language(type.scope));
    return this.#demand(`${purpose} ${this.language(type.scope).id} ${type.name}`, async () => {
      const outlines = await this.snapshot.map(paths, (path) => this.snapshot.outline(path));
      return paths.filter((path, index) => this.snapshot.overlay.has(path) || outlines[index]?.some(accepts));
    });
  }

  /** The function whose result a framework passes for a parameter. */
  provider({ scope, offset }: Declaration): Declaration | undefined {
    const { path } = scope;
    const frameworks = FRAMEWORKS.filter(({ name, injections }) => injections && this.model(path)?.facts[name]);
    const injections = this.#demand<Injection[]>(`injections ${path}`, async () => {
      const project = { snapshot: this.snapshot, model: (each: string) => this.load(each) };
      return (await Promise.all(frameworks.map((each) => each.injections?.(project, path) ?? []))).flat();
    });
    const provider = injections.find(({ parameter }) => parameter === offset)?.provider;
    return (
      provider && namesAt(this.model(provider.path), provider.offset).find((name) => name.declaration)?.declaration
    );
  }

  /** What the registry of a framework has for a name. */
  registered({ registry, text, scope: { path } }: Name): Declaration[] {
    const places = this.#demand(`registered ${registry} ${path}\0${text}`, async () => {
      const project = { snapshot: this.snapshot, model: (each: string) => this.load(each) };
      return (await FRAMEWORKS.find(({ name }) => name === registry)?.registered?.(project, text, path)) ?? [];
    });
    const names = places.flatMap((place) => namesAt(this.model(place.path), place.offset));
    return names.flatMap(({ declaration }) => (declaration?.name === text ? declaration : []));
  }

  /** The names of the project's frameworks that have something to read in a file. */
  async #readersOf({ path, text }: SourceFile): Promise<string[]> {
    const own = languageOf(path);
    const reads = ({ language, appliesTo, elsewhere }: Framework) =>
      language === own ? appliesTo(path, text) : !!elsewhere?.files.test(path) && elsewhere.appliesTo(path, text);
    // A cancelled call has no use for the model, and may not be waiting for it.
    const frameworks = await frameworksIn(this.snapshot, reads).catch(() => []);
    return frameworks.map(({ name }) => name);
  }

  #demand<Result>(key: string, load: () => Promise<Result>): Result {
    if (!this.#loaded.has(key))
      this.#loaded.set(key, new Pending(load().then((value) => this.#loaded.set(key, value))));
    const value = this.#loaded.get(key);
    if (value instanceof Pending) throw value;
    return value as Result;
  }
}
