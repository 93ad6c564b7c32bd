// Which files depend on which. Each language's resolver turns an import into files, seeing the project through
// project-files.ts. The graph then follows re-exports, so that an import counts for the file that defines the name.
import { splitIdentifier, tokenize } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { fileNameOf } from "../files/names.js";
import { symbolKey } from "../indexing/keys.js";
import type { ProjectFiles, Resolve } from "../languages/language.js";
import { languageFor } from "../languages/languages.js";
import { type Import, isSymbol } from "../parsing/definition.js";
import { memoized } from "../sorted.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import { forEachYielding } from "../yielding.js";
import { projectFiles } from "./project-files.js";

type ResolvedImport = Import & { targets: FileRecord[] };

/** For each file that uses another, the names that it takes from it. `*` means that the import does not say. */
export type Dependants = Map<FileRecord, Set<string>>;

export interface Links {
  /** An import through a barrel counts for the file that defines the name. */
  dependantsOf(file: FileRecord): Dependants;
}

const graphs = new WeakMap<Catalogue, { revision: number; graph: ImportGraph }>();

/** Who depends on whom. It is computed on first use and kept until a file changes. */
export class ImportGraph {
  readonly files: ProjectFiles;
  readonly resolve: Resolve;
  readonly #store: Store;
  readonly #catalogue: Catalogue;
  readonly #imports = new Map<FileRecord, ResolvedImport[]>();
  readonly #definers = new Map<string, Set<number>>();
  readonly #origins = new Map<string, FileRecord | undefined>();
  #links: Promise<Links> | undefined;

  static of(root: string, store: Store, catalogue: Catalogue): ImportGraph {
    const cached = graphs.get(catalogue);
    const graph = cached?.revision === catalogue.revision ? cached.graph : new ImportGraph(root, store, catalogue);
    graphs.set(catalogue, { revision: catalogue.revision, graph });
    return graph;
  }

  private constructor(root: string, store: Store, catalogue: Catalogue) {
    this.#store = store;
    this.#catalogue = catalogue;
    this.files = projectFiles(root, store, catalogue);
    const resolverOf = memoized((create: (files: ProjectFiles) => Resolve) => create(this.files));
    this.resolve = (from, found) => {
      const create = languageFor(from)?.imports?.resolver;
      return create ? resolverOf(create)(from, found) : [];
    };
  }

  /** Follows every import, in short slices, since that takes seconds in a large project. */
  link(): Promise<Links> {
    this.#links ??= this.#link().catch((error) => {
      this.#links = undefined;
      throw error;
    });
    return this.#links;
  }

  async #link(): Promise<Links> {
    const all = new Map<FileRecord, Dependants>();
    const add = (target: FileRecord, user: FileRecord, name: string) => {
      if (target === user) return;
      const dependants = all.get(target) ?? new Map();
      all.set(target, dependants.set(user, (dependants.get(user) ?? new Set()).add(name)));
    };
    const files = this.#catalogue.searchable();
    await forEachYielding(files, (user) => {
      for (const { targets, names } of this.#importsOf(user)) {
        for (const target of targets) {
          for (const name of names) add(this.#origin(target, name) ?? target, user, name);
          // `import "./setup"` takes no name and still depends on the file.
          if (names.length === 0 && !languageFor(user.path)?.imports?.declaresModules) add(target, user, "");
        }
      }
    });
    await forEachYielding(files, (file) => {
      const { name = "", users = [] } = this.#usersOfType(file) ?? {};
      for (const user of users) add(file, user, name);
    });
    // Only the links are needed from here on.
    for (const cache of [this.#imports, this.#definers, this.#origins]) cache.clear();
    return { dependantsOf: (file) => all.get(file) ?? new Map() };
  }

  /** Where types need no import: a type's file has its name, and one of several words is hardly mentioned by chance. */
  #usersOfType(file: FileRecord): { name: string; users: FileRecord[] } | undefined {
    const language = languageFor(file.path);
    if (!language?.imports?.sharesTypes) return undefined;
    const module = moduleNameOf(file.path);
    if (splitIdentifier(module).length < 2 || this.files.endingWith(fileNameOf(file.path)).length > 1) return undefined;
    const key = symbolKey(module);
    const name = this.#store.definitions(file).find((each) => isSymbol(each) && symbolKey(each.name) === key)?.name;
    if (name === undefined) return undefined;
    const users = this.#store.idsWith(tokenize(name).slice(0, 1)).flatMap((id) => this.#catalogue.byId.get(id) ?? []);
    return { name, users: users.filter(({ path }) => languageFor(path) === language) };
  }

  #origin(file: FileRecord, name: string): FileRecord | undefined {
    if (name === "*" || name === "default") return undefined;
    const key = `${file.id} ${name}`;
    if (this.#origins.has(key)) return this.#origins.get(key);
    // Marked first, so that barrels which import each other end.
    this.#origins.set(key, undefined);
    const isBarrel = languageFor(file.path)?.imports?.barrels?.test(file.path);
    const passedOn = this.#importsOf(file).filter(({ reexport }) => reexport || isBarrel);
    const through = (wanted: string) =>
      passedOn.filter(({ names }) => names.includes(wanted)).flatMap(({ targets }) => targets);
    const [direct] = through(name);
    const origin = direct
      ? (this.#origin(direct, name) ?? direct)
      : this.#defines(file, name)
        ? file
        : through("*")
            .map((target) => this.#origin(target, name))
            .find(Boolean);
    this.#origins.set(key, origin);
    return origin;
  }

  #defines({ id }: FileRecord, name: string): boolean {
    const ids = this.#definers.get(name) ?? new Set(this.#store.idsWith([symbolKey(name)]));
    this.#definers.set(name, ids);
    return ids.has(id);
  }

  #importsOf(file: FileRecord): ResolvedImport[] {
    const known = this.#imports.get(file);
    if (known) return known;
    const recordsOf = (paths: string[]) => paths.flatMap((path) => this.#catalogue.byPath.get(path) ?? []);
    const imports = this.#store
      .imports(file)
      .map((found) => ({ ...found, targets: recordsOf(this.resolve(file.path, found)) }));
    this.#imports.set(file, imports);
    return imports;
  }
}
