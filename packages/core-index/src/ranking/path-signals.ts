import { splitIdentifier, stem } from "@neurospec/base/tokens";
import { moduleNameOf } from "../files/names.js";
import { fileNameTerms, folderTerms } from "../indexing/keys.js";
import type { FoundConcept, FoundWording } from "./query.js";
import { WEIGHTS } from "./weights.js";

/** How well a file's name and its folders say what the query asks. */
export function pathSignals(path: string, concepts: FoundConcept[]): { fileName: number; folder: number } {
  const [inName, inFolders] = [fileNameTerms(path), folderTerms(path)];
  const named = concepts.flatMap((concept) => bestWording(concept, inName) ?? []);
  const located = concepts.flatMap((concept) => bestWording(concept, inFolders) ?? []);

  // `mutex.rs` answers "mutex" better than `mutex_guard_map.rs` does.
  const parts = splitIdentifier(moduleNameOf(path)).map(stem);
  const said = new Set(named.flatMap(({ terms }) => terms));
  const coverage = said.has(inName[0] ?? "") ? 1 : parts.filter((part) => said.has(part)).length / (parts.length || 1);
  return { fileName: worth(named) * (1 - WEIGHTS.fileNameCoverage * (1 - coverage)), folder: worth(located) };
}

function bestWording({ wordings }: FoundConcept, pathTerms: string[]): FoundWording | undefined {
  const present = wordings.filter(({ terms }) => terms.every((term) => pathTerms.includes(term)));
  return present.sort((a, b) => b.value - a.value)[0];
}

function worth(wordings: FoundWording[]): number {
  return wordings.reduce((sum, { value }) => sum + value, 0);
}
