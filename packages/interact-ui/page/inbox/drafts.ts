// Drafts are kept in the browser, so that they survive a reload, a closed tab and the server. Every change is stored at
// once and shown in the other tabs. A draft is removed only when an agent has received it, or after a week. The
// host gets a copy, for a later server whose port gives it another storage.
import { type Asked, DRAFT_KEPT_MS, type QuestionState } from "../../src/protocol.js";
import { post } from "./connection.js";

const PREFIX = "neurospec.draft.1.";
const COPY_DELAY_MS = 400;

type Question = Asked & QuestionState;
type Stored = { savedAt: number; draft: unknown; fingerprint?: string };

const drafts = new Map<string, unknown>();
const unstored = new Set<string>();
/** The drafts whose latest change the host lacks. */
const uncopied = new Map<string, unknown>();
let announce = () => {};

addEventListener("storage", ({ key, newValue }) => {
  if (!key?.startsWith(PREFIX) || newValue === null) return;
  const id = key.slice(PREFIX.length);
  // What the storage refused exists only here, so the other tab's older text must not replace it.
  if (!unstored.has(id)) drafts.delete(id);
  announce();
});

addEventListener("pagehide", () => copyToHost({ keepalive: true }));

export function onDraftsChanged(listener: () => void): void {
  announce = listener;
}

/** What was entered for a question, or else for the latest of those that it repeats. */
export function draftOf({ id, repeats }: Question, questions: Question[]): unknown {
  const earlier = questions.find((each) => each.id === repeats);
  return ownDraft(id) ?? earlier?.answer ?? (earlier && draftOf(earlier, questions));
}

export function writeDraft({ id, fingerprint }: Question, draft: unknown): void {
  drafts.set(id, draft);
  unstored.add(id);
  withStorage((storage) => {
    storage.setItem(PREFIX + id, JSON.stringify({ savedAt: Date.now(), draft, fingerprint } satisfies Stored));
    unstored.delete(id);
  });
  if (uncopied.size === 0) setTimeout(() => copyToHost(), COPY_DELAY_MS);
  uncopied.set(id, draft);
  announce();
}

function copyToHost(options?: { keepalive: boolean }): void {
  for (const [id, draft] of uncopied) void post(id, "draft", JSON.stringify(draft), options);
  uncopied.clear();
}

/** Whether the storage refused the draft, which then ends with this page. */
export function isUnstored(id: string): boolean {
  return unstored.has(id);
}

/** Whether the question was answered with something else than its draft here, as from another browser. */
export function wasOvertaken({ id, status, answer }: Question): boolean {
  const draft = ownDraft(id);
  return status === "completed" && draft !== undefined && JSON.stringify(draft) !== JSON.stringify(answer);
}

/** Removes the drafts that were delivered, and gives those of an earlier server to the same questions of this one. */
export function tidyDrafts(questions: Question[]): void {
  for (const question of questions) {
    if (question.status === "open" && draftOf(question, questions) === undefined) adoptOrphan(question, questions);
    if (question.status === "completed" && question.delivered && !wasOvertaken(question)) drop(question, questions);
  }
}

export function forgetOldDrafts(): void {
  for (const id of storedIds()) if (Date.now() - (stored(id)?.savedAt ?? 0) > DRAFT_KEPT_MS) remove(id);
}

function adoptOrphan(question: Question, questions: Question[]): void {
  const [latest] = storedIds()
    .filter((id) => !questions.some((each) => each.id === id))
    .map((id) => ({ id, savedAt: 0, ...stored(id) }))
    .filter(({ fingerprint }) => fingerprint === question.fingerprint)
    .sort((a, b) => b.savedAt - a.savedAt);
  const draft = latest?.draft ?? question.savedDraft;
  if (draft !== undefined) writeDraft(question, draft);
  if (latest && !isUnstored(question.id)) remove(latest.id);
}

/** The drafts that an answer grew from go with it, or a later server's question would start from them. */
function drop({ id, repeats }: Question, questions: Question[]): void {
  remove(id);
  const earlier = questions.find((each) => each.id === repeats);
  if (earlier) drop(earlier, questions);
}

function remove(id: string): void {
  unstored.delete(id);
  withStorage((storage) => storage.removeItem(PREFIX + id));
}

function ownDraft(id: string): unknown {
  if (!drafts.has(id)) drafts.set(id, stored(id)?.draft);
  return drafts.get(id);
}

function stored(id: string): Stored | undefined {
  return withStorage((storage) => JSON.parse(storage.getItem(PREFIX + id) ?? "null") ?? undefined);
}

function storedIds(): string[] {
  const keys = withStorage((storage) => Object.keys(storage)) ?? [];
  return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
}

/** Storage may be blocked or full, and the page must work without it. */
export function withStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
