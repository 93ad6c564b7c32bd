// What the requests and the results of all refactorings have in common.
import type { Move } from "../languages/language.js";
import type { Unverified } from "../references/unverified.js";
import type { Basis } from "../resolvers/basis.js";
import type { FileChange } from "./change-set.js";
import type { CheckResult, Refusal } from "./check.js";

export type ChangeKind = "rename" | "move" | "delete";

export interface ChangeOptions {
  /** Make and check the plan, but write nothing. */
  dryRun?: boolean;
  /** Go ahead although some places that may be affected are unverified. They are left as they are. */
  allowUnverified?: boolean;
}

export interface ChangeResult {
  root: string;
  /** Only `applied` has changed anything. A `preview` has failed no check. */
  status: "applied" | "preview" | "refused";
  /** What `undo` takes, once applied. */
  id?: string;
  refusal?: Refusal;
  basis: Basis[];
  /** Every check of the plan, and whether it ran. */
  checks: CheckResult[];
  /** The paths of `changes`, as they were before any move. */
  files: string[];
  changes: FileChange[];
  moves: Move[];
  unverified: Unverified[];
  /** What else the change means, and what became of an interrupted one. */
  notes: string[];
}

export interface Undo {
  root: string;
  status: "undone";
  id: string;
  kind: ChangeKind;
  /** The symbol's name, or the path that was moved. */
  oldName: string;
  /** Empty for a deletion. */
  newName: string;
  files: string[];
  notes: string[];
}
