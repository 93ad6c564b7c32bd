import { createHash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeText, type Encoding } from "@neurospec/base/decode";
import { fromAllLanguages } from "../languages/languages.js";
import { extensionOf } from "./names.js";

const MAX_FILE_BYTES = 2 * 1024 * 1024;
const BUNDLE_EXTENSIONS = new Set(["css", ...fromAllLanguages(({ layout }) => layout?.ignored?.bundleExtensions)]);

/** Why a file that no rule excludes is still not searched. */
export type SkipReason = "too large" | "binary" | "minified" | "private key" | "link" | "unreadable";

export const SKIP_REASONS: Record<SkipReason, string> = {
  "too large": "it is larger than 2 MB",
  binary: "it is binary",
  minified: "it is minified",
  "private key": "it holds a private key",
  link: "it is a link, and links are not followed",
  unreadable: "it is unreadable",
};

export type Source = { text: string; encoding: Encoding; hash: string } | { skipped: SkipReason };

export interface SourceBytes {
  bytes: Buffer;
  hash: string;
}

export function readSource(root: string, path: string): Source {
  const read = readBytes(root, path);
  return "skipped" in read ? read : decodeSource(path, read);
}

export function readBytes(root: string, path: string): SourceBytes | { skipped: SkipReason } {
  try {
    const stats = lstatSync(join(root, path));
    // A link leads either out of the project or to a file that is indexed under its own name.
    if (stats.isSymbolicLink()) return { skipped: "link" };
    if (stats.size > MAX_FILE_BYTES) return { skipped: "too large" };
    const bytes = readFileSync(join(root, path));
    return { bytes, hash: createHash("sha1").update(bytes).digest("base64") };
  } catch {
    return { skipped: "unreadable" };
  }
}

export function decodeSource(path: string, { bytes, hash }: SourceBytes): Source {
  const decoded = decodeText(bytes);
  // A PDF, under any extension, may open with pages of plain metadata.
  if (!decoded || decoded.text.startsWith("%PDF-")) return { skipped: "binary" };
  const { text, encoding } = decoded;
  if (/^\s*-----BEGIN [A-Z ]*PRIVATE KEY/.test(text)) return { skipped: "private key" };
  if (BUNDLE_EXTENSIONS.has(extensionOf(path)) && isMinified(text)) return { skipped: "minified" };
  return { text, encoding, hash };
}

/** A file's text as the disk has it now. It is empty if the file has gone since it was indexed. */
export function readText(root: string, path: string): string {
  const source = readSource(root, path);
  return "text" in source ? source.text : "";
}

export function splitLines(text: string): string[] {
  const lines = text.split(text.includes("\r") ? /\r?\n/ : "\n");
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

// Long lines alone prove nothing: they may be a string or a table. Minified code is also dense with statements.
function isMinified(text: string): boolean {
  const longLines = text
    .split("\n")
    .filter((line) => line.length > 500)
    .join("");
  const sample = longLines.slice(0, 20_000);
  return longLines.length > text.length / 2 && sample.replace(/[^;{}]/g, "").length > sample.length / 100;
}
