// A language is one folder: readers that build the model of a file, the few rules of name resolution in which languages
// differ, what its standard library does with types, and perhaps a language server. Nothing else knows a language.
import type { Definition } from "@neurospec/core-index";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import type { Liveness } from "./liveness.js";
import type { Builder, Grammar } from "./model/builder.js";
import type { Declaration } from "./model/model.js";
import type { Move, Mover } from "./mover.js";
import type { LanguageServer, Sighting } from "./server.js";
import type { FindTestCommand } from "./test-command.js";

export type { Move, Sighting };

export interface Language {
  id: string;
  title: string;
  /** core-index's ids of the languages whose files it reads. */
  parsedAs: string[];
  /** The ids of other languages whose declarations its files can name, as Kotlin does Java's. */
  sees?: string[];
  /** Files that are not parsed but can use its symbols. With `code`, only its matches can. */
  templates?: Template[];
  /** Templates whose code is parsed, as if it were the file `parsedAs`. `code` blanks the rest and keeps every offset. */
  embedded?: { files: RegExp; parsedAs: string; code(text: string): string }[];
  grammar: Grammar;
  /** Builds the model from the text itself, where core-index has no grammar. */
  scan?(builder: Builder): void;
  /** Other languages reach its declarations through generated code, which their servers would take for the origin. */
  generatesCode?: boolean;
  library: Library;
  server?: LanguageServer;

  /** Where a member can be named without a receiver. */
  bareMembers?: "in methods" | "in the type's body";
  /** Bare names are tried against implicit receivers and their extensions. This says when. */
  implicitReceivers?: "from the inside out" | "after local scopes" | "after all scopes";
  /** An extension is a function of some scope, and applies only where that is in sight. */
  hasScopedExtensions?: boolean;
  /** How a value can come by members that its declared type lacks. */
  changesType?: "by narrowing" | "by conversion";
  /** The member that runs when a value is called. */
  callMember?: string;
  /** Functions of one name are different symbols, told apart by their parameters. */
  hasOverloads?: boolean;
  /** A method that overrides another is usually marked so, though it need not be. */
  marksOverrides?: boolean;
  /** A member without that mark overrides nothing. It may still implement the library's types whose names match this. */
  implementsUnmarked?: RegExp;
  /** A variable can be given any value, whatever type it is annotated with. */
  ignoresAnnotations?: boolean;
  /** A parameter without a type is taken to hold what the project's calls pass. */
  infersParameters?: boolean;
  /** A call fails if its arguments do not fit the parameters. */
  checksArguments?: boolean;
  /** A call can name a parameter. */
  hasNamedArguments?: boolean;
  /** Matches the code by which a class gives itself members under names that it is handed. */
  setsByName?: RegExp;
  /** A module can assign to a name that a wildcard has imported. */
  rebindsImports?: boolean;
  /** Of the members of embedded types, the one at the least depth is meant. */
  promotesNearest?: boolean;
  /** Other files can add members to a type. */
  hasOpenTypes?: boolean;
  /** Any value may gain members while the program runs, so one that its type lacks may still be the project's. */
  gainsMembers?: boolean;
  /** The spaces in which an unresolved member means the project's only one of that name, unless `library.members` has it. */
  resolvesByName?: string[];
  /** Whether a definition adds a member to a type other than its container, as C#'s extension methods do. */
  isExtension?(definition: Definition): boolean;
  /** A value has the members of its declared type and no others, and a library's function never returns a type of the project unasked. */
  isStaticallyTyped?: boolean;
  /** A type implements an interface by having its members: for certain, or only if a value of it is ever passed as one. */
  structuralTyping?: "always" | "where assigned";
  /** A struct converts to another that has the same fields. */
  convertsByShape?: boolean;
  /** Whether an import that leads to no file is surely a library's, and no alias that only a build tool knows. */
  isLibraryImport?(specifier: string, snapshot: Snapshot): boolean;
  /** The specifier of a module inside another, or at the top when `parent` is absent. */
  submodule?(parent: string | undefined, name: string): string | undefined;
  /** Whether a wildcard that leads to a declaration brings it into a file. By default it does. */
  passesWildcard?(declaration: Declaration, into: string, snapshot: Snapshot): boolean;
  /** Matches a file that may offer a name which it does not spell. Without it, any may. */
  passesNamesOn?: RegExp;
  /** The files whose wildcards and aliases serve another file too, as a `global using` does. */
  preludes?(path: string, snapshot: Snapshot): Promise<string[]>;
  /** Whether the words before a name in a string lead to a declaration's module. By default they must be its namespace. */
  namesModule?(written: string[], declaration: Declaration, line: string): Evidence;
  /** Matches the code before a string that a common library reads as the name of a member, up to its quote. */
  namesMember?: RegExp;
  /** Other words that can mean a name. */
  spellings?: Spelling[];
  /** What is known beyond the model about an occurrence that nothing resolves. */
  assess?(target: Declaration, occurrence: Sighting, snapshot: Snapshot): Promise<Assessment | undefined>;
  /** The places that a rename could break though every name is resolved, such as a macro that pastes the name together. */
  hazards?(target: Declaration, uses: Sighting[], snapshot: Snapshot): Promise<Hazard[]>;
  /** Whether a declaration that no compiler compares with the code describes it, given that names and types agree. */
  isStubOf?(stub: Declaration, code: Declaration, snapshot: Snapshot): Promise<Evidence>;
  /** Why a like declaration elsewhere may be the target again. `isUnseen` if a server skips that code. */
  counterpart?(target: Declaration, other: Declaration, isUnseen: boolean): Doubt | undefined;

