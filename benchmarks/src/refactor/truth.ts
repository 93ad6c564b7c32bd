// Turns an oracle's answers into a verdict on each occurrence of a symbol's name, and keeps the verdicts on disk.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Drawn } from "./draw.js";
import { filesUnder, wholeWord } from "./files.js";
import { languageNamed } from "./languages.js";
import { javacOracle } from "./oracles/javac.js";
import { languageServerOracle } from "./oracles/language-server.js";
import { keyOf, type Oracle, type Place } from "./oracles/oracle.js";
import { pythonOverrides } from "./oracles/python-overrides.js";

/** Raise it when verdicts change their meaning, so that old caches are not read. */
const VERSION = 1;
const COMMENT = /^\s*(?:\/\/|\/\*|\*\s|#\s)/;
/** Servers list these as references to what they stand for. */
const KEYWORD = /^(?:Self|self|this|super|default|constructor|cls)\b/;

/** Places, as `keyOf` writes them. An occurrence that is in no list is text, or one that the oracle cannot resolve. */
export interface Truth {
  uses: string[];
  /** Declarations, doc comments, and uses of a sibling override or a library's interface: right to list or to omit. */
  related: string[];
  others: string[];
}

/** The lines of each file. */
export type Sources = Map<string, string[]>;

export function readSources(root: string, files: RegExp): Sources {
  const paths = filesUnder(root).filter((path) => files.test(path));
  return new Map(paths.map((path) => [path, readFileSync(join(root, path), "utf8").split("\n")]));
}

export interface Subject {
  root: string;
  language: string;
  sources: Sources;
  /** All that can be drawn. */
  declared: Drawn[];
  seed: number;
}

/** The oracle is started only for symbols that the cache lacks. */
export async function truthsOf(subject: Subject, symbols: Drawn[], cacheFolder: string): Promise<Map<Drawn, Truth>> {
  const { root, language, seed } = subject;
  const commit = execFileSync("git", ["rev-parse", "--short=12", "HEAD"], { cwd: root, encoding: "utf8" }).trim();
  const file = join(cacheFolder, `${basename(root)}-${commit}-${language}-seed${seed}-v${VERSION}.json`);
  const cache: Record<string, Truth> = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
  const idOf = ({ path, line, name }: Drawn) => `${path}:${line} ${name}`;
  const missing = symbols.filter((symbol) => !cache[idOf(symbol)]);
  if (missing.length > 0) {
    const oracle = await startOracle(subject);
    try {
      for (const symbol of missing) cache[idOf(symbol)] = await truthOf(oracle, subject, symbol);
    } finally {
      oracle.close();
    }
    mkdirSync(cacheFolder, { recursive: true });
    writeFileSync(file, JSON.stringify(cache));
  }
  return new Map(symbols.map((symbol) => [symbol, cache[idOf(symbol)] as Truth]));
}

async function startOracle({ root, language, sources }: Subject): Promise<Oracle> {
  const { oracle } = languageNamed(language);
  const paths = [...sources.keys()];
  if (!oracle) throw new Error(`No oracle is known for ${language}.`);
  if (oracle === "javac") return javacOracle(root, paths);
  if (oracle === "typescript") return (await import("./oracles/typescript.js")).typescriptOracle(root, paths);
  const server = await languageServerOracle(root, paths, language, oracle);
  return language === "python" ? { ...server, overrides: pythonOverrides(server, sources) } : server;
}

async function truthOf(oracle: Oracle, { sources, declared }: Subject, { name, path, line }: Drawn): Promise<Truth> {
  const word = wholeWord(name);
  const occurrences = [...sources].flatMap(([path, lines]) =>
    lines.flatMap((text, row) =>
      text.includes(name)
        ? Array.from(text.matchAll(word), ({ index }) => ({ path, line: row + 1, column: index + 1 }))
        : [],
    ),
  );
  const meanings = new Map(
    await Promise.all(occurrences.map(async (place) => [keyOf(place), await oracle.definitions(place)] as const)),
  );
  const meaningsOf = (key: string) => meanings.get(key) ?? [];
  const declares = (key: string) => meaningsOf(key).some((meant) => keyOf(meant) === key);

  const onLine = occurrences.filter((each) => each.path === path && each.line === line);
  const declaration = onLine.find((each) => declares(keyOf(each))) ?? onLine[0];
  const declarations = occurrences.filter((each) => declares(keyOf(each)));
  const referencesOf = async (place: Place) => {
    const found = await oracle.references(place);
    for (const other of declarations) {
      if (await oracle.overrides?.(place, other)) found.push(...(await oracle.references(other)));
    }
    return found;
  };
  const references = declaration ? await referencesOf(declaration) : [];
  // Without even the declaration, the oracle does not see this code, as under another platform's build tag.
  if (!declaration || references.length === 0) return { uses: [], related: [], others: [] };

  const listed = new Set(references.map(keyOf));
  const family = new Set([keyOf(declaration), ...listed]);
  for (const key of family) {
    for (const meant of meaningsOf(key).filter((each) => meanings.has(keyOf(each)))) family.add(keyOf(meant));
    const place = declarations.find((each) => keyOf(each) === key);
    for (const each of place ? await referencesOf(place) : []) family.add(keyOf(each));
  }

  // The oracle leads from an overload or an implementation to another declaration, as if it were a use.
  const redeclarations = declared
    .filter((each) => each.name === name)
    .map(({ path, line }) => occurrences.find((each) => each.path === path && each.line === line));

  const truth: Truth = { uses: [], related: [], others: [] };
  for (const [key, place] of new Map([...occurrences, ...references].map((each) => [keyOf(each), each]))) {
    const text = sources.get(place.path)?.[place.line - 1];
    if (text === undefined) continue;
    const meant = meaningsOf(key);
    const isOwn = meant.some((each) => keyOf(each) === keyOf(declaration));
    const isLibrary = meant.length > 0 && meant.every((each) => !sources.has(each.path));
    const [before, rest] = [text.slice(0, place.column - 1), text.slice(place.column - 1)];
    // An alias is a use where it is called, and part of an import where it is declared.
    const isIncidental = meanings.has(key)
      ? before.endsWith(`${name} as `)
      : KEYWORD.test(rest) || /\b(?:as|import) $/.test(before);
    const isDeclaration = declares(key) || redeclarations.some((each) => each && keyOf(each) === key);
    const isUse = (isOwn || (listed.has(key) && !isLibrary)) && !isDeclaration && !isIncidental;
    if (isUse && !COMMENT.test(text)) truth.uses.push(key);
    else if (isOwn || family.has(key)) truth.related.push(key);
    else if (meant.length > 0) truth.others.push(key);
  }
  return truth;
}
