import type { ChangeOptions, ChangeResult } from "../../changes/result.js";
import type { Location } from "../../references/locations.js";

export interface MoveRequest extends ChangeOptions {
  /** A file or a folder. */
  from: string;
  /** Its new path. With a slash at its end, the folder that it goes into. */
  to: string;
}

export interface MoveResult extends ChangeResult {
  from: string;
  to: string;
  /** The files that a new package or module needs. */
  created: string[];
  /** Where the old path or name still stands. A `string` is one in code, and `text` is in a comment or any other file. */
  leftAlone: (Location & { what: "string" | "text" })[];
}
