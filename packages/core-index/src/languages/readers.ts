// The parts from which each language's readers are made.
import type { Node } from "web-tree-sitter";
import { type DefinitionKind, hasMembers } from "../parsing/definition.js";
import { firstIndexAtLeast } from "../sorted.js";
import type { Comments, OutlineBuilder, Range, Reader, Span } from "./language.js";

export const C_COMMENTS: Comments = { line: /^\/\/+(?![/!])/, block: ["/*", "*/"] };
export const ANNOTATED_C_COMMENTS: Comments = { ...C_COMMENTS, attribute: /^@\w/ };
export const HASH_COMMENTS: Comments = { line: /^#+(?::|(?= )|$)/ };

export const enter: Reader = (node, outline) => outline.enter(node);

/** For a statement that may hold definitions: all of it is read at the top level, and in a function only its hints. */
export const enterOutsideFunctions: Reader = (node, outline) =>
  outline.inFunction ? outline.search(node) : outline.enter(node);

/** The same reader for several types of node, which are separated by spaces. */
export function each(types: string, reader: Reader): Record<string, Reader> {
  return Object.fromEntries(types.split(" ").map((type) => [type, reader]));
}

/** The reader for the usual shape of a declaration: a `name` field, and perhaps a `body` field. */
export function named(kind: DefinitionKind): Reader {
  return (node, outline) =>
    outline.define({ node, kind, name: node.childForFieldName("name"), body: node.childForFieldName("body") });
}

/** Like `named`, for a grammar without fields: the name and the body are the first children of these types. */
export function typed(kind: DefinitionKind, nameType: string, ...bodyTypes: string[]): Reader {
  return (node, outline) =>
    outline.define({ node, kind, name: child(node, nameType), body: child(node, ...bodyTypes) });
}

export const namedFunction: Reader = (node, outline) => named(functionKind(outline))(node, outline);

export function functionKind({ parent }: OutlineBuilder): DefinitionKind {
  return hasMembers(parent?.kind) ? "method" : "function";
}

export function valueKind({ parent }: OutlineBuilder, isConstant: boolean): DefinitionKind {
  return hasMembers(parent?.kind) ? "field" : isConstant ? "constant" : "variable";
}

export function child(node: Node | null | undefined, ...types: string[]): Node | undefined {
  return node?.children.find(({ type }) => types.includes(type));
}

export function children(node: Node | null | undefined, ...types: string[]): Node[] {
  return node?.namedChildren.filter(({ type }) => types.includes(type)) ?? [];
}

/** The part of a one-line node that a pattern matches first: a name without its sigil, say. */
export function partOf(node: Span | null | undefined, pattern: RegExp): Span | undefined {
  const match = node && pattern.exec(node.text);
  if (!match) return undefined;
  const { row, column } = node.startPosition;
  const startPosition = { row, column: column + match.index };
  return { text: match[0], startIndex: node.startIndex + match.index, startPosition };
}

/** For `scan`: gives the range between any two offsets of a text. */
export function spansIn(text: string): (start: number, end: number) => Range {
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  const positionOf = (offset: number) => {
    const row = firstIndexAtLeast(lineStarts, offset + 1) - 1;
    return { row, column: offset - (lineStarts[row] ?? 0) };
  };
  return (startIndex, endIndex) => ({
    id: startIndex,
    text: text.slice(startIndex, endIndex),
    startIndex,
    endIndex,
    startPosition: positionOf(startIndex),
    endPosition: positionOf(endIndex),
  });
}

/** `A.B.c` as the name `c` in the container `A.B`. */
export function dotted(node: Span | null | undefined): { name: Span | undefined; container: string | undefined } {
  return { name: partOf(node, /[^.]+$/), container: /^(.+)\./.exec(node?.text ?? "")?.[1] };
}

/** Records an import of all that a module has. */
export function importAll(outline: OutlineBuilder, specifier: string | undefined): void {
  if (specifier) outline.addImport({ specifier, names: ["*"], reexport: false });
}

/** Records an import whose last part is the imported name. */
export function importName(outline: OutlineBuilder, specifier: string): void {
  outline.addImport({ specifier, names: specifier.split(/[.\\]/).slice(-1), reexport: false });
}

/** Spaces in place of the text, keeping its length and its line breaks. */
export function blank(text: string): string {
  return text.replace(/[^\r\n]/g, " ");
}

export function unquote(literal: Node): string {
  return literal.text.slice(1, -1);
}