  naming: Naming;
  /** What is used though no code names it. Without it, nothing of the language is listed as unused. */
  liveness?: Liveness;
  /** Signs that a file stores or sends data under the names of fields. */
  serialisation?: RegExp;
  /** Signs that count only in the file of the type itself. */
  serialisable?: RegExp;
  /** The files and folders that are named after a declaration. */
  moves?(declaration: Declaration, newName: string, snapshot: Snapshot): Move[];
  /** How its imports are mended when files move. */
  mover?: Mover;
  /** The name of the modules inside a source file that hold its tests. */
  testModules?: RegExp;
  /** Matches the text before the title of a test, up to its quote. */
  testTitle?: RegExp;
  testCommand?: FindTestCommand;
}

export interface Template {
  files: RegExp;
  code?: RegExp;
}

/** Gives `undefined` for a name that has no such spelling. */
export interface Spelling {
  of(name: string): string | undefined;
  /** Set for one that only unparsed code uses, and matches what precedes it there. */
  after?: RegExp;
  /** The only files that can write it. */
  files?: RegExp;
  /** Set for one that a framework makes. */
  framework?: string;
  /** Set for one that code in the language `id` writes for some declarations, as Java does `getTotal` for a property. */
  foreign?: { id: string; isFor(declaration: Declaration): boolean };
}

/** Why something may be a use. One with a `high` risk stops a rename, and one with a `low` risk is only listed. */
export interface Doubt {
  reason: string;
  risk?: "high" | "low";
}

/** A place that a rename could break, though no name there is unresolved. */
export type Hazard = Place & Doubt;

export type Evidence = "surely" | "perhaps" | undefined;

/** `other` and `text` rule the occurrence out. */
export type Assessment = "other" | "text" | "high" | "low";

