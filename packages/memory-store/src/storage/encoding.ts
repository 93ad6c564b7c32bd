// Between a file's bytes and its lines. UTF-16 is written back as UTF-8. Any other line is written back byte for byte,
// since a legacy encoding can only be guessed, and converting by a wrong guess would garble it for good.
import { isUtf8 } from "node:buffer";
import { decodeAs, decodeText, type Encoding, encodeAs } from "@neurospec/base/decode";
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
    return { ...line, bytes: raw, legacyEncoding: line.revision && foreign?.encoding };
  });
}

/** Has a new line written in a legacy encoding, if that can hold it. */
export function inEncoding(line: Line, legacyEncoding: Encoding | undefined): Line {
  if (!legacyEncoding) return line;
  const bytes = encodeAs(line.text, legacyEncoding);
  return !isUtf8(bytes) && decodeAs(bytes, legacyEncoding) === line.text ? { ...line, bytes, legacyEncoding } : line;
}

/** In a legacy file, new lines get JSON's escapes: ASCII is right in any such encoding, and UTF-8 in none. */
export function withEscapes(lines: readonly Line[], before: readonly Line[]): readonly Line[] {
  if (!lines.some(({ legacyEncoding }) => legacyEncoding)) return lines;
  const old = new Set(before);
  const escaped = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return lines.map((line) =>
    old.has(line) || line.bytes ? line : { ...line, text: line.text.replace(/[\u0080-\uffff]/g, escaped) },
  );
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
