import type { RouteListing } from "@neurospec/core-index";
import type { CheckResult } from "../changes/check.js";
import type { UseKind } from "../languages/model/model.js";
import type { Location } from "../references/locations.js";
import type { Tally } from "../references/references.js";
import type { SymbolInfo } from "../references/target.js";
import type { Unverified } from "../references/unverified.js";
import type { Basis } from "../resolvers/basis.js";
import type { UnusedCode } from "./unused/result.js";

export interface ImpactRequest {
  /** `name`, `Type.method`, `Type::method` or `path::name`; or a route: `DELETE /orders/:id`, `/orders/7`. */
  symbol?: string;
  /** A file that defines or uses it, to choose among equal names. Without a name: what depends on this file. */
  path?: string;
  /** A line of that file. */
  line?: number;
  /** Start from the symbols that the uncommitted changes touch, instead of a name. */
  changed?: boolean;
  /** A git revision. The changes are then all those since the merge base with it, committed or not. */
  base?: string;
  /** Who uses the symbol, which is the default, or what it uses. */
  direction?: "dependants" | "dependencies";
  /** A second symbol: the shortest paths from the first to this one. */
  to?: string;
  /** List the code that nothing uses, in the whole project or in the file or folder `path`. */
  unused?: boolean;
  /** How many steps to follow. Default: 2, and for `to` as many as it takes. */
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
  /** The framework that makes this link. */
  framework?: string;
  /** For a request: the route that it reaches, as `DELETE /orders/:id`. */
  route?: string;
  /** For an `override`: this is the declaration that the symbol overrides or implements, and not the other way round. */
  isOverridden?: true;
  /** It is in a test file, or in a module of tests. */
  inTest?: true;
  /** The changes under review add or alter its line. */
  inDiff?: true;
}

/** The same edge from its other end: a use inside a definition, with the symbol that it leads to. */
export interface Dependency extends Location {
  depth: number;
  kind: UseKind;
  within: string;
  uses: SymbolInfo;
  /** The framework that makes this link. */
  framework?: string;
  /** In a path: the member that the code names, which `uses` overrides or implements. */
  through?: SymbolInfo;
  /** In a path: the call is not resolved, and `uses` only has its name. */
  isUnverified?: true;
}

export interface CompilerError extends Location {
  message: string;
  /** The project's dependencies are not installed, which may be the only cause. */
  mayBeMissingDependency?: true;
}

export interface Review {
  /** The merge base, or `HEAD`. */
  since: string;
  /** Those of `symbols` that are new. */
  added: SymbolInfo[];
  /** The errors that the code has now and did not have before. */
  errors: CompilerError[];
  /** For each language with a changed file, whether it was compiled. */
  checks: CheckResult[];
  /** For a POSIX shell, in the root. */
  testCommands: string[];
}

export interface Impact {
  root: string;
  /** With `ambiguous`, `symbols` are the candidates and nothing was analysed. */
  status: "analysed" | "ambiguous";
  symbols: SymbolInfo[];
  /** The HTTP routes that the symbols serve. */
  routes?: RouteListing[];
  /** The symbols that the changes remove. What still names them is in `unverified`. */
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
  /** Where the name stands in strings, comments, other languages and, last, prose. */
  mentions: Location[];
  /** The symbol is itself a part of the tests. */
  ofTests?: true;
  /** The name or file that was asked about, when its language is not resolved and `unverified` is the whole answer. */
  unresolved?: string;
  /** The file that was asked about. */
  file?: string;
  /** With the direction `dependencies`. */
  dependencies?: Dependency[];
  /** With that direction, the names that it calls and that the project does not define. */
  externalCalls?: string[];
  /** With `to`. Under the status `ambiguous`, it is absent and `paths` is empty if the candidates are for `to`. */
  to?: SymbolInfo;
  paths?: Dependency[][];
  /** With `unused`. What only a doubt keeps off its lists is in `unverified`. */
  unused?: UnusedCode;
  /** With `changed`. */
  review?: Review;
}
