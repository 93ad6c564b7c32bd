import { isDeepStrictEqual } from "node:util";
import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Entry } from "../entries/entry.js";
import { type Copy, copiesOn, copyOf } from "../storage/copies.js";
import { entryOn, formatLine, type Line } from "../storage/line.js";
import { idOf, withLines, withReplacement } from "../storage/placement.js";
import type { Shelf } from "../storage/shelf.js";
import type { Snapshot } from "../storage/snapshot.js";

export async function deleteEntry(shelf: Shelf, id: string, signal?: AbortSignal): Promise<Entry> {
  const { entry, line, time } = shelf.read().find(id);
  const writable = await shelf.writable(entry.scope);
  const holdsId = (each: Line) => idOf(each) === id && each.revision?.entry !== undefined;
  const others = writable.flatMap((file) => file.read().filter((each) => holdsId(each) && each.text !== line.text));
  const saved = [...others, line];

  const at = shelf.timestamp(time);
  const copies = saved.map((each) => copyOf(shelf, each, entry.scope, at));
  await shelf.trash.change((lines) => ({ lines: [...lines, ...copies], result: undefined }), signal);

  const isSaved = (each: Line) => holdsId(each) && saved.some(({ text }) => text.trim() === each.text.trim());
  const isHeldElsewhere = shelf.files.some((file) => !writable.includes(file) && file.read().some(holdsId));
  for (const file of writable) {
    if (!file.read().some(isSaved) && !(isHeldElsewhere && file === writable[0])) continue;
    // A line that a merge puts back is older than the removal, and so stays hidden.
    const removal = shelf.hasBranches(entry.scope) ? [formatLine({ id, removed: at }, file.scope)] : [];
    await file.change((lines) => {
      const kept = lines.filter((each) => !isSaved(each));
      return { lines: withLines(kept, removal), result: undefined };
    });
  }
  // Someone changed the entry in between, and that version has no copy yet.
  return shelf.read().latest.get(id)?.entry ? deleteEntry(shelf, id, signal) : entry;
}

/** What was deleted from this project or the global scope and is not back, the latest first. */
export function deletedEntries(shelf: Shelf): Entry[] {
  const { latest } = shelf.read();
  const entries = readTrash(shelf).flatMap(({ entry, isOurs }) =>
    isOurs && !latest.get(entry.id)?.entry ? entry : [],
  );
  const seen = new Set<string>();
  return entries.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export async function restoreEntry(shelf: Shelf, id: string, signal?: AbortSignal): Promise<Entry> {
  const refuseIfPresent = ({ latest }: Snapshot) => {
    if (!latest.get(id)?.entry) return;
    throw new NeuroSpecError("not_deleted", `${id} is not deleted.`, { hint: "List the entries to see it." });
  };
  refuseIfPresent(shelf.read());
  const copies = readTrash(shelf).filter(({ entry }) => entry.id === id);
  // A copy from another path is from this project before it was moved.
  const copy = copies.find(({ isOurs }) => isOurs) ?? copies[0];
  if (!copy) {
    throw new NeuroSpecError("not_found", `${shelf.trash.path} has no deleted entry with the id ${clip(id, 80)}.`, {
      hint: "Run restore without an id to see the deleted entries.",
    });
  }

  const [file] = await shelf.writable(copy.entry.scope);
  const putBack = (lines: readonly Line[], snapshot: Snapshot) => {
    refuseIfPresent(snapshot);
    const removal = snapshot.latest.get(id);
    // The removal that it has to outdate may be on another branch.
    const updated = removal || shelf.hasBranches(file.scope) ? shelf.timestamp(removal?.time) : copy.entry.updated;
    const line = formatLine({ ...copy.fields, updated }, file.scope);
    // A merge may have put the deleted line back beside its removal.
    const others = lines.filter(({ revision }) => !isDeepStrictEqual(revision?.entry, copy.entry));
    return { lines: withReplacement(others, removal?.line, line), result: entryOn(line) };
  };
  // The copy stays, for the branches on which the entry is still deleted.
  return shelf.change(file, putBack, signal);
}

function readTrash(shelf: Shelf): Copy[] {
  return copiesOn(shelf, shelf.trash.read()).reverse();
}
