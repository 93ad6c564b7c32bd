// The edits of a deletion: its parts, the imports and re-exports of it, and the imports that only its parts needed.
import type { Changes } from "../../changes/change-set.js";
import { closestScope, type Declaration, has } from "../../languages/model/model.js";
import type { Place } from "../../project/source-file.js";
import { applyEdits, type TextEdit } from "../../project/text-edits.js";
import { activeDecorators, type PlacedSite, type Range, startsProgram } from "../../references/unnamed/sites.js";
import type { Analysis } from "../../resolvers/analysis.js";
import { namesAt, spanAt } from "../../resolvers/syntax/models.js";
import type { Extent } from "./expand.js";
import { type Cut, cutItems, type Statement, statementsIn } from "./lists.js";
import { type Parsed, parse } from "./parts.js";
import { tidyEdits } from "./tidy.js";

/** Comments that stand above a definition by chance, and are about the file or a part of it. */
const ABOUT_FILE =
  /copyright|\blicen[cs]e[d:]|SPDX-|^#!|coding[:=]|frozen_string_literal|@(?:file|module|flow|ts-(?:no)?check)|<reference |-disable(?![-\w])|#(?:end)?region|MARK:|^\/\/!|[-=*#]{6}\s*$/i;

const within = (ranges: Range[], offset: number) => ranges.some(({ start, end }) => start <= offset && offset < end);

export async function planDeletion(analysis: Analysis, extent: Extent): Promise<Changes> {
  const { parts, imports, target } = extent;
  const edits = new Map<string, TextEdit[]>();
  const deletes = (await takesItsFile(analysis, extent)) ? [target.path] : [];
  for (const path of new Set([...parts, ...imports].map((each) => each.path))) {
    const parsed = deletes.includes(path) ? undefined : await parse(analysis, path);
    if (!parsed) continue;
    const { file, language, code } = parsed;
    const removal = language.liveness?.removal;
    const own = parts.filter((part) => part.path === path).map((part) => cutOf(part, parsed));
    const statements = statementsIn(code, removal).filter(({ start }) => !within(own, start));
    const doomed = [
      ...imports.filter((each) => each.path === path).map(({ offset }) => offset),
      ...(await orphanedImports(analysis, parsed, own, statements)),
    ];
    const cuts = [...own];
    for (const statement of statements.filter(({ list }) => doomed.some((offset) => within([list], offset)))) {
      const taken = cutItems(code, statement, doomed, removal?.separator);
      cuts.push(...(await Promise.all(taken.map((cut) => keepingEffects(analysis, parsed, cut, extent)))).flat());
    }
    const planned = tidyEdits(file, code, cuts, removal?.emptyBlock);
    if (planned.length > 0) edits.set(path, await stayingModule(analysis, parsed, planned, imports));
  }
  return { edits, deletes };
}

/** A definition's text, without what only happens to stand above it, and with the punctuation that is its own. */
function cutOf({ start: from, end, offset, definition }: PlacedSite, { model, file, code }: Parsed): Cut {
  const above = model.spans.filter((span) => span.kind === "comment" && from <= span.start && span.end <= offset);
  const foreign = above.findLast((span) => ABOUT_FILE.test(file.text.slice(span.start, span.end)));
  // An outline may start a definition after its keyword, as it must for one of a group.
  const keywords = /^\s*((?:\w+[ \t]+)*)$/.exec(code.slice(file.startOf(file.lineOf(from)), from))?.[1] ?? "";
  const start = foreign ? foreign.end + file.text.slice(foreign.end).search(/\S/) : from - keywords.length;
  const [mark = "", punctuation] = /^[ \t]*([,;])/.exec(code.slice(end, end + 80)) ?? [];
  const isVariable = definition.kind === "variable" || definition.kind === "constant" || definition.kind === "function";
  // The first of `const a = 1, b = 2` leaves its keywords to the next, and the last takes the comma before it.
  if (punctuation === "," && isVariable && code.slice(start, offset).trim() !== "")
    return { start: offset, end: end + mark.length + code.slice(end + mark.length).search(/\S/), text: "" };
  const before = code.slice(0, start).trimEnd();
  if (punctuation !== "," && before.endsWith(",") && code[end - 1] !== ",") return { start: before.length - 1, end };
  return { start, end: end + mark.length };
}

