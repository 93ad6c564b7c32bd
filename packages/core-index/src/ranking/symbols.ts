// Finds the definitions of the symbols that a query names.
import { splitIdentifier } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/module-name.js";
import { symbolKey } from "../indexing/keys.js";
import { hashKey } from "../indexing/postings.js";
import { type Definition, hasMembers, isDetail, isSymbol } from "../parsing/definition.js";
import type { Store } from "../store/store.js";
import type { FileMatches } from "./matches.js";
import type { Query } from "./query.js";
import { substance } from "./shape.js";

/** A query that is nothing but a name wants its definition, whatever the other signals say. */
const ONLY_A_NAME = 6;

interface NamedSymbol {
  name: string;
  container?: string;
  /** How much of the query it is. */
  share: number;
}

/** The words of a query that are written as names: `safeParse`, `` `retry` ``, `Mutex::lock`, or its only word. */
export function namedSymbols({ text, concepts }: Query): NamedSymbol[] {
  const bare = text.replace(
    /^(?:where(?: is|'s)|find|definition of)\s+(?:the\s+)?|\s+(?:defined|definition|declared)\W*$/gi,
    "",
  );
  const words = [...bare.matchAll(/(?:([\w$]+)(?:\.|::|#|\\|->))?([\w$]+)(?![\w$]|(?:\.|::|\\)\w)/g)];
  const corrected = new Map(
    concepts.flatMap(({ text, wordings: [first] }) => (first?.origin === "correction" ? [[text, first.text]] : [])),
  );
  const isAlone = words.length === 1 && /^(?:[\w$.:#`()?!@\\\s]|->)+$/.test(bare);
  return words.flatMap(({ index, 0: written, 1: container, 2: word = "" }) => {
    const marked = /[`.]/.test(bare.charAt(index - 1)) || bare[index + written.length] === "(";
    const looksLikeName = splitIdentifier(word).length > 1 || (index > 0 && /^[A-Z][a-z]/.test(word));
    if (!isAlone && !marked && !container && !looksLikeName) return [];
    // A lone plain word, such as `session`, is as likely a topic as a name.
    const aloneShare = marked || container || looksLikeName || /[A-Z]/.test(word) ? ONLY_A_NAME : ONLY_A_NAME / 3;
    const name = corrected.get(word) ?? corrected.get(word.toLowerCase()) ?? word;
    const symbol = { name, container, share: isAlone ? aloneShare : 1 / Math.sqrt(words.length) };
    // A lone word's `?` or `!` may be part of the name.
    const mark = isAlone ? /^[?!]/.exec(bare.slice(index + written.length))?.[0] : undefined;
    return mark ? [symbol, { name: name + mark, container, share: ONLY_A_NAME }] : [symbol];
  });
}

/** By line, how strongly a file's definitions answer to the names. */
export function findSymbols(
  store: Store,
  { file, postings }: FileMatches,
  symbols: NamedSymbol[],
): Map<number, number> {
  const strengths = new Map<number, number>();
  for (const symbol of symbols) {
    const key = symbolKey(symbol.name);
    const lines = new Set(postings.linesOf(hashKey(key)));
    const definitions = lines.size > 0 ? store.definitions(file) : [];
    const isFileName = symbolKey(moduleNameOf(file.path)) === key;
    for (const definition of definitions) {
      if (!lines.has(definition.line) || symbolKey(definition.name) !== key) continue;
      // A module is minor where it is declared or reopened, but not in its own file.
      const own = isFileName && definition.kind === "module" ? { ...definition, kind: "class" as const } : definition;
      const strength = symbol.share * standingOf(own, symbol) * bodyFactor(definition, definitions);
      if (strength > (strengths.get(definition.line) ?? 0)) strengths.set(definition.line, strength);
    }
  }
  return strengths;
}

/** How surely, from 0 to 1, a definition is the one meant by a name that differs from its own in style at most. */
export function standingOf(definition: Definition, { name, container }: Omit<NamedSymbol, "share">): number {
  if (!isSymbol(definition)) return 0;
  if (container !== undefined && definition.container === container) return definition.name === name ? 1 : 0.9;
  // `mod parser;` only points at a file.
  const minor = definition.local || isDetail(definition) || definition.kind === "module";
  const isConstructor = definition.name === definition.container;
  const standing = minor ? 0.25 : isConstructor ? 0.5 : definition.container === undefined ? 1 : 0.7;
  const spelling = definition.name === name ? 1 : withoutSigil(definition.name) === withoutSigil(name) ? 0.9 : 0.5;
  return standing * spelling * (container === undefined ? 1 : 0.6);
}

/**
 * Of two definitions of a name, the one with more lines of its own is the implementation. The other is a prototype, an
 * alias, or a class that is opened again to put another inside it.
 */
function bodyFactor(definition: Definition, all: Definition[]): number {
  const lengthOf = ({ startLine, endLine }: Definition) => endLine - startLine + 1;
  const index = all.indexOf(definition);
  const nested = all.filter(({ parent, kind }) => parent === index && hasMembers(kind));
  const ownLines = nested.reduce((left, type) => left - lengthOf(type), definition.endLine - definition.line + 1);
  return 0.5 + 0.5 * substance(Math.max(1, ownLines));
}

function withoutSigil(name: string): string {
  return name.replace(/^[$#@_]+/, "");
}
