import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import { withoutAffixes } from "../languages/language.js";
import { LANGUAGES, languageOf } from "../languages/languages.js";
import { has, isMember, type Name } from "../languages/model/model.js";
import type { Snapshot } from "../project/snapshot.js";
import { isOutside, keyOf } from "../project/source-file.js";
import type { Analysis } from "../resolvers/analysis.js";
import { namesOf } from "../resolvers/syntax/models.js";
import { findFamily } from "./family.js";
import { isOfKind } from "./kinds.js";
import { declaredInStrings } from "./links.js";
import { qualifiedName, type Target, targetFor, targetOf } from "./target.js";

/** More candidates than this are not one interface with its implementations, or not worth the wait to find out. */
const MAX_FAMILY = 30;

export interface SymbolQuery {
  /** `name`, `Type.method`, `Type::method` or `path::name`. */
  symbol: string;
  /** A file that defines or uses it. */
  path?: string;
  /** A line of that file. */
  line?: number;
  /** `function`, `class`, `field` and the like. */
  kind?: string;
}

/** The symbols that a query can mean: one, or several when it is ambiguous. An unknown one is an error. */
export async function findTargets(analysis: Analysis, query: SymbolQuery): Promise<[Target, ...Target[]]> {
  const { snapshot } = analysis;
  const { symbol, line, kind } = query;
  const path = query.path === undefined ? undefined : readablePath(snapshot, query.path);
  const all = await snapshot.definitions(symbol);
  const name = all[0]?.name ?? /#?[\p{ID_Continue}$]+(?=(?:\(\)|!)?[\s`"']*$)/u.exec(symbol)?.[0] ?? symbol;
  const isQualified = /[.:/\\]/.test(symbol);
  const here = all.filter((each) => (path ?? each.path) === each.path && (line ?? each.line) === each.line);
  // In `sync::Mutex::lock`, a folder `sync` is likelier to be meant than an inline module of that name elsewhere.
  const modules = symbol.split("::").slice(0, -2);
  const byFolder = here.filter((each) => modules.every((module) => each.path.split(/[/.]/).includes(module)));
  // The index also accepts a path with folders left out, so a file's full path matches others too.
  const inFile = here.filter((each) => symbol.replaceAll("\\", "/").startsWith(`${each.path}::`));
  const ofKind = ([inFile, byFolder].find(({ length }) => length > 0) ?? here).filter((each) => isOfKind(each, kind));
  const wanted = ofKind.some(({ local }) => !local) ? ofKind.filter(({ local }) => !local) : ofKind;
  let targets = (await snapshot.map(wanted, (each) => targetOf(analysis, each.path, each))).filter((each) => !!each);

  targets = await snapshot.map(targets, (each) => behindReExport(analysis, each));
  if (targets.length === 0) targets = await declaredInStrings(analysis, symbol, path);
  if (targets.length === 0 && path !== undefined) {
    const isNamed = ({ symbol: found }: Target) =>
      !isQualified ||
      all.some((each) => each.path === found.path && each.line === found.line) ||
      symbol.replaceAll("::", ".").endsWith(found.qualifiedName === name ? `${path}.${name}` : found.qualifiedName);
    targets = (await usedIn(analysis, path, name, query)).filter(
      (each) => isNamed(each) && isOfKind(each.symbol, kind),
    );
  }
  if (path === undefined) targets = await snapshot.map(targets, (each) => behindPattern(analysis, each));
  if (!isQualified && kind === undefined)
    targets = await snapshot.map(targets, (each) => behindShorthand(analysis, each));
  const classes = targets.filter(({ isConstructor }) => !isConstructor);
  const [first, ...others] = await distinct(analysis, classes.length > 0 ? classes : targets);
  if (first) return [first, ...others];
  const [unresolved] = wanted.filter((each) => !languageOf(each.path));
  throw unresolved ? unsupported(unresolved.path) : await unknownSymbol(snapshot, name, { ...query, path });
}

function readablePath(snapshot: Snapshot, given: string): string {
  const path = projectPath(snapshot.root, given);
  if (!snapshot.file(path)) {
    throw new NeuroSpecError("not_found", `${given} is not a readable file in ${snapshot.root}.`, {
      hint: "Give the path of a source file, relative to the project root.",
    });
  }
  if (languageOf(path)) return path;
  throw unsupported(path);
}

function unsupported(path: string): NeuroSpecError {
  return new NeuroSpecError("unsupported_language", `${path} is not in a language that is analysed.`, {
    hint: `Those are: ${LANGUAGES.map(({ title }) => title).join("; ")}.`,
  });
}

