// What can be said of a name whose language is not resolved: where it stands as a whole word, all of it unverified.
import { NeuroSpecError } from "@neurospec/base/errors";
import { projectPath } from "@neurospec/base/paths";
import { languageOf as parsedLanguageOf, roleOf } from "@neurospec/core-index/syntax";
import { languageOf } from "../languages/languages.js";
import type { Snapshot } from "../project/snapshot.js";
import type { SymbolQuery } from "../references/find-target.js";
import { type Location, locate } from "../references/locations.js";
import { type SymbolInfo, symbolOf } from "../references/target.js";
import type { Analysis } from "../resolvers/analysis.js";
import type { Impact } from "./result.js";

const WORD = /[\p{ID_Continue}$]+/gu;
const LAST_NAME = /[\p{ID_Continue}$-]+[?!]?(?=(?:\(\))?\s*$)/u;

export const isProse = (path: string): boolean => /^(?:docs|changelog)$/.test(roleOf(path));
const isCode = (path: string) => /^(?:source|test|example)$/.test(roleOf(path));

/** Where a text stands between word boundaries. It may have several words, as the name of a file does. */
export async function wordMatches(snapshot: Snapshot, text: string): Promise<Location[]> {
  const [longest] = (text.match(WORD) ?? []).sort((a, b) => b.length - a.length);
  const paths = longest ? await snapshot.filesWith(longest) : [];
  const found = await snapshot.map(paths, (path) =>
    (snapshot.file(path)?.offsetsOf(text) ?? []).map((offset) => locate(snapshot, { path, offset })),
  );
  return found.flat();
}

/** Lists matches as unverified, except for the definitions themselves. Those in prose are only mentions. */
export function addMatches(impact: Impact, matches: Location[], definitions: SymbolInfo[]): void {
  for (const match of matches) {
    if (definitions.some(({ path, line }) => path === match.path && line === match.line)) impact.occurrences.uses++;
    else if (isProse(match.path)) {
      impact.mentions.push(match);
      impact.occurrences.text++;
    } else {
      impact.unverified.push({ ...match, reason: "matched by name only", likely: isCode(match.path) });
      impact.occurrences.unverified++;
    }
  }
}

/** Gives `false` unless the failure to find a symbol may be due to its language. */
export async function addWordMatches(
  { snapshot }: Analysis,
  impact: Impact,
  query: SymbolQuery,
  failure: unknown,
): Promise<boolean> {
  if (!(failure instanceof NeuroSpecError) || !/^(?:unsupported_language|unknown_symbol)$/.test(failure.code))
    return false;
  const all = await snapshot.definitions(query.symbol);
  const unresolved = all.filter(({ path }) => !languageOf(path));
  const here = unresolved.filter(({ path }) => query.path && path === projectPath(snapshot.root, query.path));
  const definitions = here.length > 0 ? here : unresolved;
  const name = definitions[0]?.name ?? LAST_NAME.exec(query.symbol)?.[0] ?? query.symbol;
  const matches = await wordMatches(snapshot, name);
  const files = [...new Set(matches.map(({ path }) => path))].filter((path) => !isProse(path));
  const unread = files.filter((path) => !languageOf(path));

  if (failure.code === "unknown_symbol") {
    // The error's near names are the better answer to a wrong qualifier, and to a library's name in code that we read.
    const isOnlyUnread =
      unread.length === files.length || unread.some((path) => isCode(path) && !parsedLanguageOf(path));
    if (unread.length === 0 || !isOnlyUnread || (await snapshot.definitions(name)).length > 0) return false;
  } else if (matches.length === 0) return false;

  impact.unresolved = name;
  impact.symbols = definitions.map((each) => symbolOf(each.path, each));
  const home = definitions[0]?.path ?? unread.find(isCode) ?? unread[0] ?? query.path;
  const state = parsedLanguageOf(home ?? "") ? "is parsed but not resolved" : "is not parsed";
  impact.gaps.push(`The language of ${home} ${state}, so these are the whole-word matches of ${name}.`);
  addMatches(impact, matches, impact.symbols);
  return true;
}

/** The caller may have meant a definition that was never a candidate. */
export async function noteUnresolvedNamesakes({ snapshot }: Analysis, impact: Impact, symbol: string): Promise<void> {
  const other = (await snapshot.definitions(symbol)).find(
    ({ path, kind }) => !languageOf(path) && isCode(path) && /^(?:function|method|class)$/.test(kind),
  );
  if (other)
    impact.gaps.push(`${other.path}:${other.line} defines this name too. Give that file_path to ask about it.`);
}
