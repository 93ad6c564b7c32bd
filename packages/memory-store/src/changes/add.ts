import { type Entry, SCOPES, type Scope } from "../entries/entry.js";
import { storedPatterns } from "../entries/file-patterns.js";
import { type ImportedEntry, newId } from "../entries/input.js";
import { entryOn, formatLine, type Line } from "../storage/line.js";
import type { Edited } from "../storage/memory-file.js";
import { withLines } from "../storage/placement.js";
import type { Shelf } from "../storage/shelf.js";
import type { Snapshot } from "../storage/snapshot.js";

/** What became of a new entry. Unless it was `added`, `entry` is the one that was already there. */
export interface Addition {
  /** `repeat`: an entry has this content. `conflict`: one has this id, with other content. */
  status: "added" | "repeat" | "conflict";
  entry: Entry;
}

/** Decides what adding these entries would do, and gives the lines for the new ones. */
function planAdditions(
  shelf: Shelf,
  snapshot: Snapshot,
  scope: Scope,
  inputs: readonly ImportedEntry[],
): { additions: Addition[]; added: Line[] } {
  const wanted = new Set(inputs.map(({ content }) => content));
  const repeats = snapshot.entries.filter((entry) => entry.scope === scope && wanted.has(entry.content));
  const byContent = new Map(repeats.map((entry) => [entry.content, entry]));
  const added = new Map<string, Line>();
  const now = shelf.timestamp();

  const additions = inputs.map(({ id = newId(), category, content, files = [], created = now, updated }): Addition => {
    const repeat = byContent.get(content);
    if (repeat) return { status: "repeat", entry: repeat };
    const holder = snapshot.latest.get(id);
    if (holder?.entry?.scope === scope) return { status: "conflict", entry: holder.entry };
    const freeId = holder?.entry || added.has(id) ? newId() : id;
    // A deleted entry that is imported again has to be later than its removal.
    const times = { created, updated: holder && freeId === id ? shelf.timestamp(holder.time) : updated };
    const fields = { id: freeId, category, content, files: storedPatterns(shelf.root, files), ...times };
    const line = formatLine(fields, scope);
    added.set(freeId, line);
    byContent.set(content, entryOn(line));
    return { status: "added", entry: entryOn(line) };
  });
  return { additions, added: [...added.values()] };
}

/** Adds entries to one scope in a single write. */
export async function addEntries(
  shelf: Shelf,
  scope: Scope,
  inputs: readonly ImportedEntry[],
  signal?: AbortSignal,
): Promise<Addition[]> {
  const [file] = await shelf.writable(scope);
  const edit = (lines: readonly Line[], snapshot: Snapshot): Edited<Addition[]> => {
    const { additions, added } = planAdditions(shelf, snapshot, scope, inputs);
    return { lines: added.length > 0 ? withLines(lines, added) : undefined, result: additions };
  };
  return shelf.change(file, edit, signal);
}

export async function importEntries(
  shelf: Shelf,
  entries: readonly ImportedEntry[],
  { dryRun, signal }: { dryRun?: boolean; signal?: AbortSignal },
): Promise<Addition[]> {
  const inScope = (wanted: Scope) => entries.filter(({ scope = "project" }) => scope === wanted);
  const scopes = SCOPES.filter((scope) => inScope(scope).length > 0);
  // Planning every scope first finds a bad path before anything is written.
  const planned = scopes.flatMap((scope) => planAdditions(shelf, shelf.read(), scope, inScope(scope)).additions);
  if (dryRun) return planned;
  const additions: Addition[][] = [];
  for (const scope of scopes) additions.push(await addEntries(shelf, scope, inScope(scope), signal));
  return additions.flat();
}
