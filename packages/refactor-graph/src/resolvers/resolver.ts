// A resolver says what names refer to, in one snapshot of the project. There are two: `syntax/` infers it from the
// models of the files, and `servers/` asks a language server and falls back on syntax where the server is blind.

import type { Name } from "../languages/model/model.js";
import type { Diagnostic, LanguageServer } from "../languages/server.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";

/** What a name refers to. With no declarations, nothing is known. */
export interface Resolution {
  /** The nearest first. There are several for overloads, and for a receiver that may have several types. */
  declarations: Place[];
  /** It may also refer to something that is not known. */
  isOpen?: boolean;
  /** It refers to only one of `declarations`, and the code does not show which. */
  isAmbiguous?: boolean;
  /** The receiver's type is unknown, and this is the project's only member of that name. */
  isByName?: boolean;
  /** A language server is in use, but only syntax had an answer here. */
  bySyntax?: boolean;
}

export interface Resolver {
  readonly snapshot: Snapshot;
  /** Absent for syntax alone. */
  readonly server?: LanguageServer;
  /** Makes these files known before questions about them, and about what they use. */
  open(paths: string[]): Promise<void>;
  resolve(name: Name): Promise<Resolution>;
  /** What a word refers to in code that has no model, such as a template. */
  resolveWord?(place: Place, word: string): Promise<Resolution>;
  /** The members that a member overrides or implements, and those that override or implement it. */
  relatives(member: Place): Promise<Place[]>;
  /** The uses that it can list unasked, under any name. Syntax lists none: each occurrence is resolved instead. */
  references(declaration: Place): Promise<Place[]>;
  /** The compiler's errors in a file, or `undefined` if it could not be checked. */
  diagnostics(path: string): Promise<Diagnostic[] | undefined>;
  /** The same resolver for another snapshot, such as one with planned texts. */
  in(snapshot: Snapshot): Resolver;
}

/** Stands for a declaration in a library or in the language itself. */
export const LIBRARY: Place = { path: "/", offset: 0 };

export function placeOf({ scope, offset }: { scope: { path: string }; offset: number }): Place {
  return { path: scope.path, offset };
}
