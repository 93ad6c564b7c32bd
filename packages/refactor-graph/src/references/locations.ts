import { clip } from "@neurospec/base/budget";
import type { Definition } from "@neurospec/core-index";
import type { Snapshot } from "../project/snapshot.js";
import { countBefore, isOutside, type Place } from "../project/source-file.js";

const MAX_CODE_LENGTH = 120;

/** Paths are relative to the root. Lines and columns count from 1. */
export interface Location {
  path: string;
  line: number;
  column: number;
  /** The line, trimmed and cut to the part around the name. */
  code: string;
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

/** A place, for a sentence. */
export function describePlace(snapshot: Snapshot, place: Place): string {
  if (isOutside(place)) return place.path === "/" ? "a library" : place.path;
  const { path, line, code } = locate(snapshot, place);
  return `${path}:${line} (${code})`;
}

/** The definitions that hold a place, from the outermost inwards. */
export async function definitionsAround(snapshot: Snapshot, { path, line, column }: Location): Promise<Definition[]> {
  const outline = await snapshot.outline(path);
  const hasStarted = (each: Definition) =>
    each.startLine < line || (each.startLine === line && each.startColumn <= column);
  const hasEnded = (each: Definition) => each.endLine < line || (each.endLine === line && each.endColumn <= column);
  const around: Definition[] = [];
  // An outline is in the order of the file, so whatever holds the place also holds the last definition before it.
  for (let each = outline[countBefore(outline, hasStarted) - 1]; each; each = outline[each.parent ?? -1]) {
    if (!hasEnded(each)) around.unshift(each);
  }
  return around;
}
