import { decodeText, type Encoding } from "@neurospec/base/decode";
import type { SourceFile } from "../project/source-file.js";
import { applyEdits, type TextEdit } from "../project/text-edits.js";

/**
 * Makes the edits in the file's own bytes, so that all others stay as they are, even those that decode to nothing.
 * Gives `undefined` when its encoding cannot hold the result.
 */
export function editBytes({ bytes, text }: SourceFile, edits: readonly TextEdit[]): Buffer | undefined {
  const decoded = bytes && decodeText(bytes);
  if (!bytes || !decoded) return undefined;
  const { encoding, bomLength } = decoded;
  const parts: Buffer[] = [];
  let [copied, reached] = [0, 0];
  for (const edit of edits) {
    const old = encode(text.slice(edit.offset, edit.offset + edit.length), encoding);
    const from = Math.max(copied, bomLength);
    const unitsUpTo = (end: number) =>
      new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes.subarray(from, end)).length;
    // No character takes less than a byte, so the name cannot start earlier than this.
    let at = bytes.indexOf(old, from + edit.offset - reached);
    while (at >= 0 && unitsUpTo(at + old.length) < edit.offset + edit.length - reached) at = bytes.indexOf(old, at + 1);
    if (at < 0) return undefined;
    parts.push(bytes.subarray(copied, at), encode(edit.text, encoding));
    [copied, reached] = [at + old.length, edit.offset + edit.length];
  }
  const result = Buffer.concat([...parts, bytes.subarray(copied)]);
  const written = new TextDecoder(encoding).decode(result);
  return written === applyEdits(text, edits) ? result : undefined;
}

/** For GBK this is right only for ASCII, which the caller's final comparison finds out. */
function encode(text: string, encoding: Encoding): Buffer {
  if (encoding === "utf-8") return Buffer.from(text);
  if (encoding === "utf-16le") return Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? Buffer.from(text, "utf16le").swap16() : Buffer.from(text, "latin1");
}
