// The keys of a query's arguments: which of them are fields, and of which model. An argument is followed through
// conditions, spreads, `map` and the variables and functions of its own file.
import type { Builder } from "../../languages/model/builder.js";
import { declaredIn, type Expression, type Name, scopesFrom } from "../../languages/model/model.js";
import { either } from "../../languages/model/readers.js";
import type { Node } from "../../languages/model/syntax-tree.js";
import { contentOf, nameFinder } from "../reading.js";

export const PRISMA = "Prisma";
/** `options` are those of a query, as `where`. What follows a field is `nested`: options, or a related model's fields. */
type Keys = "options" | "fields" | "nested";

/** The variables that are being followed, since `where = { ...where, id }` leads back to one. */
type Seen = ReadonlySet<string>;

const OF_FIELDS =
  /^(?:where|select|include|omit|data|orderBy|cursor|having|some|every|none|is|isNot|connect|disconnect)$/;
/** At the top these hold fields. After a relation they may hold `where` and `data` too. */
const OF_WRITES = /^(?:create|update|upsert|delete|set|(?:create|update|delete)Many|connectOrCreate)$/;
const AGGREGATE = /^_(?:count|sum|avg|min|max)$/;
const TRANSPARENT = /^(?:array|spread_element|(?:parenthesized|as|satisfies|non_null|await)_expression)$/;
const FUNCTION = ["arrow_function", "function_expression", "function_declaration", "method_definition"];

/** What the value of one of Prisma's own keys holds, of the same model. `undefined` for any other key. */
function keysAfter(key: string, keys: Keys): Keys | undefined {
  if (AGGREGATE.test(key)) return "nested";
  if (/^(?:AND|OR|NOT)$/.test(key) || (keys !== "fields" && OF_FIELDS.test(key))) return "fields";
  if (keys === "fields" || !OF_WRITES.test(key)) return undefined;
  return keys === "options" ? "fields" : "nested";
}

export class Arguments {
  readonly #builder: Builder;
  readonly #nodes: readonly Node[];
  readonly #nameAt: (word: Node | undefined) => Name | undefined;
  readonly #literals: Map<number, ReturnType<Builder["define"]>>;
  #identifiers: Node[] | undefined;

  constructor(nodes: readonly Node[], builder: Builder) {
    this.#builder = builder;
    this.#nodes = nodes;
    // Of the two names of a shorthand, this finds the key.
    this.#nameAt = nameFinder(builder);
    const nameless = builder.model.declarations.filter(({ kind, name }) => kind === "type" && name === "");
    this.#literals = new Map(nameless.map((each) => [each.offset, each]));
  }

  read(node: Node | undefined, model: Expression, keys: Keys, seen: Seen = new Set()): void {
    if (!node) return;
    const isVariable = node.type.endsWith("identifier");
    if (isVariable && seen.has(node.text)) return;
    const inside = isVariable ? new Set([...seen, node.text]) : seen;
    if (node.type !== "object") for (const each of this.#sourcesOf(node)) this.read(each, model, keys, inside);
    else for (const entry of node.items) this.#readEntry(entry, model, keys, inside);
  }

  /** The expressions that give a node its value, or its elements. */
  #sourcesOf(node: Node): (Node | undefined)[] {
    const { type, items } = node;
    if (TRANSPARENT.test(type)) return type === "array" ? items : items.slice(0, 1);
    if (type === "ternary_expression") return items.slice(1);
    if (type === "binary_expression") return node.child("&&") ? items.slice(1) : node.child("||", "??") ? items : [];
    if (type === "identifier" || type === "shorthand_property_identifier") return this.#valuesOf(node);
    if (FUNCTION.includes(type)) return this.#resultsOf(node);
    const callee = type === "call_expression" ? node.get("function") : undefined;
    const method = callee?.get("property")?.text;
    if (method === "map" || method === "flatMap") return node.get("arguments")?.items.slice(0, 1) ?? [];
    return method === "filter" ? [callee?.get("object")] : callee?.type === "identifier" ? [callee] : [];
  }

  #resultsOf(callable: Node): (Node | undefined)[] {
    const body = callable.get("body");
    if (body?.type !== "statement_block") return [body];
    const returns = this.#nodes.filter((each) => each.type === "return_statement");
    return returns.filter((each) => each.closest(...FUNCTION) === callable).map(({ items }) => items[0]);
  }

  /** What a variable of this file is given, by its declaration, an assignment or `push`. */
  #valuesOf(use: Node): (Node | undefined)[] {
    const declarationOf = ({ text, start: offset }: Node, scope = this.#builder.scope) =>
      Array.from(scopesFrom(scope), (each) =>
        each.kind === "type" ? [] : declaredIn(each, { text, offset }),
      ).flat()[0];
    const meant = declarationOf(use, this.#nameAt(use)?.scope);
    this.#identifiers ??= this.#nodes.filter(({ type }) => type === "identifier");
    const uses = this.#identifiers.filter(
      (each) => meant && each.text === use.text && declarationOf(each, this.#nameAt(each)?.scope) === meant,
    );
    return uses.flatMap(({ parent, field }) => {
      if (field === "name") return parent?.type === "function_declaration" ? parent : parent?.get("value");
      if (field === "left") return parent?.type === "assignment_expression" ? parent.get("right") : [];
      return parent?.get("property")?.text === "push" ? (parent.parent?.get("arguments")?.items ?? []) : [];
    });
  }

  #readEntry(entry: Node, model: Expression, keys: Keys, seen: Seen): void {
    const [key, value] = entry.type === "pair" ? [entry.get("key"), entry.get("value")] : [entry, entry];
    const word = key?.type === "string" ? key.items[0] : key?.type.endsWith("identifier") ? key : undefined;
    const inner = entry.type === "spread_element" ? keys : word && keysAfter(word.text, keys);
    if (inner) this.read(value, model, inner, seen);
    if (inner || !word || !value) return;
    if (keys !== "fields" && /^(?:distinct|by)$/.test(word.text)) {
      for (const item of value.type === "array" ? value.items : [value])
        this.#builder.member(contentOf(item), model, { isQuoted: true });
    } else if (keys !== "options") {
      const parts = value.type === "object" ? value.items.map((each) => (each.get("key") ?? each).text) : [];
      const isCompound = parts.length > 1 && word.text.includes("_") && parts.join("_").length === word.text.length;
      if (isCompound) this.#readCompound(word, parts, model);
      const related: Expression = { kind: "unwrapped", of: this.#select(word, entry, model) };
      this.read(value, isCompound ? model : related, isCompound ? "fields" : "nested", seen);
    }
  }

  /** The key of `@@unique([name, ownerId])` is `name_ownerId`. */
  #readCompound({ start, text }: Node, parts: string[], model: Expression): void {
    for (const part of parts) {
      const at = `_${text}_`.indexOf(`_${part}_`);
      if (at >= 0) this.#builder.member({ start: start + at, text: part }, model);
    }
  }

  /** Makes the key a use of the field, and no member of its literal, which has the model's members instead. */
  #select(word: Node, entry: Node, model: Expression): Expression {
    const [name, literal] = [this.#nameAt(word), this.#literals.get(entry.parent?.start ?? -1)];
    if (!name) return this.#builder.member(word, model);
    literal?.body?.declarations?.delete(word.text);
    if (literal && !literal.bases?.includes(model)) literal.bases = [model, ...(literal.bases ?? [])];
    // One variable may serve the queries of two models.
    const receiver = name.receiver ? either(name.receiver, model) : model;
    return Object.assign(name, { form: "member", declaration: undefined, receiver, framework: PRISMA });
  }
}
