import { foldersUpFrom } from "../files/names.js";
import type { Links } from "../imports/import-graph.js";
import { languageFor } from "../languages/languages.js";
import { addTo, largestFirst } from "../sorted.js";
import type { FileRecord } from "../store/records.js";
import { forEachYielding } from "../yielding.js";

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
export async function moduleDependencies(links: Links, files: FileRecord[]): Promise<ModuleDependencies[]> {
  const source = files.filter(({ role, path }) => role === "source" && languageFor(path));
  const sizes = new Map<string, number>();
  await forEachYielding(source, ({ path }) => {
    for (const part of foldersUpFrom(path)) addTo(sizes, part);
  });
  const moduleOf = new Map<FileRecord, string>();
  await forEachYielding(source, (file) => {
    const fits = (part: string) => (sizes.get(part) ?? 0) <= MAX_MODULE_SHARE * source.length;
    moduleOf.set(file, foldersUpFrom(file.path).findLast(fits) ?? file.path);
  });

  const imports = new Map<string, Map<string, number>>();
  const involvement = new Map<string, number>();
  await forEachYielding(moduleOf, ([file, used]) => {
    for (const dependant of links.dependantsOf(file).keys()) {
      const user = moduleOf.get(dependant);
      if (user === undefined || user === used) continue;
      const uses = imports.get(user) ?? new Map();
      addTo(uses, used);
      imports.set(user, uses);
      addTo(involvement, user);
      addTo(involvement, used);
    }
  });
  return largestFirst(involvement)
    .flatMap(([module]) => {
      const uses = largestFirst(imports.get(module) ?? new Map()).slice(0, MAX_USES);
      return uses.length > 0 ? [{ module, uses: uses.map(([used]) => used) }] : [];
    })
    .slice(0, MAX_MODULES);
}
