// What a language says about moving its files. Code names other files in two ways. Where it writes a path, the language
// gives a `PathSyntax`, and the move respells each one. Where it writes the name of a module or a namespace, the language
// makes the edits itself in `mend`. Either way the result is checked by what each name means before and after.
import type { Definition } from "@neurospec/core-index";
import type { Place } from "../project/source-file.js";
import type { TextEdit } from "../project/text-edits.js";
import type { FileModel, Name } from "./model/model.js";

/** A file or a folder. */
export interface Move {
  from: string;
  to: string;
}

export interface Mover {
  /** Mended in this order, so a syntax may rely on the settings that an earlier one has mended. */
  paths?: PathSyntax[];
  /** What has to go along with a file or a folder, such as its stub. */
  companions?(move: Move, tree: Tree): Move[] | Promise<Move[]>;
  /** Called for every move of a project that has files in the language. */
  mend?(plan: MovePlan): void | Promise<void>;
  /** What the names in one of the files that `mend` has edited or asked to `review` lead to. */
  meanings?(path: string, tree: Tree): Promise<Meaning[]>;
  /** Looks for what the mended project could fail by though every name is found, such as a cycle of imports. */
  inspect?(plan: MovePlan): Promise<void>;
  /** A global pattern for the code by which a file asks where it is. */
  ownPlace?: RegExp;
  compiler?: {
    /** Its server sees only the modules that are on the disk. */
    needsCopy?: boolean;
    /** The codes of the errors that a moved file gets from its old self, which the server still reads. */
    duplicateCodes?: string[];
    /** What the message of a missing module holds if that is surely one of the project's. */
    ownModules?: string[];
  };
  /** The places that mean something to a framework or a tool. */
  places?: SpecialPlace[];
}

/** The project on one side of a move. */
export interface Tree {
  /** The text files that no ignore rule excludes. */
  readonly paths: string[];
  /** The project before the move, and where one of its paths is in this tree. */
  readonly origin: Tree;
  placeOf(path: string): string;
  /** It also knows the files that are binary or ignored, and tells upper from lower case on every system. */
  kindOf(path: string): "file" | "folder" | undefined;
  /** The names in a folder. */
  list(folder: string): string[];
  text(path: string): string;
  model(path: string): Promise<FileModel | undefined>;
  /** The definitions of a file, which a move does not change. */
  outline(path: string): Promise<Definition[]>;
  /** The text with its comments and strings blanked, but for the names that strings interpolate. */
  code(path: string): Promise<string>;
  /** Remembers what a function gives for this tree. */
  once<Result>(compute: (tree: Tree, key: string) => Result, key?: string): Result;
}

export interface MovePlan {
  readonly moves: Move[];
  /** Every file that moves, by its old path. */
  readonly moved: string[];
  readonly before: Tree;
  /** The project with the moves, and with what has been edited and created so far. */
  readonly after: Tree;
  pathAfter(path: string): string;
  /** Paths and offsets are those before the move, here and below. */
  edit(path: string, edit: TextEdit): void;
  create(path: string, text: string): void;
  /** Has a file checked, though it may be neither moved nor edited. */
  review(path: string): void;
  /** Has the other places listed that hold this old name of something that moves. */
  retire(name: string): void;
  /** Something that the move may break. Unless it is `slight`, it stops the move until the caller allows it. */
  doubt(place: Place, reason: string, slight?: boolean): void;
  /** Something that it would surely break. */
  refuse(message: string, hint: string): void;
  note(text: string): void;
  /** The declarations that a name refers to before the move, or `undefined` if it may also mean others. */
  resolve(name: Name): Promise<Place[] | undefined>;
  /** The members that override a member, or that it overrides. */
  relatives(member: Place): Promise<Place[]>;
}

export interface PathSyntax {
  files: RegExp;
  find(text: string, path: string, tree: Tree): PathReference[];
}

export interface PathReference {
  offset: number;
  text: string;
  /** It counts only if there is code at this offset, and no comment or string. */
  keyword?: number;
  lookup: Lookup;
}

/** How one kind of reference is followed, and written. `from` is the file that holds it. */
export interface Lookup {
  /** Gives a path even if nothing is there, where the text can mean no other. `undefined` is a library. */
  resolve(text: string, from: string, tree: Tree): string | undefined;
  /** The texts that may lead to `target`, with those first that are most like the old one. */
  spellings(target: string, from: string, tree: Tree, old: { text: string; from: string; target: string }): string[];
}

export interface Meaning {
  offset: number;
  /** The file or folder that it leads to, or `undefined` for none of the project's. */
  target: string | undefined;
  /** What it selects there, or else what is written. */
  name: string;
  /** It only makes a name available, so a move may add or drop it. */
  isImport?: boolean;
}

export interface SpecialPlace {
  /** Its first group, if any, is the part of the path that counts. */
  files: RegExp;
  /** What such a file is, as in "pages/a.x is ...". */
  is: string;
  /** A word of which a project that it applies to has a file. */
  sign?: RegExp;
}
