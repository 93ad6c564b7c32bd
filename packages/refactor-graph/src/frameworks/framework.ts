// A framework ties names together in ways that no compiler sees. Each is a folder and a line in `frameworks.ts`. It adds
// to the model of a file, so whatever works on models follows its links. There are four kinds:
// - a name with a receiver, as for a string or a template's word that selects a member;
// - a name with `onlyFor`, which means the declaration of that `role` wherever it is;
// - a derived declaration, which stands at the place of its source under one of the `spellings`;
// - a declaration with `calledBy`, which needs no use.
import type { Hazard, Language, Spelling } from "../languages/language.js";
import type { Builder } from "../languages/model/builder.js";
import type { Declaration, FileModel } from "../languages/model/model.js";
import type { Node } from "../languages/model/syntax-tree.js";
import type { Snapshot } from "../project/snapshot.js";
import type { Place } from "../project/source-file.js";
import type { TextEdit } from "../project/text-edits.js";

export interface Framework {
  name: string;
  language: Language;
  /** Words of which a project that uses it holds one. Other projects pay nothing, and the names it adds are marked. */
  signs?: string[];
  /** Whether a file may use it. Other files pay nothing. */
  appliesTo(path: string, text: string): boolean;
  /** Adds to a model after the language has built it. `nodes` are all of the file's, in the order of the text. */
  read(nodes: readonly Node[], builder: Builder): void | Promise<void>;
  /** The declarations that a file can name without an import. It is asked about the names whose `registry` it is. */
  registered?(project: Project, name: string, from: string): Promise<Place[]>;
  /** The files outside its language that name its definitions. One in no language at all has no `nodes`. */
  elsewhere?: Pick<Framework, "appliesTo" | "read"> & { files: RegExp };
  /** The other words that can mean a declaration. */
  spellings?(declaration: Declaration): Spelling["of"][];
  /** The files in which a name may be only a part of a word, as in `author__name`. */
  filesHiding?(declaration: Declaration, snapshot: Snapshot): Promise<string[]>;
  /** The places that a rename could break though every name is resolved. */
  hazards?(declaration: Declaration, project: Project): Promise<Hazard[]>;
  /** The parameters in a file that it fills with the results of functions. It is asked where it has noted facts. */
  injections?(project: Project, path: string): Promise<Injection[]>;
  /** Edits that only a language server sees, which show it these ties: in these files, and in those they rely on. */
  hints?(project: Project, paths: string[]): Promise<Map<string, TextEdit[]>>;
}

export interface Project {
  snapshot: Snapshot;
  model(path: string): Promise<FileModel | undefined>;
}

export interface Injection {
  /** The offset of the parameter. */
  parameter: number;
  provider: Place;
}
