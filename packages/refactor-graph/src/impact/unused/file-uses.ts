// The files that a unit needs: those that it imports, those that it hands on whole, and those that its strings name.
import { posix } from "node:path";
import { languageOf } from "../../languages/languages.js";
import type { Expression, FileModel } from "../../languages/model/model.js";
import type { ResolvedImport } from "../../project/snapshot.js";
import { countBefore, type Place } from "../../project/source-file.js";
import type { FileNames } from "../../references/unnamed/file-names.js";
import type { Range } from "../../references/unnamed/sites.js";
import { modulesHandedOn } from "../../references/unnamed/whole-modules.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesBetween } from "../../resolvers/syntax/models.js";
import type { Source, Units } from "./units.js";
import { DOUBTS, type Sink, type Use } from "./use.js";

const PATH = /!?(?:[\p{L}\d_@~$#.*/+[\]-]|\{[\w,.]+\})+(?::(?=\w))?/gu;
const INTERPOLATION = /[$#]\{[^}]*\}|\{\$?[\w.]*\}|%s/g;
/** The globs of these tools say what to check or to style, and load nothing. */
const ONLY_INSPECTS =
  /[tj]sconfig|lint|prettier|tailwind|postcss|uno|windi|biome|knip|cov|sonar|vitest|jest|rubocop|phpstan|phpcs|i18n|lingui|typedoc|turbo|package\.json|(?:^|\/)\.[^/]/i;
const LISTS_FOLDER = /readdir|listdir|scandir|iterdir|iter_modules|walk_packages|glob/i;

export class FileUses {
  /** The places that load a module whose name is not known. */
  readonly blindLoads: Place[] = [];
  readonly #analysis: Analysis;
  readonly #units: Units;
  readonly #names: FileNames;
  readonly #imports: Map<string, ResolvedImport[]>;
  /** The names that some file gives to a whole module. */
  readonly #moduleAliases: Set<string>;

  constructor(analysis: Analysis, units: Units, names: FileNames, imports: Map<string, ResolvedImport[]>) {
    this.#analysis = analysis;
    this.#units = units;
    this.#names = names;
    this.#imports = imports;
    const aliases = units.parts.filter(
      ({ kind, declaration }) => kind === "alias" && declaration?.value?.kind === "module",
    );
    this.#moduleAliases = new Set(aliases.flatMap((alias) => alias.names));
  }

  importsOf(path: string): ResolvedImport[] {
    return this.#imports.get(path) ?? [];
  }

  /** What loading a file loads. */
  ofFile({ path, text, language }: Source, model: FileModel | undefined, sink: Sink): void {
    const followed = followedSpecifiers(model);
    for (const { specifier, names, files } of this.importsOf(path)) {
      const isQuoted =
        text.includes(`${specifier}"`) || text.includes(`${specifier}'`) || text.includes(`${specifier}\``);
      const isWhole =
        !!language?.liveness?.hasModuleValues && isQuoted && names.includes("*") && !followed.has(specifier);
      this.#add(files, { opens: isWhole }, sink);
      // Only a build tool may know where it leads.
      const place = { path, offset: Math.max(0, text.indexOf(specifier)) };
      const guessed = files.length === 0 ? this.#names.find(specifier.replace(/\?.*/, ""), path) : [];
      this.#add(
        guessed.filter((each) => languageOf(each) === language),
        { doubt: DOUBTS.file, place, opens: !!language?.liveness?.takesNamedFiles },
        sink,
      );
    }
    for (const { module } of model?.loads ?? []) {
      const found = this.importsOf(path).find(
        ({ specifier }) => module.kind === "module" && specifier === module.specifier,
      );
      this.#add(found?.files ?? [], { opens: true }, sink);
    }

    const offset = language?.liveness?.computedLoad ? text.search(language.liveness.computedLoad) : -1;
    if (offset < 0) return;
    const loaded = this.#foldersIn(path, text);
    if (loaded.length === 0 && LISTS_FOLDER.test(text)) loaded.push(...this.#names.below(posix.dirname(path)));
    if (loaded.length === 0) this.blindLoads.push({ path, offset });
    this.#add(
      loaded.filter((each) => languageOf(each) === language),
      { doubt: DOUBTS.file, place: { path, offset }, opens: !!language?.liveness?.takesNamedFiles },
      sink,
    );
  }

  /** A module that is used as a value may have any of its exports read. */
  async modulesIn({ text, language }: Source, model: FileModel | undefined, range: Range, sink: Sink): Promise<void> {
    if (!language?.liveness?.hasModuleValues) return;
    for (const name of namesBetween(model, range.start, range.end)) {
      const mayBeModule =
        this.#moduleAliases.has(name.text) || (language.submodule && this.#names.hasModule(name.text));
      if (mayBeModule) this.#add(await modulesHandedOn(this.#analysis.syntax, name, text), { opens: true }, sink);
    }
  }

  /** The paths in the strings of code, or anywhere in another file. */
  pathsIn(source: Source, model: FileModel | undefined, range: Range, sink: Sink): void {
    const { path, text, language } = source;
    const spans = model?.spans ?? [];
    const between = (offset: number) => countBefore(spans, ({ start }) => start < offset);
    const strings =
      language && model
        ? spans.slice(between(range.start), between(range.end)).filter(({ kind }) => kind === "string")
        : [range];
    const imported = new Set(this.importsOf(path).map(({ specifier }) => specifier));
    for (const { start, end } of strings) {
      const content = text.slice(start, end);
      for (const { 0: token, index } of content.matchAll(PATH)) {
        if (!/\w[/:]|[./]\w/.test(token) || /^!|\/$/.test(token) || token.length > 300 || imported.has(token)) continue;
        if (token.includes("*") && (ONLY_INSPECTS.test(path) || !isNarrow(token))) continue;
        const place = { path, offset: start + index };
        const written = token.replace(/:$/, "").replace(/^\[(?!.*\])|(?<!\[.*)\]$/g, "");
        const files = this.#names.find(written, path);
        // In `shop.cli:main` and `shop.tasks.send`, the last word says what is taken.
        const holder =
          files.length === 0 && /^\w+(?:\.\w+){2,}$/.test(written) ? written.replace(/\.\w+$/, "") : undefined;
        for (const file of files) {
          const [isOwn, takes] = [languageOf(file) === language, languageOf(file)?.liveness?.takesNamedFiles];
          // Code names a file of another language in full.
          if (language && !isOwn && !languageOf(written)) continue;
          const isTaken = takes === "anywhere" || (takes === "in code" && (isOwn || !languageOf(written)));
          this.#add([file], { doubt: DOUBTS.file, place, opens: isTaken && written === token }, sink);
        }
        if (holder) this.#add(this.#names.find(holder, path), { doubt: DOUBTS.file, place }, sink);
      }
    }
  }

  /** The files below the folders, and behind the patterns, that the strings of a loader name. */
  #foldersIn(path: string, text: string): string[] {
    const imported = new Set(this.importsOf(path).map(({ specifier }) => specifier));
    return Array.from(text.matchAll(/(["'`])([^\s"'`!][^\n"'`]{0,200})\1/g)).flatMap(([, , content = ""]) => {
      const written = content.replace(INTERPOLATION, "**");
      if (imported.has(content) || /\s/.test(written) || !/\w|^\.\//.test(written)) return [];
      if (written.includes("*")) return /[/.]/.test(written) ? this.#names.find(written, path) : [];
      const folder = written.replace(/[/.]$/, "");
      const below = [posix.join(posix.dirname(path), folder), folder].flatMap((each) => this.#names.below(each));
      if (below.length > 0 || !/\w[/.]/.test(written)) return below;
      return this.#names.find(`${folder}${written.includes("/") ? "/" : "."}**`, path);
    });
  }

  #add(paths: string[], use: Omit<Use, "unit">, sink: Sink): void {
    for (const path of paths) {
      const unit = this.#units.files.get(path);
      if (unit?.source.model) sink.add({ ...use, unit });
    }
  }
}

/** Whether a glob picks some of the sources, and not all of them. */
function isNarrow(glob: string): boolean {
  return /\w/.test(glob.replace(/\.?\{.*\}$|\.\w+$|\b(?:src|lib|app|dist|packages|apps)\b/g, ""));
}

/** The modules that a name or a wildcard stands for, so that each use of their exports is seen. */
function followedSpecifiers(model: FileModel | undefined): Set<string> {
  const specifierOf = (value: Expression | undefined): string[] =>
    value?.kind === "module" ? [value.specifier] : value?.kind === "name" ? specifierOf(value.receiver) : [];
  const aliases = model?.declarations.filter(({ kind }) => kind === "alias") ?? [];
  const values = [...aliases.map(({ value }) => value), ...(model?.root.wildcards ?? []).map(({ of }) => of)];
  return new Set(values.flatMap(specifierOf));
}
