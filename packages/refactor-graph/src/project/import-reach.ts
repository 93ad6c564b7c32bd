import type { ResolvedImport, Snapshot } from "./snapshot.js";

/** The files that `starts` import, directly or through the imports that `follows` accepts, with `starts` themselves. */
export function importedBy(
  snapshot: Snapshot,
  starts: string[],
  follows: (found: ResolvedImport, from: string) => boolean = () => true,
): Promise<Map<string, ResolvedImport[]>> {
  return snapshot.withImports((importsOf) => {
    // A map also visits what is added while it is walked.
    const reached = new Map(starts.map((path) => [path, importsOf(path)]));
    for (const [from, imports] of reached) {
      for (const path of imports.filter((found) => follows(found, from)).flatMap(({ files }) => files)) {
        if (!reached.has(path)) reached.set(path, importsOf(path));
      }
    }
    return reached;
  });
}

/** Those of `candidates` that reach one of `targets` through imports that `counts` accepts, nearest first. */
export function importersOf(
  snapshot: Snapshot,
  targets: string[],
  candidates: string[],
  counts: (found: ResolvedImport) => boolean,
): Promise<string[]> {
  return snapshot.withImports((importsOf) => {
    const importers = new Map<string, string[]>();
    for (const path of candidates) {
      for (const file of importsOf(path)
        .filter(counts)
        .flatMap(({ files }) => files)) {
        const list = importers.get(file) ?? [];
        importers.set(file, list);
        list.push(path);
      }
    }
    const reached = new Set(targets);
    for (const path of reached) for (const importer of importers.get(path) ?? []) reached.add(importer);
    return [...reached];
  });
}
