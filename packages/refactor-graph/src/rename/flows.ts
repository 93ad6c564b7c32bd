// TypeScript lets a value of one type stand for another that has the same members, and lists no reference for that. To
// see such a flow, both types are given a member that cannot match. The compiler then names it wherever they meet.
import { importersOf } from "../project/import-reach.js";
import type { Snapshot } from "../project/snapshot.js";
import { keyOf, type Place, SourceFile } from "../project/source-file.js";
import { applyEdits, type TextEdit } from "../project/text-edits.js";
import type { Occurrence } from "../references/account.js";
import { mapInBatches } from "../references/meaning.js";
import type { Resolver } from "../references/resolver.js";
import { isMemberDeclaration } from "../syntax/mention.js";
import { MAX_IMPORTERS } from "./verify.js";

const TYPED = /\.[cm]?tsx?$/;
const MISMATCH = /_flow(\d+)' are incompatible/g;
const SHOWN = /_flow(\d+)\??: (?:number|0)/g;
const MAX_TRIED_ALONE = 30;

/** The members and literals' keys that the renamed ones are assigned to or from. */
export async function flowingMembers(resolver: Resolver, occurrences: Occurrence[]): Promise<Place[]> {
  const { snapshot } = resolver;
  const own = occurrences.filter((each) => each.verdict === "use" && bodyOf(snapshot, each) !== undefined);
  const others = occurrences.filter(
    (each) => each.verdict !== "use" && (isUntypedKey(each) || bodyOf(snapshot, each) !== undefined),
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
  // An error names only the first mismatch, so the files that had one are compiled again without it.
  for (let paths = await meetingPlaces(snapshot, own, others); paths.length > 0; ) {
    const errors = await compile(paths, open);
    const named = errors.map((messages) => idsIn(messages, MISMATCH).filter((id) => open.has(id)));
    for (const id of named.flat()) open.delete(id);
    for (const [index, path] of paths.entries()) for (const id of idsIn(errors[index], SHOWN)) shown.set(id, path);
    paths = paths.filter((_, index) => named[index]?.length);
  }
  // An error about a union explains only one of its types. What it merely shows is tried alone, against a spare probe.
  for (const [id, path] of [...shown].filter(([id]) => open.has(id)).slice(0, MAX_TRIED_ALONE)) {
    const count = async (only: number) => (await compile([path], [only])).flat().length;
    if ((await count(id)) > (await count(others.length))) open.delete(id);
  }
  return others.filter((_, id) => !open.has(id)).map(({ path, offset }) => ({ path, offset }));
}

function idsIn(messages: string[] | undefined, pattern: RegExp): number[] {
  return Array.from(messages?.join("\n").matchAll(pattern) ?? [], ([, id]) => Number(id));
}

/** Whether a flow could survive the rename unnoticed, since one of its ends may lack the member. */
export function hasOptionalMember(snapshot: Snapshot, name: string, occurrences: Occurrence[]): boolean {
  return occurrences.some(
    (each) => bodyOf(snapshot, each) !== undefined && snapshot.file(each.path)?.text[each.offset + name.length] === "?",
  );
}

function isUntypedKey(occurrence: Occurrence): boolean {
  const { path, mention, meaning } = occurrence;
  const places = meaning?.places ?? [];
  // A shorthand leads to its variable as well.
  const isOwn =
    mention.form === "shorthand" ? places.length === 1 : places.every((at) => keyOf(at) === keyOf(occurrence));
  return TYPED.test(path) && mention.literal !== undefined && isOwn;
}

/** Where the members of a type start, if this declares one that another type could have too. */
function bodyOf(snapshot: Snapshot, { path, offset, mention }: Occurrence): number | undefined {
  const text = TYPED.test(path) && isMemberDeclaration(mention) ? snapshot.file(path)?.text : undefined;
  const scope = mention.declares?.scope ?? -1;
  const isApart = /\b(?:static|private|protected)\s[\w\s*]*$/.test(text?.slice(Math.max(0, offset - 40), offset) ?? "");
  return text?.[scope] === "{" && text[offset] !== "#" && !isApart ? scope + 1 : undefined;
}

/** The files that can see a type of each side. */
async function meetingPlaces(snapshot: Snapshot, ...sides: Occurrence[][]): Promise<string[]> {
  const typed = snapshot.files.filter(({ path, skipped }) => !skipped && TYPED.test(path)).map(({ path }) => path);
  const seeing = sides.map((side) =>
    importersOf(snapshot, [...new Set(side.map(({ path }) => path))], typed, () => true),
  );
  const [first = [], second = []] = await Promise.all(seeing);
  const both = new Set(first);
  return second.filter((path) => both.has(path)).slice(0, MAX_IMPORTERS);
}

function probed(snapshot: Snapshot, own: Occurrence[], others: Occurrence[], ids: number[]): SourceFile[] {
  const edits = new Map<string, Map<string, TextEdit>>();
  const insert = (path: string, offset: number, text: string) => {
    // Overloads share a body.
    const known = edits.get(path) ?? new Map<string, TextEdit>();
    edits.set(path, known.set(`${offset} ${text}`, { offset, length: 0, text }));
  };
  for (const each of own) {
    for (const id of ids) insert(each.path, bodyOf(snapshot, each) ?? 0, `_flow${id}?: string;`);
  }
  // Each keeps its probe to the end, or a union might absorb the others into it.
  for (const [id, other] of others.entries()) {
    const body = bodyOf(snapshot, other);
    insert(other.path, body ?? other.offset, body === undefined ? `_flow${id}: 0,` : `_flow${id}?: number;`);
  }
  return Array.from(edits, ([path, known]) => {
    const sorted = [...known.values()].sort((a, b) => a.offset - b.offset);
    return new SourceFile(path, applyEdits(snapshot.file(path)?.text ?? "", sorted));
  });
}
