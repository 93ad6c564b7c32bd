// The compiler errors that a change brought: those of the files as they are, less those with the earlier texts.
import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { countOf } from "@neurospec/base/budget";
import type { Language } from "../languages/language.js";
import { languageOf } from "../languages/languages.js";
import type { Diagnostic } from "../languages/server.js";
import { importersOf } from "../project/import-reach.js";
import type { ResolvedImport, Snapshot } from "../project/snapshot.js";
import { SourceFile } from "../project/source-file.js";
import { locate } from "../references/locations.js";
import type { Analysis } from "../resolvers/analysis.js";
import { namesOf } from "../resolvers/syntax/models.js";
import type { Changes } from "./changes.js";
import type { Impact, Review } from "./result.js";

const MAX_COMPILED = 200;

export async function addCompilerErrors(
  analysis: Analysis,
  impact: Impact,
  review: Review,
  before: Changes["before"],
): Promise<void> {
  const { snapshot } = analysis;
  const texts = [...before].flatMap(([path, text]) => (text === undefined ? [] : new SourceFile(path, text)));
  const created = [...before.keys()].filter((path) => before.get(path) === undefined);
  const earlier = analysis.in(snapshot.with(texts, created));

  for (const language of new Set([...before.keys()].flatMap((path) => languageOf(path) ?? []))) {
    const name = language.title;
    const resolver = await analysis.resolverFor(language);
    const { server } = resolver;
    if (!server) {
      review.checks.push({ name, status: "skipped", reason: "no language server is in use" });
      continue;
    }
    analysis.report(`Compiling the changed ${name} files`);
    const changed = [...before.keys()].filter((path) => languageOf(path) === language);
    const deleted = changed.filter((path) => !snapshot.file(path));
    const wanted = (await affectedFiles(snapshot, impact, language, changed)).filter((path) => snapshot.file(path));
    const paths = wanted.filter((path) => server.languageId(path)).slice(0, MAX_COMPILED);
    await resolver.open(paths);
    const reports = await snapshot.map(paths, (path) => resolver.diagnostics(path));
    const errors = reports.flatMap((report) => report ?? []);

    // An error that a moved file had under its old path is not new either.
    const suspects = [...new Set(errors.map(({ path }) => path)), ...deleted];
    const old = await errorsIn(earlier, language, errors.length > 0 ? suspects : []);
    const names = [...impact.removed.map((each) => each.name), ...deleted.map((path) => posix.parse(path).name)];
    const isInstalled = !!server.installed && existsSync(join(snapshot.root, server.installed));
    const missing = await missingLibraries(snapshot, isInstalled && server.missingCodes ? [] : errors);
    const brought = withoutKnown(errors, snapshot, old, earlier.snapshot);
    const incomplete = isInstalled || !server.missingCodes ? [] : await typesBuiltOnLibraries(analysis, brought);
    const found = brought.flatMap(({ path, start, code, message }) => {
      const libraries = missing.get(path) ?? [];
      // A server that guesses goes on to fault whatever it takes from a type that it lacks.
      const isOfLibrary = server.guesses ? libraries.length > 0 : namesAny(message, [...libraries, ...incomplete]);
      const mayBeMissing =
        !namesAny(message, names) && (isOfLibrary || (!isInstalled && server.missingCodes?.includes(code)));
      if (mayBeMissing && old.some((each) => each.message === message)) return [];
      const location = locate(snapshot, { path, offset: start });
      return { ...location, message, mayBeMissingDependency: mayBeMissing || undefined };
    });
    review.errors.push(...found);

    const compiled = reports.filter((report) => report).length;
    const unchecked = wanted.length - compiled;
    const reason = unchecked > 0 ? `${countOf(unchecked, "file")} of ${wanted.length} not compiled` : undefined;
    const isFailed = found.some(({ mayBeMissingDependency }) => !mayBeMissingDependency);
    review.checks.push({ name, status: isFailed ? "failed" : compiled === 0 && reason ? "skipped" : "passed", reason });
  }
}

function namesAny(message: string, names: string[]): boolean {
  const text = new SourceFile("", message);
  return names.some((name) => text.offsetsOf(name).length > 0);
}

