// What a language says about its language server: how to find it, how to start it safely, and what it can be asked.
import type { Environment } from "../project/programs.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place, SourceFile } from "../project/source-file.js";
import type { TextEdit } from "../project/text-edits.js";
import type { Name, Span } from "./model/model.js";

/** An occurrence of a name, with what the model has there. */
export interface Sighting extends Place {
  name?: Name;
  span?: Span;
}

export interface Launch {
  args: string[];
  env?: Environment;
  initializationOptions?: unknown;
  /** The answers to `workspace/configuration`, by section. */
  settings?: Record<string, unknown>;
}

export interface Diagnostic {
  path: string;
  line: number;
  /** Offsets in the text that was checked. */
  start: number;
  end: number;
  code: string;
  message: string;
}

/** Gives the errors in some files, as they would be with these texts. */
export type Compile = (paths: string[], texts?: SourceFile[]) => Promise<Diagnostic[]>;

/** A member that is to be renamed, with the occurrences of its name. */
export interface MemberRename {
  snapshot: Snapshot;
  name: string;
  uses: Sighting[];
  others: Sighting[];
  compile: Compile;
}

export interface LanguageServer {
  name: string;
  /** The variable that holds the path of the program, or `off`. */
  override: string;
  install: string;
  /** The programs that could be this server, best first. */
  candidates(env: Environment): string[];
  /** Whether a candidate really works. */
  probe(program: string, env: Environment): Promise<boolean>;
  /** The files whose change calls for a fresh start. */
  manifests: RegExp;
  /** The source files whose creation does. */
  roots?: RegExp;
  /** The files that manifests include, which may have any name. */
  includedManifests?(snapshot: Snapshot, manifests: string[]): string[];
  /** The file or folder that changes when dependencies are installed. */
  installed: string;
  /** Matches the paths of installed libraries and of their stubs. */
  libraries?: RegExp;
  /** The protocol's name for the language of a file that it reads. */
  languageId(path: string): string | undefined;
  /** Throws, with the cause, if the server could not load the project. Some would go on answering. */
  launch(snapshot: Snapshot, env: Environment): Launch | Promise<Launch>;
  /** Edits that only the server sees, which show it ties that it would miss: in these files, and in those they rely on. */
  hints?(snapshot: Snapshot, paths: string[]): Promise<Map<string, TextEdit[]>>;
  /** It answers wrongly until it has reported that it is quiescent. */
  reportsStatus?: boolean;
  /** It notices at once that a file has gone. The others are started again. */
  seesDeletions?: boolean;
  /** Its references to a member include every declaration that the member is tied to. */
  listsFamilies?: boolean;
  /** It leads from a member to those that override or implement it. */
  findsOverrides?: boolean;
  /** Code that asks it what a member of a type is, on a line of its own. It ends with the member's name. */
  memberProbe?(type: string, member: string): string;
  /** The files whose types it checks, if not all. */
  checks?: RegExp;
  /** The codes of errors that say only that a dependency is not installed. */
  missingCodes?: string[];
  /** For a code that differs from another only by a suggestion, that other one. */
  sameCodes?: Record<string, string>;
  /** The other occurrences that the compiler ties to a member, though it lists no reference. */
  findTies?(rename: MemberRename): Promise<Place[]>;
  /** Where a type that has lost a member would meet one that keeps it, and still compile. */
  findLostValues?(rename: MemberRename, edits: Map<string, TextEdit[]>, paths: string[]): Promise<Diagnostic[]>;
}
