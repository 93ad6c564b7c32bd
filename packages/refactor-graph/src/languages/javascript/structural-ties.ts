// TypeScript lists no reference where a value of one type stands for another. To see such a flow, one side or both are
// given a member that cannot match, in a text that only the compiler sees. It then names that member wherever they meet.
import { importersOf } from "../../project/import-reach.js";
import type { Snapshot } from "../../project/snapshot.js";
import { type Place, SourceFile } from "../../project/source-file.js";
import { applyEdits, offsetAfter, type TextEdit } from "../../project/text-edits.js";
import type { Sighting } from "../language.js";
import { has, quotesOnly } from "../model/model.js";
import type { Diagnostic, MemberRename } from "../server.js";

export const TYPED: RegExp = /\.[cm]?tsx?$/;
/** What is not found within these is left for the checks to refuse. */
const MAX_COMPILES = 25;
const MAX_TRIED_ALONE = 30;
const MAX_FILES = 400;
/** A probe is often a key that a literal's type does not have, or at odds with an index signature. That shows no flow. */
const MISFIT_PROBE = ["2353", "2561", "2411"];

/** A member of a type or a literal that another could have too. */
interface Shaped extends Place {
  /** Just after the opening brace. */
  start: number;
  isLiteral: boolean;
  /** The name of its type, if that has one. */
  owner?: string;
}

/** A member to add: optional in a type, so that nothing has to supply it. */
type Probe = Shaped & { name: string; type: string; value: string };

export async function findTies(rename: MemberRename): Promise<Place[]> {
  return [...(await flowingMembers(rename)), ...(await checkedStrings(rename))];
}

/**
 * Where a member is optional, a value that has lost it or still has it goes on compiling. So the renamed types keep the
 * old name, with a type that nothing has, and whatever still gives or expects that member fails.
 */
export async function findLostValues(
  { snapshot, name, uses, compile }: MemberRename,
  edits: Map<string, TextEdit[]>,
  paths: string[],
): Promise<Diagnostic[]> {
  const gone = { name, type: "{ _renamed: number }", value: "{ _renamed: 0 }" };
  const probes = shaped(uses).map((each) => ({
    ...each,
    ...gone,
    start: offsetAfter(edits.get(each.path) ?? [], each.start),
  }));
  if (probes.length === 0) return [];
  const texts = Array.from(edits, ([path, own]) => withProbes(path, applyEdits(snapshot.text(path), own), probes));
  return (await compile(paths, texts)).filter(
    ({ code, message }) =>
      !MISFIT_PROBE.includes(code) && message.includes("_renamed") && quotedMembers(message).includes(name),
  );
}

/** The members and keys that the renamed ones are assigned to or from. */
async function flowingMembers({ snapshot, uses, others: rest, compile }: MemberRename): Promise<Place[]> {
  const [own, others] = [shaped(uses), shaped(rest)];
  if (own.length === 0 || others.length === 0) return [];
  const errorsWith = async (paths: string[], ids: Iterable<number>) =>
    (await compile(paths, probed(snapshot, own, others, [...ids]))).filter(({ code }) => !MISFIT_PROBE.includes(code));
  const open = new Set(others.keys());
  const shown = new Map<number, string>();
  let paths = await meetingPlaces(snapshot, own, others);
  // An error names only the first mismatch, so the files that had one are compiled again without it.
  for (let round = 0; round < MAX_COMPILES && paths.length > 0; round++) {
    const errors = await errorsWith(paths, open);
    const named = errors.map(({ message }) => idsIn(quotedMembers(message).join()).filter((id) => open.has(id)));
    for (const id of named.flat()) open.delete(id);
    for (const { path, message } of errors) {
      // A message shows a literal with its members, and a named type only by its name.
      const byName = [...open].filter((id) => others[id]?.owner && message.includes(`'${others[id].owner}'`));
      for (const id of [...idsIn(message), ...byName]) shown.set(id, path);
    }
    paths = [...new Set(errors.filter((_, index) => named[index]?.length).map(({ path }) => path))];
  }
  // An error about a union explains only one of its types. What it merely shows is tried alone, against a spare probe.
  const withSpare = new Map<string, number>();
  for (const [id, path] of [...shown].filter(([id]) => open.has(id)).slice(0, MAX_TRIED_ALONE)) {
    const usual = withSpare.get(path) ?? (await errorsWith([path], [others.length])).length;
    withSpare.set(path, usual);
    if ((await errorsWith([path], [id])).length > usual) open.delete(id);
  }
  return others.filter((_, id) => !open.has(id));
}

