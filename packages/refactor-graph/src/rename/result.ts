import type { Location, Tally } from "../references/locations.js";
import type { Suspect } from "../references/suspects.js";
import type { SymbolInfo } from "../references/target.js";
import type { Basis } from "../servers/server-pool.js";

/** Opens the note which says that files were restored before the call did its own work. */
export const RECOVERY = "An interrupted";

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

export interface FileChange {
  path: string;
  edits: number;
  lines: { line: number; before: string; after: string }[];
}

/** A file or a folder. */
export interface Move {
  from: string;
  to: string;
}

export interface Refusal {
  code: "collision" | "capture" | "compiler_error" | "unverified" | "library_member" | "unwritable";
  message: string;
  hint: string;
}

export interface Rename {
  root: string;
  /** Only `applied` has changed anything. A `preview` has passed every check. */
  status: "applied" | "preview" | "refused";
  /** What `undo` takes, once applied. */
  id?: string;
  refusal?: Refusal;
  symbol: SymbolInfo;
  newName: string;
  basis: Basis[];
  /** The paths of `changes`. */
  files: string[];
  changes: FileChange[];
  moves: Move[];
  unverified: Suspect[];
  /** The whole-word matches that are not the symbol. A `string` is a whole literal in code, and `text` any other. */
  leftAlone: (Location & { what: "string" | "text" | "other symbol" })[];
  occurrences: Tally;
  /** What was not checked, and what became of an interrupted rename. */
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
