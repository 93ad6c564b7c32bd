/** Replaces `length` units at `offset`. Lists of edits are sorted by offset and never overlap. */
export interface TextEdit {
  offset: number;
  length: number;
  text: string;
}

export function applyEdits(text: string, edits: readonly TextEdit[]): string {
  let result = "";
  let copied = 0;
  for (const edit of edits) {
    result += text.slice(copied, edit.offset) + edit.text;
    copied = edit.offset + edit.length;
  }
  return result + text.slice(copied);
}

/** Where an offset of the original text is after the edits. */
export function offsetAfter(edits: readonly TextEdit[], offset: number): number {
  let growth = 0;
  for (const edit of edits) {
    if (edit.offset >= offset) break;
    growth += edit.text.length - edit.length;
  }
  return offset + growth;
}

/** Where an offset of the edited text came from. All of a replacement comes from the start of what it replaced. */
export function offsetBefore(edits: readonly TextEdit[], offset: number): number {
  let growth = 0;
  for (const edit of edits) {
    if (offset < edit.offset + growth) break;
    if (offset < edit.offset + growth + edit.text.length) return edit.offset;
    growth += edit.text.length - edit.length;
  }
  return offset - growth;
}
