// The file that does a job often lacks the question's words, while the files beside it and its callers have them.
import { moduleNameOf } from "../files/module-name.js";
import { folderOf } from "../files/names.js";
import { languageFor } from "../languages/languages.js";
import type { Import } from "../parsing/definition.js";
import type { FileRecord } from "../store/records.js";
import type { Store } from "../store/store.js";
import type { Signals } from "./weights.js";

const IMPORTERS_READ = 24;

/** From the best chunk score of each candidate, which must come in a repeatable order. */
export function neighbourSignals(
  store: Store,
  chunkScores: Map<FileRecord, number>,
): (file: FileRecord) => Pick<Signals, "folder" | "importer"> {
  const strongest = [...chunkScores].sort(([, a], [, b]) => b - a);
  const folders = new Map<string, { score: number; share: number }>();
  for (const [{ path }, score] of strongest) {
    // Each further file counts half as much as the one before.
    const folder = folders.get(folderOf(path)) ?? { score: 0, share: 0.5 };
    folders.set(folderOf(path), { score: folder.score + folder.share * score, share: folder.share / 2 });
  }
  const importers = strongest
    .slice(0, IMPORTERS_READ)
    .map(([file, score]) => ({ file, score, modules: new Set(store.imports(file).flatMap(modulesIn)) }));

  return (file) => {
    const name = moduleNameOf(file.path);
    const importer = importers.find((other) => other.file !== file && other.modules.has(name));
    return { folder: folders.get(folderOf(file.path))?.score ?? 0, importer: importer?.score ?? 0 };
  };
}

// Names alone rank as well as resolved imports do, and need no manifest to be read.
function modulesIn({ specifier, names }: Import): string[] {
  const parts = (languageFor(specifier) ? specifier.replace(/\.\w+$/, "") : specifier).split(/[/.:\\]+/);
  return [...parts.slice(specifier.includes("::") ? -2 : -1), ...names];
}
