import type { ChangeOptions, ChangeResult } from "../../changes/result.js";
import type { Location } from "../../references/locations.js";
import type { Tally } from "../../references/references.js";
import type { SymbolInfo } from "../../references/target.js";

export interface RenameRequest extends ChangeOptions {
  /** The present name, perhaps qualified: `total`, `Cart.total`. */
  symbol: string;
  newName: string;
  /** A file that defines or uses it. It may be left out when the project has one symbol of this name. */
  path?: string;
  /** A line of that file, to choose among equal names. */
  line?: number;
  /** `function`, `class`, `field` and the like, to choose among equal names. */
  kind?: string;
}

export interface Rename extends ChangeResult {
  symbol: SymbolInfo;
  newName: string;
  /** The whole-word matches that are not the symbol. A `string` is a whole literal in code, and `text` any other. */
  leftAlone: (Location & { what: "string" | "text" | "other symbol" })[];
  occurrences: Tally;
}
