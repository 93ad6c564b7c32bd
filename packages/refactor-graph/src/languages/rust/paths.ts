// Paths, in expressions and in `use`.
import type { Builder, Reader, Word } from "../model/builder.js";
import { closestScope, declaredIn, type Expression, type Name, scopesFrom, UNKNOWN } from "../model/model.js";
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
  if (word.text.startsWith("$")) return UNKNOWN;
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

/** `a::b`, in a type or an expression. */
export const readPath: Reader = (node, builder) => {
  const name = node.get("name") ?? node;
  const head = builder.reading("types", () => builder.read(node.get("path")));
  if (head.kind === "name" && !builder.inType) head.use = "reference";
  return readPathPart(builder, name, ownerOf(builder, node, head), builder.inType ? "type" : "value");
};

/** What the last part of a path is looked up in. */
function ownerOf(builder: Builder, node: Node, head: Expression): Expression | undefined {
  // `::std` starts outside the crate.
  if (!node.get("path")) return undefined;
  if (head.kind === "self") {
    // A type has an `Output` for each trait, and `Self::Output` is that of the block around it.
    const items = node.closest("impl_item")?.get("body")?.items ?? [];
    const isOwn = items.some((item) => item.type === "type_item" && item.get("name")?.text === node.get("name")?.text);
    return isOwn ? { kind: "scope", scope: closestScope(builder.scope, "type") } : head;
  }
  if (head.kind !== "name" || head.form !== "bare") return head;
  // A type parameter has the members of its bounds, and an alias those of its type.
  const [meant] = [...scopesFrom(builder.scope)].flatMap((scope) =>
    scope.kind === "type" ? [] : declaredIn(scope, head),
  );
  const standsForType = meant?.kind === "type parameter" || (meant?.kind === "type" && meant.body?.kind !== "type");
  return standsForType ? { kind: "instance", of: head } : head;
}

export const readExternCrate: Reader = (node, builder) => {
  const [name, alias] = [node.get("name"), node.get("alias")];
  if (name) builder.name(name, "label");
  if (name && alias)
    builder.declare(alias, "alias", { value: builder.module(name.text === "self" ? "crate" : name.text) });
};

export const readUse: Reader = (node, builder) => {
  const use = node.child("visibility_modifier") ? "re-export" : "import";
  const readPrefix = (
    path: Node | undefined,
    prefix: Expression | undefined,
    space?: string,
  ): Expression | undefined => {
    if (!path) return prefix;
    const inner = path.type === "scoped_identifier" ? readPrefix(path.get("path"), prefix, "type") : prefix;
    return readPathPart(builder, path.get("name") ?? path, inner, space, { use });
  };
  const readTree = (tree: Node, prefix: Expression | undefined): void => {
    if (tree.type === "use_list") for (const item of tree.items) readTree(item, prefix);
    else if (tree.type === "scoped_use_list")
      readTree(tree.get("list") ?? tree, readPrefix(tree.get("path"), prefix, "type"));
    else if (tree.type === "use_wildcard")
      builder.importAll(readPrefix(tree.items[0], prefix, "type") ?? UNKNOWN, "both");
    else {
      const value = readPrefix(tree.type === "use_as_clause" ? tree.get("path") : tree, prefix);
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
