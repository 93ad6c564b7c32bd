// What a language's folder gives the rest of the package, and what it is given to work with.
import type { Node } from "web-tree-sitter";
import type { Definition, DefinitionKind, Import } from "../parsing/definition.js";

/** All that the index knows about one language. It needs a title, extensions, and a grammar with readers or `scan`. */
export interface Language {
  title: string;
  /** In lower case, without the dot. */
  extensions: string[];
  grammar?: Grammar;
  /** What to do with each type of node. */
  readers?: Record<string, Reader>;
  /** Another grammar, for a file whose text asks for one. */
  grammarFor?(text: string): Grammar | undefined;
  /** Reads the text itself, for a language that no grammar fits. */
  scan?(text: string, outline: OutlineBuilder): void;

  /** For a file that is a symbol in itself, as a component is: its name if it has one, and the part that stands for it. */
  unit?: { name(path: string): string | undefined; range(text: string): [start: number, end: number] };

  /** Whole file names, such as `Rakefile`. */
  fileNames?: string[];
  /** Files of another language's extension, or of none (`""`), that are this language's when their text matches. */
  claims?: { extension: string; text: RegExp };

  /** Blanks, at equal length, what the grammar should never see. */
  prepare?(text: string): string;
  /** Blanks, at equal length, what the grammar is known to fail on. It is tried on files that have errors. */
  repair?(text: string): string;
  /** Like `prepare`, for an outline alone: it may drop what defines nothing, if the rest keeps its lines and columns. */
  condense?(text: string): string;
  /** Nodes without a reader are entered only where this global pattern matches, which spares most function bodies. */
  nestedHint?: RegExp;
  /** Types of node that belong to the declaration inside them, as `export` and decorators do. */
  wrappers?: string[];
  /** Types of node that are functions without a name, so that what they define is local. */
  closures?: string[];
  /** Types of node that list what a type inherits from, with those of the lists inside them. */
  heritage?: string[];
  /** The node after a declaration that is still a part of it, such as the text of a heredoc. */
  continuation?(node: Node): Node | undefined;
  /** Default: `//` and block comments as in C. */
  comments?: Comments;
  /** A global pattern for what to leave out of signatures. */
  signatureNoise?: RegExp;

  imports?: ImportRules;
  layout?: Layout;
  names?: NameRules;
}

export interface Grammar {
  /** The `NAME` of `tree-sitter-NAME.wasm`. */
  name: string;
  /** The dev dependency that has that file. */
  package: string;
  /** The SPDX id of the grammar's own licence. */
  licence: "MIT" | "Apache-2.0";
  /** The grammar's repository, if the package only bundles it. Its licence is then `licences/NAME.txt`. */
  upstream?: string;
}

/** How the lines above a definition are read. Patterns see a line without its indent. */
export interface Comments {
  /** The mark that starts a line comment. */
  line?: RegExp;
  block?: [open: string, close: string];
  /** The first line of what belongs to the definition below it without being a comment. */
  attribute?: RegExp;
}

export interface ImportRules {
  resolver?(files: ProjectFiles): Resolve;
  /** Files that pass on all that they import. */
  barrels?: RegExp;
  /** Whether an import of no names only declares a module, and does not depend on it. */
  declaresModules?: boolean;
  /** Whether the files of one folder use each other without an import. */
  sharesFolder?: boolean;
  /** Whether a file may use any type without importing that type's file. */
  sharesTypes?: boolean;
}

/** The conventions of the language's projects. */
export interface Layout {
  /** Which of the language's own files have a role, by their paths. Folders such as `tests/` need no mention. */
  roles?: { test?: RegExp; example?: RegExp; generated?: RegExp };
  /** The names of the files that configure a project. */
  manifests?: string[];
  /** File names, without the extension, that stand for their folder. */
  folderModules?: string[];
  /** The paths of the files that a program starts in. */
  entryFiles?: RegExp;
  /** The paths of the files in which a function `main` starts a program. */
  mainFiles?: RegExp;
  /** The entry points that manifests or the layout declare. */
  entryPoints?(files: ProjectFiles): string[];
  /** Names that are left out of every project, whatever its languages, so each must be unmistakable. */
  ignored?: {
    dependencies?: string[];
    caches?: string[];
    lockFiles?: string[];
    /** File names that are minified code or a source map. */
    minified?: RegExp;
    /** The extensions of files that may be minified without saying so in their names. */
    bundleExtensions?: string[];
    /** A file that marks its folder as an installed environment. */
    environmentMarker?: string;
  };
}

