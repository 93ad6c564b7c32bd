import { posix } from "node:path";
import { fileNameOf, folderOf } from "../files/names.js";
import { readText } from "../files/read-source.js";
import { symbolKey } from "../indexing/keys.js";
import type { ProjectFiles } from "../languages/language.js";
import { type Definition, isSymbol } from "../parsing/definition.js";
import { groupBy, memoized } from "../sorted.js";
import type { Catalogue } from "../store/records.js";
import type { Store } from "../store/store.js";

/** The indexed files, as the languages' resolvers see them. */
export function projectFiles(root: string, store: Store, catalogue: Catalogue): ProjectFiles {
  const paths = catalogue.searchable().map(({ path }) => path);
  const known = new Set(paths);
  const byName = groupBy(paths, fileNameOf);
  const byFolder = groupBy(paths, folderOf);
  const endingWith = (suffix: string) =>
    (byName.get(fileNameOf(suffix)) ?? []).filter((path) => `/${path}`.endsWith(`/${suffix}`));

  return {
    root,
    paths,
    has: (path) => known.has(path),
    firstOf: (candidates) => candidates.map((path) => posix.normalize(path)).find((path) => known.has(path)),
    endingWith,
    inFolder: (folder) => byFolder.get(folder === "." ? "" : folder) ?? [],
    manifests: (name, parse) =>
      endingWith(name).flatMap((path) => {
        try {
          return [{ path, manifest: parse(readText(root, path)) }];
        } catch {
          return [];
        }
      }),
    definitionsOf: memoized((name: string) =>
      store
        .idsWith([symbolKey(name)])
        .flatMap((id) => catalogue.byId.get(id) ?? [])
        .sort((a, b) => (a.path < b.path ? -1 : 1))
        .flatMap((file) => {
          const all = store.definitions(file);
          // A namespace may be declared in several steps.
          const opening = all.findIndex(({ kind }) => kind !== "module");
          const namespace = all
            .slice(0, opening < 0 ? undefined : opening)
            .map((module) => module.name)
            .join(".");
          const isTopLevel = ({ parent }: Definition) => parent === undefined || all[parent]?.kind === "module";
          return all
            .filter((definition) => definition.name === name && isSymbol(definition) && isTopLevel(definition))
            .map(({ kind, container }) => ({ path: file.path, kind, container, namespace }));
        }),
    ),
  };
}
