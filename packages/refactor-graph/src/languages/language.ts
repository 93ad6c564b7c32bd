// A language is one folder: readers that build the model of a file, the few rules of name resolution in which languages
// differ, what its standard library does with types, and perhaps a language server. Nothing else knows a language.
import type { Definition } from "@neurospec/core-index";
import type { Environment } from "../project/programs.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place, SourceFile } from "../project/source-file.js";
import type { TextEdit } from "../project/text-edits.js";
import type { Grammar } from "./model/builder.js";
import type { Declaration, Name, Span } from "./model/model.js";

export interface Language {
  id: string;
  title: string;
  /** core-index's ids of the languages whose files it reads. */
  parsedAs: string[];
  /** The ids of other languages whose declarations its files can name, as Kotlin does Java's. */
  sees?: string[];
  /** Files that are not parsed but can use its symbols. With `code`, only its matches can. */
  templates?: { files: RegExp; code?: RegExp }[];
  grammar: Grammar;
  library: Library;
  server?: LanguageServer;

  /** Where a member can be named without a receiver. */
  bareMembers?: "in methods" | "in the type's body";
  /** Functions of one name are different symbols, told apart by their parameters. */
  hasOverloads?: boolean;
  /** A call can name a parameter. */
  hasNamedArguments?: boolean;
  /** Other files can add members to a type. */
  hasOpenTypes?: boolean;
  /** Whether a definition adds a member to a type other than its container, as C#'s extension methods do. */
  isExtension?(definition: Definition): boolean;
  /** A value has the members of its declared type and no others, and a library's function never returns a type of the project unasked. */
  isStaticallyTyped?: boolean;
  /** A type implements an interface by having its members: for certain, or only if a value of it is ever passed as one. */
  structuralTyping?: "always" | "where assigned";
  /** Whether an import that leads to no file is surely a library's, and no alias that only a build tool knows. */
  isLibraryImport?(specifier: string): boolean;
  /** The specifier of a module inside another, or at the top when `parent` is absent. */
  submodule?(parent: string | undefined, name: string): string | undefined;
  /** Other words that can mean a name. */
  spellings?: Spelling[];
  /** What is known beyond the model about an occurrence that nothing resolves. */
  assess?(target: Declaration, occurrence: Sighting, snapshot: Snapshot): Promise<Assessment | undefined>;
  /** Why a like declaration elsewhere may be the target again, such as its stub. `isUnseen` if a server skips that code. */
  counterpart?(target: Declaration, other: Declaration, isUnseen: boolean): Doubt | undefined;

  naming: Naming;
  /** Signs that a file stores or sends data under the names of fields. */
  serialisation?: RegExp;
  /** The files and folders that are named after a declaration. */
  moves?(declaration: Declaration, newName: string, snapshot: Snapshot): Move[];
  /** The name of the modules inside a source file that hold its tests. */
  testModules?: RegExp;
}

/** Gives `undefined` for a name that has no such spelling. */
export interface Spelling {
  of(name: string): string | undefined;
  /** Set for one that only unparsed code uses, and matches what precedes it there. */
  after?: RegExp;
}

/** An occurrence of a name, with what the model has there. */
export interface Sighting extends Place {
  name?: Name;
  span?: Span;
}

/** Why something may be a use. One with a `high` risk stops a rename, and one with a `low` risk is only listed. */
export interface Doubt {
  reason: string;
  risk?: "high" | "low";
}

/** `other` and `text` rule the occurrence out. */
export type Assessment = "other" | "text" | "high" | "low";

/** A file or a folder. */
export interface Move {
  from: string;
  to: string;
}

export interface Naming {
  identifier: RegExp;
  /** What no symbol may be named. */
  keywords: string[];
  /** What no member may be named, where that differs. */
  memberKeywords?: string[];
  /** Names that the language looks for, though no code refers to them: at the top level, and among members. */
  calledByName?: RegExp;
  membersCalledByName?: RegExp;
  /** Methods that a runtime calls by name. It is matched against the name with the rest of the signature. */
  protocols?: RegExp;
  /** Any further objection to a new name, as the end of a sentence that starts with it. */
  objection?(declaration: Declaration, newName: string): string | undefined;
}

/** What the standard library does with the types that it is given. Lists hold the names of types or members. */
export interface Library {
  /** Types that stand for any value. */
  anything?: string[];
  /** Types that have the members of their first argument. */
  transparent?: string[];
  /** Types that hold their first argument. */
  containers?: string[];
  /** Types that hold their second argument under keys of their first. */
  maps?: string[];
  /** Whether a loop over a map visits its keys. */
  loopsOverKeys?: boolean;
  /** What the members of containers and maps give. Those of `visitors` hand each element to a lambda. */
  gives?: Partial<Record<"element" | "same" | "values" | "keys" | "entries" | "mapped", string[]>>;
  visitors?: string[];
  /** What functions give for their first argument: itself, a container of it or of its elements, an element, or a value of that type. */
  functions?: Partial<Record<"same" | "wrapped" | "copied" | "element" | "numbered" | "instance", string[]>>;
  /** Types that have no subtypes, in groups that convert to each other. */
  primitives?: string[][];
  /** Matches the last name of a library's function whose call makes a new value of a library's type. */
  constructors?: RegExp;
  /** The members of well-known supertypes. Any other supertype of a library may have any member. */
  supertypes?: Record<string, string[]>;
  /** Methods by which a type may fit an interface of the library unannounced, matched like `protocols`. */
  interfaceMethods?: RegExp;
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

export const IDENTIFIER: RegExp = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

/** One pattern that matches, from the start of a text, what any of these does. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
}
