import type { FileChange } from "../../changes/change-set.js";
import type { CheckResult, Refusal } from "../../changes/check.js";
import type { Move } from "../../languages/language.js";
import type { Location } from "../../references/locations.js";
import type { Tally } from "../../references/references.js";
import type { SymbolInfo } from "../../references/target.js";
import type { Unverified } from "../../references/unverified.js";
import type { Basis } from "../../resolvers/basis.js";

export interface RenameRequest {
  /** The present name, perhaps qualified: `total`, `Cart.total`. */
  symbol: string;
  newName: string;
  /** A file that defines or uses it. It may be left out when the project has one symbol of this name. */
  path?: string;
  /** A line of that file, to choose among equal names. */
  line?: number;
  /** `function`, `class`, `field` and the like, to choose among equal names. */
  kind?: string;
  /** Make and check the plan, but write nothing. */
  dryRun?: boolean;
  /** Go ahead although some occurrences that may be uses are unverified. They are left as they are. */
  allowUnverified?: boolean;
}

export interface Rename {
  root: string;
  /** Only `applied` has changed anything. A `preview` has failed no check. */
  status: "applied" | "preview" | "refused";
  /** What `undo` takes, once applied. */
  id?: string;
  refusal?: Refusal;
  symbol: SymbolInfo;
  newName: string;
  basis: Basis[];
  /** Every check of the plan, and whether it ran. */
  checks: CheckResult[];
  /** The paths of `changes`. */
  files: string[];
  changes: FileChange[];
  moves: Move[];
  unverified: Unverified[];
  /** The whole-word matches that are not the symbol. A `string` is a whole literal in code, and `text` any other. */
  leftAlone: (Location & { what: "string" | "text" | "other symbol" })[];
  occurrences: Tally;
  /** What else has or sees the name, and what became of an interrupted rename. */
  notes: string[];
}

export interface Undo {
  root: string;
  status: "undone";
  id: string;
  oldName: string;
  newName: string;
  files: string[];
  notes: string[];
}
