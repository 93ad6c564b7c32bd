// The references to a symbol. Every whole-word occurrence of its name gets exactly one verdict, so that nothing is left
// out because a resolver did not list it. In order: `find-target` turns a query into a declaration, `family` adds those
// that must share its name, this file collects the occurrences, and `verdict` decides each. `uses` turns the result into
// the edges of a graph, and `outgoing` goes the other way, from a definition to what it uses.
import type { Framework } from "../frameworks/framework.js";
import { FRAMEWORKS, frameworksIn } from "../frameworks/frameworks.js";
import type { Language, Spelling } from "../languages/language.js";
import { canName, languageOf } from "../languages/languages.js";
import { has, isLocal, isMember } from "../languages/model/model.js";
import type { SourceFile } from "../project/source-file.js";
import { keyOf, type Place } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { isInsideName, namesAt, namesOf, spanAt } from "../resolvers/syntax/models.js";
import { type Family, findFamily } from "./family.js";
import { type Links, leadsInto, linksOf } from "./links.js";
import type { Candidate, Occurrence } from "./occurrence.js";
import type { Target } from "./target.js";
import { addHazards, unreadOccurrences } from "./unread.js";
import { judge } from "./verdict.js";

export interface References {
  target: Target;
  family: Family;
  /** In the order of paths and offsets. */
  occurrences: Occurrence[];
  /** How often the name stands in files that cannot name a local symbol. Those are counted, and not read. */
  outOfScope: number;
}

/** How the whole-word occurrences of the name divide. */
export interface Tally {
  /** Its declarations and uses. */
  uses: number;
  otherSymbols: number;
  /** In strings, comments and prose. */
  text: number;
  unverified: number;
}

export interface ReferenceOptions {
  /** Declarations that are to be taken for the same symbol. */
  tied?: Place[];
  /** Only the uses are wanted, so what a server does not list in the files that it reads is not looked at. */
  usesOnly?: boolean;
}

/** Tells whether the language server lists every use in a file. */
async function listingTest(analysis: Analysis, language: Language, paths: string[]) {
  const { server } = await analysis.resolverFor(language);
  if (!server || server.guesses) return undefined;
  // It knows nothing of what a framework ties together, unless it is given hints.
  const isUnhinted = (each: Framework) => each.language === language && !each.hints;
  const unhinted = [
    ...FRAMEWORKS.filter((each) => !each.signs && isUnhinted(each)),
    ...(await frameworksIn(analysis.snapshot, isUnhinted)),
  ];
  const tied = new Set(
    paths.filter((path) => unhinted.some((each) => each.appliesTo(path, analysis.snapshot.text(path)))),
  );
  return (path: string) => Boolean(server.languageId(path)) && !tied.has(path);
}

export async function findReferences(
  analysis: Analysis,
  target: Target,
  options: ReferenceOptions = {},
): Promise<References> {
  const { snapshot, syntax } = analysis;
  const { name, language } = target;
  const resolver = await analysis.resolverFor(language);
  const isConfined = await isConfinedToFile(analysis, target);
  const everywhere = isConfined && options.usesOnly ? [] : await snapshot.filesWith(name);
  const links = await linksOf(analysis, target);
  const holding = isConfined ? [target.path] : [...new Set([...everywhere, ...links.hiding])];
  const isListable =
    target.declaration.kind !== "alias" &&
    !target.declaration.role &&
    !(await syntax.namesAt(target)).some(({ shorthand }) => shorthand);
  const listing = options.usesOnly && isListable ? await listingTest(analysis, language, holding) : undefined;
  const isLeftToServer = (path: string) => listing?.(target.path) && listing(path) && path !== target.path;
  // The files are parsed while the server works.
  for (const path of holding) if (canName(path, language) && !isLeftToServer(path)) void syntax.model(path);
  await resolver.open(holding);

  const tied = [...(options.tied ?? [])];
  for (;;) {
    const family = await findFamily(analysis, target, tied);
    // A server also reads files that the index leaves out, such as generated ones.
    const listed = new Set(Array.from(family.listed.values(), ({ path }) => path));
    const paths = new Set([target.path, ...holding.filter((path) => !isLeftToServer(path)), ...listed]);
    const found = (
      await snapshot.map([...paths], (path) => candidatesIn(analysis, target, path, { ...options, links }))
    ).flat();
    const respelled = isConfined ? [] : await otherSpellings(analysis, target, links);
    const candidates = [...found, ...respelled].filter(
      (each) => !isLeftToServer(each.path) || each.spelling?.framework || family.listed.has(keyOf(each)),
    );
    const judged = await snapshot.map(candidates, (candidate) => judge({ analysis, target, family }, candidate));
    const occurrences = judged.filter(
      ({ spelling, verdict }) => !spelling || verdict === "use" || verdict === "unverified",
    );

    // A use may declare something of the same name in its turn, as an embedded type does a field.
    const joined = occurrences.filter(
      (each) => each.verdict === "use" && declaresToo(each) && !family.declarations.has(keyOf(each)),
    );
    if (joined.some((each) => !tied.some((other) => keyOf(other) === keyOf(each)))) {
      tied.push(...joined);
      continue;
    }
    if (!isConfined && !options.usesOnly)
      occurrences.push(...(await unreadOccurrences(analysis, target, family, paths)));
    if (!options.usesOnly) await addHazards(analysis, target, occurrences);
    occurrences.sort((a, b) => (a.path === b.path ? a.offset - b.offset : a.path < b.path ? -1 : 1));
    const unread = isConfined ? everywhere.filter((path) => !paths.has(path)) : [];
    const counts = await snapshot.map(unread, (path) => snapshot.file(path)?.offsetsOf(name).length ?? 0);
    return { target, family, occurrences, outOfScope: counts.reduce((sum, count) => sum + count, 0) };
  }
}

