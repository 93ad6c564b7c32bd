import { decodeAs, decodeText, encodeAs } from "@neurospec/base/decode";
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
  const parts = [bytes.subarray(0, bomLength)];
  let [position, offset] = [bomLength, 0];
  /** Takes the bytes of the text up to `end`. They are as long as that text encodes to, unless some are damaged. */
  const takeUpTo = (end: number) => {
    const wanted = text.slice(offset, end);
    const isWanted = (length: number) => decodeAs(bytes.subarray(position, position + length), encoding) === wanted;
    let length = encodeAs(wanted, encoding).length;
    const damaged = wanted.split("\uFFFD").length - 1;
    const shortest = Math.max(0, length - 3 * damaged);
    while (damaged > 0 && length > shortest && !isWanted(length)) length--;
    [position, offset] = [position + length, end];
    return bytes.subarray(position - length, position);
  };
  for (const edit of edits) {
    parts.push(takeUpTo(edit.offset), encodeAs(edit.text, encoding));
    takeUpTo(edit.offset + edit.length);
  }
  const result = Buffer.concat([...parts, bytes.subarray(position)]);
  return decodeAs(result.subarray(bomLength), encoding) === applyEdits(text, edits) ? result : undefined;
}
