import { isUtf8 } from "node:buffer";

/** Labels of the WHATWG Encoding Standard, which `TextDecoder` and ripgrep both understand. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "gb18030" | "windows-1252";

export interface DecodedText {
  /** Without the byte order mark. Line endings are as they were. */
  text: string;
  encoding: Encoding;
  /** The length of the byte order mark in bytes, or 0. */
  bomLength: number;
}

const BYTE_ORDER_MARKS: [Encoding, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** Decodes a file as people save it: UTF-8, UTF-16 with a BOM, GBK or Latin-1. Binary data gives `undefined`. */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  // As in git, a NUL byte near the start marks a binary file; source code may have one further on.
  if (!marked && bytes.subarray(0, 8000).includes(0)) return undefined;
  const encoding = marked?.[0] ?? guessEncoding(bytes);
  return { text: new TextDecoder(encoding).decode(bytes), encoding, bomLength: marked?.[1].length ?? 0 };
}

/** The bytes to save decoded text as. Node cannot write GBK or Latin-1 text in general, so that becomes UTF-8. */
export function encodeText({ text, encoding, bomLength }: DecodedText): Buffer {
  const bytes = Buffer.from(bomLength > 0 ? `\uFEFF${text}` : text, encoding.startsWith("utf-16") ? "utf16le" : "utf8");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

function guessEncoding(bytes: Uint8Array): Encoding {
  if (isUtf8(bytes)) return "utf-8";
  const nonAscii = new TextDecoder().decode(bytes).replace(/[\0-\x7f]+/g, "");
  const damaged = nonAscii.length - nonAscii.replaceAll("\uFFFD", "").length;
  if (damaged * 4 <= nonAscii.length) return "utf-8";
  return looksLikeGbk(bytes) ? "gb18030" : "windows-1252";
}

// Common Chinese characters are two high bytes in GBK, while a Latin-1 accent mostly stands between ASCII letters.
function looksLikeGbk(bytes: Uint8Array): boolean {
  let balance = 0;
  for (let index = 0; index < bytes.length; index++) {
    if ((bytes[index] ?? 0) < 0x80) continue;
    index++;
    balance += (bytes[index] ?? 0) >= 0x80 ? 1 : -1;
  }
  return balance > 0;
}
