// HTTP routes, and the code that requests them. A URL ties a client to a handler, often across languages, and no name does.
// 1. `sketcher` and a file of `dialects/` turn a file into `terms`, in a worker thread. `values` follows them across files.
// 2. Each of `frameworks/` reads its routes from the terms, and `table` gathers them with their full paths.
// 3. `candidates` picks the files that may request a route, `requesters` finds their requests with `clients/`, and
//    `matching` says which routes each one reaches.
// A new framework is a file in `frameworks/` and a line in `registry.ts`.
import type { Place } from "../project/source-file.js";
import { pathOf, type Segment } from "./patterns.js";
import type { Handler, RouteProject } from "./project.js";
import type { Term } from "./terms.js";
import type { Pieces } from "./values.js";

export const ANY = "ANY";
export const METHOD: RegExp = /^(?:get|post|put|patch|delete|head|options)$/i;

export interface WebFramework {
  name: string;
  /** The paths of the files that can declare its routes. */
  files: RegExp;
  /** Such a file holds one of these words, which the index looks up, and then matches `declares`. */
  words?: string[];
  declares?: RegExp;
  /** A project uses it if some file with this word has this text. By default, any that declares a route shows that. */
  sign?: { word: string; text: RegExp; isAlsoProse?: boolean };
  /** The paths or texts of files whose definitions may be handlers, though no route names them. */
  handlers?: RegExp;
  read(project: RouteProject, paths: string[]): Promise<Declared[]>;
  /** The first route that fits takes a request, and not the most specific. */
  isOrdered?: boolean;
  ignoresCase?: boolean;
  /** A parameter of the path fills the handler's parameter of that name. */
  bindsByName?: boolean;
  /** A path may end in a format, such as `.json`. */
  hasFormats?: boolean;
  /** How code asks for the URL of a route by its name. */
  links?: {
    /** The name that a call or a variable asks for. */
    nameIn(term: Term): string | undefined;
    /** A name stands for a path, whichever route serves it. */
    namePaths?: boolean;
    /** A global pattern whose first group is that name, for templates. */
    written: RegExp;
    /** Words of which a file that asks for this name holds one. */
    wordsFor(name: string): string[];
  };
}

/** A route as a framework reads it. Its place is where it is declared. */
export interface Declared extends Place {
  /** With none, it takes any. */
  methods?: string[];
  /** The full path, in the framework's own notation. */
  pattern: string;
  /** The start of that path which a setting adds to every route, and which tests leave out. */
  base?: string;
  handler?: Handler;
  /** The name by which code asks for its URL. */
  name?: string;
  /** The definitions whose names make the path, or by whose names the framework finds the handler. */
  ties?: Place[];
  /** `name` ends in that of the handler. */
  isNamedAfterHandler?: boolean;
  /** It gives a page, so a link inside the application leads to it. */
  isPage?: boolean;
}

export interface Route extends Omit<Declared, "methods" | "pattern"> {
  framework: WebFramework;
  method: string;
  segments: Segment[];
}

export const labelOf = ({ method, segments }: Route): string => `${method} ${pathOf(segments)}`;

/** A place that asks for a URL, or may. */
export interface Request extends Place {
  /** The URLs that it may have. */
  urls: Pieces[];
  /** In capitals. With `ANY` among them, the method is not known. */
  methods: string[];
  /** A `navigation` stays inside the application, and a `mention` is a URL whose use is not seen. */
  kind: "request" | "navigation" | "mention";
  /** Why it may be no request at all. */
  doubt?: string;
}

export const has = ({ segments }: Route, kind: Segment["kind"]): boolean => segments.some((each) => each.kind === kind);
