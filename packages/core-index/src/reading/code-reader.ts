// Reads code on request. Each target is parsed (target.ts), a bare name is traced to its file (names.ts), and the file is
// taken from the disk with its outline (disk.ts). What goes wrong with one target becomes that target's part (result.ts).
import { invalidArgument } from "@neurospec/base/arguments";
import { countOf } from "@neurospec/base/budget";
import { NeuroSpecError, toNeuroSpecError } from "@neurospec/base/errors";
import { nearNames } from "@neurospec/base/near-names";
import { childPath, folderOf, foldersUpFrom, isInside } from "../files/names.js";
import type { LiveIndex } from "../indexing/live-index.js";
import { languageFor } from "../languages/languages.js";
import { type Definition, definitionsAt, isSmallLocal, qualifiedName } from "../parsing/definition.js";
import { parseSymbol } from "../search/definitions.js";
import { nearPaths } from "../search/scope.js";
import { distinctBy, groupBy } from "../sorted.js";
import { Disk, type OpenFile } from "./disk.js";
import { findAmong, isUnparsedCode, type NameOptions, Names } from "./names.js";
import type { CodePart, FolderPart, Located, Part, ReadCodeResult, SourcePart } from "./result.js";
import { parseTarget } from "./target.js";

const MAX_TARGETS = 20;
/** A folder with more files than this shows its own files, and only counts those in its folders. */
const MAX_NESTED_FILES = 60;
const MAX_OUTLINED_FILES = 200;
/** On each side of a line that is in no definition. */
const CONTEXT_LINES = 10;
const MAX_NAMESAKES = 3;
const PARTIAL = "The index is still being built, so some files were not looked into.";
const NOT_PARSED = "Its language is not parsed, so it has no outline.";
const UNPARSED = "The file could not be parsed, so its definitions are unknown.";

export class CodeReader {
  readonly #root: string;
  readonly #live: LiveIndex;
  readonly #disk: Disk;

  constructor(root: string, live: LiveIndex, config?: string) {
    this.#root = root;
    this.#live = live;
    this.#disk = new Disk(root, live, config);
  }

  async read(targets: readonly string[], options: NameOptions): Promise<ReadCodeResult> {
    if (targets.length === 0 || targets.length > MAX_TARGETS)
      throw invalidArgument(`Give 1 to ${MAX_TARGETS} targets, not ${targets.length}.`);
    const names = new Names(this.#root, this.#live, this.#disk, options);
    const parts: CodePart[] = [];
    for (const target of new Set(targets)) {
      const found = await this.#readOne(target, names).catch((thrown): Part[] => {
        const { code, message, hint } = toNeuroSpecError(thrown);
        return [{ kind: "error", error: { code, message, hint } }];
      });
      options.signal?.throwIfAborted();
      parts.push(...found.map((part) => ({ target, ...part })));
    }
    return { root: this.#root, parts };
  }