/** Where no file is named, `const { load } = useItems()` is one more user of that function, and no rival to it. */
async function behindPattern(analysis: Analysis, target: Target): Promise<Target> {
  const key = (await analysis.syntax.namesAt(target)).find(({ shorthand, form }) => shorthand && form === "member");
  return (key && (await targetMeantBy(analysis, key))) ?? target;
}

/** `exports.Cart = require("./cart").Cart` passes a symbol on, and its uses resolve to that. */
async function behindReExport(analysis: Analysis, target: Target): Promise<Target> {
  const names = target.declaration.kind === "alias" ? await analysis.syntax.namesAt(target) : [];
  const alias = names.find(({ declaration }) => declaration === target.declaration);
  const origin = alias && (await targetMeantBy(analysis, alias));
  return origin && origin.declaration.kind !== "alias" && origin.name === target.name ? origin : target;
}

/** The key in `{ total }` only borrows the name of its value. */
async function behindShorthand(analysis: Analysis, target: Target): Promise<Target> {
  const names = isMember(target.declaration) ? await analysis.syntax.namesAt(target) : [];
  const value = names.find(({ shorthand }) => shorthand?.side === "value");
  return (value && (await targetMeantBy(analysis, value))) ?? target;
}

/** What the occurrences of a name in one file refer to. A line that is a little off means the nearest occurrence. */
async function usedIn(analysis: Analysis, path: string, text: string, { line, kind }: SymbolQuery): Promise<Target[]> {
  const { snapshot, syntax } = analysis;
  const names = namesOf(await syntax.model(path), withoutAffixes(text, languageOf(path))).filter(
    ({ shorthand }) => shorthand?.side !== "key",
  );
  const distance = ({ offset }: Name) =>
    line === undefined ? 0 : Math.abs((snapshot.file(path)?.lineOf(offset) ?? 0) - line);
  const least = names.reduce((nearest, name) => Math.min(nearest, distance(name)), 2);
  const nearest = names.filter((name) => distance(name) === least);
  // The lines `self.total = total` and `total(total) {` are about the member that they declare.
  const isMeant = ({ declaration: own }: Name) =>
    own && isMember(own) && (has(own, "implied") || own.kind === "function");
  const members = line === undefined || kind ? [] : nearest.filter(isMeant);
  return (await snapshot.map(members.length > 0 ? members : nearest, (name) => targetMeantBy(analysis, name))).filter(
    (each) => !!each,
  );
}

async function targetMeantBy(analysis: Analysis, name: Name): Promise<Target | undefined> {
  const { declaration } = name;
  // A key or an assignment may only fill a member that its type declares.
  const mayFill = declaration?.kind === "variable" && isMember(declaration);
  if (declaration && declaration.kind !== "alias" && !mayFill) return targetFor(analysis, declaration);
  const place = (await analysis.resolve(name)).declarations.find((each) => !isOutside(each));
  const declarations = place ? (await analysis.syntax.namesAt(place)).flatMap((each) => each.declaration ?? []) : [];
  const meant = declarations.find(isMember) ?? declarations[0];
  return meant && targetFor(analysis, meant);
}

/** Prototypes, and an interface's method with its implementations, are one symbol. */
async function distinct(analysis: Analysis, targets: Target[]): Promise<Target[]> {
  const unique = [...new Map(targets.map((target) => [keyOf(target), target])).values()];
  const [first] = unique;
  const isAlike = ({ language, declaration }: Target) =>
    language === first?.language && isMember(declaration) === isMember(first.declaration);
  if (!first || unique.length === 1 || unique.length > MAX_FAMILY || !unique.every(isAlike)) return unique;
  await (await analysis.resolverFor(first.language)).open(unique.map(({ path }) => path));
  const { declarations } = await findFamily(analysis, first);
  return unique.every((target) => declarations.has(keyOf(target))) ? [first] : unique;
}

async function unknownSymbol(snapshot: Snapshot, name: string, query: SymbolQuery): Promise<NeuroSpecError> {
  const { symbol, path, line, kind } = query;
  const same = (await snapshot.definitions(name)).slice(0, 8);
  const near = await snapshot.ask((view) => view.nearNames(name));
  const where =
    path === undefined ? `defined in ${snapshot.root}` : `defined or used in ${path}${line ? `:${line}` : ""}`;
  const hint =
    same.length > 0
      ? `Did you mean: ${same.map((each) => `${each.kind} ${qualifiedName(each)} (${each.path}:${each.line})`).join(", ")}?`
      : near.length > 0
        ? `Did you mean: ${near.join(", ")}?`
        : "Check the spelling. A library's symbols are not analysed, and a local variable needs its file.";
  return new NeuroSpecError("unknown_symbol", `No ${kind ?? "symbol"} of the project named ${symbol} is ${where}.`, {
    hint,
  });
}
