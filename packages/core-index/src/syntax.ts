// Parsing without an index, for tools that need more of a file than its outline.
import type { Node } from "web-tree-sitter";
import { type LanguageId, languageFor } from "./languages/languages.js";
import { dialectOf, parse } from "./parsing/parser.js";

export { type FileRole, roleOf } from "./files/roles.js";
export { outlineOf } from "./parsing/outline.js";
export type { LanguageId, Node as SyntaxNode };

/** The language that a file is parsed as, if any. */
export function languageOf(path: string): LanguageId | undefined {
  return languageFor(path)?.id;
}

/** The name by which people know that language. */
export function languageTitleOf(path: string): string | undefined {
  return languageFor(path)?.title;
}

/** The name of a file that is a symbol in itself: `UserCard` for `user-card.vue`. */
export function unitNameOf(path: string): string | undefined {
  return languageFor(path)?.unit?.name(path);
}

/**
 * Parses a file's text and gives the tree-sitter root to `read`, which must not keep any node. Offsets are UTF-16
 * units in `text`. Gives `undefined` for a language that has no grammar, or when the grammar crashes or takes too long.
 *
 * @example
 * const calls = await withSyntaxTree("a.ts", "run()", (root) => root.descendantsOfType("call_expression").length);
 */
export async function withSyntaxTree<Result>(
  path: string,
  text: string,
  read: (root: Node) => Result,
): Promise<Result | undefined> {
  const language = languageFor(path, text);
  return language && parse(dialectOf(language, text), language.prepare?.(text) ?? text, read);
}
