import type { Entry } from "../entries/entry.js";
import { storedPatterns } from "../entries/file-patterns.js";
import type { Changes } from "../entries/input.js";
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

  const edit = (lines: readonly Line[], snapshot: Snapshot): Edited<Entry> => {
    const { entry, line, time } = snapshot.find(id);
    const { content = entry.content, category = entry.category } = changes;
    const fields = { ...fieldsOf(line), id, content, category, files: files ?? entry.files };
    const revised = formatLine({ ...fields, updated: shelf.timestamp(time) }, file.scope);
    const old = lines.includes(line) ? line : lines.find((each) => idOf(each) === id);
    return { lines: withReplacement(lines, old, revised), result: entryOn(revised) };
  };
  return shelf.change(file, edit, signal);
}
