import type { LanguageId, SyntaxNode } from "@neurospec/core-index/syntax";
import type { Mention } from "../syntax/mention.js";

/** How names work in a family of languages whose files can use each other. Lists hold tree-sitter node types. */
export interface Dialect {
  title: string;
  languages: LanguageId[];
  /** Endings of files that are not parsed, but can use its symbols. */
  hosts: string[];
  identifier: RegExp;
  /** What no symbol may be named. */
  keywords: string[];
  /** What no member may be named, where that differs. */
  memberKeywords?: string[];
  /** Names that the language looks for, though no code refers to them. */
  calledByName?: RegExp;
  /** The methods, with their signatures, by which a type may fit an interface of the standard library unannounced. */
  standardMethods?: RegExp;
  /** Where a top-level name is visible without an import. */
  reach: "file" | "folder" | "project";
  /** Whether a member can be used without a receiver. */
  implicitReceiver?: boolean;
  /** Whether a type can implement an interface without naming it. */
  structural?: boolean;
  /** Whether a call can name a parameter. */
  namedArguments?: boolean;
  /** Whether every import also passes its names on. */
  importsAreExports?: boolean;
  scopes: string[];
  /** The bodies whose declarations are members. */
  memberBodies: string[];
  /** What may stand between a declared name and its declaration. */
  patterns: string[];
  /** For each declaration, the field that holds its name or pattern. */
  declarations: Record<string, string>;
  /** Declarations whose names are visible only after them. */
  sequential?: string[];
  /** For each member access, the fields of its receiver and its name. */
  accesses: Record<string, [receiver: string, name: string]>;
  /** For each node that has a key, the key's field. */
  keys: Record<string, string>;
  /** Whether a string is read as a name, given the text around the name on its line, and whether that is all of it. */
  isQuotedName?(before: string, after: string, isWhole: boolean): boolean;
  /** What a word in a string is, where the syntax around the string tells. */
  readString?(content: SyntaxNode, offset: number, word: string): Partial<Mention> | undefined;
  /** Corrects or completes what the tables above say. */
  refine?(node: SyntaxNode, mention: Mention): Partial<Mention> | undefined;
  /** Whether the end of this text, which precedes a comment's word, is inside code that a tool runs. */
  isInDocTest?(before: string): boolean;
}

export const IDENTIFIER: RegExp = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;
