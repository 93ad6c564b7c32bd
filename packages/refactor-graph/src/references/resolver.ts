import { isAbsolute } from "node:path";
import type { Snapshot } from "../project/snapshot.js";
import type { Place, SourceFile } from "../project/source-file.js";
import type { ServerKind } from "../servers/server-kind.js";

export interface CompilerError {
  line: number;
  code: string;
  message: string;
}

/** A source of truth about names: a language server, or syntax alone. It answers for one state of the project. */
export interface Resolver {
  readonly snapshot: Snapshot;
  /** Absent for syntax alone. */
  readonly server?: ServerKind;
  /** Makes these files known before questions about them, and about what they use. */
  load(paths: string[]): Promise<void>;
  /** What the name at a place refers to, the nearest declaration first. Empty when that is unknown. */
  definitions(place: Place): Promise<Place[]>;
  /** The uses that it can list unasked, under any name. */
  references(place: Place): Promise<Place[]>;
  /** The members that a member overrides, implements or is implemented by. */
  relatives(place: Place): Promise<Place[]>;
  errors(path: string): Promise<CompilerError[]>;
  /** Runs `work` on the project as it would be with these texts. Nothing is written. */
  supposing<Result>(changed: SourceFile[], work: (resolver: Resolver) => Promise<Result>): Promise<Result>;
}

/** Stands for a declaration in a library or in the language itself. */
export const ELSEWHERE: Place = { path: "/", offset: 0 };

export function isOutside({ path }: Place): boolean {
  return isAbsolute(path);
}
