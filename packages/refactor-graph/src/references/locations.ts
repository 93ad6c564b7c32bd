import { clip } from "@neurospec/base/budget";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import type { Occurrence } from "./account.js";

const MAX_CODE_LENGTH = 120;

/** Paths are relative to the root. Lines and columns count from 1. */
export interface Location {
  path: string;
  line: number;
  column: number;
  /** The line, trimmed and cut to the part around the name. */
  code: string;
}

/** An occurrence of the name that could be neither confirmed nor ruled out. */
export interface Unverified extends Location {
  reason: string;
}

/** How the whole-word occurrences of the name divide. */
export interface Tally {
  /** Its declarations and uses. */
  uses: number;
  otherSymbols: number;
  /** In strings, comments and prose. */
  text: number;
  unverified: number;
}

export function locate(snapshot: Snapshot, { path, offset }: Place): Location {
  const file = snapshot.file(path);
  const line = file?.lineOf(offset) ?? 1;
  const column = offset - (file?.startOf(line) ?? 0) + 1;
  const text = file?.lineText(line) ?? "";
  const start = text.trim().length > MAX_CODE_LENGTH ? Math.max(0, column - MAX_CODE_LENGTH / 2) : 0;
  const shown = text.slice(start, start + 1000).replace(/^[\uDC00-\uDFFF]/, "");
  return { path, line, column, code: clip((start > 0 ? "…" : "") + shown.trim(), MAX_CODE_LENGTH) };
}

export function tallyOf(occurrences: Occurrence[]): Tally {
  const count = (wanted: Occurrence["verdict"]) => occurrences.filter(({ verdict }) => verdict === wanted).length;
  return { uses: count("use"), otherSymbols: count("other"), text: count("text"), unverified: count("unverified") };
}
