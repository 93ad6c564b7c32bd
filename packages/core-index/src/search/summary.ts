// What a ranked answer says about its hits as a whole.
import { folderOf } from "../files/names.js";
import { isDetail, isSymbol } from "../parsing/definition.js";
import type { Query } from "../ranking/query.js";
import type { RankedFile } from "../ranking/rank.js";
import { addTo, distinctBy, largestFirst } from "../sorted.js";
import type { AnsweringLines } from "./answering-lines.js";
import type { Findings } from "./result.js";
import type { Excerpts } from "./snippets.js";

/** A file counts as a match when it scores at least this share of the best one. */
const MATCHING_SHARE = 0.7;
const MAX_FOLDERS = 5;
const MAX_SYMBOLS = 5;
const ADDED_TERMS_PER_WORD = 3;

interface Shown {
  ranked: RankedFile;
  excerpts: Excerpts;
  answering: AnsweringLines;
}

export function summaryOf(ranking: RankedFile[], shown: Shown[]): Findings["summary"] {
  const counts = new Map<string, number>();
  for (const { file, score } of ranking) {
    if (score >= MATCHING_SHARE * (ranking[0]?.score ?? 0)) addTo(counts, folderOf(file.path));
  }
  const folders = largestFirst(counts)
    .slice(0, MAX_FOLDERS)
    .map(([path, files]) => ({ path, files }));
  return { folders, symbols: keySymbols(shown) };
}

export function addedTerms({ concepts }: Query, shown: Shown[]): Record<string, string[]> {
  const added = concepts.map((concept): [string, string[]] => {
    const used = new Map<string, number>();
    for (const { ranked } of shown) {
      const present = ranked.matches.filter((match) => match.concept === concept).map(({ wording }) => wording);
      // A file's best wording is the one that counts most towards its score.
      const [best] = present.sort((a, b) => b.value - a.value);
      if (best && best.origin !== "literal") addTo(used, best.text, best.value);
    }
    return [
      concept.text,
      largestFirst(used)
        .slice(0, ADDED_TERMS_PER_WORD)
        .map(([text]) => text),
    ];
  });
  return Object.fromEntries(added.filter(([, terms]) => terms.length > 0));
}

function keySymbols(shown: Shown[]): { name: string; path: string; line: number }[] {
  const symbols = shown.flatMap(({ ranked: { score, file }, excerpts, answering: { anchors } }) =>
    excerpts.definitions
      .filter((definition) => anchors.has(definition.line) && isSymbol(definition) && !isDetail(definition))
      .filter(({ local, kind, name, container }) => !local && kind !== "module" && name !== container)
      .map(({ name, container, line }) => ({
        symbol: { name: container ? `${container}.${name}` : name, path: file.path, line },
        worth: (anchors.get(line) ?? 0) * score ** 4 * (container ? 1 : 1.5),
      })),
  );
  const ranked = symbols.sort((a, b) => b.worth - a.worth).map(({ symbol }) => symbol);
  return distinctBy(ranked, ({ name }) => name).slice(0, MAX_SYMBOLS);
}
