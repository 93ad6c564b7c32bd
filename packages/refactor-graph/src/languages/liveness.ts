// What a language and its tools use without a word in the code: where programs start, what a package offers, and which
// names a runtime looks for. The search for unused code starts from these, and a deletion refuses over them.
import { posix } from "node:path";
import type { Definition } from "@neurospec/core-index";
import type { Declaration } from "./model/model.js";
import type { Removal } from "./removal.js";

export interface Liveness {
  /** The names of the files that make their folder a package. */
  manifests: RegExp;
  entryOf(path: string, project: Layout): Entry | undefined;
  /** Matches the copies of libraries that can name nothing of the project. */
  dependencies?: RegExp;
  /** `internal` is anything between: other files can name it, but not the users of a library. */
  visibility(site: Site): "private" | "internal" | "public";
  /** Whether the importers of a file can name one of its imports or modules, given the text before it. By default they can. */
  passesOn?(declaration: Declaration, before: string): boolean;
  /** The functions that a program starts in, by name. */
  starts?: RegExp;
  /** Why a definition is needed for as long as its file or type is, as the end of a sentence about it. */
  keeps?(site: Site, project: Layout): string | undefined;
  decorators?: {
    /** A global pattern for one, without its arguments. */
    pattern: RegExp;
    /** Those that hand the definition to nobody. */
    inert: RegExp;
    /** Those that hand on a type, but have no use for members that are not decorated themselves. */
    shallow?: RegExp;
  };
  /** Matches the functions that only compute a value, as they are written in a call. */
  pureCalls?: RegExp;
  /** Matches what else has an effect in the text of a variable. */
  effects?: RegExp;
  /** A module is a value that can be handed on whole, and its code runs only if something imports it. */
  hasModuleValues?: boolean;
  /** Who may take all that a file exports by giving its path: its own code, or a manifest or a script too. */
  takesNamedFiles?: "in code" | "anywhere";
  /** Any object with the right members will do for a library, which need not name a supertype. */
  isDuckTyped?: boolean;
  /** What a string in code can lead to while the program runs. By default, whatever is not private. */
  stringsReach?: "nothing" | "members" | "private too";
  /** A global pattern for the look-up of a member by a computed name. Its first group that matched is the receiver. */
  reflection?: RegExp;
  /** Matches those look-ups that are made in the file's own top level. */
  ownModule?: RegExp;
  /** The load of a module by a computed name. */
  computedLoad?: RegExp;
  /** A sign that the project finds types by their supertypes. */
  findsSubtypes?: RegExp;
  /** Libraries find types by their supertypes, as an ORM does its models. */
  isScanned?: boolean;
  /** Every member that overrides or implements another says so. */
  requiresOverride?: boolean;
  /** Matches the comments that a tool reads. */
  directives?: RegExp;
  /** Further words by which a string or a template can mean a definition. */
  wordsFor?(definition: Definition): string[];
  removal?: Removal;
}

/**
 * What something outside the code does with a file. It is `run`, or its exports are `taken` too, or they are `published`
 * with all that they lead to. A framework reads them by name from a `loaded` file, and so does a `tool`, which does not
 * make the package a program. A `foreign` file is not judged.
 */
export type Entry = "run" | "taken" | "loaded" | "published" | "tool" | "foreign";

/** A definition with its text. */
export interface Site {
  definition: Definition;
  declaration: Declaration;
  /** What stands before its name, without comments. */
  header: string;
  /** All of it, from its doc comment on. */
  text: string;
  /** The definition around it. */
  owner?: Site;
  path: string;
}

export interface Package {
  /** Empty for the root, and otherwise with a final slash. */
  folder: string;
  /** The texts of its manifests, one after another. It is empty where a file has none above it. */
  manifest: string;
}

/** The project, as the rules of one language ask about it. */
export interface Layout {
  text(path: string): string;
  has(path: string): boolean;
  packageOf(path: string): Package;
  /** Whether any of the language's source files below a folder matches. After `folder/*`, only those directly in it. */
  holds(pattern: RegExp, folder?: string): boolean;
  /** Whether the documentation has a word, or a dotted name. */
  documents(word: string): boolean;
  /** The files that a path or a glob in the file `from` may mean, also where it names their built output. */
  filesNamed(written: string, from: string): string[];
  /** Computes an answer once for each key. */
  once<Answer>(key: string, compute: () => Answer): Answer;
}

export const CALLED_BY_NAME = "is called by its name from outside the code";
export const WANTED = "is marked as wanted";
export const SERIALISED = "may be read by a serialiser";

/** For a language whose modifiers say it. `usual` is what holds without one. */
export function byModifiers(usual: "private" | "internal" | "public"): Liveness["visibility"] {
  return ({ header, owner }) => {
    if (/\b(?:public|protected|open)\b/.test(header)) return "public";
    if (/\binternal\b|\bprivate\[/.test(header)) return "internal";
    if (/\b(?:file)?private\b/.test(header)) return "private";
    return usual === "private" && !owner ? "internal" : usual;
  };
}

/** A package is a library unless its code has a sign of a `program`, and also if its manifest `publishes` it. */
export function unlessProgram(program: RegExp, publishes: RegExp): Liveness["entryOf"] {
  return (path, project) =>
    publishes.test(project.packageOf(path).manifest) || !project.holds(program) ? "published" : undefined;
}

/** `total` for `getTotal`, `setTotal` and `isTotal`. */
export function propertyOf({ name }: Pick<Definition, "name">): string[] {
  const [, first, rest] = /^(?:get|set|is|has)(\p{Lu})(.*)/u.exec(name) ?? [];
  return first ? [first.toLowerCase() + rest] : [];
}

/** A file's path inside its package. */
export function pathIn({ folder }: Package, path: string): string {
  return posix.relative(`/${folder}`, `/${path}`);
}