/** The `"total"` in `get(cart, "total")`, if the compiler takes it for a key: it is rejected once the member is gone. */
async function checkedStrings({ snapshot, name, uses, others, compile }: MemberRename): Promise<Place[]> {
  const strings = others.filter(
    ({ path, span, name: read }) => TYPED.test(path) && !read && span?.kind === "string" && quotesOnly(span, name),
  );
  const paths = [...new Set(strings.map(({ path }) => path))].slice(0, MAX_FILES);
  if (paths.length === 0) return [];
  // The stand-in has the same length, so that no offset moves.
  const declarations = uses.filter((each) => each.name?.declaration);
  const texts = [...new Set(declarations.map(({ path }) => path))].map((path) => {
    const edits = declarations
      .filter((each) => each.path === path)
      .map(({ offset }) => ({ offset, length: 1, text: "ǂ" }));
    return new SourceFile(path, applyEdits(snapshot.text(path), edits));
  });
  const rejected = (errors: Diagnostic[]) =>
    strings.filter(({ path, offset }) =>
      errors.some(
        (each) => each.path === path && each.start <= offset && offset < each.end && each.message.includes(`"${name}"`),
      ),
    );
  const now = rejected(await compile(paths, texts));
  const before = now.length > 0 ? rejected(await compile(paths)) : [];
  return now.filter((each) => !before.includes(each));
}

function shaped(sightings: Sighting[]): Shaped[] {
  return sightings.flatMap(({ path, offset, name }) => {
    const member = name?.declaration;
    const isPublic = member?.scope.kind === "type" && !has(member, "static") && !has(member, "private");
    if (!member || !isPublic || !TYPED.test(path)) return [];
    return {
      path,
      offset,
      start: member.scope.start + 1,
      isLiteral: has(member.scope.owner, "literal"),
      owner: member.scope.owner?.name,
    };
  });
}

/** The members that a message is about, as opposed to those that it shows inside a type. Each ends a quoted path. */
function quotedMembers(message: string): string[] {
  return Array.from(message.matchAll(/([\p{ID_Continue}$]+)(?:\(\.*\))?'/gu), ([, name = ""]) => name);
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
  return second.filter((path) => both.has(path)).slice(0, MAX_FILES);
}

function probed(snapshot: Snapshot, own: Shaped[], others: Shaped[], ids: number[]): SourceFile[] {
  const probes = [
    ...own.flatMap((each) => ids.map((id) => ({ ...each, name: `_flow${id}`, type: "string", value: '""' }))),
    // Each keeps its probe to the end, or a union might absorb the others into it.
    ...others.map((each, id) => ({ ...each, name: `_flow${id}`, type: "number", value: "0" })),
  ];
  return [...new Set(probes.map(({ path }) => path))].map((path) => withProbes(path, snapshot.text(path), probes));
}

/** No line moves. */
function withProbes(path: string, text: string, probes: Probe[]): SourceFile {
  // Overloads share a body.
  const edits = new Map<string, TextEdit>();
  for (const { start, isLiteral, name, type, value } of probes.filter((each) => each.path === path)) {
    edits.set(`${start} ${name}`, {
      offset: start,
      length: 0,
      text: isLiteral ? `${name}: ${value},` : `${name}?: ${type};`,
    });
  }
  const inOrder = [...edits.values()].sort((a, b) => a.offset - b.offset);
  return new SourceFile(path, applyEdits(text, inOrder));
}
