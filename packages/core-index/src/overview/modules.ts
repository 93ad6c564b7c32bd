import { foldersUpFrom } from "../files/names.js";
import type { ImportGraph } from "../imports/import-graph.js";
import { languageFor } from "../languages/languages.js";
import { addTo, largestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";

/** A folder with more of the source than this is too coarse to be one module. */
const MAX_MODULE_SHARE = 0.4;
const MAX_MODULES = 14;
const MAX_USES = 5;

export interface ModuleDependencies {
  /** A folder, or a file that stands beside such folders. */
  module: string;
  /** The modules that it imports, the most used first. */
  uses: string[];
}

/** The modules that take the largest part in the project's imports. */
export function moduleDependencies(graph: ImportGraph, files: FileRecord[]): ModuleDependencies[] {
  const source = files.filter(({ role, path }) => role === "source" && languageFor(path));
  const sizes = new Map<string, number>();
  for (const { path } of source) for (const part of foldersUpFrom(path)) addTo(sizes, part);
  const moduleOf = new Map(
    source.map((file) => {
      const fitting = foldersUpFrom(file.path).findLast(
        (part) => (sizes.get(part) ?? 0) <= MAX_MODULE_SHARE * source.length,
      );
      return [file, fitting ?? file.path];
    }),
  );

  const links = new Map<string, Map<string, number>>();
  const involvement = new Map<string, number>();
  for (const [file, used] of moduleOf) {
    for (const dependant of graph.dependantsOf(file).keys()) {
      const user = moduleOf.get(dependant);
      if (user === undefined || user === used) continue;
      const uses = links.get(user) ?? new Map();
      addTo(uses, used);
      links.set(user, uses);
      addTo(involvement, user);
      addTo(involvement, used);
    }
  }
  return largestFirst(involvement)
    .flatMap(([module]) => {
      const uses = largestFirst(links.get(module) ?? new Map()).slice(0, MAX_USES);
      return uses.length > 0 ? [{ module, uses: uses.map(([used]) => used) }] : [];
    })
    .slice(0, MAX_MODULES);
}
