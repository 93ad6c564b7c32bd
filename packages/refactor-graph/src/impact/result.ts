import type { UseKind } from "../languages/model/model.js";
import type { Location } from "../references/locations.js";
import type { Tally } from "../references/references.js";
import type { SymbolInfo } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Basis } from "../resolvers/analysis.js";

export interface ImpactRequest {
  /** `name`, `Type.method`, `Type::method` or `path::name`. */
  symbol?: string;
  /** A file that defines or uses it, to choose among equal names. */
  path?: string;
  /** A line of that file. */
  line?: number;
  /** Start from the symbols that the uncommitted changes touch, instead of a name. */
  changed?: boolean;
  /** How many steps of dependants to follow. Default: 2. */
  depth?: number;
}

/** An edge of the graph: one use of a symbol. */
export interface Dependant extends Location {
  /** 1 for a direct use. */
  depth: number;
  kind: UseKind;
  /** The symbol that holds the use. It is absent at the top level of a file. */
  within?: string;
  /** The symbol that is used. */
  uses: Pick<SymbolInfo, "path" | "qualifiedName">;
  /** The language server does not see this code, and syntax confirmed the use. */
  bySyntax?: true;
  /** The receiver's type is unknown. The use counts because the project has no other member of this name. */
  byName?: true;
  /** For an `override`: this is the declaration that the symbol overrides or implements, and not the other way round. */
  isOverridden?: true;
}

export interface Impact {
  root: string;
  /** With `ambiguous`, `symbols` are the candidates and nothing was analysed. */
  status: "analysed" | "ambiguous";
  symbols: SymbolInfo[];
  /** The symbols that the uncommitted changes remove. What still names them is in `unverified`. */
  removed: SymbolInfo[];
  basis: Basis[];
  depth: number;
  dependants: Dependant[];
  /** The files that define the symbols or use them directly. */
  files: string[];
  tests: string[];
  /** Set when no test is within `depth`, and `tests` are the nearest beyond it. */
  testDepth?: number;
  unverified: Unverified[];
  occurrences: Tally;
  /** What was not followed or could not be seen. */
  gaps: string[];
}
