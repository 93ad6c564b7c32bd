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
  const nested = nestings.get(outline) ?? nest(outline);
  nestings.set(outline, nested);
  const hasStarted = ({ definition: { startLine, startColumn } }: Nested) =>
    (startLine - line || startColumn - column) <= 0;
  const around: Definition[] = [];
  // Whatever holds the place also holds the last definition that starts before it.
  for (let each = nested[countBefore(nested, hasStarted) - 1]; each; each = each.outer) {
    if (!endsBefore(each.definition, line, column)) around.unshift(each.definition);
  }
  return around;
}

/** A definition with the one whose text holds it. That is not its `parent` where a method assigns a field of its class. */
interface Nested {
  definition: Definition;
  outer?: Nested;
}

const nestings = new WeakMap<Definition[], Nested[]>();

function nest(outline: Definition[]): Nested[] {
  let last: Nested | undefined;
  return outline
    .toSorted((a, b) => a.startLine - b.startLine || a.startColumn - b.startColumn)
    .map((definition) => {
      let outer = last;
      while (outer && endsBefore(outer.definition, definition.startLine, definition.startColumn)) outer = outer.outer;
      last = { definition, outer };
      return last;
    });
}

function endsBefore({ endLine, endColumn }: Definition, line: number, column: number): boolean {
  return (endLine - line || endColumn - column) <= 0;
}

/** A key that tells locations apart. */
export function positionOf({ path, line, column }: Location): string {
  return `${path}:${line}:${column}`;
}
