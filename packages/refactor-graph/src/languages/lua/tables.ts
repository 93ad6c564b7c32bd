// Tables, which serve as modules, classes and objects. Each constructor is a type, a field that is assigned anywhere is a
// member of it, and the `__index` of its metatable is its supertype.
import type { Builder, Reader, Word } from "../model/builder.js";
import { type Declaration, declaredIn, type Expression, has, scopesFrom, UNKNOWN } from "../model/model.js";
import { builtin, either, traits } from "../model/readers.js";
import type { Node } from "../model/syntax-tree.js";

/** The name in `a.name`, `a:name`, `a["name"]`, `name = 1` or `["name"] = 1`. A computed key has none. */
export function keyOf(node: Node): Word | undefined {
  const key = node.get("field") ?? node.get("method") ?? node.get("name");
  if (!node.child("[")) return key;
  return key?.type === "string" ? key.get("content") : undefined;
}

/** What a bare name means so far in its file. */
export function declarationOf(value: Expression): Declaration | undefined {
  if (value.kind !== "name" || value.form !== "bare") return undefined;
  return Array.from(scopesFrom(value.scope), (scope) => declaredIn(scope, value)).flat()[0];
}

/** The table that a value is, where the same file shows it: a constructor, or a variable that only ever holds one. */
export function tableOf(value: Expression): Declaration | undefined {
  if (value.kind === "declared") return has(value.declaration, "literal") ? value.declaration : undefined;
  const [first, second] = declarationOf(value)?.assignments ?? [];
  return first?.value.kind === "declared" && !second ? tableOf(first.value) : undefined;
}

export function newTable(builder: Builder, node: Node, bases?: Expression[], isPassed?: boolean): Declaration {
  const table = builder.define(node, undefined, "type", { bases, traits: traits({ literal: true, passed: isPassed }) });
  builder.within("type", node, () => {}, table);
  return table;
}

export const readTable: Reader = (node, builder) => {
  const fields = node.items;
  if (fields.length > 0 && !fields.some(keyOf)) {
    const values = fields.map((field) => builder.readAll(field.items).at(-1) ?? UNKNOWN);
    return builtin("array", values.length <= 20 ? either(...values) : UNKNOWN);
  }
  // A function that is handed a table may read any of its keys.
  const call = node.closest("function_call", "function_definition", "function_declaration");
  const isPassed = call?.type === "function_call" && call.get("name")?.text !== "setmetatable";
  const table = newTable(builder, node, isPassed ? [UNKNOWN] : undefined, isPassed);
  const self: Expression = { kind: "declared", declaration: table };
  for (const field of fields) {
    const key = keyOf(field);
    if (!key) builder.readRest(field);
    else {
      const value = builder.read(field.get("value"), self);
      builder.assign(builder.declare(key, "variable", { scope: table.body }), value, field);
    }
  }
  return self;
};

/** `setmetatable(table, metatable)`, which gives the table. */
export function withMetatable(table: Expression, metatable: Expression): Expression {
  const index: Expression = { kind: "member", of: metatable, name: "__index" };
  const known = tableOf(table);
  if (!known) return either(table, index);
  const inline = metatable.kind === "declared" ? metatable.declaration.body : undefined;
  if (!inline || inline.declarations?.has("__index")) known.bases = [...(known.bases ?? []), index];
  return table;
}

/** Declares the field that `owner.key = …` or `function owner.key()` sets. */
export function declareField(
  builder: Builder,
  key: Word,
  owner: Expression,
  kind: "function" | "variable",
): Declaration {
  // If the owner is not surely one table, this may as well set another's field.
  if (!tableOf(owner)) builder.member(key, owner);
  return builder.declare(key, kind, { memberOf: owner, traits: traits({ implied: kind === "variable" }) });
}
