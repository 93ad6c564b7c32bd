// Namespaces and `use`. Classes, functions and constants each have a space of their own, and a full name is the same
// symbol in every file, however that file is loaded.
import type { Builder, Reader, Word } from "../model/builder.js";
import { closestScope, type Expression, type Name, type Scope, UNKNOWN } from "../model/model.js";
import { builtin, wordsIn } from "../model/readers.js";

type Space = "type" | "function" | "constant";

const SCALAR =
  /^(?:int|integer|float|double|string|bool|boolean|true|false|resource|scalar|numeric|(?:\w+-)+(?:string|int|key))$/i;

/** For each namespace, the full names that its `use` statements abbreviate. */
const imports = new WeakMap<Scope, Map<string, string[]>>();

/** Reads `Name`, `Outer\Name` or `\Outer\Name`. `base` is the namespace of a name that needs no `\` before it. */
export function readName(
  builder: Builder,
  written: Word,
  space: Space,
  more: Partial<Name> = {},
  base?: string[],
): Expression {
  const parts = wordsIn(written, /[^\\\s]+/g);
  const last = parts.pop();
  if (!last) return UNKNOWN;
  const root = base ?? (written.text.startsWith("\\") ? [] : undefined);
  if (!root && parts.length === 0) return builder.bare(last, { space, ...more });

  const module = closestScope(builder.scope, "module");
  const [first] = parts;
  const imported = root ? undefined : imports.get(module)?.get(first?.text ?? "");
  for (const part of parts) {
    if (part !== first || !imported) builder.name(part, "label");
    else builder.bare(part, { space: "type", isDoubtful: true, obstacle: "its import also stands for a namespace" });
  }
  const rest = parts.slice(imported || first?.text === "namespace" ? 1 : 0).map(({ text }) => text);
  const outer = root ?? imported ?? [module.namespace ?? ""];
  const name = [...outer, ...rest].filter(Boolean).join(".");
  return builder.member(last, { kind: "namespace", name }, { space, ...more });
}

/** A class itself, as it is written before `::` or after `new`. */
export function readClassName(builder: Builder, written: Word, more?: Partial<Name>): Expression {
  if (!/^(?:self|static|parent)$/i.test(written.text)) return readName(builder, written, "type", more);
  const { owner } = closestScope(builder.scope, "type");
  if (written.text === "parent") return builder.self(true);
  return owner ? { kind: "declared", declaration: owner } : UNKNOWN;
}

/** Some value of the type that one name stands for, in a declaration or a docblock. */
export function readTypeName(builder: Builder, written: Word, typeArguments?: Expression[]): Expression {
  const { text } = written;
  if (/^(?:self|static|\$this)$/.test(text)) return builder.self();
  if (/^(?:null|void|never)$/i.test(text)) return { kind: "either", of: [] };
  if (/^(?:(?:non-empty-)?(?:array|list)|iterable)$/i.test(text)) return builtin("array", typeArguments?.[0]);
  if (/^(?:mixed|object|callable|parent)$/i.test(text)) return UNKNOWN;
  if (SCALAR.test(text)) return builtin("scalar");
  return { kind: "instance", of: readName(builder, written, "type", { use: "type" }), arguments: typeArguments };
}

/** A file, in which `namespace A;` holds up to the next such statement. */
export const readProgram: Reader = (node, builder) => {
  const { root } = builder.model;
  root.namespace = "";
  for (const child of node.children) {
    if (child.type === "namespace_definition") {
      const parts = child.get("name")?.items ?? [];
      for (const part of parts) builder.name(part, "label");
      const namespace = parts.map(({ text }) => text).join(".");
      builder.scope = { kind: "module", path: root.path, start: child.start, end: root.end, parent: root, namespace };
      builder.read(child.get("body"));
    } else builder.read(child);
  }
  builder.scope = root;
};

export const readUse: Reader = (node, builder) => {
  const group = node.get("body");
  const prefix = node.child("namespace_name")?.items ?? [];
  for (const part of prefix) builder.name(part, "label");
  const base = prefix.map(({ text }) => text);
  const known = imports.get(builder.scope) ?? new Map<string, string[]>();
  imports.set(builder.scope, known);
  for (const clause of (group ?? node).items) {
    const [path, alias] = [clause.items[0], clause.get("alias")];
    if (clause.type !== "namespace_use_clause" || !path) continue;
    const keyword = clause.child("function", "const") ?? node.child("function", "const");
    const space = keyword ? (keyword.type === "const" ? "constant" : "function") : "type";
    const value = readName(builder, path, space, { use: "import" }, base);
    const word = alias ?? path.items.at(-1) ?? path;
    builder.declare(word, "alias", { value, space }, { use: "import" });
    if (!keyword) known.set(word.text, [...base, ...path.text.split("\\")]);
  }
};
