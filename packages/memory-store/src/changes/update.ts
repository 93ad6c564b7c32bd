// An update first copies what it replaces. The copies of an entry are its revisions, numbered from 1 and never removed.
import { isDeepStrictEqual } from "node:util";
import { clip } from "@neurospec/base/budget";
import { NeuroSpecError } from "@neurospec/base/errors";
import type { Entry, ReplacedEntry, Scope } from "../entries/entry.js";
import { storedPatterns } from "../entries/file-patterns.js";
import type { Changes } from "../entries/input.js";
import { type Copy, copiesOn, copyOf } from "../storage/copies.js";
import { inEncoding } from "../storage/encoding.js";
import { entryOn, fieldsOf, formatLine, type Line } from "../storage/line.js";
import type { Edited } from "../storage/memory-file.js";
import { idOf, withReplacement } from "../storage/placement.js";
import type { Shelf } from "../storage/shelf.js";
import type { Snapshot } from "../storage/snapshot.js";

/** Changes an entry where it is or, if that file is another branch's, overrides it in ours. */
export async function updateEntry(shelf: Shelf, id: string, changes: Changes, signal?: AbortSignal): Promise<Entry> {
  const found = shelf.read().find(id);
  const files = changes.files && storedPatterns(shelf.root, changes.files);
  const writable = await shelf.writable(found.entry.scope);
  const file = writable.includes(found.file) ? found.file : writable[0];
  const overwritten = (lines: readonly Line[], served: Line) =>
    lines.find(({ text }) => text === served.text) ?? lines.find((each) => idOf(each) === id);

  const own = overwritten(file.read(), found.line);
  const saved = own?.revision?.entry ? [own, found.line] : [found.line];
  for (const line of new Set(saved)) await keepRevision(shelf, line, file.scope, signal);
  const isSaved = (line: Line | undefined) => !line?.revision?.entry || saved.some(({ text }) => text === line.text);

  const edit = (lines: readonly Line[], snapshot: Snapshot): Edited<Entry | undefined> => {
    const { entry, line, time } = snapshot.find(id);
    const old = overwritten(lines, line);
    if (!isSaved(line) || !isSaved(old)) return { result: undefined };
    const { content = entry.content, category = entry.category } = changes;
    const fields = { ...fieldsOf(line), id, content, category, files: files ?? entry.files };
    const revised = formatLine({ ...fields, updated: shelf.timestamp(time) }, file.scope);
    // Content that stays keeps its bytes, in case their encoding was guessed wrong.
    const stored = content === entry.content ? inEncoding(revised, line.legacyEncoding) : revised;
    return { lines: withReplacement(lines, old, stored), result: entryOn(revised) };
  };
  // Without a result, someone changed the entry in between, and that version has no copy yet.
  return (await shelf.change(file, edit, signal)) ?? updateEntry(shelf, id, changes, signal);
}

/** What updates replaced in this project or the global scope, the latest first. */
export function replacedEntries(shelf: Shelf): ReplacedEntry[] {
  const counts = new Map<string, number>();
  const entries = copiesOn(shelf, shelf.replaced.read()).flatMap(({ entry, isOurs }) => {
    const revision = (counts.get(entry.id) ?? 0) + 1;
    counts.set(entry.id, revision);
    return isOurs ? { ...entry, revision } : [];
  });
  return entries.reverse();
}

/** Revisions from other paths count too: the project may have been moved. */
export function findRevision(shelf: Shelf, id: string, revision: number): Entry {
  const copy = revisionsOn(shelf, shelf.replaced.read(), id)[revision - 1];
  if (copy) return copy.entry;
  throw new NeuroSpecError("not_found", `${shelf.replaced.path} has no revision ${revision} of ${clip(id, 80)}.`, {
    hint: "Run restore without an id to see the revisions.",
  });
}

function keepRevision(shelf: Shelf, line: Line, scope: Scope, signal?: AbortSignal): Promise<void> {
  const append = (lines: readonly Line[]): Edited<void> => {
    const last = revisionsOn(shelf, lines, idOf(line)).at(-1);
    // An update that failed or was overtaken has copied this version already.
    const isKept = last?.isOurs && isDeepStrictEqual(last.entry, entryOn(line));
    return { lines: isKept ? undefined : [...lines, copyOf(shelf, line, scope, shelf.timestamp())], result: undefined };
  };
  return shelf.replaced.change(append, signal);
}

function revisionsOn(shelf: Shelf, lines: readonly Line[], id: string): Copy[] {
  const ofEntry = lines.filter((line) => idOf(line) === id);
  return copiesOn(shelf, ofEntry);
}