export function tallyOf(...all: References[]): Tally {
  const tally = { use: 0, other: 0, text: 0, unverified: 0 };
  for (const { occurrences, outOfScope } of all) {
    tally.other += outOfScope;
    for (const { verdict } of occurrences) tally[verdict]++;
  }
  return { uses: tally.use, otherSymbols: tally.other, text: tally.text, unverified: tally.unverified };
}

async function isConfinedToFile({ syntax }: Analysis, { declaration, language }: Target): Promise<boolean> {
  const others = await syntax.namesAt({ path: declaration.scope.path, offset: declaration.offset });
  const isNamedByCallers = (has(declaration, "parameter") && language.hasNamedArguments) || !!declaration.role;
  return (
    isLocal(declaration) && !isNamedByCallers && !others.some((each) => each.declaration && isMember(each.declaration))
  );
}

function declaresToo({ names }: Occurrence): boolean {
  return names.some(({ declaration, shorthand }) => declaration && declaration.kind !== "alias" && !shorthand);
}

async function candidatesIn(
  { snapshot, syntax }: Analysis,
  target: Target,
  path: string,
  { usesOnly, links }: ReferenceOptions & { links: Links },
  spelling?: Spelling,
): Promise<Candidate[]> {
  const { name, language } = target;
  const file = snapshot.file(path);
  const mayLink = links.reach(path);
  if (!file || (usesOnly && !canName(path, language) && !mayLink)) return [];
  const word = spelling?.of(name) ?? name;
  const offsets = file.offsetsOf(word);
  const meant = spelling?.framework ? [name, word] : [spelling?.foreign ? word : name];
  const linksAt = async (offset: number) =>
    (mayLink ? await syntax.namesAt({ path, offset }) : []).filter(
      (each) => meant.includes(each.text) && leadsInto(target, each),
    );
  const template = templateCode(file, language);
  if (template || !languageOf(path)) {
    const isCode = (offset: number) => template?.some(([start, end]) => start <= offset && offset < end);
    return snapshot.map(offsets, async (offset): Promise<Candidate> => {
      const names = await linksAt(offset);
      const region = names.length > 0 ? "code" : isCode(offset) ? "template" : "prose";
      return { path, offset, spelling, names, region };
    });
  }
  const model = await syntax.model(path);
  // The model also knows names that do not look like whole words, such as the width in Rust's `{:0width$}`.
  const hidden =
    spelling && !spelling.framework
      ? []
      : namesOf(model, name).filter(({ offset }) => file.text.startsWith(word, offset));
  return [...new Set([...offsets, ...hidden.map(({ offset }) => offset)])].map((offset): Candidate => {
    const names = namesAt(model, offset).filter(({ text }) => meant.includes(text));
    const span = model && names.length === 0 ? spanAt(model, offset) : undefined;
    // Another language may spell the symbol with a mark of its own, as Java does `Cart$` for an object of Scala.
    const isForeign = languageOf(path) !== language && canName(path, language);
    const isPartOfName =
      model && !isForeign && names.length === 0 && isInsideName(model, offset) && span?.kind !== "string";
    const isCode = canName(path, language) || names.some((each) => leadsInto(target, each));
    const region = isPartOfName ? "other name" : isCode ? "code" : "other language";
    const alike = isCode && !canName(path, language) ? links.alike : undefined;
    return { path, offset, spelling: spelling ?? alike, names, span, region };
  });
}

/** The parts of a file that is not parsed but can use the language's symbols. */
function templateCode({ path, text }: SourceFile, language: Language): [number, number][] | undefined {
  const template = canName(path, language) ? undefined : language.templates?.find(({ files }) => files.test(path));
  if (!template?.code) return template && [[0, text.length]];
  return Array.from(text.matchAll(template.code), ({ index, 0: code }) => [index, index + code.length]);
}

async function otherSpellings(analysis: Analysis, target: Target, links: Links): Promise<Candidate[]> {
  const { snapshot } = analysis;
  const found: Candidate[] = [];
  for (const spelling of [...(target.language.spellings ?? []), ...links.spellings]) {
    const { foreign, files } = spelling;
    const word = spelling.of(target.name);
    if (!word || (foreign && (word === target.name || !foreign.isFor(target.declaration)))) continue;
    const mayWrite = (path: string) => (foreign ? languageOf(path)?.id === foreign.id : canName(path, target.language));
    const holding = (await snapshot.filesWith(word)).filter(
      (path) => (mayWrite(path) && (files?.test(path) ?? true)) || (spelling.framework && links.reach(path)),
    );
    const paths = [...new Set([...holding, ...(spelling.framework ? links.hiding : [])])];
    const isMeant = ({ path, offset, names, span, region }: Candidate) =>
      names.length > 0 ||
      (!span && region === "code" && spelling.after?.test(snapshot.text(path).slice(Math.max(0, offset - 20), offset)));
    found.push(
      ...(await snapshot.map(paths, (path) => candidatesIn(analysis, target, path, { links }, spelling)))
        .flat()
        .filter(isMeant),
    );
  }
  // Two frameworks may spell a name alike.
  return [...new Map(found.map((each) => [keyOf(each), each])).values()];
}