  async #readOne(text: string, names: Names): Promise<Part[]> {
    const target = parseTarget(this.#root, text);
    if (target.kind === "name") return this.#readName(target.symbol, names);
    if (!("asked" in target)) {
      if (target.kind === "folder") return [await this.#readFolder(target.path)];
      throw notFound(`${target.path} does not exist.`, await this.#pathsNear(target.path));
    }
    const file = this.#disk.open(target.path, target.asked);
    if (target.kind === "range") return [linesOf(file, existingLine(file, target.startLine), target.endLine)];
    if (target.kind === "member") return this.#readMember(file, target.symbol, names);

    const definitions = (await this.#disk.outline(file))?.definitions;
    const { path, lines } = file;
    if (target.kind === "line") return [around(file, existingLine(file, target.line), definitions)];
    if (definitions?.some((each) => !isSmallLocal(each)))
      return [{ kind: "outline", path, lines: lines.length, characters: file.text.length, definitions }];
    const note = !definitions ? UNPARSED : isUnparsedCode(path) ? NOT_PARSED : undefined;
    return [{ ...linesOf(file, 1, lines.length), note }];
  }

  async #readName(symbol: string, names: Names): Promise<Part[]> {
    const { found, near, partial, unparsed } = await names.find(symbol);
    if (found.length === 0) {
      const similar = [...(await this.#pathsNear(symbol)), ...near];
      const gap = partial ? ` ${PARTIAL}` : unparsed ? ` It may be in ${unparsed}, whose language is not parsed.` : "";
      throw notFound(`No file or definition is named ${symbol}.${gap}`, similar);
    }
    const meant = likeliest(found);
    const note = partial ? PARTIAL : undefined;
    if (!isOneSymbol(meant)) return [{ kind: "candidates", candidates: found, note }];

    // The file may have changed since the index saw it, so the lines come from its own outline.
    const [{ path, name, container, local }] = meant;
    const file = this.#disk.open(path);
    const { definitions = [] } = (await this.#disk.outline(file)) ?? {};
    const same = definitions.filter(
      (each) => each.name === name && each.container === container && each.local === local,
    );
    const current = same.filter(({ kind }) => meant.some((each) => each.kind === kind));
    if (current.length === 0)
      throw new NeuroSpecError("not_found", `${path} changed while it was read.`, { hint: "Try again." });
    return sourcesOf(file, current, note ?? namesakesNote(found, meant));
  }

  async #readMember(file: OpenFile, symbol: string, names: Names): Promise<Part[]> {
    const { path } = file;
    const outline = await this.#disk.outline(file);
    if (!outline) throw new NeuroSpecError("not_parsed", UNPARSED, { hint: "Read it by its lines." });
    const inFile = (name: string) => findAmong([{ path, outline }], name);
    const { name, qualifiers } = parseSymbol(symbol);
    // A heading, or a computed member's name, is no symbol, but can be copied from an outline.
    const copied = outline.definitions.filter((each) => [each.name, qualifiedName(each)].includes(symbol));
    const symbols = inFile(symbol);
    const found = symbols.length > 0 ? symbols : copied.map((each) => ({ ...each, path }));
    if (found.length === 0) {
      // A type of this file may inherit the member from another file.
      const isInherited =
        qualifiers.length > 0 &&
        inFile(qualifiers.join(".")).length > 0 &&
        (await names.find(`${path}::${symbol}`)).found.length > 0;
      if (isInherited) return this.#readName(`${path}::${symbol}`, names);
      const near = nearNames(name, new Set(outline.definitions.map((each) => each.name))).flatMap(inFile);
      const similar = near.map((each) => `${path}::${qualifiedName(each)}`);
      throw notFound(`${path} does not define ${symbol}.`, similar, "Read the file's outline, or give the name alone.");
    }
    // Nothing but its bare name can tell a top-level definition from a member of the same name.
    const topLevel = qualifiers.length === 0 ? found.filter(({ container, local }) => !container && !local) : [];
    const meant = likeliest(topLevel.length > 0 ? topLevel : found);
    if (!isOneSymbol(meant)) return [{ kind: "candidates", candidates: found }];
    return sourcesOf(file, meant, namesakesNote(found, meant));
  }

  async #readFolder(path: string): Promise<FolderPart> {
    const { files: all, exclusion } = await this.#disk.list(path);
    if (exclusion) {
      const message = `${path} is not listed: ${exclusion.path} is left out, as ${exclusion.reason}.`;
      throw new NeuroSpecError("not_indexed", message, { hint: "Name a file in it." });
    }
    // A folder that holds only another, as a package's does, stands for that one.
    const top = sharedFolder(all) ?? path;
    const below = (file: string) => file.slice(childPath(top, "").length).split("/", 1)[0];
    const isShown = (file: { path: string }) => all.length <= MAX_NESTED_FILES || folderOf(file.path) === top;
    const files = await Promise.all(
      all.filter(isShown).map(async (file, index) => {
        const outline = index < MAX_OUTLINED_FILES ? await this.#disk.outlineOfListed(file) : undefined;
        return { path: file.path, definitions: outline && mainDefinitions(outline.definitions) };
      }),
    );
    const nested = groupBy(
      all.filter((file) => !isShown(file)),
      (file) => below(file.path),
    );
    const folders = [...nested.values()].map((inside) => ({ path: sharedFolder(inside) ?? top, files: inside.length }));
    return { kind: "folder", path, files, folders };
  }

  async #pathsNear(path: string): Promise<string[]> {
    const { files } = await this.#disk.list("");
    return nearPaths(path, [...new Set(files.flatMap((file) => foldersUpFrom(file.path)))]);
  }
}

/** The deepest folder that holds all of some files, which are sorted by path. */
function sharedFolder(files: { path: string }[]): string | undefined {
  const [first, last] = [files[0], files.at(-1)];
  return first && last && foldersUpFrom(folderOf(first.path)).find((folder) => isInside(folder, last.path));
}

/** Those at the top level. A namespace stands for what is in it. */
function mainDefinitions(definitions: Definition[]): Definition[] {
  const holders = new Set(definitions.map(({ parent }) => parent));
  const isTop = ({ parent }: Definition): boolean => {
    const holder = definitions[parent ?? -1];
    return !holder || (holder.kind === "module" && !/^tests?$/.test(holder.name) && isTop(holder));
  };
  return definitions.filter(
    (each, index) => !each.local && isTop(each) && !(each.kind === "module" && holders.has(index)),
  );
}

/** Without locals when there are others, and without what lies inside another, as a constructor does. */
function likeliest(found: Located[]): Located[] {
  const visible = found.some(({ local }) => !local) ? found.filter(({ local }) => !local) : found;
  const outer = groupBy(
    visible.filter(({ name, container }) => name !== container),
    ({ path }) => path,
  );
  return visible.filter((each) => each.name !== each.container || !outer.has(each.path));
}

/** Overloads, accessors and merged declarations are one symbol in several places. */
function isOneSymbol(found: Located[]): found is [Located, ...Located[]] {
  const symbolOf = ({ path, name, container, local, line }: Located) => [path, name, container, local && line].join();
  return distinctBy(found, symbolOf).length === 1;
}

function namesakesNote(found: Located[], shown: Located[]): string | undefined {
  const isShown = ({ path, line }: Located) =>
    shown.some((each) => each.path === path && each.startLine <= line && line <= each.endLine);
  const places = found.filter((each) => !isShown(each)).map((each) => `${each.path}:${each.startLine}-${each.endLine}`);
  if (places.length === 0) return undefined;
  const more = places.length > MAX_NAMESAKES ? ` and ${places.length - MAX_NAMESAKES} more` : "";
  return `The name is also defined at ${places.slice(0, MAX_NAMESAKES).join(", ")}${more}.`;
}

/** One part for each run of definitions that only blank lines separate. The last has the note. */
function sourcesOf(file: OpenFile, definitions: Definition[], note: string | undefined): SourcePart[] {
  const runs: { definition: Definition; endLine: number }[] = [];
  for (const definition of definitions.toSorted((a, b) => a.startLine - b.startLine)) {
    const run = runs.at(-1);
    const joins = run && file.lines.slice(run.endLine, definition.startLine - 1).every((line) => line.trim() === "");
    if (joins) run.endLine = Math.max(run.endLine, definition.endLine);
    else runs.push({ definition, endLine: definition.endLine });
  }
  return runs.map(({ definition, endLine }, index) => ({
    ...linesOf(file, definition.startLine, endLine),
    definition,
    note: index === runs.length - 1 ? note : undefined,
  }));
}

function around(file: OpenFile, line: number, definitions: Definition[] | undefined): SourcePart {
  const holders = definitionsAt(definitions ?? [], line).filter((each) => !isSmallLocal(each));
  // Of the definitions that are named on the line, the outermost is the one that the line is about.
  const definition = holders.find((each) => each.line === line) ?? holders.at(-1);
  if (definition) return { ...linesOf(file, definition.startLine, definition.endLine), definition };
  const note = definitions ? `Line ${line} is in no definition, so these are the lines around it.` : UNPARSED;
  return { ...linesOf(file, Math.max(1, line - CONTEXT_LINES), line + CONTEXT_LINES), note };
}

function linesOf({ path, lines }: OpenFile, startLine: number, lastLine: number): SourcePart {
  const endLine = Math.min(lastLine, lines.length);
  return {
    kind: "source",
    path,
    language: languageFor(path)?.id,
    startLine,
    endLine,
    code: lines.slice(startLine - 1, endLine).join("\n"),
  };
}

function existingLine({ path, lines }: OpenFile, line: number): number {
  if (line <= lines.length) return line;
  throw invalidArgument(`${path} has only ${countOf(lines.length, "line")}.`, "Give lines that it has.");
}

function notFound(message: string, near: string[], otherwise = "Find it with search."): NeuroSpecError {
  const hint = near.length > 0 ? `Did you mean ${[...new Set(near)].join(", ")}?` : otherwise;
  return new NeuroSpecError("not_found", message, { hint });
}
