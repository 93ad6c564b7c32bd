import { countBefore } from "./source-file.js";

/** Replaces `length` units at `offset`. Lists of edits are sorted by offset, never overlap, and are not changed. */
export interface TextEdit {
  offset: number;
  length: number;
  text: string;
}

/** For each list, its edits with where each replacement starts in the edited text. */
const placed = new WeakMap<readonly TextEdit[], (TextEdit & { start: number })[]>();

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits) {
    result += text.slice(copied, edit.offset) + edit.text;
    copied = edit.offset + edit.length;
  }
  return result + text.slice(copied);
}

/** Where an offset of the original text is after the edits. All that an edit replaces goes to the start of its text. */
export function offsetAfter(edits: readonly TextEdit[], offset: number): number {
  const last = withStarts(edits)[countBefore(edits, (edit) => edit.offset < offset) - 1];
  if (!last) return offset;
  const beyond = offset - last.offset - last.length;
  return beyond < 0 ? last.start : last.start + last.text.length + beyond;
}

/** Where an offset of the edited text came from. One inside new text maps to the start of what that replaced. */
export function offsetBefore(edits: readonly TextEdit[], offset: number): number {
  const all = withStarts(edits);
  const last = all[countBefore(all, ({ start }) => start <= offset) - 1];
  if (!last) return offset;
  const beyond = offset - last.start - last.text.length;
  return beyond < 0 ? last.offset : last.offset + last.length + beyond;
}

/** The edit that replaces or inserts at an offset of the original text. */
export function editAt(edits: readonly TextEdit[], offset: number): TextEdit | undefined {
  const edit = edits[countBefore(edits, (each) => each.offset <= offset) - 1];
  return edit && offset < edit.offset + Math.max(edit.length, 1) ? edit : undefined;
}

function withStarts(edits: readonly TextEdit[]): (TextEdit & { start: number })[] {
  let growth = 0;
  const all =
    placed.get(edits) ??
    edits.map((edit) => {
      const start = edit.offset + growth;
      growth += edit.text.length - edit.length;
      return { ...edit, start };
    });
  placed.set(edits, all);
  return all;
}
