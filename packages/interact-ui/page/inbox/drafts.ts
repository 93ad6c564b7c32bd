// Drafts are kept in the browser, so that they survive a reload, a closed tab and the server.
const PREFIX = "neurospec.draft.1.";
const KEPT_MS = 7 * 24 * 60 * 60 * 1000;
/** A draft with images is too large to store on every keystroke. */
const SAVE_DELAY_MS = 300;

const drafts = new Map<string, unknown>();
const unsaved = new Set<string>();

addEventListener("pagehide", saveAll);

export function readDraft(id: string): unknown {
  if (!drafts.has(id)) drafts.set(id, stored(PREFIX + id)?.draft);
  return drafts.get(id);
}

export function writeDraft(id: string, draft: unknown): void {
  drafts.set(id, draft);
  if (unsaved.size === 0) setTimeout(saveAll, SAVE_DELAY_MS);
  unsaved.add(id);
}

export function dropDraft(id: string): void {
  unsaved.delete(id);
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

export function forgetOldDrafts(): void {
  removeWhere((key) => Date.now() - (stored(key)?.savedAt ?? 0) > KEPT_MS);
}

function saveAll(): void {
  for (const id of unsaved) {
    const text = JSON.stringify({ savedAt: Date.now(), draft: drafts.get(id) });
    const save = () =>
      withStorage((storage) => {
        storage.setItem(PREFIX + id, text);
        return true;
      });
    if (save()) continue;
    // The storage is full. Drafts that this page has not shown belong to servers that have gone.
    removeWhere((key) => !drafts.has(key.slice(PREFIX.length)));
    save();
  }
  unsaved.clear();
}

function stored(key: string): { savedAt: number; draft: unknown } | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(key) ?? "null") ?? undefined);
}

function removeWhere(isUnwanted: (key: string) => boolean): void {
  withStorage((storage) => {
    for (const key of Object.keys(storage)) if (key.startsWith(PREFIX) && isUnwanted(key)) storage.removeItem(key);
  });
}

/** Storage may be blocked or full, and the page must work without it. */
export function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