export interface Naming {
  identifier: RegExp;
  /** A global pattern for what people write around a name and is no part of it: `@total`, `total=`, `$total`. */
  affixes?: RegExp;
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
  /** The names that every file has without an import, whatever other modules of the project define. */
  prelude?: string[];
  /** Types that stand for any value. */
  anything?: string[];
  /** Matches the full names of a library's objects that stand for one of the project's. */
  proxies?: RegExp;
  /** Types that have the members of their first argument. */
  transparent?: string[];
  /** Types that hold their first argument. */
  containers?: string[];
  /** Types that hold their second argument under keys of their first. */
  maps?: string[];
  /** Types that hold one value of their first argument, each with the member that gives it. */
  cells?: ReadonlyMap<string, string>;
  /** Whether a loop over a map visits its keys. */
  loopsOverKeys?: boolean;
  /** The methods through which a type of the project is indexed, and gives what a loop visits. */
  elementMethods?: Record<"index" | "loop", string>;
  /** Types whose members never give a value of the project. */
  closedTypes?: string[];
  /** Matches the full names of the functions that never do. */
  closedModules?: RegExp;
  /** The exceptions among both, which may give an argument or its result. */
  handsBack?: string[];
  /** The member of a function that calls it, with a receiver before the arguments. */
  invoker?: string;
  /** What the members of containers and maps give. Those of `visitors` hand each element to a lambda. */
  gives?: Partial<Record<"element" | "same" | "values" | "keys" | "entries" | "mapped" | "chained", string[]>>;
  visitors?: string[];
  /** The member of a map that hands each key and value to a lambda. */
  mapVisitor?: string;
  /** Those that hand two elements to a lambda. */
  comparers?: string[];
  /** The types that a lambda can have, each with the type argument of each of its parameters. */
  lambdaTypes?: ReadonlyMap<string, readonly number[]>;
  /** What functions give for their first argument: itself, a container of it or of its elements, an element, a value of that type, or a promise of it or of its elements. */
  functions?: Partial<
    Record<"same" | "wrapped" | "copied" | "element" | "numbered" | "instance" | "promised" | "gathered", string[]>
  >;
  /** Types that have no subtypes, in groups that convert to each other. */
  primitives?: string[][];
  /** Matches the last name of a library's function whose call makes a new value of a library's type. */
  constructors?: RegExp;
  /** Matches the functions that may turn a named argument into a member, or pass it on. Without it, any may. */
  forwardsNames?: RegExp;
  /** Matches the functions whose named arguments stand for those of a call of any other, as in a mock's assertion. */
  repeatsCall?: RegExp;
  /** The members of well-known supertypes. Any other supertype of a library may have any member. */
  supertypes?: Record<string, string[]>;
  /** For the types that have only the language's own members, whether a name is one. */
  plainTypes?: ReadonlyMap<string, (member: string) => boolean>;
  /** The names of the members of the language's own types, and of those of common libraries. */
  members?: ReadonlySet<string>;
  /** Methods by which a type may fit an interface of the library unannounced, matched like `protocols`. */
  interfaceMethods?: RegExp;
}

export const IDENTIFIER: RegExp = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

export function withoutAffixes(name: string, language: Language | undefined): string {
  const affixes = language?.naming.affixes;
  return affixes ? name.replace(affixes, "") : name;
}

/** One pattern that matches, from the start of a text, what any of these does. */
export function anyOf(...patterns: RegExp[]): RegExp {
  return new RegExp(`^(?:${patterns.map(({ source }) => source).join("|")})`);
}

/** For `namesMember`: any argument of a call of these, also in a list, and the value of these keys. */
export function argumentsOf(functions: string, keys = "(?!)"): RegExp {
  const list = (names: string) => `\\b(?:${names.trim().split(/\s+/).join("|")})`;
  return new RegExp(`(?:${list(functions)}\\((?:[^()\\n]|\\([^()]*\\))*|${list(keys)}\\s*[:=]+\\s*\\{?).$`);
}

/** The scripts without an extension whose first line names one of these interpreters. */
export function scriptsOf(interpreters: string): Template {
  return { files: /(?:^|\/)[^./]+$/, code: new RegExp(`^#![^\\n]*\\b(?:${interpreters})\\b.*`, "gs") };
}
