// Between a file's bytes and its lines. What is readable is written back as UTF-8, and the rest byte for byte.
import { isUtf8 } from "node:buffer";
import { decodeAs, decodeText } from "@neurospec/base/decode";
import type { Line } from "./line.js";

export const BOM = "\uFEFF";

export function decodeLines(bytes: Buffer, parse: (text: string) => Line): Line[] {
  // UTF-16 without a byte order mark can pass for UTF-8, but for its NUL bytes.
  if (isUtf8(bytes) && !bytes.includes(0)) return splitLines(bytes.toString()).map(parse);
  const whole = decodeText(bytes);
  if (whole?.encoding.startsWith("utf-16")) return splitLines(whole.text).map(parse);

  // Each line is decoded alone: one that was cut off inside a character, or added in GBK, must not garble the others.
  const rawLines = splitLines(bytes.toString("latin1")).map((text) => Buffer.from(text, "latin1"));
  const foreign = decodeText(Buffer.concat(rawLines.filter((raw) => !isUtf8(raw))));
  return rawLines.map((raw) => {
    if (isUtf8(raw)) return parse(raw.toString());
    const text = decodeAs(raw, foreign?.encoding ?? "utf-8");
    const line = text.includes("\uFFFD") ? { text, problem: "damaged text" } : parse(text);
    return line.revision ? line : { ...line, bytes: raw };
  });
}

/** Gives the lines that lack a line ending the one that the file had `before`. */
export function withEndings(lines: readonly Line[], before: readonly Line[]): Line[] {
  const ending = before.find(isEnded)?.text.endsWith("\r\n") ? "\r\n" : "\n";
  return lines.map((line) => {
    if (isEnded(line) || line.text === BOM) return line;
    return { ...line, text: line.text + ending, bytes: line.bytes && Buffer.concat([line.bytes, Buffer.from(ending)]) };
  });
}

export function encodeLines(lines: readonly Line[]): Buffer {
  if (lines.some(({ bytes }) => bytes))
    return Buffer.concat(lines.map(({ bytes, text }) => bytes ?? Buffer.from(text)));
  return Buffer.from(lines.map(({ text }) => text).join(""));
}

/** A byte order mark counts as a blank line without an ending, so that it stays at the start of the file. */
function splitLines(text: string): string[] {
  return text.match(/^\uFEFF|[^\r\n]*(?:\r\n?|\n)|[^\r\n]+/g) ?? [];
}

function isEnded({ text }: Line): boolean {
  return text.endsWith("\n") || text.endsWith("\r");
}
