// Copies of what a deletion or an update takes away, in the user's data folder. Each is on disk before its original goes.
import { isRecord } from "@neurospec/base/arguments";
import type { Entry, Scope } from "../entries/entry.js";
import { entryOn, type Fields, fieldsOf, formatLine, type Line } from "./line.js";
import type { Shelf } from "./shelf.js";

export interface Copy {
  entry: Entry;
  /** Those of the original line. */
  fields: Fields;
  /** Whether it is from this project, or global. */
  isOurs: boolean;
}

export function copyOf(shelf: Shelf, line: Line, scope: Scope, at: string): Line {
  const trash = { at, project: scope === "project" ? shelf.mainRoot : undefined };
  return formatLine({ ...fieldsOf(line), id: entryOn(line).id, trash }, scope);
}

/** The copies on these lines, the oldest first. */
export function copiesOn(shelf: Shelf, lines: readonly Line[]): Copy[] {
  return lines
    .filter(({ revision }) => revision?.entry)
    .map((line) => {
      const { trash, ...fields } = fieldsOf(line);
      const project = isRecord(trash) ? trash.project : undefined;
      const entry: Entry = { ...entryOn(line), scope: project === undefined ? "global" : "project" };
      return { entry, fields, isOurs: project === undefined || project === shelf.mainRoot };
    });
}
