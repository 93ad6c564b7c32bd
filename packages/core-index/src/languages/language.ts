import type { Node } from "web-tree-sitter";
import type { Definition, DefinitionKind, Import } from "../parsing/definition.js";

export type LanguageId =
  "typescript" | "tsx" | "javascript" | "vue" | "svelte" | "rust" | "python" | "go" | "java" | "c" | "cpp" | "csharp";

/** All that the index knows about one language. */
export interface Language {
  id: LanguageId;
  title: string;
  extensions: string[];
  /** The `NAME` of `tree-sitter-NAME.wasm`. */
  grammar: string;
  /** Blanks, at equal length, what the grammar should never see. */
  prepare?(text: string): string;
  /** Blanks, at equal length, what the grammar is known to fail on. It is tried on files that have errors. */
  repair?(text: string): string;
  /** Like `prepare`, but for an outline alone: it may drop any text that defines nothing, as long as the rest keeps its lines and columns. */
  condense?(text: string): string;
  /** What to do with each type of node. */
  readers: Record<string, Reader>;
  /** Types of node that belong to the declaration inside them, as `export` and decorators do. */
  wrappers?: string[];
  /** Nodes without a reader are entered only where this global pattern matches, which spares most function bodies. */
  nestedHint?: RegExp;
}

export type Reader = (node: Node, outline: OutlineBuilder) => void;

export interface Declaration {
  node: Node;
  /** Nothing is defined when this is missing, as it is in broken code. */
  name: Node | null | undefined;
  kind: DefinitionKind;
  /** The signature ends where this starts, and the definitions inside it become members. */
  body?: Node | null;
  /** For a member that is declared outside its type. */
  container?: string;
  doc?: string;
}

export interface OutlineBuilder {
  /** The definition whose body is being read. */
  readonly parent: Definition | undefined;
  readonly inFunction: boolean;
  define(declaration: Declaration): void;
  addImport(found: Import): void;
  /** Reads each child of a node. */
  enter(node: Node): void;
  /** Reads the children of a node that hold a match of `nestedHint`. */
  search(node: Node): void;
}

export const enter: Reader = (node, outline) => outline.enter(node);

/** The reader for the usual shape of a declaration: a `name` field, and perhaps a `body` field. */
export function named(kind: DefinitionKind): Reader {
  return (node, outline) =>
    outline.define({ node, kind, name: node.childForFieldName("name"), body: node.childForFieldName("body") });
}

/** Spaces in place of the text, keeping its length and its line breaks. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

export function unquote(literal: Node): string {
  return literal.text.slice(1, -1);
}
