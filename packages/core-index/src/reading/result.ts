import type { Definition } from "../parsing/definition.js";

export interface ReadCodeResult {
  root: string;
  /** In the order of the targets. A name that one file defines in several places gives a part for each. */
  parts: CodePart[];
}

export type CodePart = Part & { target: string };

export type Part = SourcePart | OutlinePart | FolderPart | CandidatesPart | ErrorPart;

/** Whole lines of a file, word for word, with `\n` between them. */
export interface SourcePart {
  kind: "source";
  path: string;
  /** The id of the language that the file is parsed as, if any. */
  language?: string;
  /** Counted from 1. An empty file has the lines 1 to 0. */
  startLine: number;
  endLine: number;
  code: string;
  /** The definition that the lines hold, if one was asked for. */
  definition?: Definition;
  /** What else the reader must know, such as other definitions of the name. */
  note?: string;
}

export interface OutlinePart {
  kind: "outline";
  path: string;
  /** The size of the file. */
  lines: number;
  characters: number;
  definitions: Definition[];
}

export interface FolderPart {
  kind: "folder";
  path: string;
  /** Each with its top-level definitions. They are absent for a file that was not looked into. */
  files: { path: string; definitions?: Definition[] }[];
  /** The folders of a large folder, which stand for the files in them. */
  folders: { path: string; files: number }[];
}

export interface CandidatesPart {
  kind: "candidates";
  /** Likeliest first. */
  candidates: Located[];
  note?: string;
}

export interface ErrorPart {
  kind: "error";
  error: { code: string; message: string; hint?: string };
}

export type Located = Definition & { path: string };
