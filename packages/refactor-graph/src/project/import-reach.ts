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

/** The imports, in `candidates`, of some files or of those that pass their exports on. `isWhole` if a module becomes a value. */
export async function importsThroughExports(
  snapshot: Snapshot,
  homes: string[],
  candidates: string[],
): Promise<(ResolvedImport & { path: string; isWhole: boolean })[]> {
  const passers = new Set(await importersOf(snapshot, homes, candidates, ({ reexport }) => reexport));
  const namesWhole = (path: string) => /\*\s+as\s+[\w$]+\s+from/.test(snapshot.text(path));
  return snapshot.withImports((importsOf) =>
    candidates.flatMap((path) =>
      importsOf(path)
        .filter(({ files }) => files.some((file) => passers.has(file)))
        .map((each) => ({ ...each, path, isWhole: each.names.includes("*") && (!each.reexport || namesWhole(path)) })),
    ),
  );
}
