import type { ResolvedImport, Snapshot } from "./snapshot.js";

/** The files that `starts` import, directly or through the imports that `follows` accepts, with `starts` themselves. */
export async function importedBy(
  snapshot: Snapshot,
  starts: string[],
  follows: (found: ResolvedImport, from: string) => boolean = () => true,
): Promise<Set<string>> {
  const seen = new Set(starts);
  for (let level = starts; level.length > 0; ) {
    const imported = await Promise.all(
      level.map(async (path) => (await snapshot.imports(path)).filter((found) => follows(found, path))),
    );
    level = [...new Set(imported.flat().flatMap(({ files }) => files))].filter((path) => !seen.has(path));
    for (const path of level) seen.add(path);
  }
  return seen;
}

/** Those of `candidates` that import one of `targets`, nearest first: at any distance, or only through re-exports. */
export async function importersOf(
  snapshot: Snapshot,
  targets: string[],
  candidates: string[],
  atAnyDistance: boolean,
): Promise<string[]> {
  const importers = new Map<string, { path: string; reexport: boolean }[]>();
  await Promise.all(
    candidates.map(async (path) => {
      for (const { files, reexport } of await snapshot.imports(path)) {
        for (const file of files) {
          const list = importers.get(file) ?? [];
          importers.set(file, list);
          list.push({ path, reexport });
        }
      }
    }),
  );
  const found = new Set<string>();
  // A set also visits what is added while it is walked.
  const passers = new Set(targets);
  for (const passer of passers) {
    for (const { path, reexport } of importers.get(passer) ?? []) {
      found.add(path);
      if (atAnyDistance || reexport) passers.add(path);
    }
  }
  return [...found];
}
