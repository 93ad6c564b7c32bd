import type { ChangeOptions, ChangeResult } from "../../changes/result.js";
import type { Location } from "../../references/locations.js";
import type { SymbolInfo } from "../../references/target.js";

export interface DeleteRequest extends ChangeOptions {
  /** `name`, `Type.method` or `path::name`. */
  symbol: string;
  /** The file that defines it, to choose among equal names. */
  path?: string;
  /** A line of that file. */
  line?: number;
}

export interface Deletion extends ChangeResult {
  symbol: SymbolInfo;
  /** The uses that stand in the way. */
  uses: Location[];
  /** The files that go as a whole, since they were nothing but the symbol. */
  removedFiles: string[];
  /** The comments, strings and prose that still have the name. */
  mentions: Location[];
}
