// Between a file's bytes and its text. UTF-8 and files with a byte order mark need nothing but Node. For the others,
// the file's own declaration or else jschardet names the encoding, and iconv-lite converts it. Both libraries are
// large, and so are loaded on first use.
import { isUtf8 } from "node:buffer";
import { createRequire } from "node:module";

/** Labels of the WHATWG Encoding Standard, which `TextDecoder` and ripgrep both understand. */
export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | (typeof DECLARABLE)[number];

// biome-ignore format: a table
const DECLARABLE = [
  "gb18030", "big5", "shift_jis", "euc-jp", "euc-kr", "koi8-r", "koi8-u", "ibm866", "macintosh", "windows-874",
  "windows-1250", "windows-1251", "windows-1252", "windows-1253", "windows-1254", "windows-1255", "windows-1256",
  "windows-1257", "windows-1258", "iso-8859-2", "iso-8859-3", "iso-8859-4", "iso-8859-5", "iso-8859-6", "iso-8859-7",
  "iso-8859-8", "iso-8859-10", "iso-8859-13", "iso-8859-14", "iso-8859-15",
] as const;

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

/** By jschardet's names. Each further candidate would make a short comment more likely to be misread. */
const LEGACY: Record<string, Encoding> = {
  gb18030: "gb18030",
  big5hkscs: "big5",
  cp932: "shift_jis",
  cp1252: "windows-1252",
};
const UTF_16: Record<string, Encoding> = { "utf-16-le": "utf-16le", "utf-16-be": "utf-16be" };

/** A comment in the first two lines, as Python, Ruby, Emacs and Vim read it; then XML's, CSS's and HTML's forms. */
const DECLARATIONS = [
  /^(?:.*\r?\n)?[ \t]*(?:#|\/[/*]|--|;|%).*?coding[:=][ \t]*([\w-]+)/,
  /^<\?xml\s[^>]*?encoding\s*=\s*["']([\w-]+)/,
  /^@charset\s+["']([\w-]+)/,
  /^\s*<[\s\S]*?<meta\s[^>]*?charset\s*=\s*["']?([\w-]+)/i,
];
const DECLARATION_BYTES = 1024;
/** Names in use that the standard lacks, or that stand for a part of one of our encodings. */
const ALIASES: Record<string, Encoding> = {
  gbk: "gb18030",
  cp936: "gb18030",
  cp932: "shift_jis",
  cp949: "euc-kr",
  cp950: "big5",
};

/** As in git, this much of a file decides whether it is binary. */
const HEAD_BYTES = 8000;
/** The bound keeps a file without spaces from overflowing the stack. */
const NON_ASCII_WORD = /[A-Za-z]{0,3}(?:[\x80-\xff]+[@-~]{0,3}){1,100}/g;

const detector = () => (createRequire(import.meta.url)("jschardet") as typeof import("jschardet")).chardet;
const iconv = () => createRequire(import.meta.url)("iconv-lite") as typeof import("iconv-lite");

/**
 * Decodes a file as people save it: UTF-8, UTF-16, GBK, Big5, Shift-JIS, Windows-1252, or the encoding that it declares.
 * Valid UTF-8 wins over a declaration, which often outlives a conversion. Binary data gives `undefined`.
 */
export function decodeText(bytes: Uint8Array): DecodedText | undefined {
  const marked = BYTE_ORDER_MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  const encoding = marked?.[0] ?? encodingOf(bytes);
  const bomLength = marked?.[1].length ?? 0;
  return encoding && { text: decodeAs(bytes.subarray(bomLength), encoding), encoding, bomLength };
}

/** The bytes to save decoded text as. A legacy encoding cannot hold every text, so that becomes UTF-8. */
export function encodeText({ text, encoding, bomLength }: DecodedText): Buffer {
  return encodeAs(bomLength > 0 ? `\uFEFF${text}` : text, encoding.startsWith("utf") ? encoding : "utf-8");
}

/** Decodes bytes whose encoding is known. A byte order mark stays, and what is damaged becomes U+FFFD. */
export function decodeAs(bytes: Uint8Array, encoding: Encoding): string {
  // Node 20's own decoder gives control characters for the quotes and dashes of Windows-1252.
  return encoding.startsWith("utf")
    ? new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes)
    : iconv().decode(bytes, encoding);
}

/** The inverse of `decodeAs`. A character that the encoding lacks becomes `?`, which decoding the result reveals. */
export function encodeAs(text: string, encoding: Encoding): Buffer {
  return encoding === "utf-8" ? Buffer.from(text) : iconv().encode(text, encoding);
}

function encodingOf(bytes: Uint8Array): Encoding | undefined {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (!head.includes(0)) return isUtf8(bytes) ? "utf-8" : legacyEncodingOf(bytes);

  // A NUL byte means one of three things: a stray one in source code, half of a UTF-16 character, or binary data.
  if (isUtf8(bytes) && controlShare(head, "utf-8") < 1 / 8) return "utf-8";
  const wide = detect(head, UTF_16);
  // A table of 16-bit numbers can look like UTF-16 too, but it has no words or lines.
  if (wide && controlShare(head, wide) < 1 / 100 && /[ \n]/.test(decodeAs(head, wide))) return wide;
  return controlShare(head, "utf-8") < 1 / 50 ? legacyEncodingOf(bytes) : undefined;
}

function legacyEncodingOf(bytes: Uint8Array): Encoding {
  const declared = declaredEncodingOf(bytes);
  if (declared) return declared;
  // UTF-8 that was cut or patched with a few wrong bytes is still UTF-8, though no detector accepts it.
  const nonAscii = decodeAs(bytes, "utf-8").replace(/[\0-\x7f]+/g, "");
  const damaged = nonAscii.length - nonAscii.replaceAll("\uFFFD", "").length;
  if (damaged * 4 <= nonAscii.length) return "utf-8";
  // Given a whole source file, the detector would judge by the English of its code and overlook the comments.
  const words = Buffer.from(bytes).toString("latin1").match(NON_ASCII_WORD) ?? [];
  return detect(Buffer.from(words.join(" "), "latin1"), LEGACY) ?? "windows-1252";
}

function declaredEncodingOf(bytes: Uint8Array): Encoding | undefined {
  const head = Buffer.from(bytes.subarray(0, DECLARATION_BYTES)).toString("latin1");
  const label = DECLARATIONS.map((form) => form.exec(head)?.[1]?.toLowerCase()).find(Boolean);
  // Python takes `latin-1`, `latin_1` and `latin1` alike.
  const spellings = label ? [label, label.replaceAll("_", "-"), label.replace(/[-_]/g, "")] : [];
  const names = spellings.map(standardName).map((name) => ALIASES[name] ?? name);
  return DECLARABLE.find((encoding) => names.includes(encoding));
}

function standardName(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    return label;
  }
}

function detect(bytes: Uint8Array, candidates: Record<string, Encoding>): Encoding | undefined {
  // The detector answers cp1252 when nothing fits, and logs a warning if it may not.
  const includeEncodings = [...Object.keys(candidates), "cp1252"];
  return candidates[detector().detect(bytes, { includeEncodings, compatNames: false }).encoding ?? ""];
}

/** How much of the text is control characters other than white space. */
function controlShare(bytes: Uint8Array, encoding: Encoding): number {
  const text = decodeAs(bytes, encoding);
  return text.replace(/[\P{Cc}\s]+/gu, "").length / text.length;
}