/** The offsets of the imports that the cut text names, and nothing else does. */
async function orphanedImports(
  analysis: Analysis,
  parsed: Parsed,
  cuts: Cut[],
  statements: Statement[],
): Promise<number[]> {
  const { file, model, language, code } = parsed;
  const { path } = file;
  const gone = cuts.map(({ start, end }) => code.slice(start, end)).join("\n");
  const rest = applyEdits(code, tidyEdits(file, code, cuts));
  const isComponent = model.declarations.some((each) => has(each, "named by file"));
  const usesOf = ({ name }: Declaration) => [
    ...model.names
      .filter(({ text, form, use }) => text === name && /^(?:bare|key|opaque)$/.test(form) && use !== "import")
      .map(({ offset }) => offset),
    // A word that was not read may be a use too, as in a macro or in the type of a doc comment.
    ...file.offsetsOf(name).filter((offset) => {
      const span = spanAt(model, offset);
      const isRead = span?.kind === "comment" && /[@{[]/.test(file.text.slice(span.start, span.end));
      const isText = span && span.kind !== "opaque" && !isRead && !(isComponent && span.kind === "string");
      return !isText && namesAt(model, offset).length === 0 && !within(statements, offset);
    }),
  ];
  const orphans: number[] = [];
  for (const alias of model.declarations) {
    const isImport = namesAt(model, alias.offset).some(({ use }) => use !== "re-export") && !alias.isExportOnly;
    if (
      !isImport ||
      !within(
        statements.map(({ list }) => list),
        alias.offset,
      )
    )
      continue;
    const uses = usesOf(alias);
    if (uses.length === 0 || !uses.every((offset) => within(cuts, offset))) continue;
    if (language.liveness?.removal?.keepsImport?.(alias.name, { path, gone, rest })) continue;
    if (alias.reach || !(await isPassedOn(analysis, alias))) orphans.push(alias.offset);
  }
  return orphans;
}

/** Where an import is a name of its module like any other, a further file may take it from there. */
async function isPassedOn({ snapshot }: Analysis, { name, scope: { path: home } }: Declaration): Promise<boolean> {
  const holders = (await snapshot.filesWith(name)).filter((path) => path !== home);
  return snapshot.withImports((importsOf) =>
    holders
      .flatMap(importsOf)
      .some(({ files, names }) => files.includes(home) && (names.includes(name) || names.includes("*"))),
  );
}

/** A module that does something when it is loaded must still be loaded. */
async function keepingEffects(
  analysis: Analysis,
  { file, language }: Parsed,
  cut: Cut,
  { parts }: Extent,
): Promise<Cut[]> {
  const written = file.text.slice(cut.start, cut.end);
  const { removal, hasModuleValues } = language.liveness ?? {};
  const isWhole = /\s|["']/.test(written) && (hasModuleValues || removal?.bareImport) && !/^\w+ type\b/.test(written);
  const imports = isWhole ? await analysis.snapshot.withImports((importsOf) => importsOf(file.path)) : [];
  const words = new Set(written.split(/[\s"'();,]+/));
  for (const path of imports.filter(({ specifier }) => words.has(specifier)).flatMap(({ files }) => files)) {
    const loaded = await parse(analysis, path);
    if (loaded && runsOnLoad(loaded, parts))
      return removal?.bareImport ? [{ ...cut, text: removal.bareImport(written) }] : [];
  }
  return [cut];
}

function runsOnLoad({ model, sites: all, language, file }: Parsed, parts: PlacedSite[]): boolean {
  const sites = all.filter(({ offset }) => !parts.some((part) => part.path === file.path && part.offset === offset));
  const registers = (site: PlacedSite) =>
    !site.owner && (startsProgram(site, language) || activeDecorators(site, language).length > 0);
  const isStatement = (offset: number) => !within(all, offset);
  return (
    sites.some(registers) ||
    model.names.some(
      ({ use, scope, offset }) =>
        use === "call" && closestScope(scope, "function").kind === "file" && isStatement(offset),
    )
  );
}

/** The other files whose imports still lead to a file. */
async function remainingImporters(
  { snapshot }: Analysis,
  home: string,
  imports: Place[],
  name?: string,
): Promise<string[]> {
  const paths = snapshot.files.map(({ path }) => path).filter((path) => path !== home);
  const isCut = (path: string, names: string[]) =>
    names.length === 1 && (names[0] !== "*" || name !== undefined) && imports.some((each) => each.path === path);
  return snapshot.withImports((importsOf) =>
    paths.filter((path) => importsOf(path).some(({ files, names }) => files.includes(home) && !isCut(path, names))),
  );
}

async function stayingModule(
  analysis: Analysis,
  { file, language, code }: Parsed,
  edits: TextEdit[],
  imports: Place[],
): Promise<TextEdit[]> {
  const mark = language.liveness?.removal?.moduleMark;
  const rest = applyEdits(code, edits);
  if (!mark?.sign.test(code) || mark.sign.test(rest)) return edits;
  if ((await remainingImporters(analysis, file.path, imports)).length === 0) return edits;
  const ending = /\r\n/.test(code) ? "\r\n" : "\n";
  const text = `${applyEdits(file.text, edits).trim() === "" ? "" : ending}${mark.statement}${ending}`;
  const last = edits.at(-1) as TextEdit;
  return last.offset + last.length === code.length
    ? [...edits.slice(0, -1), { ...last, text }]
    : [...edits, { offset: code.length, length: 0, text }];
}

/** A file goes with the symbol that it is, or that it is named after and holds alone. */
async function takesItsFile(analysis: Analysis, { target, parts, imports }: Extent): Promise<boolean> {
  const { declaration, language, path, name } = target;
  if (has(declaration, "named by file")) return true;
  const isNamedAfter = language.moves?.(declaration, `${name}2`, analysis.snapshot).some(({ from }) => from === path);
  const parsed = isNamedAfter && declaration.kind === "type" ? await parse(analysis, path) : undefined;
  if (!parsed) return false;
  const own = parts.filter((part) => part.path === path);
  const holdsMore =
    parsed.sites.some(({ definition, offset }) => definition.kind !== "module" && !within(own, offset)) ||
    parsed.model.names.some(({ use, offset }) => use === "call" && !within(own, offset));
  return !holdsMore && (await remainingImporters(analysis, path, imports, name)).length === 0;
}