export interface NameRules {
  /** Words that people copy from a declaration together with its name. */
  keywords?: string[];
  /** What else a typed symbol may mean in this language, written as `Container.name`. */
  respell?(symbol: string): string[];
  /** Whether a module at the top of a file names the namespace of the whole file. */
  fileNamespace?: boolean;
  /** Whether members may be declared outside their type's body, also in other files. */
  openTypes?: boolean;
}

export type Reader = (node: Node, outline: OutlineBuilder) => void;

/** A node, or a part of one. */
export type Span = Pick<Node, "text" | "startIndex" | "startPosition">;

/** A node, or a range of a text that has no tree. */
export type Range = Span & Pick<Node, "id" | "endIndex" | "endPosition">;

export interface Declaration {
  node: Node | Range;
  /** Nothing is defined when this is missing, as it is in broken code. */
  name: Span | null | undefined;
  kind: DefinitionKind;
  /** The signature ends where this starts, and the definitions inside it become members. */
  body?: Node | null;
  /** A list before the body whose children may define members too, as the parameters of a record do. */
  header?: Node | null;
  /** Reads the members, where the body's children are not quite those. */
  read?(): void;
  /** Offsets in the text, where the signature is not all of the node up to the body. */
  signatureStart?: number;
  signatureEnd?: number;
  /** Whether the body is an expression, to be read only where `nestedHint` matches. */
  sparse?: boolean;
  /** The ends of a declaration that the grammar gives as several siblings. */
  first?: Node;
  last?: Node | null;
  /** For a member that is declared outside its type. */
  container?: string;
  doc?: string;
  supertypes?: Node[];
}

export interface OutlineBuilder {
  /** The definition whose body is being read. */
  readonly parent: Definition | undefined;
  readonly inFunction: boolean;
  define(declaration: Declaration): void;
  /** For an assignment: it has no members, and counts only if nothing else in its container has that name. */
  defineOnce(declaration: Declaration): void;
  /** Like `defineOnce`, for an assignment in a method that makes a field of the type around it, or of `owner`. */
  defineAttribute(declaration: Omit<Declaration, "kind"> & Partial<Declaration>, owner?: Definition): void;
  /** Adds a supertype that is named inside the body of the definition that is being read. */
  inherit(supertype: Node): void;
  addImport(found: Import): void;
  /** Hands a node to its reader. */
  read(node: Node): void;
  /** Reads each child of a node. */
  enter(node: Node): void;
  /** Reads the children of a node that hold a match of `nestedHint`. */
  search(node: Node): void;
}

/** The project's files that an import loads. There are none for a third-party one. */
export type Resolve = (from: string, found: Pick<Import, "specifier" | "names">) => string[];

/** What a language may know of a project. Paths are relative to the root. */
export interface ProjectFiles {
  readonly root: string;
  readonly paths: string[];
  has(path: string): boolean;
  /** The first of these paths that is a file. */
  firstOf(candidates: string[]): string | undefined;
  /** The files whose path ends with these whole parts. */
  endingWith(suffix: string): string[];
  /** The files directly in a folder. */
  inFolder(folder: string): string[];
  /** Each manifest with this name that `parse` can read. A broken one is the project's own business. */
  manifests<Manifest>(name: string, parse: (text: string) => Manifest): { path: string; manifest: Manifest }[];
  /** The top-level definitions with this name, each with the namespace that opens its file, or `""`. */
  definitionsOf(name: string): { path: string; kind: DefinitionKind; container?: string; namespace: string }[];
}
