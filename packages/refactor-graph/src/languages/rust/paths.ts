// Paths, in expressions and in `use`.
import type { Builder, Reader, Word } from "../model/builder.js";
import { closestScope, type Expression, type Name, UNKNOWN } from "../model/model.js";
import type { Node } from "../model/syntax-tree.js";

/** A name with a capital may be a type and its constructor at once. */
export function spaceOf(word: Word | undefined, space: string): string | undefined {
  return /^[A-Z]/.test(word?.text ?? "") ? undefined : space;
}

/** One part of a path, after `path` unless it is the first. */
export function readPathPart(
  builder: Builder,
  word: Word,
  path: Expression | undefined,
  space?: string,
  more?: Partial<Name>,
): Expression {
  const module = closestScope(path?.kind === "scope" ? path.scope : builder.scope, "module");
  if (word.text === "Self" || (word.text === "self" && space === "value")) {
    builder.name(word, "label");
    return builder.self();
  }
  if (word.text === "self") return path ?? { kind: "scope", scope: module };
  if (word.text === "crate") return builder.module("crate");
  if (word.text === "super") {
    if (path?.kind === "module") return builder.module(`${path.specifier}::super`);
    return module.parent ? { kind: "scope", scope: closestScope(module.parent, "module") } : builder.module("super");
  }
  const own = { space: space && spaceOf(word, space), ...more };
  return path ? builder.member(word, path, own) : builder.bare(word, own);
}

export const readUse: Reader = (node, builder) => {
  const use = node.child("visibility_modifier") ? "re-export" : "import";
  const readPath = (path: Node | undefined, prefix: Expression | undefined, space?: string): Expression | undefined => {
    if (!path) return prefix;
    const inner = path.type === "scoped_identifier" ? readPath(path.get("path"), prefix, "type") : prefix;
    return readPathPart(builder, path.get("name") ?? path, inner, space, { use });
  };
  const readTree = (tree: Node, prefix: Expression | undefined): void => {
    if (tree.type === "use_list") for (const item of tree.items) readTree(item, prefix);
    else if (tree.type === "scoped_use_list")
      readTree(tree.get("list") ?? tree, readPath(tree.get("path"), prefix, "type"));
    else if (tree.type === "use_wildcard")
      builder.importAll(readPath(tree.items[0], prefix, "type") ?? UNKNOWN, "both");
    else {
      const value = readPath(tree.type === "use_as_clause" ? tree.get("path") : tree, prefix);
      const own = value?.kind === "name" ? { start: value.offset, text: value.text } : undefined;
      // `use serde;` would otherwise lead to itself.
      const word = tree.get("alias") ?? (value?.kind === "name" && value.form === "bare" && !prefix ? undefined : own);
      const isItself = value?.kind === "name" && value.form === "bare" && word?.text === value.text;
      if (word) builder.declare(word, "alias", { value, visibleFrom: isItself ? node.end : undefined }, { use });
    }
  };
  const argument = node.get("argument");
  if (argument) readTree(argument, undefined);
};
