import { importersOf } from "../project/import-reach.js";
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place, type SourceFile } from "../project/source-file.js";
import type { Account } from "../references/account.js";
import { isOptional, isUntyped } from "../references/doubts.js";
import { mapInBatches } from "../references/meaning.js";
import type { Resolver } from "../references/resolver.js";
import { isShaped, mismatchesIn, type Shaped, TYPED, withProbes } from "./probes.js";
import { MAX_IMPORTERS } from "./verify.js";

/** What is not found within these is left to stop the rename. */
const MAX_COMPILES = 25;
const MAX_TRIED_ALONE = 30;

/** The members and literals' keys that the renamed ones are assigned to or from. `failing` no longer compiles. */
export async function flowingMembers(
  resolver: Resolver,
  { occurrences, family }: Account,
  failing?: string,
): Promise<Shaped[]> {
  const { snapshot } = resolver;
  const shaped = occurrences.filter(isShaped);
  const own = shaped.filter((each) => family.declarations.has(keyOf(each)));
  const others = shaped.filter(
    (each) => each.verdict !== "use" && (!each.mention.shape.isLiteral || isUntyped(each, each.meaning)),
  );
  if (own.length === 0 || others.length === 0) return [];
  const compile = async (paths: string[], ids: Iterable<number>): Promise<string[][]> => {
    await resolver.load(paths);
    const errors = await resolver.supposing(probed(snapshot, own, others, [...ids]), (after) =>
      mapInBatches(paths, (path) => after.errors(path)),
    );
    return errors.map((list) => list.map(({ message }) => message));
  };
  const open = new Set(others.keys());
  const shown = new Map<number, string>();
  let paths = await meetingPlaces(snapshot, own, others);
  // An error names only the first mismatch, so the files that had one are compiled again without it.
  for (let round = 0; round < MAX_COMPILES && paths.length > 0; round++) {
    const errors = (await compile(paths, open)).map((messages) => messages.join("\n"));
    const named = errors.map((text) => idsIn(mismatchesIn(text).join()).filter((id) => open.has(id)));
    for (const id of named.flat()) open.delete(id);
    for (const [index, path] of paths.entries()) for (const id of idsIn(errors[index] ?? "")) shown.set(id, path);
    paths = paths.filter((_, index) => named[index]?.length);
  }
  // An error about a union explains only one of its types. What it merely shows is tried alone, against a spare probe.
  // It shows a named type only by its name, so those are tried when nothing else explains the failure.
  for (const [id, { mention }] of others.entries()) {
    if (failing && open.size === others.length && !mention.shape.isLiteral && !shown.has(id)) shown.set(id, failing);
  }
  const countErrors = async (path: string, only: number) => (await compile([path], [only])).flat().length;
  const withSpare = new Map<string, number>();
  for (const [id, path] of [...shown].filter(([id]) => open.has(id)).slice(0, MAX_TRIED_ALONE)) {
    const usual = withSpare.get(path) ?? (await countErrors(path, others.length));
    withSpare.set(path, usual);
    if ((await countErrors(path, id)) > usual) open.delete(id);
  }
  return others.filter((_, id) => !open.has(id));
}

/** Whether a flow could survive the rename unnoticed, since one of its ends may lack the member. */
export function hasOptionalMember(snapshot: Snapshot, name: string, { occurrences }: Account): boolean {
  return occurrences.some((each) => isShaped(each) && isOptional(snapshot, each, name));
}

function idsIn(text: string): number[] {
  return Array.from(text.matchAll(/_flow(\d+)\b(?!\??: string)/g), ([, id]) => Number(id));
}

/** The files that can see a type of each side. */
async function meetingPlaces(snapshot: Snapshot, ...sides: Place[][]): Promise<string[]> {
  const typed = snapshot.files.filter(({ path, skipped }) => !skipped && TYPED.test(path)).map(({ path }) => path);
  const seeing = sides.map((side) =>
    importersOf(snapshot, [...new Set(side.map(({ path }) => path))], typed, () => true),
  );
  const [first = [], second = []] = await Promise.all(seeing);
  const both = new Set(first);
  return second.filter((path) => both.has(path)).slice(0, MAX_IMPORTERS);
}

function probed(snapshot: Snapshot, own: Shaped[], others: Shaped[], ids: number[]): SourceFile[] {
  const probe = ({ path, mention }: Shaped, id: number, type: string, value: string) => ({
    ...mention.shape,
    path,
    name: `_flow${id}`,
    type,
    value,
  });
  const probes = [
    ...own.flatMap((each) => ids.map((id) => probe(each, id, "string", '""'))),
    // Each keeps its probe to the end, or a union might absorb the others into it.
    ...others.map((other, id) => probe(other, id, "number", "0")),
  ];
  return [...new Set(probes.map(({ path }) => path))].flatMap((path) => {
    const file = snapshot.file(path);
    return file
      ? withProbes(
          file,
          probes.filter((each) => each.path === path),
        )
      : [];
  });
}
