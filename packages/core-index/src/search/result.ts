import type { Overview, RouteListing } from "../overview/overview.js";
import type { Definition } from "../parsing/definition.js";

export type SearchScope =
  | { kind: "project" }
  | { kind: "folder" | "file"; path: string }
  /** Inside the definitions of this symbol. */
  | { kind: "symbol"; symbol: string };

export interface SearchRequest {
  /** A question, keywords, a symbol, `"an exact string"` or `/a regex/`. Without one the result is the overview. */
  query?: string;
  /** `smart`, the default, is `text` with a summary, and with the overview when nothing matches. */
  mode?: "smart" | "text" | "symbol" | "structure";
  scope?: SearchScope;
  /** Default 10. */
  maxResults?: number;
  /** Of the overview's folder tree. Default 3. */
  maxDepth?: number;
  /** Of the overview's folder tree. Default 100. */
  maxNodes?: number;
  /** Multiplies the number of lines that a hit shows. Default 1. */
  snippetScale?: number;
}

export type Limits = Required<Pick<SearchRequest, "maxResults" | "snippetScale">>;

export interface Hit {
  path: string;
  /** The id of the language that the file is parsed as, if any. */
  language?: string;
  /** From 0 to 1. */
  score: number;
  /** The lines in `code`, counted from 1. */
  startLine: number;
  endLine: number;
  /** Long lines are clipped. */
  code: string;
  /** The names of the definitions around the lines, from the outermost inwards. */
  location: string[];
  /** The innermost of those. */
  definition?: Definition;
  /** For an exact string or a regex: every line of the file that matches. */
  matchingLines?: number[];
}

export interface FoundRoutes {
  routes: RouteListing[];
  /** For a query: the handlers, and then the requests. */
  hits: Hit[];
  /** For a query that no route takes. */
  near: string[];
}

/** What one kind of search found. */
export interface Findings {
  mode: "text" | "symbol" | "exact" | "regex" | "structure";
  hits: Hit[];
  /** Set by the tool: how many of the hits its text shows, when the rest score far below the best. */
  shownHits?: number;
  /** All that matched, of which the hits are the best: lines, or definitions. A question has no such number. */
  total?: { matches?: number; files: number };
  /** The files on which a regex backtracked too much and gave up. They may have matches that are not counted. */
  abandonedFiles?: string[];
  /** The translations, synonyms and corrections that the hits matched, by the query's word. */
  addedTerms?: Record<string, string[]>;
  /** The query's words that the project does not have. */
  unmatchedTerms?: string[];
  /** Defined names near a symbol that was not found. */
  nearNames?: string[];
  /** For a query that is an HTTP route: the routes that take it, or else those near it. */
  routes?: RouteListing[];
  nearRoutes?: string[];
  summary?: {
    folders: { path: string; files: number }[];
    symbols: { name: string; path: string; line: number }[];
  };
  overview?: Overview;
}

export interface SearchResult extends Findings {
  root: string;
  index: {
    files: number;
    /** Files that are left out for what they hold, such as binary or oversized ones. */
    skipped: number;
    /** Present while the index is being built, when the result is partial. From 0 to 1. */
    progress?: number;
  };
}
