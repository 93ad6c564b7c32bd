// Finds a name's definitions for reading: in the index when that is ready, and else in the files that spell the name.
import { tokenize } from "@neurospec/base/tokens";
import { extensionOf } from "../files/names.js";
import { roleOf } from "../files/roles.js";
import type { LiveIndex, UpdateOptions } from "../indexing/live-index.js";
import { languageFor } from "../languages/languages.js";
import type { Outline } from "../parsing/definition.js";
import { findDefinitions, parseSymbol } from "../search/definitions.js";
import { exactPattern } from "../search/pattern.js";
import { Ripgrep } from "../search/ripgrep.js";
import { suggestions } from "../search/symbol.js";
import type { Catalogue, FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import type { Disk } from "./disk.js";
import type { Located } from "./result.js";

/** Long enough to compare a large index with the disk, and to take in a few edits. */
const FIRST_WAIT_MS = 500;
const MAX_PARSED_FILES = 200;

export interface NameOptions extends UpdateOptions {
  /** How long to wait for the index when a name cannot be settled without it. Default: until it is complete. */
  waitMs?: number;
}

export interface Named {
  /** Likeliest first. */
  found: Located[];
  near: string[];
  /** If none is found, a file of code that has the name and whose language is not parsed. */
  unparsed?: string;
  /** Whether some files could not be looked into. */
  partial: boolean;
}

/** The look-ups of one call, which share one comparison of the index with the disk. */
export class Names {
  readonly #root: string;
  readonly #live: LiveIndex;
  readonly #disk: Disk;
  readonly #options: NameOptions;
  readonly #deadline: number;
  #ready: boolean | undefined;

  constructor(root: string, live: LiveIndex, disk: Disk, options: NameOptions) {
    this.#root = root;
    this.#live = live;
    this.#disk = disk;
    this.#options = options;
    this.#deadline = performance.now() + (options.waitMs ?? Number.POSITIVE_INFINITY);
  }

  async find(symbol: string): Promise<Named> {
    this.#ready ??= await this.#awaitIndex(FIRST_WAIT_MS);
    if (!this.#ready) {
      const { found, isComplete } = await this.#findOnDisk(symbol);
      if (found.length > 0 && isComplete) return { found, near: [], partial: false };
      this.#ready = await this.#awaitIndex(Number.POSITIVE_INFINITY);
      if (!this.#ready) return { found, near: [], partial: true };
    }
    return this.#live.withStore(async (store) => {
      // The store may be a new one, in the place of one that was damaged.
      const partial = !this.#live.isFilled(store) && !(await this.#awaitIndex(Number.POSITIVE_INFINITY));
      return store.snapshot((catalogue) => {
        const found = findInIndex(this.#disk, store, catalogue, symbol);
        if (found.length > 0) return { found, near: [], partial };
        const holders = store.idsWith(tokenize(parseSymbol(symbol).name)).flatMap((id) => catalogue.byId.get(id) ?? []);
        const unparsed = holders.find(({ path }) => isUnparsedCode(path))?.path;
        return { found, near: suggestions({ store, catalogue }, symbol), partial, unparsed };
      });
    });
  }

  async #awaitIndex(atMostMs: number): Promise<boolean> {
    const waitMs = Math.min(atMostMs, Math.max(0, this.#deadline - performance.now()));
    return (await this.#live.update(this.#options, waitMs)) === undefined;
  }

  async #findOnDisk(symbol: string): Promise<{ found: Located[]; isComplete: boolean }> {
    const { files } = await this.#disk.list("");
    const { name, qualifiers } = parseSymbol(symbol);
    // The type's own file says what it inherits.
    const regex = [name, ...qualifiers.slice(-1)].map((word) => exactPattern(word).regex).join("|");
    const ripgrep = new Ripgrep(this.#root, { regex, flags: ["--word-regexp"] }, this.#options.signal);
    const searched = files
      .filter(({ stamp }) => stamp.isFile)
      .map(({ path }) => ({ path, encoding: "utf-8" as const }));
    const counts = /^\S+$/.test(regex) && name ? await ripgrep.count(searched) : new Map<string, number>();
    const isSource = (path: string) => Number(roleOf(path) === "source");
    const chosen = files
      .filter(({ path }) => counts.has(path))
      .sort((a, b) => isSource(b.path) - isSource(a.path))
      .slice(0, MAX_PARSED_FILES);
    const outlined: Outlined[] = [];
    for (const file of chosen) {
      this.#options.signal?.throwIfAborted();
      outlined.push({ path: file.path, outline: await this.#disk.outlineOfListed(file) });
    }
    return { found: findAmong(outlined, symbol), isComplete: chosen.length === counts.size };
  }
}

/** Without the text, a script that only its first line identifies is not known either way. */
export function isUnparsedCode(path: string): boolean {
  return extensionOf(path) !== "" && !languageFor(path) && /^(?:source|test)$/.test(roleOf(path));
}

/** Hundreds of files may define a `close`, so `Type.close` is first looked for in those that name the type. */
function findInIndex(disk: Disk, store: Store, catalogue: Catalogue, symbol: string): Located[] {
  const outlines = {
    idsWith: store.idsWith.bind(store),
    imports: store.imports.bind(store),
    definitions: (file: FileRecord) => disk.stored(store, file)?.definitions ?? [],
  };
  const owner = parseSymbol(symbol).qualifiers.at(-1);
  if (owner !== undefined) {
    const naming = new Set(store.idsWith(tokenize(owner)));
    const mayOwn = (id: number) => naming.has(id) || catalogue.byId.get(id)?.path.includes(owner);
    const idsWith = (keys: string[]) => store.idsWith(keys).filter(mayOwn);
    const found = located(findDefinitions({ ...outlines, idsWith }, catalogue, symbol));
    if (found.some(({ container }) => container === owner)) return found;
  }
  return located(findDefinitions(outlines, catalogue, symbol));
}

interface Outlined {
  path: string;
  outline: Outline | undefined;
}

/** What the index would find if it held only these files. */
export function findAmong(files: Outlined[], symbol: string): Located[] {
  const records = files.map(({ path }, id): FileRecord => {
    const counts = { lines: 0, words: 0, chunks: 0, functionLines: 0, unparsed: 0, retired: 0 } as const;
    return { id, path, role: roleOf(path), stamp: "", hash: "", encoding: "utf-8", skipped: null, ...counts };
  });
  const outlines = {
    idsWith: () => [...records.keys()],
    definitions: ({ id }: FileRecord) => files[id]?.outline?.definitions ?? [],
    imports: ({ id }: FileRecord) => files[id]?.outline?.imports ?? [],
  };
  return located(findDefinitions(outlines, { byId: new Map(records.entries()) }, symbol));
}

function located(found: ReturnType<typeof findDefinitions>): Located[] {
  return found.map(({ file, definition }) => ({ ...definition, path: file.path }));
}
