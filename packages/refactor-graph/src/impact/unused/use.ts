import type { Place } from "../../project/source-file.js";
import type { Unit } from "./units.js";

/** An edge of the graph: a reason for which a unit is needed. */
export interface Use {
  unit: Unit;
  /** Set where the evidence falls short of a use. It ends a sentence about the unit. */
  doubt?: string;
  /** Where that evidence is, if not at the unit itself. */
  place?: Place;
  /** It counts only once the unit's type is used, or its file loaded. */
  isConditional?: boolean;
  /** Code that is not seen may use the public members of the type, or the exports of the file. */
  opens?: boolean;
}

/** Receives the uses that are found in a unit. */
export interface Sink {
  /** Whether a use of this unit would still be news. Names that can mean no such unit are not resolved. */
  wants(unit: Unit): boolean;
  add(use: Use): void;
}

export const DOUBTS = {
  unresolved: "has a use whose type is unknown",
  text: "is named in a string, a template or a config file",
  file: "is in a file that a string, a glob or a config file names",
  computed: "may be looked up by a computed name",
  decorated: "is decorated or annotated",
  library: "may be called or found by a library",
  interface: "may implement an interface",
  effect: "has an initialiser that may have a side effect",
  script: "may be run as a script",
} as const;
