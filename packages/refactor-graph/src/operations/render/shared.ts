import { clip, countOf, fitLines, inlineCode } from "@neurospec/base/budget";
import type { Impact } from "../../impact/result.js";
import type { Tally } from "../../references/references.js";
import type { SymbolInfo } from "../../references/target.js";
import type { Unverified } from "../../references/unverified.js";
import { type Basis, noServerFor } from "../../resolvers/basis.js";

export function symbolLine({ kind, qualifiedName, path, line, signature }: SymbolInfo): string {
  return `${kind} ${qualifiedName} at ${path}:${line} ${inlineCode(clip(signature, 100))}`;
}

export function basisLines(basis: Basis[]): string[] {
  return basis.map(({ language, server, advice }) =>
    server ? `Basis: the ${server} language server` : `Basis: syntax only for ${language}. ${advice}`,
  );
}

/** The root, the basis and the gaps. A server that is not installed is named only where it could have settled something. */
export function contextLines({ root, basis, gaps, unverified }: Impact): string[] {
  const sources = basis.map(({ language, server, advice, missing }) => {
    if (server) return `${server} language server`;
    const source = `syntax only${basis.length > 1 ? ` for ${language}` : ""}`;
    if (missing) return unverified.length > 0 ? `${source}, without ${missing}` : source;
    return advice && advice !== noServerFor(language) ? `${source}. ${advice}` : source;
  });
  return [
    `Root: ${root}${sources.length > 0 ? ` | Basis: ${sources.join("; ")}` : ""}`,
    ...gaps.map((gap) => `Gap: ${gap}`),
  ];
}

/** As many items as fit on a line, and at least one. */
export function someOf(items: string[], room: number): string {
  let length = 0;
  const shown = items.filter((item, index) => {
    length += item.length + 2;
    return index === 0 || length <= room;
  });
  return `${shown.join(", ")}${shown.length < items.length ? ` and ${items.length - shown.length} more` : ""}`;
}

export function tallyLine({ uses, otherSymbols, text, unverified }: Tally): string {
  const total = countOf(uses + otherSymbols + text + unverified, "occurrence");
  return `${total} of the name: ${uses} of this symbol, ${otherSymbols} of others, ${text} in strings, comments or prose, ${unverified} unverified`;
}

export function byPath<Item extends { path: string }>(items: readonly Item[]): [string, Item[]][] {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const group = groups.get(item.path) ?? [];
    groups.set(item.path, group);
    group.push(item);
  }
  return [...groups];
}

/** `src/a.ts:4 (+2)`: the first line in each file, and how many more there are. */
export function countsPerFile(items: readonly { path: string; line: number }[]): string[] {
  return byPath(items).map(
    ([path, { 0: first, length }]) => `- ${path}:${first?.line}${length > 1 ? ` (+${length - 1})` : ""}`,
  );
}

export function fitFiles(lines: readonly string[], room: number): string {
  return fitLines(lines, room, (count) => `… ${countOf(count, "more file")}; raise max_chars to see them.`);
}

/** The fullest of these forms that fits, or else as much of the last as does. */
export function firstThatFits(forms: string[][], room: number): string {
  return (
    forms.map((lines) => lines.join("\n")).find(({ length }) => length <= room) ?? fitFiles(forms.at(-1) ?? [], room)
  );
}

export function unverifiedSection(unverified: Unverified[], room: number): string {
  const heading = `## Unverified (${unverified.length})`;
  if (unverified.length === 0) return heading;
  const full = ({ path, line, reason, code }: Unverified) => `- ${path}:${line} ${reason}: ${inlineCode(code)}`;
  const [likely, unlikely] = [true, false].map((wanted) => unverified.filter((each) => each.likely === wanted));
  const form = (near: (items: Unverified[]) => string[], far: (items: Unverified[]) => string[]) => [
    ...near(likely ?? []),
    ...(unlikely?.length ? ["Less likely to be uses:", ...far(unlikely)] : []),
  ];
  const inFull = (items: Unverified[]) => [...new Set(items.map(full))];
  const forms = [form(inFull, inFull), form(inFull, countsPerFile), form(countsPerFile, countsPerFile)];
  return `${heading}\n${firstThatFits(forms, room - heading.length - 1)}`;
}
