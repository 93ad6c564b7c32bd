import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import { dialectOf } from "../languages/dialects.js";
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place } from "../project/source-file.js";
import { isText } from "../syntax/mention.js";
import { SyntaxResolver } from "../syntax/syntax-resolver.js";
import { traceFamily } from "./family.js";
import type { Inquiry } from "./inquiry.js";
import { isOfKind } from "./kinds.js";
import { meaningOf } from "./meaning.js";
import { isOutside } from "./resolver.js";
import { isConstructor, qualifiedName, type Target, targetAt, targetOf } from "./target.js";

/** More candidates than this are not one interface with its implementations, or not worth the wait to find out. */
const MAX_FAMILY = 30;

interface SymbolQuery {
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
export async function findTargets(inquiry: Inquiry, query: SymbolQuery): Promise<[Target, ...Target[]]> {
  const { snapshot } = inquiry;
  const { symbol, line, kind } = query;
  const name = /#?[\p{ID_Continue}$]+(?=(?:\(\)|!)?[\s`"']*$)/u.exec(symbol)?.[0] ?? symbol;
  const path = query.path === undefined ? undefined : readablePath(snapshot, query.path);
  const isQualified = /[.:/\\]/.test(symbol);
  const all = await snapshot.definitions(symbol);
  const here = all.filter((each) => (path ?? each.path) === each.path && (line ?? each.line) === each.line);
  // In `sync::Mutex::lock`, a folder `sync` is likelier to be meant than an inline module of that name elsewhere.
  const modules = symbol.split("::").slice(0, -2);
  const byFolder = here.filter((each) => modules.every((module) => each.path.split(/[/.]/).includes(module)));
  const ofKind = (byFolder.length > 0 ? byFolder : here).filter((each) => isOfKind(each, kind));
  const wanted = ofKind.some(({ local }) => !local) ? ofKind.filter(({ local }) => !local) : ofKind;
  let targets = (await Promise.all(wanted.map((each) => targetOf(snapshot, each.path, each)))).filter((each) => !!each);

  if (targets.length === 0 && path !== undefined) {
    const isNamed = ({ symbol: found }: Target) =>
      !isQualified ||
      all.some((each) => each.path === found.path && each.line === found.line) ||
      symbol.replaceAll("::", ".").endsWith(found.qualifiedName === name ? `${path}.${name}` : found.qualifiedName);
    targets = (await usedIn(inquiry, path, name, line)).filter((each) => isNamed(each) && isOfKind(each.symbol, kind));
  }
  const primary = targets.filter((each) => !borrowsName(each));
  const [first, ...others] = await distinct(inquiry, primary.length > 0 ? primary : targets);
  if (first) return [first, ...others];
  throw await unknownSymbol(snapshot, name, { ...query, path });
}

/** A constructor is named after its class, and the key in `{ total }` after its value. */
function borrowsName(target: Target): boolean {
  return isConstructor(target) || (target.mention.form === "shorthand" && !target.mention.declares);
}

function readablePath(snapshot: Snapshot, given: string): string {
  const path = projectPath(snapshot.root, given);
  if (!snapshot.file(path)) {
    throw new NeuroSpecError("not_found", `${given} is not a readable file in ${snapshot.root}.`, {
      hint: "Give the path of a source file, relative to the project root.",
    });
  }
  if (dialectOf(path)) return path;
  throw new NeuroSpecError("unsupported_language", `${path} is not in a language that is analysed.`, {
    hint: "Give a TypeScript, JavaScript, Vue, Svelte, Rust, Python, Go, Java, C, C++ or C# file.",
  });
}

/** What the occurrences of a name in one file refer to. A line that is a little off means the nearest occurrence. */
async function usedIn(inquiry: Inquiry, path: string, name: string, line: number | undefined): Promise<Target[]> {
  const { snapshot } = inquiry;
  const [file, dialect] = [snapshot.file(path), dialectOf(path)];
  const code = (await snapshot.mentions(path, name)).filter((mention) => !isText(mention));
  if (!file || !dialect || code.length === 0) return [];
  const distance = (offset: number) => (line === undefined ? 0 : Math.abs(file.lineOf(offset) - line));
  const nearest = code.reduce((least, { offset }) => Math.min(least, distance(offset)), 2);
  const resolver = await inquiry.resolverFor(dialect);
  await resolver.load([path]);

  const hasName = (each: Place) => !isOutside(each) && snapshot.file(each.path)?.wordAt(each.offset) === name;
  const targets: Target[] = [];
  for (const mention of code.filter(({ offset }) => distance(offset) === nearest)) {
    const own = mention.declares ? mention : code.find(({ offset }) => offset === mention.binding);
    const asked = { path, offset: (mention.form === "shorthand" && own ? own : mention).offset };
    // A server looks through `export { price as cost }`, while syntax stops at the alias.
    const named =
      (await meaningOf(resolver, asked)).places.find(hasName) ??
      (await new SyntaxResolver(snapshot).definitions(asked)).find(hasName);
    // An alias is a symbol of this file, whatever it stands for.
    const isAlias = own?.link && dialect.reach === "file" && !dialect.importsAreExports && own.link.name !== name;
    const place = own && !own.link && !own.declares?.implied ? { path, offset: own.offset } : named;
    const found = place ?? (isAlias ? { path, offset: own.offset } : undefined);
    const target = found && (await targetAt(snapshot, found));
    if (target && (!target.mention.link || isAlias)) targets.push(target);
  }
  // A module's uses lead to its file, not to its declaration.
  if (targets.length > 0 || !path.endsWith(".rs")) return targets;
  const modules = (await snapshot.definitions(name)).filter(({ kind }) => kind === "module");
  return (await Promise.all(modules.map((each) => targetOf(snapshot, each.path, each)))).filter((each) => !!each);
}

/** Overloads, and an interface's method with its implementations, are one symbol. */
async function distinct(inquiry: Inquiry, targets: Target[]): Promise<Target[]> {
  const unique = [...new Map(targets.map((target) => [keyOf(target), target])).values()];
  const [first] = unique;
  const isAlike = ({ dialect, isMember }: Target) => dialect === first?.dialect && isMember === first.isMember;
  if (!first || unique.length === 1 || unique.length > MAX_FAMILY || !unique.every(isAlike)) return unique;
  const resolver = await inquiry.resolverFor(first.dialect);
  await resolver.load(unique.map(({ path }) => path));
  const { declarations } = await traceFamily(resolver, first);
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
