// Which symbols differ between a revision and the disk, by comparing the lines that each one owns.
import { countOf } from "@neurospec/base/budget";
import { decodeText } from "@neurospec/base/decode";
import type { Definition, Import } from "@neurospec/core-index";
import { outlineOf, languageOf as parsedLanguageOf, roleOf } from "@neurospec/core-index/syntax";
import { canName, languageOf } from "../languages/languages.js";
import { keyOf, SourceFile } from "../project/source-file.js";
import { locate } from "../references/locations.js";
import { qualifiedName, type SymbolInfo, symbolOf } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Analysis } from "../resolvers/analysis.js";
import { LIBRARY } from "../resolvers/resolver.js";
import { namesAt, spanAt } from "../resolvers/syntax/models.js";
import { changedFiles } from "./git-changes.js";
import { isProse } from "./word-matches.js";

const MAX_FILES = 200;

export interface Changes {
  /** What each changed file of code held before. A new file held `undefined`. */
  before: Map<string, string | undefined>;
  /** Those that existed before come first, and those of tests last. */
  touched: (Definition & { path: string; isNew: boolean })[];
  removed: SymbolInfo[];
  gaps: string[];
}

export async function changesSince(analysis: Analysis, revision: string): Promise<Changes> {
  const { snapshot } = analysis;
  const committed = await changedFiles(analysis, revision);
  const skipped = new Set(snapshot.files.filter((file) => file.skipped).map(({ path }) => path));
  const indexed = new Set(snapshot.files.map(({ path }) => path));
  const isCode = (path: string) =>
    !skipped.has(path) && (languageOf(path) || (parsedLanguageOf(path) && /^(?:source|test)$/.test(roleOf(path))));
  const all = [...committed.keys()].sort();
  const code = all.filter((path) => isCode(path) && (indexed.has(path) || !snapshot.file(path)));

  const changes: Changes = { before: new Map(), touched: [], removed: [], gaps: [] };
  const notFollowed: string[] = [];
  const textBefore = async (path: string) => {
    const bytes = await committed.get(path)?.();
    return bytes && decodeText(bytes)?.text;
  };
  for (const path of all.filter((each) => !code.includes(each)).slice(0, MAX_FILES)) {
    // git also lists a file of which only the time has changed.
    const [before, after] = [await committed.get(path)?.(), snapshot.file(path)?.bytes];
    if (!path.startsWith(".neurospec/") && !isProse(path) && !(before && after?.equals(before))) notFollowed.push(path);
  }
  for (const path of code.slice(0, MAX_FILES)) {
    const [before, after] = [await textBefore(path), snapshot.text(path)];
    const [old, current] = [await ownTexts(path, before ?? ""), await ownTexts(path, after)];
    const redirected = current.imports.flatMap(({ specifier, names }) =>
      names.filter((name) => {
        const sources = old.imports.filter((each) => each.names.includes(name));
        return sources.length > 0 && sources.every((each) => each.specifier !== specifier);
      }),
    );
    const [known, gone] = [changes.touched.length, changes.removed.length];
    for (const [key, all] of current.symbols) {
      const earlier = old.symbols.get(key) ?? [];
      const differing = all.filter(
        ({ text }) => !earlier.some((each) => each.text === text) || redirected.some((name) => usesBare(text, name)),
      );
      // The callers of an overload that is gone now reach one of the others.
      for (const { definition } of all.length < earlier.length ? all : differing)
        changes.touched.push({ ...definition, path, isNew: earlier.length === 0 });
    }
    for (const [key, [first]] of old.symbols) {
      if (first && !current.symbols.has(key)) changes.removed.push(symbolOf(path, first.definition));
    }
    const isRestChanged = old.rest !== current.rest;
    if (isRestChanged || changes.touched.length > known || changes.removed.length > gone)
      changes.before.set(path, before);
    if (isRestChanged && before && after && roleOf(path) !== "test") notFollowed.push(path);
  }
  const rank = ({ path, isNew }: Changes["touched"][number]) => (roleOf(path) === "test" ? 2 : Number(isNew));
  changes.touched.sort((a, b) => rank(a) - rank(b));
  if (code.length > MAX_FILES) changes.gaps.push(`${countOf(code.length - MAX_FILES, "more changed file")} not read.`);
  if (notFollowed.length > 0) {
    const more = notFollowed.length > 8 ? ` and ${notFollowed.length - 8} more` : "";
    changes.gaps.push(`Changes outside any symbol are not followed: ${notFollowed.slice(0, 8).join(", ")}${more}`);
  }
  return changes;
}

/** The occurrences of a removed symbol's name that now refer to nothing. */
export async function danglingUses(analysis: Analysis, { name, path: home }: SymbolInfo): Promise<Unverified[]> {
  const { snapshot, syntax } = analysis;
  const language = languageOf(home);
  if (!language) return [];
  const paths = (await snapshot.filesWith(name)).filter((path) => canName(path, language));
  await (await analysis.resolverFor(language)).open(paths);
  const places = paths.flatMap(
    (path) =>
      snapshot
        .file(path)
        ?.offsetsOf(name)
        .map((offset) => ({ path, offset })) ?? [],
  );
  const dangles = await snapshot.map(places, async ({ path, offset }) => {
    const model = await syntax.model(path);
    const [own] = namesAt(model, offset).filter(({ text }) => text === name);
    if (!own) return !model || (spanAt(model, offset)?.kind ?? "opaque") === "opaque";
    // With its definition gone, a bare name is taken for one of the language's own.
    const { declarations } = await analysis.resolve(own);
    return (
      declarations.length === 0 || (own.form === "bare" && declarations.every((each) => keyOf(each) === keyOf(LIBRARY)))
    );
  });
  const reason = `${name} was removed from ${home}`;
  return places
    .filter((_, index) => dangles[index])
    .map((place) => ({ ...locate(snapshot, place), reason, likely: true }));
}

/** Whether a word stands by itself, and not as a member or as a string of its own. */
function usesBare(text: string, word: string): boolean {
  const isBare = (offset: number) => !/(?:[^.]\.|["'])$/.test(text.slice(Math.max(0, offset - 2), offset));
  return word !== "*" && new SourceFile("", text).offsetsOf(word).some(isBare);
}

interface OwnTexts {
  /** By qualified name, which overloads share. */
  symbols: Map<string, { definition: Definition; text: string }[]>;
  /** The lines of no symbol. */
  rest: string;
  imports: Import[];
}

/** For each definition, the lines that belong to it and to none of its members. */
async function ownTexts(path: string, text: string): Promise<OwnTexts> {
  const { definitions = [], imports = [] } = (await outlineOf(path, text)) ?? {};
  const found: OwnTexts = { symbols: new Map(), rest: "", imports };
  const lines = text.split(/\r?\n/);
  const owners: { definition: Definition; text: string }[][] = lines.map(() => []);
  for (const definition of definitions.filter(({ local, kind }) => !local && kind !== "impl")) {
    const [key, own] = [qualifiedName(definition), { definition, text: "" }];
    found.symbols.set(key, [...(found.symbols.get(key) ?? []), own]);
    for (let line = definition.startLine; line <= definition.endLine; line++) {
      // A line that declares several symbols belongs to each of them.
      owners[line - 1] = [...(owners[line - 1] ?? []).filter((outer) => outer.definition.line === line), own];
    }
  }
  for (const [index, line] of lines.entries()) {
    if (!line.trim()) continue;
    for (const own of owners[index] ?? []) own.text += `${line}\n`;
    if (owners[index]?.length === 0) found.rest += `${line}\n`;
  }
  return found;
}