/** The types that these errors name, and that extend a library's. Without that library, they lack its members. */
async function typesBuiltOnLibraries({ snapshot, syntax }: Analysis, errors: Diagnostic[]): Promise<string[]> {
  const words = [...new Set(errors.flatMap(({ message }) => message.match(/\b[A-Z]\w+(?=['<>])/g) ?? []))];
  const verdicts = await snapshot.map(words, async (word) => {
    const models = await snapshot.map(await snapshot.definitions(word), ({ path }) => syntax.model(path));
    const types = models.flatMap((model) => namesOf(model, word).flatMap(({ declaration }) => declaration ?? []));
    const bases = await snapshot.map(types, ({ bases = [], scope }) =>
      syntax.evaluate({ kind: "either", of: bases }, scope),
    );
    return bases.flat().some(({ kind }) => kind !== "instance");
  });
  return words.filter((_, index) => verdicts[index]);
}

/** For each file, the specifiers of the imports that the compiler faults and that start outside the project. */
function missingLibraries(snapshot: Snapshot, errors: Diagnostic[]): Promise<Map<string, string[]>> {
  const folders = [...new Set(snapshot.files.map(({ path }) => `/${posix.dirname(path)}/`))];
  const isForeign = ({ files, specifier }: ResolvedImport) => {
    const parts = specifier.split(/[./:]+/);
    const parent = `/${parts.slice(0, -1).join("/")}/`;
    return files.length === 0 && parts[0] !== "" && !folders.some((folder) => folder.endsWith(parent));
  };
  // `json.dumps(…)` names a module too, and imports nothing.
  const isWritten = ({ specifier }: ResolvedImport, code: string) => code.split(/[\s"',;]+/).includes(specifier);
  return snapshot.withImports((importsOf) => {
    const found = new Map<string, string[]>();
    for (const { path, line } of errors) {
      const code = snapshot.file(path)?.lineText(line) ?? "";
      const faulted = importsOf(path).filter((each) => isWritten(each, code) && isForeign(each));
      const words = faulted.map(({ specifier }) => specifier);
      found.set(path, [...(found.get(path) ?? []), ...words]);
    }
    return found;
  });
}

/** The files that may have broken, likeliest first. */
async function affectedFiles(snapshot: Snapshot, impact: Impact, language: Language, changed: string[]) {
  const code = snapshot.files.map(({ path }) => path).filter((path) => languageOf(path) === language);
  const importers = await importersOf(snapshot, changed, code, ({ files }) =>
    files.some((each) => changed.includes(each)),
  );
  // The import of a deleted file leads nowhere, so only its name shows it.
  const stems = changed.filter((path) => !snapshot.file(path)).map((path) => posix.parse(path).name);
  const naming = await snapshot.withImports((importsOf) =>
    code.filter((path) =>
      importsOf(path).some(
        ({ files, specifier }) => files.length === 0 && stems.some((stem) => specifier.includes(stem)),
      ),
    ),
  );
  const users = [...impact.dependants, ...impact.unverified.filter(({ likely }) => likely)].map(({ path }) => path);
  return [...new Set([...changed, ...users, ...naming, ...importers])].filter((path) => languageOf(path) === language);
}

async function errorsIn(analysis: Analysis, language: Language, paths: string[]): Promise<Diagnostic[]> {
  const resolver = await analysis.resolverFor(language);
  const existing = paths.filter((path) => analysis.snapshot.file(path));
  await resolver.open(existing);
  return (await analysis.snapshot.map(existing, (path) => resolver.diagnostics(path))).flatMap((each) => each ?? []);
}

/** Lines move, so an error is known by the text of its line, or else by its file. Each old one explains one new one. */
function withoutKnown(errors: Diagnostic[], now: Snapshot, old: Diagnostic[], earlier: Snapshot): Diagnostic[] {
  const textOf = ({ path, line }: Diagnostic, snapshot: Snapshot) => snapshot.file(path)?.lineText(line).trim();
  const unused = new Set(old);
  const explain = (isSame: (error: Diagnostic, known: Diagnostic) => boolean) => (error: Diagnostic) => {
    const known = [...unused].find((each) => each.code === error.code && isSame(error, each));
    return !known || !unused.delete(known);
  };
  const isOnSameLine = (error: Diagnostic, known: Diagnostic) =>
    (known.path === error.path || !now.file(known.path)) && textOf(known, earlier) === textOf(error, now);
  return errors
    .filter(explain((error, known) => known.message === error.message && isOnSameLine(error, known)))
    .filter(explain((error, known) => known.message === error.message && known.path === error.path));
}
