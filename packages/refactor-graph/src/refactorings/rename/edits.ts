import type { Name } from "../../languages/model/model.js";
import type { Snapshot } from "../../project/snapshot.js";
import type { TextEdit } from "../../project/text-edits.js";
import type { Occurrence } from "../../references/occurrence.js";

export function editsFor(
  snapshot: Snapshot,
  renamed: Occurrence[],
  oldName: string,
  newName: string,
): Map<string, TextEdit[]> {
  const edits = new Map<string, TextEdit[]>();
  for (const occurrence of renamed) {
    const own = edits.get(occurrence.path) ?? [];
    edits.set(occurrence.path, own);
    own.push(editFor(occurrence, snapshot.text(occurrence.path), oldName, newName));
  }
  return edits;
}

/** The side of a shorthand that is renamed, if only one is. */
export function splitSide({ meant }: Occurrence): Required<NonNullable<Name["shorthand"]>> | undefined {
  const sides = meant.flatMap(({ shorthand }) => shorthand ?? []);
  return sides.length === 1 && sides[0] ? { around: [": ", ""], ...sides[0] } : undefined;
}

function editFor(occurrence: Occurrence, text: string, oldName: string, newName: string): TextEdit {
  const { offset, spelling } = occurrence;
  const split = splitSide(occurrence);
  const [before, after] = [spelling?.of(oldName) ?? oldName, spelling?.of(newName) ?? newName];
  if (!split) return { offset, length: before.length, text: after };
  // `{ total }` names a member and a variable, and only one of them changes.
  const [key, value] = split.side === "key" ? [after, before] : [before, after];
  const modifiers = text.slice(split.start, offset);
  return {
    offset: split.start,
    length: modifiers.length + before.length,
    text: key + split.around.join(modifiers + value),
  };
}
