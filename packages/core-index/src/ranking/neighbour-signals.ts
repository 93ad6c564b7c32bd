// The file that does a job often lacks the question's words, while the files beside it and its callers have them.
import { moduleNameOf } from "../files/module-name.js";
import { folderOf } from "../files/names.js";
import { hashKey } from "../indexing/postings.js";
import { languageFor } from "../languages/languages.js";
import type { Import } from "../parsing/definition.js";
import type { Store } from "../store/store.js";
import type { Candidate } from "./matches.js";
import { rarity, type Signals } from "./weights.js";

const IMPORTERS_READ = 24;
const MENTION_RARITY_EXPONENT = 0.3;

/** The candidates must come in a repeatable order. */
export function neighbourSignals(
  store: Store,
  candidates: Candidate[],
): (candidate: Candidate) => Pick<Signals, "folder" | "importer" | "mention"> {
  const strongest = candidates.toSorted((a, b) => b.bestChunk - a.bestChunk);
  const folders = new Map<string, { score: number; share: number }>();
  for (const { file, bestChunk } of strongest) {
    // Each further file counts half as much as the one before.
    const folder = folders.get(folderOf(file.path)) ?? { score: 0, share: 0.5 };
    folders.set(folderOf(file.path), { score: folder.score + folder.share * bestChunk, share: folder.share / 2 });
  }
  const importers = strongest
    .slice(0, IMPORTERS_READ)
    .map(({ file, bestChunk }) => ({ file, bestChunk, modules: new Set(store.imports(file).flatMap(modulesIn)) }));

  return (candidate) => {
    const { file } = candidate;
    const name = moduleNameOf(file.path);
    const importer = importers.find((other) => other.file !== file && other.modules.has(name));
    return {
      folder: folders.get(folderOf(file.path))?.score ?? 0,
      importer: importer?.bestChunk ?? 0,
      mention: bestMention(candidate, strongest),
    };
  };
}

/**
 * The best chunk of another file that has this file's name, be it a call, a test or a guide. That works where types
 * need no import. A name that most candidates have is just a word, and counts for less.
 */
function bestMention({ file, shape }: Candidate, strongest: Candidate[]): number {
  const hash = hashKey(shape.nameTerms[0] ?? "");
  let [best, mentioning] = [0, 0];
  for (const { file: other, postings, chunkScores, bestChunk } of strongest) {
    if (other === file || !postings.has(hash)) continue;
    mentioning++;
    if (bestChunk <= best) continue;
    for (const line of postings.linesOf(hash)) best = Math.max(best, chunkScores.get(postings.chunkAt(line)) ?? 0);
  }
  return best * (rarity(mentioning, strongest.length) / rarity(0, strongest.length)) ** MENTION_RARITY_EXPONENT;
}

// Names alone rank as well as resolved imports do, and need no manifest to be read.
function modulesIn({ specifier, names }: Import): string[] {
  const parts = (languageFor(specifier) ? specifier.replace(/\.\w+$/, "") : specifier).split(/[/.:\\]+/);
  return [...parts.slice(specifier.includes("::") ? -2 : -1), ...names];
}
