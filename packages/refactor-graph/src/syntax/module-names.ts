import { posix } from "node:path";
import { dialectOf } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import { ELSEWHERE } from "../references/resolver.js";
import { sharesSpace } from "./declarations.js";
import type { Link, Mention, Receiver } from "./mention.js";

/** Follows top-level names from file to file. `seen` ends the cycles that re-exports can form. */
export class ModuleNames {
  readonly #snapshot: Snapshot;

  constructor(snapshot: Snapshot) {
    this.#snapshot = snapshot;
  }

  /** A declaration with those that declare the same thing again: overloads, prototypes, variants for other systems. */
  async twins(path: string, word: string, { declares, space }: Mention): Promise<Place[]> {
    const twins = (await this.#snapshot.mentions(path, word))
      .filter(({ declares: other }) => other && !other.owner && other.scope === declares?.scope)
      // A second `let` in Rust makes a new variable, and a second `:=` in Go does not.
      .filter((other) => path.endsWith(".go") || other.declares?.visible[0] === declares?.visible[0])
      .filter((other) => sharesSpace(other.space, space))
      .map(({ offset }) => ({ path, offset }));
    const isShared = declares?.scope === -1 && !this.#isPrivate(twins[0]);
    return isShared ? [...twins, ...(await this.#withinReach(path, word, space))] : twins;
  }

  async imported(from: string, link: Link, space?: string, seen: Set<string> = new Set()): Promise<Place[]> {
    const { specifier, name } = link;
    const isRust = from.endsWith(".rs");
    // The file of a Rust module is not where that module is declared.
    const module = isRust ? specifier.replace(/(?:^|::)\w+$/, "") || "self" : specifier;
    const files = await this.#snapshot.resolveImport(from, module, name);
    if (files.length === 0) return (await this.#isForeign(link)) ? [ELSEWHERE] : [];
    const found = await this.exported(files, name, space, seen);
    return found.length > 0 || !isRust || !specifier.startsWith("super::")
      ? found
      : // In an inline module, `super` is the file itself.
        this.exported([from], name, space, seen);
  }

  async exported(files: string[], name: string, space?: string, seen: Set<string> = new Set()): Promise<Place[]> {
    const found: Place[] = [];
    for (const path of files.filter((file) => !seen.has(file))) {
      seen.add(path);
      const own = (await this.#snapshot.mentions(path, name)).filter(
        ({ declares, space: other }) => declares?.scope === -1 && !declares.owner && sharesSpace(other, space),
      );
      for (const { link, offset } of own) {
        const isPassedOn = link && link.name === name;
        found.push(...(isPassedOn ? await this.imported(path, link, space, seen) : [{ path, offset }]));
      }
      if (own.length === 0) found.push(...(await this.exported(await this.#globs(path, true), name, space, seen)));
    }
    return found;
  }

  /** What a name means in a file that does not declare it. */
  async unbound(path: string, word: string, space?: string): Promise<Place[]> {
    const globbed = await this.exported(await this.#globs(path, false), word, space);
    return globbed.length > 0 ? globbed : this.#withinReach(path, word, space);
  }

  /** The files of the module that a receiver names: none for a library, and `undefined` if it is not a module. */
  async namedBy(path: string, { name, offset }: Receiver): Promise<string[] | undefined> {
    const mentions = await this.#snapshot.mentions(path, name);
    const binding = mentions.find((mention) => mention.offset === offset)?.binding;
    if (binding === undefined && path.endsWith(".go")) {
      return (await this.#snapshot.imports(path)).find(({ specifier }) => posix.basename(specifier) === name)?.files;
    }
    const link = mentions.find((mention) => mention.offset === binding)?.link;
    if (!link) return undefined;
    const files = await this.#snapshot.resolveImport(path, link.specifier, link.name);
    if (files.length === 0) return link.name === "*" && (await this.#isForeign(link)) ? [] : undefined;
    // `from shop import cart` may import a module.
    return link.name === "*" || files.every((file) => file.endsWith(`/${name}.py`)) ? files : undefined;
  }

  /** A Rust path with its first name replaced by what the file imports under that name. */
  async expand(path: string, written: string): Promise<string> {
    const [head = ""] = written.split("::");
    const link = (await this.#snapshot.mentions(path, head)).find((each) => each.declares && each.link)?.link;
    return link ? link.specifier + written.slice(head.length) : written;
  }

  async #globs(path: string, passedOn: boolean): Promise<string[]> {
    const dialect = dialectOf(path);
    if (dialect?.reach !== "file" || !(passedOn || dialect.importsAreExports)) return [];
    const text = this.#snapshot.file(path)?.text ?? "";
    return (await this.#snapshot.imports(path))
      .filter(({ names, reexport }) => names.includes("*") && (reexport || dialect.importsAreExports))
      .filter(({ specifier }) => !path.endsWith(".py") || text.includes(`from ${specifier} import *`))
      .flatMap(({ files }) => files);
  }

  async #withinReach(path: string, word: string, space: string | undefined): Promise<Place[]> {
    const dialect = dialectOf(path);
    if (dialect?.reach === "file") return [];
    const others = (await this.#snapshot.filesWith(word))
      .filter((other) => other !== path && dialectOf(other) === dialect)
      .filter((other) => dialect?.reach === "project" || posix.dirname(other) === posix.dirname(path));
    return (await this.exported(others, word, space)).filter((place) => !this.#isPrivate(place));
  }

  /** A `static` function of a C file. */
  #isPrivate(place: Place | undefined): boolean {
    const file = place && /\.(?:c|cc|cpp|cxx)$/.test(place.path) ? this.#snapshot.file(place.path) : undefined;
    return /^static\b/.test(file?.lineText(file.lineOf(place?.offset ?? 0)) ?? "");
  }

  /** An import that leads nowhere is a library's, unless it could be an alias that only a bundler knows. */
  async #isForeign({ specifier, name }: Link): Promise<boolean> {
    if (/^(?:[.~#$]|@\/|(?:crate|self|super)\b|[A-Z])/.test(specifier)) return false;
    if (/^(?:node:|(?:std|core|alloc)::)/.test(specifier)) return true;
    // Only the first name of a Rust path says which crate it is in.
    const parts = specifier
      .replace(/::.*/, "")
      .split(/[/.:@]+/)
      .filter(Boolean);
    const homes = await this.#snapshot.definitions(name);
    return !homes.some(({ path }) => path.split(/[/.]/).some((part) => parts.includes(part)));
  }
}
