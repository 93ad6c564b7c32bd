// What a language says about its language server: how to find it, how to start it safely, and what it can be asked.
import type { Location, TextDocumentPositionParams } from "vscode-languageserver-protocol";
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
  /** What is run instead of the program that was found. */
  program?: string;
  args: string[];
  env?: Environment;
  initializationOptions?: unknown;
  /** The answers to `workspace/configuration`, by section. */
  settings?: Record<string, unknown>;
  /** The folder that it is given instead of the project's. */
  workspace?: string;
  /** It is trusted only once it has checked one of these files, with none of its `blindCodes`. */
  samples?: string[];
  /** Edits that only the server sees, for any file that it is shown. */
  hintsFor?(file: SourceFile): TextEdit[];
  /** Whether an error comes only of how the server was set up. */
  isNoise?(message: string): boolean;
  /** Whether a new or changed file does not fit what the server was told about the project. */
  isOutdatedBy?(path: string, snapshot: Snapshot): boolean;
}

export interface Installation {
  program: string;
  /** Writes a file, if one is given, into a folder that lasts as long as the server. Gives the path of that folder. */
  scratch(name?: string, text?: string): string;
}

/** Puts a request to a running server. */
export type Ask = <Result>(method: string, params: object) => Promise<Result | null | undefined>;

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
  manifests?: RegExp;
  /** The source files whose creation does. */
  roots?: RegExp;
  /** The files that manifests include, which may have any name. */
  includedManifests?(snapshot: Snapshot, manifests: string[]): string[];
  /** The file or folder that changes when dependencies are installed. */
  installed?: string;
  /** Matches the paths of installed libraries and of their stubs. */
  libraries?: RegExp;
  /** The protocol's name for the language of a file that it reads. */
  languageId(path: string): string | undefined;
  /** Throws, with the cause, if the server could not load the project. Some would go on answering. */
  launch(snapshot: Snapshot, env: Environment, installation: Installation): Launch | Promise<Launch>;
  /** Edits that only the server sees, which show it ties that it would miss: in these files, and in those they rely on. */
  hints?(snapshot: Snapshot, paths: string[]): Promise<Map<string, TextEdit[]>>;
  /** It answers wrongly until this notification says that it is ready. */
  status?: { notification: string; isReady(params: Record<string, unknown>): boolean };
  /** Calls do not wait long for it to start, and answer from syntax meanwhile. */
  startsSlowly?: boolean;
  /** How many files one call may have it compile. Syntax answers for the rest. */
  maxFiles?: number;
  /** It guesses where code does not compile. So it is not believed about a name that has an error, nor for its silence. */
  guesses?: boolean;
  /** The codes of diagnostics that say that it could not load a file, or what the file needs. */
  blindCodes?: string[];
  /** The only files whose change can affect others. It notices such a change only when it opens those others again. */
  headers?: RegExp;
  /** A request that makes it push the errors of a file before it answers. */
  recheck?(uri: string): [method: string, params: object];
  /** Finds the declarations of a name, where its own request for that is unsound. */
  define?(ask: Ask, position: TextDocumentPositionParams, word: string): Promise<Location[]>;
  /** It is also asked about words in code that has no model, such as a template or the body of a macro. */
  resolvesWords?: boolean;
  /** It lists neither references nor overrides. Each occurrence is resolved instead, and syntax gives the overrides. */
  missesOverrides?: boolean;
  /** It opens only these files itself, and learns the text of others from a notification. */
  opens?: { files: RegExp; others: string };
  /** A file that is planned to go is shown to it as empty, since it would read the one on disk. */
  emptiesRemoved?: boolean;
  /** It notices at once that a file has gone. The others are started again. */
  seesDeletions?: boolean;
  /** Its references to a member include every declaration that the member is tied to. */
  listsFamilies?: boolean;
  /** It leads from a member to those that override or implement it. */
  findsOverrides?: boolean;
  /** Whether a place that it gives for such a member is a mistake of its own. */
  isFalseRelative?(place: Place, member: string): boolean;
  /** Code that asks it what a member of a type is, on a line of its own. It ends with the member's name. */
  memberProbe?(type: string, member: string): string;
  /** The files whose types it checks, if not all. */
  checks?: RegExp;
  /** The codes of errors that say only that a dependency is not installed. */
  missingCodes?: string[];
  /** The codes of errors that it reports for a missing library at some times and not at others. */
  unsteadyCodes?: string[];
  /** For a code that differs from another only by a suggestion, that other one. */
  sameCodes?: Record<string, string>;
  /** The other occurrences that the compiler ties to a member, though it lists no reference. */
  findTies?(rename: MemberRename): Promise<Place[]>;
  /** Where a type that has lost a member would meet one that keeps it, and still compile. */
  findLostValues?(rename: MemberRename, edits: Map<string, TextEdit[]>, paths: string[]): Promise<Diagnostic[]>;
  /** The servers for those files of the language that this one cannot read. */
  companions?: Companion[];
}

/** A server for one kind of file, which holds a template beside its code. */
export interface Companion extends LanguageServer {
  /** The name of that kind. */
  title: string;
  /** The files that it is asked about. It reads the others that have a `languageId` too. */
  files: RegExp;
  /** Whether the template of a file with this text can name what its code declares at the top level. */
  seesTopLevel(text: string): boolean;
  /** Whether a word of a template is a key and its value at once, so that replacing it would change both. */
  isShorthand(before: string, after: string): boolean;
}
